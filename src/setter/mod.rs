//! Changing a board: edits by hand, the fixes that are offered, and the machine's tasks. All respect
//! the board's locks.

mod answer;
mod edit;
mod fits;
mod fixes;
mod further;
pub mod layouts;
mod limits;
pub mod loops;
mod new_board;
pub mod partition;
pub mod reveal;
mod rough;
mod shapes;
pub mod typed_clue;

pub use fits::{Fit, Place};
pub use fixes::RankedFix;

use crate::engine::{Board, Cage, Error, Houses, Options, Puzzle, Setter, Signs, Task, Work};

impl Board {
    /// Carries out one of the genre's tasks. `options.size` is ignored.
    pub fn run(&self, task: Task, options: &Options, work: &mut Work) -> Result<Puzzle, Error> {
        if !self.kind.tasks.contains(&task) {
            return Err(self.kind.refusal());
        }
        if task.makes_whole_board() && self.takes_further_clues() {
            further::check_settings(self, options)?;
        }
        let done = match self.kind.setter {
            Setter::Partition => partition::run(self, task, options, work)?,
            Setter::RevealGivens | Setter::RevealSums => reveal::run(self, task, options, work)?,
        };
        Ok(done.into())
    }

    /// The options that would give boards like this one.
    pub fn options_like(&self) -> Options {
        let Houses { geometry, alphabet } = self.houses();
        let usual = Options {
            long_minus_divide: self.rules.long_minus_divide,
            digits: if alphabet.is_counting() { Vec::new() } else { alphabet.numbers().into() },
            clues: self.mixture(),
            drop_sums: self.clues.sums.contains(&None),
            ..Options::new(self.size()).with_layout(geometry.layout())
        };
        let cages = self.cages().iter().filter(|cage| !cage.is_given() && cage.target.is_some());
        let Some(max_cage) = cages.clone().map(|cage| cage.cells.len()).max() else { return usual };
        let (signs, ops) = match cages.map(Cage::printed_op).collect() {
            _ if self.rules.forbids_repeats() => (usual.signs, usual.ops),
            Some(ops) => (Signs::Shown, ops),
            None if self.hides_all_signs() => (Signs::Hidden, self.rules.ops),
            None => (Signs::Fewest, self.rules.ops),
        };
        Options { signs, ops, max_cage, ..usual }
    }
}
