//! Random answers that keep what the setter has typed or locked.

use super::{Givens, Setter, cells_of};
use crate::engine::genre::{Draft, Refusal, Spot};
use crate::engine::grid::{Digit, Grid, Partial};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Stop};

/// A random answer that also has the `fixed` digits; `None` when it is proved that there is none.
pub fn complete<G: Givens>(
    board: &G,
    fixed: &Partial,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Option<Grid>, Stop> {
    let mut board = board.clone();
    for (cell, digit) in fixed.known() {
        if board.sheet_mut().givens[cell].replace(digit).is_some_and(|given| given != digit) {
            return Ok(None);
        }
    }
    let houses = board.houses();
    // A search that starts badly can take for ever, so it starts again with twice the work.
    let mut work = 1000 * houses.size.pow(2) as u64;
    loop {
        let lowest = usize::from(houses.blocks == 0);
        let mut symbol =
            || (lowest + rng.below(usize::from(houses.highest_digit()) + 1 - lowest)) as Digit;
        board.sheet_mut().draft = Draft::of(&Grid::from_fn(houses.size, |_| symbol()));
        let mut answers = budget.capped(work, |budget| board.answers(1, budget));
        if answers.exhaustive || !answers.found.is_empty() {
            return Ok(answers.found.pop());
        }
        budget.spend(work as usize / 8)?;
        work = work.saturating_mul(2);
    }
}

/// Whether the answer keeps the board's locked digits and locked clues.
pub(super) fn keeps_locks<G: Givens>(board: &G, answer: &Grid) -> bool {
    let Draft { digits, locked } = board.draft();
    let keeps = |&spot: &Spot| {
        board.clue(spot).is_none_or(|clue| G::read(&answer.to_partial(), spot) == Some(clue))
    };
    locked.iter().all(|&cell| digits[cell] == Some(answer[cell]))
        && board.sheet().locked.iter().all(keeps)
}

/// The board with only its locked clues.
pub(super) fn bare<G: Givens>(board: &G) -> G {
    let mut loose = board.printed();
    loose.retain(|&spot| !board.is_locked(spot));
    board.without(&loose)
}

pub(super) fn locks_clash<G: Givens>(board: &G) -> Refusal {
    let locked: Vec<Spot> = bare(board).printed();
    let cells =
        [cells_of(&locked, board.size()), board.draft().locked.iter().copied().collect()].concat();
    Refusal::at("Locks are in the way: no answer has all the locked digits and clues.", cells)
}

impl<G: Givens> Setter<'_, '_, G> {
    /// A random answer that keeps the locks, or `None` if there is none.
    pub(super) fn draw_answer(&mut self, board: &G) -> Result<Option<Grid>, Stop> {
        if board.draft().locked.is_empty()
            && board.sheet().locked.iter().all(|&spot| board.clue(spot).is_none())
        {
            return G::random_answer(board.houses(), self.rng, self.budget).map(Some);
        }
        complete(&bare(board), &board.draft().pinned(), self.rng, self.budget)
    }
}
