//! The dialog that adds a board.

use egui::{Context, Key};

use crate::genres;
use crate::studio::model::{Command, NewBoard, Queue, Start};
use crate::studio::widgets::{button_row, dialog, hint, primary, section, segmented};

/// True once the dialog is closed.
pub fn show(board: &mut NewBoard, ctx: &Context, queue: &mut Queue) -> bool {
    dialog(ctx, "New board", 480.0, |ui| {
        section(ui, "Genre");
        segmented(ui, &mut board.kind, genres::ALL.iter().map(|&kind| (kind, kind.name)));
        *board = board.with_fit_size();
        section(ui, "Size");
        segmented(
            ui,
            &mut board.size,
            board.kind.sizes.iter().map(|&size| (size, size.to_string())),
        );
        section(ui, "Start from");
        let starts = [
            (Start::Answer, "A random answer"),
            (Start::Nothing, "An empty grid"),
            (Start::Puzzle, "A finished puzzle"),
        ];
        segmented(ui, &mut board.start, starts);
        hint(
            ui,
            match board.start {
                Start::Answer => "You draw, and the clues follow from the digits.",
                Start::Nothing => {
                    "For your own digits, a pattern alone, or clues copied from paper."
                }
                Start::Puzzle => "One that is already unique, to change as you like.",
            },
        );
        let is_unfocused = ui.memory(|memory| memory.focused().is_none());
        let enters = is_unfocused && ui.input(|input| input.key_pressed(Key::Enter));
        button_row(ui, |ui| {
            let adds = ui.add(primary(ui, "Add the board")).clicked() || enters;
            queue.extend(adds.then_some(Command::NewBoard(*board)));
            if ui.button("Cancel").clicked() || adds {
                ui.close();
            }
        });
    })
}
