//! The dialog that adds a board.

use egui::{Context, Key};

use super::command::{Command, Queue};
use super::widgets::{button_row, dialog, hint, primary, section, segmented};
use crate::engine::genre::{Options, Refusal, Task};
use crate::engine::solve::Budget;
use crate::files::bank::{Entry, Notes};
use crate::genres::puzzle::{Kind, Puzzle};

/// What a new board has on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Start {
    Answer,
    Nothing,
    Puzzle,
}

#[derive(Clone, Copy, Debug)]
pub struct Order {
    kind: Kind,
    size: usize,
    start: Start,
}

impl Order {
    /// For a board of the same genre and size, if such a one can be made.
    pub fn like(puzzle: Option<&Puzzle>) -> Self {
        let kind = puzzle.map_or(Kind::ALL[0], Puzzle::kind);
        Self { kind, size: puzzle.map_or(0, Puzzle::size), start: Start::Answer }.with_fit_size()
    }

    fn with_fit_size(self) -> Self {
        let about = self.kind.about();
        Self {
            size: if about.sizes.contains(&self.size) { self.size } else { about.usual_size },
            ..self
        }
    }

    pub fn make(self, options: &Options, seed: u64, budget: &mut Budget) -> Result<Entry, Refusal> {
        let options = Options { size: self.size, ..options.clone() };
        let blank = self.kind.blank(self.size);
        match self.start {
            Start::Nothing => Ok(Entry::new(blank)),
            Start::Answer => {
                blank.run(Task::RandomiseAnswer, &options, seed, budget, None).map(Entry::new)
            }
            Start::Puzzle => {
                let (puzzle, grade) = self.kind.generate(&options, seed, budget)?;
                Ok(Entry::Puzzle(
                    puzzle,
                    Notes { grade: Some(grade), seed: Some(seed), ..Notes::default() },
                ))
            }
        }
    }

    /// True when it is done with.
    pub fn show(&mut self, ctx: &Context, queue: &mut Queue) -> bool {
        dialog(ctx, "New board", 480.0, |ui| {
            section(ui, "Genre");
            segmented(ui, &mut self.kind, Kind::ALL.iter().map(|&kind| (kind, kind.about().name)));
            *self = self.with_fit_size();
            section(ui, "Size");
            segmented(
                ui,
                &mut self.size,
                self.kind.about().sizes.iter().map(|&size| (size, size.to_string())),
            );
            section(ui, "Start from");
            let starts = [
                (Start::Answer, "A random answer"),
                (Start::Nothing, "An empty grid"),
                (Start::Puzzle, "A finished puzzle"),
            ];
            segmented(ui, &mut self.start, starts);
            hint(
                ui,
                match self.start {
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
                queue.extend(adds.then_some(Command::NewBoard(*self)));
                if ui.button("Cancel").clicked() || adds {
                    ui.close();
                }
            });
        })
    }
}
