//! How the several answers of a board differ.

use crate::engine::{AnswerCount, Answers, Budget, Grid, Puzzle, Swap};

/// Longer swaps are sought in so many of the nearest answers.
const NEAREST: usize = 12;

/// All that is known of a board's several answers.
pub struct Ambiguity {
    /// Two at least.
    pub answers: Answers,

    /// From the first answer: every flip that survives, then some longer swaps.
    pub swaps: Vec<Swap>,
    /// How many of the swaps are flips.
    pub flips: usize,
}

impl Ambiguity {
    /// `known` are two answers, for when the budget finds fewer.
    pub fn of(puzzle: &Puzzle, known: [Grid; 2], budget: &mut Budget) -> Self {
        let mut answers = puzzle.answers(AnswerCount::MOST, budget);
        if answers.found.len() < known.len() {
            answers = Answers { found: known.into(), ..Answers::default() };
        }
        let first = &answers.found[0];
        let mut swaps = puzzle.flips(first);
        let flips = swaps.len();
        let mut others: Vec<&Grid> = answers.found[1..].iter().collect();
        others.sort_by_cached_key(|other| first.differences(other).len());
        for swap in others.iter().take(NEAREST).flat_map(|other| puzzle.swaps_between(first, other))
        {
            if swaps.iter().all(|known| known.other != swap.other) {
                swaps.push(swap);
            }
        }
        Self { answers, swaps, flips }
    }
}

impl Puzzle {
    pub fn count_answers(&self, budget: &mut Budget) -> AnswerCount {
        AnswerCount::of(&self.answers(AnswerCount::MOST, budget))
    }
}
