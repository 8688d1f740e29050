//! The choices for the selected place: below the board, and in its menu.

use egui::{Button, Ui};

use super::{FactsCache, regions};
use crate::engine::{
    Cell, Choice, CluePosition, Edit, EditChoice, Further, Lock, Puzzle, Site, Switch,
};
use crate::files::formats::TextFormat;
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Locked, Pen};
use crate::studio::widgets::{
    self, SentenceLabel, bold, close_menu, dress_menu, drop_down, hint, section,
};
use crate::text::labels;

/// The choices for the selected place or, with none, how to begin.
pub fn clue_bar(ui: &mut Ui, puzzle: &Puzzle, facts: &mut FactsCache, controls: &mut Controls) {
    if let Some(map) = controls.now.regions() {
        return regions::bar(ui, puzzle, &map, controls);
    }
    if let Some(clue_type) = controls.now.type_in_hand() {
        if let Some((site, cells)) = controls.now.site() {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
                ui.label(bold(format!("{} ", labels::place(cells))));
                site_buttons(ui, puzzle, site, cells, controls);
            });
        }
        hint(ui, labels::placing(clue_type));
        return;
    }
    let instructions = labels::instructions(puzzle.kind);
    let Some(position) = controls.now.cursor.filter(|_| controls.now.editable().is_some()) else {
        let to_solve = [
            (
                "Solve",
                "Click or drag to select cells, and type their digit. Space picks the next tool.",
            ),
            (
                "Pencil",
                "Shift and a number writes a corner mark, and Ctrl and a number a centre mark.",
            ),
        ];
        let typing = format!(
            "{}. A double click draws on one cell alone.",
            instructions.typing.trim_end_matches('.')
        );
        let to_set = [("Draw", instructions.dragging), ("Select a place, and type", &typing)];
        how_to(ui, if controls.now.is_solving() { to_solve } else { to_set });
        return;
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        ui.label(bold(format!("{position} ")));
        offers(ui, puzzle.choices(Some(position)), controls);
        ui.add_space(4.0);
        drop_down(ui, "Lock", false, |ui| locks(ui, puzzle, position, controls))
            .on_hover_text("Keep something as it is, whatever a task does");
    });
    let facts = &facts.of(puzzle, position).text;
    let line = match (position, controls.now.view.pen) {
        (CluePosition::Cell(_), Pen::Digits) => {
            "Type the digit that you have in mind for this cell.".into()
        }
        _ if facts.is_empty() => instructions.typing.into(),
        _ => facts.clone(),
    };
    ui.add(SentenceLabel::new(line).weak());
}

fn how_to(ui: &mut Ui, topics: [(&str, &str); 2]) {
    ui.columns(2, |columns| {
        for (ui, (heading, words)) in columns.iter_mut().zip(topics) {
            // A column would justify the lines.
            ui.vertical(|ui| {
                ui.add_space(-2.0);
                ui.spacing_mut().item_spacing.y = 1.0;
                section(ui, heading);
                hint(ui, words);
            });
        }
    });
}

pub fn offers(ui: &mut Ui, offers: Vec<EditChoice>, controls: &mut Controls) {
    // Locks have their own menu, and Hide signs its own button.
    let has_own_place = |offer: &EditChoice| {
        matches!(offer.edit, Edit::ToggleLock(_) | Edit::Switch(Switch::HideSigns, _))
    };
    buttons(ui, offers.into_iter().filter(|offer| !has_own_place(offer)), controls);
}

/// Those of the cage or the cell, and one for each further clue there.
fn locks(ui: &mut Ui, puzzle: &Puzzle, position: CluePosition, controls: &mut Controls) {
    for locked in [Locked::Shape, Locked::Clue, Locked::Digit] {
        controls.item(ui, Action::Lock(locked));
    }
    let offers = puzzle.choices(Some(position)).into_iter();
    buttons(ui, offers.filter(|offer| matches!(offer.edit, Edit::ToggleLock(_))), controls);
}

fn buttons(ui: &mut Ui, offers: impl Iterator<Item = EditChoice>, controls: &mut Controls) {
    for EditChoice { choice, edit, is_on } in offers {
        let is_switch = match choice {
            Choice::Switch(switch, _) => !matches!(switch, Switch::AllSums | Switch::HideGivens),
            Choice::HideSign | Choice::Printed | Choice::Block | Choice::LockFurther(_) => true,
            Choice::Op(..) | Choice::Sum(_) => false,
        };
        let labels::Label { name, hint } = labels::choice(choice);
        let control = if is_switch {
            ui.add(widgets::Switch { name, is_on })
        } else {
            ui.add(Button::new(name).selected(is_on))
        };
        if control.on_hover_text(hint).clicked() {
            controls.queue.push(Command::Edit(edit));
            close_menu(ui);
        }
    }
}

/// A lock for each clue at the place, and a way to erase them.
fn site_buttons(ui: &mut Ui, puzzle: &Puzzle, site: Site, cells: &[Cell], controls: &mut Controls) {
    let is_there = |offer: &EditChoice| match offer.edit {
        Edit::ToggleLock(Lock::Further(index)) => puzzle.clues.further[index].is_at(site, cells),
        _ => false,
    };
    let offers = puzzle.choices(Some(CluePosition::Cell(cells[0])));
    buttons(ui, offers.into_iter().filter(is_there), controls);
    let has_any = puzzle.further_at(site, cells).next().is_some();
    if ui
        .add_enabled(has_any, Button::new("Erase"))
        .on_hover_text("Remove the clues here (Delete)")
        .clicked()
    {
        controls.queue.push(Command::Edit(Edit::Clear(site, cells.into())));
        close_menu(ui);
    }
}

pub fn clue_menu(ui: &mut Ui, controls: &mut Controls) {
    dress_menu(ui);
    if let Some((puzzle, (site, cells))) = controls.now.editable().zip(controls.now.site()) {
        return site_buttons(ui, puzzle, site, cells, controls);
    }
    let (Some(puzzle), Some(position)) = (controls.now.editable(), controls.now.cursor) else {
        return;
    };
    offers(ui, puzzle.choices(Some(position)), controls);
    if ui.add(Button::new("Erase").shortcut_text("Delete")).clicked() {
        controls.queue.push(Command::Edit(Edit::Erase(position)));
        ui.close();
    }
    let is_there = |clue: &&Further| position.cell().is_some_and(|it| clue.cells.contains(&it));
    for clue in puzzle.clues.further.iter().filter(is_there) {
        if ui.button(format!("Erase {}", clue.clue())).clicked() {
            controls
                .queue
                .push(Command::Edit(Edit::Clear(clue.clue_type.site, clue.cells.clone())));
            ui.close();
        }
    }
    ui.separator();
    locks(ui, puzzle, position, controls);
    ui.separator();
    controls.item(ui, Action::Copy(TextFormat::Link));
    controls.item(ui, Action::CopyPicture);
}
