//! A request for a new board.

use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Error, FurtherType, Kind, Options, Puzzle, Rng, Setting, Task, Work};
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
    /// Cells may stay in no cage. Read only for a genre with cages.
    pub is_sparse: bool,
}

impl NewBoard {
    /// For a board of the same genre and size, if such a one can be made.
    pub fn like(puzzle: Option<&Puzzle>, start: Start) -> Self {
        let kind = puzzle.map_or(CALCUDOKU, |puzzle| puzzle.genre());
        let mut board = Self {
            kind,
            rules: Options::new(puzzle.map_or(0, |it| it.size())),
            start,
            is_sparse: false,
        };
        board.rules.fit_size(kind);
        board
    }

    /// What the setter of an unfinished Futoshiki, or the like, will place first.
    pub fn type_to_draw(&self) -> Option<&'static FurtherType> {
        self.kind.mixture().placed_types().first().copied().filter(|_| self.start != Start::Puzzle)
    }

    pub fn make(self, limits: &Options, seed: u64, budget: &mut Budget) -> Result<Entry, Error> {
        let mut options = Options { size: self.rules.size, ..limits.clone() };
        for spec in Setting::RULES.map(OptionSpec::of) {
            (spec.set)(&mut options, (spec.get)(&self.rules));
        }
        let (is_sparse, rng) = (self.is_sparse && self.kind.has_cages(), &mut Rng::new(seed));
        if self.start != Start::Puzzle {
            let work = &mut Work::new(rng, budget);
            let mut blank = self.kind.start_by_hand(&options, self.start == Start::Answer, work)?;
            blank.rules.is_sparse = is_sparse;
            return Ok(Entry::new(blank.into()));
        }
        let (puzzle, grade) = self.kind.generate(&options, seed, budget)?;
        if is_sparse {
            return puzzle
                .run(Task::FewestClues, &options, &mut Work::new(rng, budget))
                .map(Entry::new);
        }
        Ok(Entry::Puzzle(
            puzzle,
            Notes { grade: Some(grade), seed: Some(seed), ..Notes::default() },
        ))
    }
}

/// An empty board under the rules of the open one, and the options that fill it with its types of
/// clue. Where the machine cannot make such a board, it is the genre's usual one.
pub fn blank_like(puzzle: Option<&Puzzle>, limits: &Options) -> (Puzzle, Options) {
    let kind = puzzle.map_or(CALCUDOKU, |puzzle| puzzle.kind);
    let can_be_made = |it: &&Puzzle| kind.sizes_for(&it.options_like()).contains(&it.size());
    let model = puzzle.filter(can_be_made).cloned().unwrap_or_else(|| kind.blank(kind.usual_size));
    let clues = model.wanted_mixture(limits);
    (
        model.emptied().into(),
        Options { size: model.size(), clues, all_marked: false, ..limits.clone() },
    )
}
