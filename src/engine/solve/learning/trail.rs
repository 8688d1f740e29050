//! The candidates of a search, with each removal in order and its cause.

use crate::engine::grid::{Digit, Digits};

/// How many decisions have been made.
pub type Level = u32;

/// What removed candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A guess, or something that the search never goes back on.
    Decision,
    /// This cell, in a house with it, is settled.
    Peer(u16),
    /// The cell is the only place in this group for the digit.
    OnlyPlace(u16, Digit),
    /// Every place for the digit in this group rules them out.
    Confined(u16, Digit),
    /// The arc at this place among those of another cell.
    Arc {
        from: u16,
        place: u32,
    },
    Filter(u32),
    Clause(u32),
}

#[derive(Clone, Copy)]
pub struct Removal {
    pub cell: usize,
    pub lost: Digits,
    pub cause: Cause,
    pub level: Level,
    /// The place on the trail of the removal before it from the same cell.
    previous: Option<u32>,
}

pub struct Trail {
    pub candidates: Vec<Digits>,
    pub removals: Vec<Removal>,
    /// For each cell, the place of its latest removal.
    latest: Vec<Option<u32>>,
    pub level: Level,
}

impl Trail {
    pub fn new(candidates: Vec<Digits>) -> Self {
        Self { latest: vec![None; candidates.len()], candidates, removals: Vec::new(), level: 0 }
    }

    #[inline]
    pub fn keep(&mut self, cell: usize, allowed: Digits, cause: Cause) -> Result<(), Conflict> {
        self.remove(cell, self.candidates[cell] - allowed, cause)
    }

    #[inline]
    pub fn remove(&mut self, cell: usize, digits: Digits, cause: Cause) -> Result<(), Conflict> {
        let lost = self.candidates[cell] & digits;
        if lost.is_empty() {
            return Ok(());
        }
        self.candidates[cell] -= lost;
        let previous = self.latest[cell].replace(self.removals.len() as u32);
        self.removals.push(Removal { cell, lost, cause, level: self.level, previous });
        if self.candidates[cell].is_empty() { Err(Conflict::Emptied) } else { Ok(()) }
    }

    /// Takes back the last removal.
    #[inline]
    pub fn undo(&mut self) -> Option<Removal> {
        let removal = self.removals.pop()?;
        self.candidates[removal.cell] |= removal.lost;
        self.latest[removal.cell] = removal.previous;
        Some(removal)
    }

    pub fn back_to(&mut self, level: Level) {
        while self.removals.last().is_some_and(|last| last.level > level) {
            self.undo();
        }
        self.level = level;
    }

    #[inline]
    pub fn is_latest(&self, cell: usize, place: usize) -> bool {
        self.latest[cell] == Some(place as u32)
    }

    /// The removals from one cell, the latest first.
    #[inline]
    fn history(&self, cell: usize) -> impl Iterator<Item = &Removal> {
        let at = |place: Option<u32>| place.map(|place| &self.removals[place as usize]);
        std::iter::successors(at(self.latest[cell]), move |removal| at(removal.previous))
    }

    /// The indices of the clauses that have caused removals since the first decision.
    pub fn causing_clauses(&mut self) -> impl Iterator<Item = &mut u32> {
        let since = self.removals.iter_mut().rev().take_while(|removal| removal.level > 0);
        since.filter_map(|removal| {
            if let Cause::Clause(index) = &mut removal.cause { Some(index) } else { None }
        })
    }

    /// The level at which the cell lost the last of these digits.
    pub fn level_of(&self, cell: usize, digits: Digits) -> Level {
        self.history(cell).find(|removal| removal.lost.meets(digits)).map_or(0, |it| it.level)
    }
}

/// Why the candidates cannot all be right.
#[derive(Clone, Copy, Debug)]
pub enum Conflict {
    /// The last removal has left its cell nothing.
    Emptied,
    /// This group has no place for the digit.
    NoPlace(u16, Digit),
    Filter(usize),
}
