//! The controls above and below the board.

use egui::{Align, Button, Layout, Ui};

use super::Facts;
use crate::engine::genre::{Gesture, Offer, Spot, Task};
use crate::engine::grid::{Symmetry, Transform};
use crate::files::Form;
use crate::genres::puzzle::Puzzle;
use crate::studio::actions::{Action, Controls, Locked};
use crate::studio::command::Command;
use crate::studio::view::Pen;
use crate::studio::widgets::{bold, close_menu, dress_menu, hint};

pub fn tool_bar(ui: &mut Ui, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.weak("Type ");
        controls.named(ui, Action::Pen(Pen::Clues), "Clues");
        controls.named(ui, Action::Pen(Pen::Digits), "Digits");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let symmetry = controls.now.view.options.symmetry;
            let name = if symmetry == Symmetry::None {
                "Symmetry"
            } else {
                Action::Symmetry(symmetry).name()
            };
            menu(ui, name, controls, Symmetry::ALL.map(Action::Symmetry))
                .on_hover_text("Drawing and tasks keep this symmetry");
            controls.named(ui, Action::ShowDigits, "Answer");
            controls.button(ui, Action::HideSigns);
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
pub fn task_bar(ui: &mut Ui, puzzle: &Puzzle, wanted: Option<Task>, controls: &mut Controls) {
    const USUAL: [Task; 3] = [Task::Repair, Task::Tighten, Task::Fill];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        for task in USUAL {
            controls.add(ui, Action::Run(task), |ui, status| {
                let button = Button::new(status.name.clone());
                if wanted == Some(task) {
                    button.stroke((1.5, ui.visuals().hyperlink_color))
                } else {
                    button
                }
            });
        }
        let others = puzzle.about().tasks.iter().filter(|label| !USUAL.contains(&label.task));
        let turns = [Transform::QuarterTurn, Transform::MirrorLeftRight].map(Action::Turn);
        let more =
            others.map(|label| Action::Run(label.task)).chain([Action::ClearDigits]).chain(turns);
        menu(ui, "More", controls, more).on_hover_text("Randomise, clear and turn");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            controls.button(ui, Action::Aims);
        });
    });
}

/// The choices for the selected place or, with none, how to begin.
pub fn spot_bar(ui: &mut Ui, puzzle: &Puzzle, facts: &mut Facts, controls: &mut Controls) {
    let about = puzzle.about();
    let Some(spot) = controls.now.cursor.filter(|_| controls.now.editable().is_some()) else {
        if controls.now.is_solving() {
            hint(ui, "Click a cell and type. Space switches between digits and pencil marks.");
        } else {
            hint(
                ui,
                format!(
                    "{} Double-click for one cell. Type a clue where it goes.",
                    about.drag_hint
                ),
            );
        }
        return;
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        ui.label(bold(format!("{spot} ")));
        offers(ui, puzzle.offers(Some(spot)), controls);
        ui.add_space(4.0);
        menu(ui, "Lock", controls, [Locked::Shape, Locked::Clue, Locked::Digit].map(Action::Lock))
            .on_hover_text("Keep something as it is, whatever a task does");
    });
    let facts = &facts.of(puzzle, spot).text;
    let line = match (spot, controls.now.view.pen) {
        (Spot::Cell(_), Pen::Digits) => "Type the digit that you have in mind for this cell.",
        _ if facts.is_empty() => about.clue_hint,
        _ => facts,
    };
    hint(ui, line);
}

pub fn offers(ui: &mut Ui, offers: Vec<Offer>, controls: &mut Controls) {
    // Locks have their own menu, and Hide signs its own button.
    let has_own_place = |offer: &Offer| {
        matches!(offer.gesture, Gesture::ToggleLock(_) | Gesture::Switch(Gesture::HIDE_SIGNS, _))
    };
    for Offer { label, hint, gesture, is_on } in
        offers.into_iter().filter(|offer| !has_own_place(offer))
    {
        if ui.add(Button::new(label).selected(is_on)).on_hover_text(hint).clicked() {
            controls.queue.push(Command::Gesture(gesture));
            close_menu(ui);
        }
    }
}

pub fn spot_menu(ui: &mut Ui, controls: &mut Controls) {
    dress_menu(ui);
    let (Some(puzzle), Some(spot)) = (controls.now.editable(), controls.now.cursor) else { return };
    offers(ui, puzzle.offers(Some(spot)), controls);
    if ui.add(Button::new("Erase").shortcut_text("Delete")).clicked() {
        controls.queue.push(Command::Gesture(Gesture::Erase(spot)));
        ui.close();
    }
    ui.separator();
    for locked in [Locked::Shape, Locked::Clue, Locked::Digit] {
        controls.item(ui, Action::Lock(locked));
    }
    ui.separator();
    controls.item(ui, Action::Copy(Form::Link));
    controls.item(ui, Action::CopyPicture);
}
