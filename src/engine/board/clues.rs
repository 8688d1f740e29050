//! The clues of a board, as they are stored.

use std::collections::BTreeSet;

use crate::engine::clue::{Cage, CluePosition, Further, Rules, Surroundings, Value};
use crate::engine::grid::{Grid, Partial};

/// The three types that kernels know are kept as the kernels read them, which spares each solve a
/// conversion and keeps a large bank small. `Board::clues` gives them all as one list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    /// They may clash: that is a puzzle with no answer.
    pub givens: Partial,
    /// The sums of the rows, then those of the columns. Empty in a genre that has none.
    pub sums: Vec<Option<Value>>,
    /// In the reading order of their first cells. No cell is in two; some may be in none.
    pub cages: Vec<Cage>,
    pub further: Vec<Further>,
    /// Marks that an analysis has set aside. They say nothing, but their pairs do not count as
    /// unmarked, so setting a clue aside never loses an answer. A board that is shown or saved has
    /// none.
    pub excused: Vec<Further>,
    /// The places of givens and sums that must stay as they are, printed or empty.
    pub locked: BTreeSet<CluePosition>,
}

impl Clues {
    pub fn none(size: usize, has_sums: bool) -> Self {
        Self {
            givens: Partial::filled(size, None),
            sums: vec![None; if has_sums { 2 * size } else { 0 }],
            cages: Vec::new(),
            further: Vec::new(),
            excused: Vec::new(),
            locked: BTreeSet::new(),
        }
    }

    /// Whether nothing is printed.
    pub fn is_empty(&self) -> bool {
        self.cages.iter().all(|cage| cage.target.is_none())
            && self.givens.known().next().is_none()
            && self.sums.iter().all(Option::is_none)
            && self.further.is_empty()
    }

    /// The same other clues, with these cages.
    pub fn with_cages(&self, mut cages: Vec<Cage>) -> Self {
        cages.sort_unstable_by_key(Cage::anchor);
        Self {
            givens: self.givens.clone(),
            sums: self.sums.clone(),
            cages,
            further: self.further.clone(),
            excused: self.excused.clone(),
            locked: self.locked.clone(),
        }
    }

    pub fn around<'a>(&'a self, rules: &'a Rules) -> Surroundings<'a> {
        Surroundings { rules, further: &self.further, excused: &self.excused }
    }

    pub fn further_clues_hold(&self, grid: &Grid, rules: &Rules) -> bool {
        if self.further.is_empty() {
            return true;
        }
        let digits = grid.to_partial();
        !self.further.iter().any(|clue| self.around(rules).of(clue).is_broken(&digits))
    }
}
