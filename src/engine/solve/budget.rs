//! Limits on work. Work is counted, not timed, so a seed gives the same result on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that one thread raises to stop the work of others.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Why work ended early. No reason proves anything about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Exhausted,
    Cancelled,
    /// The board is wider than any that the solver takes.
    TooLarge,
}

/// The work that is left. A unit is about ten nanoseconds' worth.
#[derive(Clone, Debug)]
pub struct Budget {
    left: u64,
    /// Work that the caps in force keep back.
    reserved: u64,
    cancel: Option<Cancel>,
}

impl Budget {
    /// Some tens of milliseconds: one of many side questions.
    pub const GLANCE: u64 = 3_000_000;
    /// About a second.
    pub const BRIEF: u64 = 100_000_000;
    /// About half a minute: a verdict that somebody asked for.
    pub const THOROUGH: u64 = 3_000_000_000;

    pub fn new(work: u64) -> Self {
        Self { left: work, reserved: 0, cancel: None }
    }

    pub fn thorough() -> Self {
        Self::new(Self::THOROUGH)
    }

    pub fn cancelled_by(mut self, cancel: &Cancel) -> Self {
        self.cancel = Some(cancel.clone());
        self
    }

    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.left = self.left.saturating_sub(work as u64);
        self.check()
    }

    /// Whether work may go on.
    #[inline]
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel.as_ref().is_some_and(Cancel::is_cancelled) {
            Err(Stop::Cancelled)
        } else if self.left == 0 {
            Err(Stop::Exhausted)
        } else {
            Ok(())
        }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// Charges the whole budget, and not a cap that is in force: for work, such as building
    /// tables, that must be done before a capped question can even be asked.
    pub fn spend_uncapped(&mut self, work: usize) -> Result<(), Stop> {
        let from_reserve = self.reserved.min(work as u64);
        self.reserved -= from_reserve;
        self.spend(work - from_reserve as usize)
    }

    /// Why a search that settled nothing has ended.
    pub fn stop(&self) -> Stop {
        self.check().err().unwrap_or(Stop::Exhausted)
    }

    /// Runs a piece of the work with at most `most` of what is left.
    pub fn capped<T>(&mut self, most: u64, piece: impl FnOnce(&mut Self) -> T) -> T {
        let reserve = self.left.saturating_sub(most);
        (self.left, self.reserved) = (self.left - reserve, self.reserved + reserve);
        let result = piece(self);
        let reserve = reserve.min(self.reserved);
        (self.left, self.reserved) = (self.left + reserve, self.reserved - reserve);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capped_piece_is_charged_to_the_whole() {
        let mut budget = Budget::new(100);
        assert_eq!(budget.capped(10, |piece| piece.spend(50)), Err(Stop::Exhausted));
        assert_eq!(budget.left(), 90);
        assert_eq!(budget.capped(10, |piece| piece.spend_uncapped(50)), Ok(()));
        assert_eq!(budget.left(), 40);
    }
}
