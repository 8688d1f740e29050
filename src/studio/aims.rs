//! The dialog that sets what tasks and fixes keep to.

use egui::Context;

use super::actions::Controls;
use super::command::Command;
use super::generator::{Fields, choice, options_form};
use super::widgets::{close_button, dialog, hint};
use crate::engine::genre::{Options, Task};
use crate::engine::solve::Grade;
use crate::text::words::capitalised;

/// True when it is done with.
pub fn show(ctx: &Context, controls: &mut Controls) -> bool {
    let Some(puzzle) = controls.now.shown() else { return true };
    dialog(ctx, "Aims", 400.0, |ui| {
        hint(
            ui,
            "Tasks, fixes and generated boards keep to these. Cages that you draw follow the \
             symmetry, the operations and the signs.",
        );
        let mut options = Options { size: puzzle.size(), ..controls.now.view.options.clone() };
        options_form(ui, puzzle.kind(), &mut options, Fields::ForBoard);
        if let Some(fill) = puzzle.about().tasks.iter().find(|label| label.task == Task::Fill) {
            ui.separator();
            hint(ui, format!("{} can aim at one grade exactly.", fill.label));
            let grades = Grade::FAIR.map(|grade| (Some(grade), capitalised(grade.key())));
            choice(
                ui,
                "Wanted grade",
                &mut options.difficulty,
                [(None, "Any".into())].into_iter().chain(grades),
            );
        }
        if options != controls.now.view.options {
            controls.queue.push(Command::SetOptions(options));
        }
        close_button(ui, "Done");
    })
}
