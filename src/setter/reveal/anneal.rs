//! A Metropolis search over answers, for one that a fixed pattern of clues pins at the wanted grade.

use crate::engine::{Board, Candidates, Event, Grade, Obstacle, Options, Stop, Work};

/// A change that leaves this many more candidates is kept one time in two.
const HALF_LIFE: usize = 6;

/// Changes the answer, preferring changes that let the ladder get further, until the board is unique
/// and of the wanted grade. `nearest` is the start, and is left at the best board met.
pub fn anneal(nearest: &mut Board, options: &Options, work: &mut Work) -> Result<Board, Stop> {
    let ceiling = options.hardest().min(Grade::Hard);
    // The false candidates that the ladder leaves.
    let excess_in =
        |left: &Candidates| left.values().iter().map(|digits| digits.len().saturating_sub(1)).sum();
    let mut board = nearest.clone();
    let mut excess: usize = excess_in(&board.fixpoint(ceiling, work.budget)?);
    let (mut least, mut is_new) = (excess, true);
    loop {
        // A board that is far from solved is seldom unique, and slow to search.
        let is_near = options.hardest() >= Grade::Expert && excess <= 2 * board.size().pow(2);
        if std::mem::take(&mut is_new)
            && (excess == 0 || is_near && board.is_proved_unique(work.budget)?)
            && board.wanted_grade(options, work.budget)?.is_some()
        {
            return Ok(board);
        }
        work.budget.spend(2 * board.size().pow(2))?;
        let other = (board.method().neighbour)(&board, &board.answer(), work);
        let Some(other) = other.filter(|other| board.keeps_locks(other)) else { continue };
        let next = board.following(&other);
        // Another answer to the same clues costs nothing, and opens other changes.
        if next.clues == board.clues {
            board = next;
            continue;
        }
        let left = next.fixpoint(ceiling, work.budget)?;
        let next_excess: usize = excess_in(&left);
        if work.rng.bits().trailing_zeros() as usize
            >= next_excess.saturating_sub(excess).div_ceil(HALF_LIFE)
        {
            (board, excess, is_new) = (next, next_excess, true);
        }
        if excess < least {
            least = excess;
            nearest.clone_from(&board);
            if excess > 0 {
                work.record(|| {
                    (board.clone().into(), Event::Tried(Obstacle::stalled(ceiling, left.values())))
                });
            }
        }
    }
}
