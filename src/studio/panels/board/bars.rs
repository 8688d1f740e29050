//! The controls above and below the board.

use egui::{Align, Button, Layout, Ui};

use super::Facts;
use super::palette::palette;
use crate::engine::{
    Cell, CluePosition, Edit, EditChoice, Further, Lock, Puzzle, Setting, Site, Switch, Symmetry,
    Task, Transform,
};
use crate::files::formats::TextFormat;
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Locked, Pen, ZoomStep};
use crate::studio::widgets::{SentenceLabel, bold, close_menu, dress_menu, hint};
use crate::text::labels;

/// A narrower tool bar has no room for the word before the pens.
const ROOMY_BAR: f32 = 620.0;
/// What the button that hides signs takes. Without that room it is left to its key and the commands.
const HIDE_SIGNS_WIDTH: f32 = 86.0;

pub fn tool_bar(ui: &mut Ui, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        if ui.available_width() >= ROOMY_BAR {
            ui.weak("Type ");
        }
        controls.named(ui, Action::Pen(Pen::Clues), "Clues");
        controls.named(ui, Action::Pen(Pen::Digits), "Digits");
        palette(ui, controls);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let symmetry = controls.now.view.options.symmetry;
            let name = if symmetry == Symmetry::None {
                "Symmetry"
            } else {
                Action::Symmetry(symmetry).name()
            };
            if symmetry != Symmetry::None {
                ui.visuals_mut().widgets.inactive.weak_bg_fill = ui.visuals().selection.bg_fill;
            }
            menu(ui, name, controls, Symmetry::ALL.map(Action::Symmetry))
                .on_hover_text("Drawing and tasks keep this symmetry");
            ui.reset_style();
            ui.spacing_mut().item_spacing.x = 6.0;
            controls.named(ui, Action::ShowDigits, "Answer");
            if ui.available_width() >= HIDE_SIGNS_WIDTH {
                controls.button(ui, Action::HideSigns);
            }
        });
    });
}

fn menu(
    ui: &mut Ui,
    name: &str,
    controls: &mut Controls,
    actions: impl IntoIterator<Item = Action>,
) -> egui::Response {
    let items = |ui: &mut Ui| {
        dress_menu(ui);
        actions.into_iter().for_each(|action| controls.item(ui, action));
    };
    ui.menu_button(format!("{name} ▾"), items).response.accessible_name(name)
}

/// The usual tasks as buttons, with the one that the board needs most standing out.
pub fn task_bar(
    ui: &mut Ui,
    puzzle: &Puzzle,
    wanted: Option<Task>,
    is_zoomed: bool,
    controls: &mut Controls,
) {
    const USUAL: [Task; 3] = [Task::Repair, Task::Tighten, Task::Fill];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for task in USUAL {
            controls.add(ui, Action::Run(task), |ui, status| {
                let button = Button::new(status.name.clone());
                if wanted == Some(task) {
                    button.fill(ui.visuals().selection.bg_fill)
                } else {
                    button
                }
            });
        }
        let others = puzzle.kind.tasks.iter().filter(|task| !USUAL.contains(task));
        let turns = [Transform::QuarterTurn, Transform::MirrorLeftRight].map(Action::Turn);
        let more = others
            .map(|&task| Action::Run(task))
            .chain([Action::ClearDigits])
            .chain(turns)
            .chain(puzzle.kind.reads(Setting::Jigsaw).then_some(Action::Regions));
        let items = |ui: &mut Ui| {
            dress_menu(ui);
            for action in more {
                controls.item(ui, action);
            }
        };
        let response = ui.menu_button("More ▾", items).response.accessible_name("More");
        response.on_hover_text("Randomise, clear and turn");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            controls.button(ui, Action::Aims);
            if is_zoomed || puzzle.size() > 9 {
                ui.spacing_mut().item_spacing.x = 0.0;
                controls.icon(ui, Action::Zoom(ZoomStep::In), "⊕");
                controls.icon(ui, Action::Zoom(ZoomStep::Out), "⊖");
            }
        });
    });
}

/// The choices for the selected place or, with none, how to begin.
pub fn clue_bar(ui: &mut Ui, puzzle: &Puzzle, facts: &mut Facts, controls: &mut Controls) {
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
        if controls.now.is_solving() {
            hint(
                ui,
                "Click or drag to select cells, and type. Shift writes corner marks, Ctrl centre marks, and Space picks the next tool.",
            );
        } else {
            hint(
                ui,
                format!(
                    "{} Double-click for one cell. Type a clue where it goes.",
                    instructions.dragging
                ),
            );
        }
        return;
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        ui.label(bold(format!("{position} ")));
        offers(ui, puzzle.choices(Some(position)), controls);
        ui.add_space(4.0);
        let items = |ui: &mut Ui| {
            dress_menu(ui);
            locks(ui, puzzle, position, controls);
        };
        let response = ui.menu_button("Lock ▾", items).response.accessible_name("Lock");
        response.on_hover_text("Keep something as it is, whatever a task does");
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
        let label = labels::choice(choice);
        if ui.add(Button::new(label.name).selected(is_on)).on_hover_text(label.hint).clicked() {
            controls.queue.push(Command::Edit(edit));
            close_menu(ui);
        }
    }
}

/// A lock for each clue at the place, and a way to erase them.
fn site_buttons(ui: &mut Ui, puzzle: &Puzzle, site: Site, cells: &[Cell], controls: &mut Controls) {
    let is_there = |offer: &EditChoice| matches!(offer.edit, Edit::ToggleLock(Lock::Further(index)) if puzzle.clues.further[index].is_at(site, cells));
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
