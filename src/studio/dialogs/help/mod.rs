//! What a newcomer is told: what to try, the keys and the rules. Each dialog gives true once
//! it is closed.

mod keys;
pub mod starter;

pub use keys::shortcuts;

use egui::{Context, ScrollArea, Vec2};

use crate::engine::{Kind, Look, Symmetry};
use crate::genres;
use crate::studio::model::{Action, Command, Purpose, Queue};
use crate::studio::paint::{self, Inks};
use crate::studio::widgets::{choice_tile, close_button, dialog, segmented};

const TO_TRY: [(Action, &str, &str); 6] = [
    (
        Action::Randomise,
        "Randomise, see why, repair",
        "Take a random Calcudoku, see why it has several answers, and mend it.",
    ),
    (
        Action::NewBoard,
        "Draw a puzzle of your own",
        "Drag across cells to make cages. The clues follow.",
    ),
    (
        Action::Publish(Purpose::ClassSet),
        "Make worksheets for a class",
        "A sheet for each pupil at their own level, and one key.",
    ),
    (
        Action::Publish(Purpose::Book),
        "Make a book",
        "From a recipe to a PDF that is ready for the printer.",
    ),
    (
        Action::Publish(Purpose::Daily),
        "Make a daily",
        "A month of dated puzzles for a newspaper's column.",
    ),
    (
        Action::Open,
        "Open a puzzle that you have",
        "A file in any form. You can also drop one on the window, or paste.",
    ),
];

pub fn welcome(ctx: &Context, queue: &mut Queue) -> bool {
    dialog(ctx, "Welcome to Cagewright", 500.0, |ui| {
        ui.label("Set Calcudoku, Killer, Sudoku and Doppelblock. Every change is judged at once, and can be undone.");
        ui.add_space(4.0);
        for (action, name, detail) in TO_TRY {
            if choice_tile(ui, name, detail) {
                // The starter bank opens on a symmetric board, which would double each step of a repair.
                queue.extend([Action::Symmetry(Symmetry::None), action].map(Command::Do));
                ui.close();
            }
        }
        close_button(ui, "Look around first");
    })
}

pub fn rules(ctx: &Context, kind: &mut Kind) -> bool {
    const SIDE: f32 = 280.0;
    dialog(ctx, "Rules", 680.0, |ui| {
        segmented(ui, kind, genres::ALL.iter().map(|&kind| (kind, kind.name)));
        ui.add_space(6.0);
        let example = starter::example(*kind);
        ui.horizontal_top(|ui| {
            let (_, picture) = ui.allocate_space(Vec2::splat(SIDE));
            let scene =
                example.draw(&Look { digits: Some(&example.draft.digits), ..Look::default() });
            paint::scene(ui.painter(), &scene, picture, &Inks::themed(ui));
            ui.add_space(8.0);
            ScrollArea::vertical().max_height(SIDE).show(ui, |ui| {
                ui.vertical(|ui| {
                    for rule in crate::text::rules(&example) {
                        ui.label(rule);
                    }
                });
            });
        });
        close_button(ui, "Close");
    })
}
