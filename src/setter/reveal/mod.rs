//! Setting a board by printing part of its answer. That may be as givens, sums or further clues.

mod anneal;
mod design;
mod doppelblock;
mod generate;
mod mixed;
mod obstacles;
mod sudoku;
mod tasks;

pub use generate::check_settings;
pub use tasks::run;

use super::layouts;
use crate::engine::{
    Board, Budget, Change, Error, Event, Grid, Houses, Mixture, Options, Partial, Setter, Work,
};

/// What differs between revealing givens and revealing sums.
struct Method {
    tuning: fn(usize) -> Tuning,
    /// A grid that is like the answer but for some of the clues, as a step of a local search.
    neighbour: fn(&Board, &Grid, &mut Work) -> Option<Grid>,
    /// The fewest givens that any unique board with these houses has, as far as is known.
    fewest_givens: fn(&Houses) -> usize,
    /// One try at a unique board, over the answer in the draft and with only locked clues printed.
    try_generate: fn(Board, &Options, &mut Work) -> Result<Option<Board>, Error>,
    /// A slower way to meet a request that fresh tries have missed, from the same start.
    local_search: fn(Board, &mut Commission, &mut Work) -> Result<Board, Error>,
}

/// How much work a method spends on boards of one size.
struct Tuning {
    /// On one search for a second answer.
    proof_work: u64,
    /// How many fresh tries a request gets before a local search.
    tries: usize,
    /// On all those tries, and again on the local search.
    work_limit: u64,
}

/// What a board is to be, and how near the search has come.
struct Commission<'o> {
    options: &'o Options,
    /// The answer under the clues must not change.
    keeps_answer: bool,
    /// The fewest givens of any unique board that was weighed against the options.
    fewest: Option<usize>,
    /// What the last board that met all else did not need of the mixture.
    needless: Option<Mixture>,
}

impl Board {
    fn method(&self) -> &'static Method {
        if self.kind.setter == Setter::RevealSums { &doppelblock::METHOD } else { &sudoku::METHOD }
    }

    fn tuning(&self) -> Tuning {
        (self.method().tuning)(self.size())
    }

    /// The draft of a board that the machine is working on, which is always whole.
    pub(super) fn answer(&self) -> Grid {
        self.draft.digits.complete().expect("the setter works over a whole answer")
    }

    /// The board with only the clues that a fresh start keeps: the locked and the further ones.
    fn kept_clues_alone(&self) -> Self {
        let mut unlocked = self.printed();
        unlocked.retain(|&position| !self.is_locked(position));
        self.concealed(&unlocked)
    }

    /// A random answer that keeps the locks, and the further clues that could not follow it.
    pub(super) fn random_answer(&self, work: &mut Work) -> Result<Grid, Error> {
        let mut kept = self.kept_clues_alone();
        kept.clues.further.retain(|clue| clue.is_locked || !clue.clue_type.fits_any_answer());
        if self.draft.locked.is_empty() && kept.clues.is_empty() {
            return layouts::random_grid(self.kind, self.houses(), work);
        }
        let locked = self.draft.locked_digits();
        let answer =
            work.capped(4 * Budget::BRIEF, |work| kept.random_completion(&locked, work))?;
        answer.ok_or_else(|| Error::no_answer_with(&locked, kept.clues()))
    }

    /// The board over such an answer, with its clues following it.
    pub(super) fn with_random_answer(&self, work: &mut Work) -> Result<Self, Error> {
        Ok(self.following(&self.random_answer(work)?))
    }

    /// The board over an answer: the draft if that obeys the houses, or else one that the clues
    /// allow, once those that contradict each other have been changed.
    fn with_any_answer(&self, work: &mut Work) -> Result<Self, Error> {
        let complete = |board: &Self, digits: &Partial, work: &mut Work| {
            Ok(board.random_completion(digits, work)?)
        };
        let stored = self.draft.digits.complete();
        let answer = match stored.filter(|grid| self.houses().admit(grid) && self.keeps_locks(grid))
        {
            Some(stored) => stored,
            None => self.answer_after_setting_aside(work, complete)?.ok_or_else(|| {
                let locked_clues = self.without_unlocked_clues().clues();
                Error::no_answer_with(&self.draft.locked_digits(), locked_clues)
            })?,
        };
        let (whole, wrong) = (self.following(&answer), self.violated_clues(&answer.to_partial()));
        if !wrong.is_empty() {
            let event = Event::Corrected(Change::FollowAnswer(wrong), Vec::new());
            work.record(|| (whole.clone().into(), event));
        }
        Ok(whole)
    }
}
