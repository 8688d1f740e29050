//! The dialog that sets what tasks and fixes keep to.

use egui::Context;

use super::generator::{Fields, option_control, options_form};
use crate::engine::{Options, Setting, Task};
use crate::recipe::options::OptionSpec;
use crate::studio::actions::Controls;
use crate::studio::model::Command;
use crate::studio::widgets::{close_button, dialog, hint};
use crate::text::labels;

/// True once the dialog is closed.
pub fn show(ctx: &Context, controls: &mut Controls) -> bool {
    let Some(puzzle) = controls.now.shown() else { return true };
    dialog(ctx, "Limits", 400.0, |ui| {
        hint(
            ui,
            "Tasks, fixes and generated boards keep to these. Cages that you draw follow the \
             symmetry, the operations and the signs.",
        );
        let mut options = Options { size: puzzle.size(), ..controls.now.view.options.clone() };
        options_form(ui, puzzle.kind, &mut options, Fields::ForBoard);
        if puzzle.kind.tasks.contains(&Task::Fill) {
            ui.separator();
            hint(
                ui,
                format!(
                    "{} can aim at one grade exactly.",
                    labels::task(Task::Fill, puzzle.kind).name
                ),
            );
            option_control(
                ui,
                puzzle.kind,
                OptionSpec::of(Setting::Difficulty),
                "Wanted grade",
                &mut options,
            );
        }
        if options != controls.now.view.options {
            controls.queue.push(Command::SetOptions(options));
        }
        close_button(ui, "Done");
    })
}
