//! The dialog that adds a board.

use egui::{Context, Key};

use super::generator::variants;
use crate::engine::Setting;
use crate::genres;
use crate::studio::model::{Command, NewBoard, Queue, Start, Tone};
use crate::studio::widgets::{button_row, dialog, hint, notice, primary, section, segmented};

/// True once the dialog is closed.
pub fn show(board: &mut NewBoard, ctx: &Context, queue: &mut Queue) -> bool {
    dialog(ctx, "New board", 480.0, |ui| {
        section(ui, "Genre");
        segmented(ui, &mut board.kind, genres::ALL.iter().map(|&kind| (kind, kind.name)));
        variants(ui, board.kind, &mut board.rules);
        board.rules.fit_size(board.kind);
        section(ui, "Size");
        let sizes = board.kind.sizes_for(&board.rules).iter().map(|&size| (size, size.to_string()));
        let is_free = board.rules.digits.is_empty() || !board.kind.reads(Setting::Digits);
        ui.add_enabled_ui(is_free, |ui| segmented(ui, &mut board.rules.size, sizes));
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
        if board.kind.has_cages() {
            ui.checkbox(&mut board.is_sparse, "Sparse")
                .on_hover_text("Cells may stay in no cage, and cages may have no clue");
        }
        let is_unfocused = ui.memory(|memory| memory.focused().is_none());
        let enters = is_unfocused && ui.input(|input| input.key_pressed(Key::Enter));
        let refusal = board.kind.validate(&board.rules).err();
        if let Some(why) = &refusal {
            notice(ui, Tone::Warning, &why.to_string());
        }
        button_row(ui, |ui| {
            let adds = ui.add_enabled(refusal.is_none(), primary(ui, "Add the board")).clicked()
                || (enters && refusal.is_none());
            if adds {
                queue.push(Command::NewBoard(board.clone()));
            }
            if ui.button("Cancel").clicked() || adds {
                ui.close();
            }
        });
    })
}
