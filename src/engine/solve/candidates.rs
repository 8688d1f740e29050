//! True candidates: the digits that each cell takes in some answer.
//!
//! Each search asks for an answer with a digit that no answer so far has shown, and prefers such
//! digits in the other cells too. An answer confirms all its digits; a refutation strikes some out.

use super::{Answers, Budget, Query, Stop};
use crate::engine::grid::{Candidates, Cell, Digits, Partial};
use crate::engine::rng::Rng;

/// The most work of one search in the first round. A search that is stuck is often settled by
/// another, but one that is stopped loses what it has done, so this covers nearly all.
const FIRST_ALLOWANCE: u64 = 1_000_000;
/// Each further round allows this many times more.
const GROWTH: u64 = 4;

/// A solver that answers one question after another about the same board.
pub type Searcher<'b> = Box<dyn FnMut(Query, &mut Budget) -> Answers + 'b>;

/// A digit that is in neither set is proved to stand in no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrueCandidates {
    /// Each was seen in an answer.
    pub possible: Candidates,
    pub undecided: Candidates,
}

impl TrueCandidates {
    /// No answer has a digit outside `within`. `report` is told after each search.
    pub fn find(
        within: Candidates,
        mut search: Searcher,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Self),
    ) -> Self {
        let size = within.size();
        // A cell with no candidate leaves no answer.
        let has_room = !within.values().contains(&Digits::NONE);
        let within = within.map(|&digits| if has_room { digits } else { Digits::NONE });
        let mut known = Self { possible: within.map(|_| Digits::NONE), undecided: within };
        let (mut rng, mut allowance) = (Rng::new(0), FIRST_ALLOWANCE);
        while !known.is_complete() && budget.check().is_ok() {
            let mut cells = Vec::from_iter(Cell::all(size));
            cells.sort_by_key(|&cell| known.allowed(cell).len());
            for cell in cells {
                while !known.undecided[cell].is_empty() && budget.check().is_ok() {
                    let settled = budget.capped(allowance, |budget| {
                        known.settle(cell, &mut search, &mut rng, budget)
                    });
                    report(&known);
                    if settled.is_err() {
                        break;
                    }
                }
                // Until there is an answer, every cell asks the same question.
                if !known.has_answer() {
                    break;
                }
            }
            allowance = allowance.saturating_mul(GROWTH);
        }
        known
    }

    /// Confirms or refutes one undecided digit of the cell.
    fn settle(
        &mut self,
        cell: Cell,
        search: &mut Searcher,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let size = self.possible.size();
        let prefer =
            self.undecided.map(|unseen| unseen.into_iter().nth(rng.below(unseen.len().max(1))));
        // Until there is an answer, any will do, and a refutation shows that there is none.
        let asked =
            if self.has_answer() { Digits::from_iter(prefer[cell]) } else { self.undecided[cell] };
        let mut assumptions =
            Vec::from_iter(Cell::all(size).map(|other| (other, self.allowed(other))));
        assumptions[cell.index(size)].1 = asked;
        let found = search(Query { limit: 1, assumptions: &assumptions, prefer: &prefer }, budget)
            .any(budget)?;
        match found {
            Some(answer) => {
                for (cell, digit) in answer.iter() {
                    self.possible[cell] |= Digits::only(digit);
                    self.undecided[cell] -= Digits::only(digit);
                }
            }
            None if self.has_answer() => self.undecided[cell] -= asked,
            None => self.undecided.clone_from(&self.possible),
        }
        Ok(())
    }

    /// The digits that are not ruled out.
    pub fn allowed(&self, cell: Cell) -> Digits {
        self.possible[cell] | self.undecided[cell]
    }

    /// Whether one has been seen.
    pub fn has_answer(&self) -> bool {
        !self.possible.values()[0].is_empty()
    }

    pub fn is_complete(&self) -> bool {
        self.undecided.values().iter().all(|digits| digits.is_empty())
    }

    /// The cells that are proved to hold the same digit in every answer.
    pub fn forced(&self) -> Partial {
        let forced =
            |cell| self.possible[cell].single().filter(|_| self.undecided[cell].is_empty());
        Partial::from_fn(self.possible.size(), forced)
    }
}
