//! A request for a new board.

use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Error, FurtherType, Kind, Options, Puzzle, Rng, Setting, Work};
use crate::files::{Entry, Notes};
use crate::genres::CALCUDOKU;
use crate::recipe::options::OptionSpec;

/// What a new board has on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    Answer,
    Nothing,
    Puzzle,
}

#[derive(Clone, Debug)]
pub struct NewBoard {
    pub kind: Kind,
    /// Only the size and `Setting::RULES` are read.
    pub rules: Options,
    pub start: Start,
}

impl NewBoard {
    /// For a board of the same genre and size, if such a one can be made.
    pub fn like(puzzle: Option<&Puzzle>, start: Start) -> Self {
        let kind = puzzle.map_or(CALCUDOKU, |puzzle| puzzle.genre());
        let mut board = Self { kind, rules: Options::new(puzzle.map_or(0, |it| it.size())), start };
        board.rules.fit_size(kind);
        board
    }

    /// What the setter of an unfinished Futoshiki, or the like, will place first.
    pub fn type_to_draw(&self) -> Option<&'static FurtherType> {
        self.kind.mixture().placed_types().first().copied().filter(|_| self.start != Start::Puzzle)
    }

    pub fn make(self, aims: &Options, seed: u64, budget: &mut Budget) -> Result<Entry, Error> {
        let mut options = Options { size: self.rules.size, ..aims.clone() };
        for spec in Setting::RULES.map(OptionSpec::of) {
            (spec.set)(&mut options, (spec.get)(&self.rules));
        }
        if self.start == Start::Puzzle {
            let (puzzle, grade) = self.kind.generate(&options, seed, budget)?;
            let notes = Notes { grade: Some(grade), seed: Some(seed), ..Notes::default() };
            return Ok(Entry::Puzzle(puzzle, notes));
        }
        let rng = &mut Rng::new(seed);
        let work = &mut Work::new(rng, budget);
        let blank = self.kind.start_by_hand(&options, self.start == Start::Answer, work)?;
        Ok(Entry::new(blank.into()))
    }
}
