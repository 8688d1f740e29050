//! A request for a new board.

use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Error, Kind, Options, Puzzle, Rng, Task, Work};
use crate::files::{Entry, Notes};
use crate::genres::CALCUDOKU;

/// What a new board has on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    Answer,
    Nothing,
    Puzzle,
}

#[derive(Clone, Copy, Debug)]
pub struct NewBoard {
    pub kind: Kind,
    pub size: usize,
    pub start: Start,
}

impl NewBoard {
    /// For a board of the same genre and size, if such a one can be made.
    pub fn like(puzzle: Option<&Puzzle>, start: Start) -> Self {
        let kind = puzzle.map_or(CALCUDOKU, |puzzle| puzzle.kind());
        Self { kind, size: puzzle.map_or(0, |puzzle| puzzle.size()), start }.with_fit_size()
    }

    pub fn with_fit_size(self) -> Self {
        let kind = self.kind;
        Self {
            size: if kind.sizes.contains(&self.size) { self.size } else { kind.usual_size },
            ..self
        }
    }

    pub fn make(self, options: &Options, seed: u64, budget: &mut Budget) -> Result<Entry, Error> {
        let options = Options { size: self.size, ..options.clone() };
        let blank = self.kind.blank(self.size);
        match self.start {
            Start::Nothing => Ok(Entry::new(blank)),
            Start::Answer => blank
                .run(Task::RandomiseAnswer, &options, &mut Work::new(&mut Rng::new(seed), budget))
                .map(Entry::new),
            Start::Puzzle => {
                let (puzzle, grade) = self.kind.generate(&options, seed, budget)?;
                Ok(Entry::Puzzle(
                    puzzle,
                    Notes { grade: Some(grade), seed: Some(seed), ..Notes::default() },
                ))
            }
        }
    }
}
