//! How many answers each true candidate leaves.

use crate::engine::{AnswerCount, Board, Budget, Candidates, Digit, Digits, Query, Square, Stop};

/// For each cell, its true candidates with their counts.
pub type CandidateCounts = Square<Vec<(Digit, AnswerCount)>>;

/// Where a board has too many answers to list, each candidate's are counted up to this.
const MOST_COUNTED_ALONE: usize = 10;

impl Board {
    /// `possible` has only digits that stand in some answer. `report` is told after each search.
    pub fn candidate_counts(
        &self,
        possible: &Candidates,
        budget: &mut Budget,
        report: &mut dyn FnMut(&CandidateCounts),
    ) -> Result<CandidateCounts, Stop> {
        let listed = budget.capped(Budget::BRIEF, |budget| self.answers(AnswerCount::MOST, budget));
        let mut counts = Square::from_fn(self.size(), |cell| {
            let count = |digit| match listed.found.iter().filter(|it| it[cell] == digit).count() {
                all if listed.exhaustive => AnswerCount::Exactly(all),
                some => AnswerCount::AtLeast(some.max(1)),
            };
            Vec::from_iter(possible[cell].into_iter().map(|digit| (digit, count(digit))))
        });
        let mut search = self.searcher(budget)?;
        for (cell, digits) in possible.iter() {
            for (place, digit) in digits.into_iter().enumerate() {
                let AnswerCount::AtLeast(known @ ..MOST_COUNTED_ALONE) = counts[cell][place].1
                else {
                    continue;
                };
                let assumptions = &[(cell, Digits::only(digit))];
                let query =
                    Query { limit: MOST_COUNTED_ALONE, assumptions, prefer: &self.draft.digits };
                let answers = budget.capped(Budget::GLANCE, |budget| search(query, budget));
                if answers.found.len() >= known {
                    counts[cell][place].1 = AnswerCount::of(&answers);
                }
                budget.check()?;
                report(&counts);
            }
        }
        Ok(counts)
    }
}
