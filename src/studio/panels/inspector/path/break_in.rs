//! The break-in that the setter means, and whether a solver can get round it.

use egui::{Button, Ui};

use super::{Variant, find};
use crate::engine::{BreakIn, Grade, Path, Puzzle, Step, Stop};
use crate::files::Notes;
use crate::studio::job::Query;
use crate::studio::model::{Command, Tone, UndoGroup};
use crate::studio::panels::inspector::{Page, awaited};
use crate::studio::widgets::card;
use crate::text::{labels, words};

#[derive(Default)]
pub struct WayRound(Query<(Puzzle, Variant), Result<Path, Stop>>);

pub fn marked(page: &Page) -> Option<BreakIn> {
    page.controls.now.document.notes()?.break_in.clone()
}

fn mark(page: &mut Page, break_in: Option<BreakIn>) {
    if let Some(notes) = page.controls.now.document.notes() {
        let notes = Notes { break_in, ..notes.clone() };
        page.controls.queue.push(Command::set_notes(notes, UndoGroup::fresh()));
    }
}

/// For the step on show, if there is one.
pub fn button(ui: &mut Ui, page: &mut Page, step: Option<&Step>) {
    let offered = step.and_then(BreakIn::of);
    let response = ui
        .add_enabled(offered.is_some(), Button::new("★ I meant this"))
        .on_hover_text(
            "Mark this step as the intended break-in, and see whether a solver can get round it",
        )
        .on_disabled_hover_text("Choose a step that takes thought");
    if response.clicked() {
        mark(page, offered);
    }
}

impl WayRound {
    /// `grade` is that of the puzzle. `is_shown` says whether the list has the way round.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        break_in: BreakIn,
        grade: Grade,
        is_shown: &mut bool,
    ) {
        let found = self.0.ask(ui.ctx(), &(page.puzzle.clone(), Variant::Without(break_in)), find);
        let Some(found) = awaited(ui, found, "Looking for a way round your break-in…") else {
            return;
        };
        let (tone, verdict) = match found {
            Ok(way) => verdict(way, grade),
            Err(_) => (Tone::Warning, "Looking for a way round it is too much work.".into()),
        };
        card(ui, tone, |ui| {
            ui.label(verdict);
            ui.horizontal_wrapped(|ui| {
                ui.checkbox(is_shown, "Show the path without it");
                if ui.button("Unmark").clicked() {
                    *is_shown = false;
                    mark(page, None);
                }
            });
        });
    }
}

fn verdict(way: &Path, grade: Grade) -> (Tone, String) {
    let steps = words::count(way.steps.len(), "step");
    let hardest = way.rating.hardest.map_or("none", labels::technique);
    match way.rating.grade {
        Grade::Guess if grade == Grade::Guess => (
            Tone::Plain,
            "Reasoning does not finish this board, with your break-in or without.".into(),
        ),
        Grade::Guess => (
            Tone::Good,
            "Your break-in is needed: without it, no step that we know finishes the puzzle.".into(),
        ),
        harder if harder > grade => (
            Tone::Good,
            format!(
                "Your break-in is needed at this grade. The way round is {harder}, with {hardest}, in {steps}."
            ),
        ),
        _ => (
            Tone::Warning,
            format!(
                "A solver can get round your break-in: without it the puzzle is still {grade}, in {steps}."
            ),
        ),
    }
}
