//! Placing further clues by machine. Both setters draw on this.

mod additions;
mod needed;
mod places;
mod revision;
mod room;
mod scatter;

pub use additions::{additions, additions_of};
pub use revision::Revision;
pub use scatter::{Answer, Density};

use crate::engine::{Board, Error, ErrorKind, Further, Mixture, Options, Site, windows};

/// Refuses a mixture that means nothing on the board.
pub fn check_settings(board: &Board, options: &Options) -> Result<(), Error> {
    let mixture = options.mixture();
    mixture.types().try_for_each(|clue_type| board.check_type(clue_type))?;
    if options.all_marked && !mixture.types().any(|rule| mixture.has_marks_of(rule)) {
        Err(ErrorKind::NothingToMark.into())
    } else if mixture.has_windows && windows(board.size()).is_empty() {
        Err(ErrorKind::WindokuSize(board.size()).into())
    } else {
        Ok(())
    }
}

impl Board {
    /// Where a fresh start in the mixture begins. Its rules are there, but for those that all its
    /// marks are given. Of the other further clues, only shaded areas and locked ones stay.
    pub fn cleared_for(&self, mixture: &Mixture) -> Result<Self, Error> {
        let own = self.mixture();
        let keeps_marks = |mark| {
            self.clues.further.iter().any(|it| it.is_locked && it.clue_type.marks == Some(mark))
        };
        let stays = |clue: &Further| match clue.clue_type.site {
            _ if clue.is_locked || keeps_marks(clue.clue_type) => true,
            Site::Whole => !own.union(mixture).has_marks_of(clue.clue_type),
            Site::Region => !mixture.has(clue.clue_type),
            _ => false,
        };
        let mut board = self.clone();
        board.clues.further.retain(stays);
        board.add_rules(&mixture.keeping(|rule| !mixture.has_marks_of(rule)))?;
        Ok(board)
    }

    /// Adds those of the mixture that need no place chosen, and the marks that the draft then calls
    /// for.
    pub fn add_rules(&mut self, mixture: &Mixture) -> Result<(), Error> {
        for rule in mixture.types().filter(|clue_type| clue_type.site == Site::Whole) {
            for values in rule.takes.untyped(self.size()) {
                self.add_further(Further::new(rule, Vec::new(), values))?;
            }
        }
        if mixture.has_windows {
            windows(self.size()).into_iter().try_for_each(|window| self.add_further(window))?;
        }
        self.add_missing_marks(|mark| mixture.has(mark.clue_type));
        Ok(())
    }
}
