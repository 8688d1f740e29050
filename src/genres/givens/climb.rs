//! A search over answers for one that a fixed pattern of clues pins at the wanted grade.

use super::answer::keeps_locks;
use super::setter::answer_of;
use super::{Finding, Givens, Setter};
use crate::engine::genre::{Action, Frame};
use crate::engine::solve::{Grade, Stop};
use crate::text::words;

/// A change that leaves this many more candidates is kept one time in two.
const HALF_LIFE: usize = 6;

impl<G: Givens> Setter<'_, '_, G> {
    /// Nudges the answer, keeping the changes that let the ladder get further, until the board is
    /// unique and of the wanted grade. `nearest` is left at the best board met.
    pub fn climb(&mut self, nearest: &mut G) -> Result<G, Stop> {
        let mut board = nearest.clone();
        let mut slack = self.slack(&board)?;
        let mut least = slack;
        let mut is_new = true;
        let spots = board.printed();
        loop {
            let answer = answer_of(&board);
            if is_new && self.is_unique(&board, slack)? && self.wanted_grade(&board)?.is_some() {
                return Ok(board);
            }
            is_new = false;
            self.budget.spend(2 * answer.values().len())?;
            let Some(other) = board.nudged(&answer, self.rng, self.budget) else { continue };
            if !keeps_locks(&board, &other) {
                continue;
            }
            let next = board.following(&other);
            // Another answer to the same clues costs nothing, and opens other changes.
            if spots.iter().all(|&spot| board.clue(spot) == next.clue(spot)) {
                board = next;
                continue;
            }
            let next_slack = self.slack(&next)?;
            let halvings = next_slack.saturating_sub(slack).div_ceil(HALF_LIFE);
            if self.rng.bits().trailing_zeros() as usize >= halvings {
                (board, slack, is_new) = (next, next_slack, true);
            }
            if slack < least {
                least = slack;
                nearest.clone_from(&board);
                self.tape.record(|| Frame {
                    board: board.clone(),
                    action: Action::Start,
                    reason: format!(
                        "With this answer the ladder leaves {} over.",
                        words::count(slack, "candidate")
                    ),
                    changed: answer.differences(&other),
                    evidence: Vec::new(),
                });
            }
        }
    }

    /// The false candidates that the ladder leaves, without probing.
    fn slack(&mut self, board: &G) -> Result<usize, Stop> {
        let left = board.stall(self.options.hardest().min(Grade::Hard), self.budget)?;
        Ok(left.values().iter().map(|digits| digits.len().saturating_sub(1)).sum())
    }

    fn is_unique(&mut self, board: &G, slack: usize) -> Result<bool, Stop> {
        // A board that is far from solved is seldom unique, and slow to search.
        let is_near = self.options.hardest() >= Grade::Expert && slack <= 2 * board.size().pow(2);
        Ok(slack == 0
            || is_near
                && matches!(
                    self.examine(board, &answer_of(board), &[], Grade::Guess)?,
                    Finding::Nothing
                ))
    }
}
