//! Small changes that may make a board unique.

mod cages;
mod givens;

use crate::engine::{Budget, Fix, Grade, Options, Outcome, Puzzle, Symmetry, Verdict};

/// A fix, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedFix {
    pub fix: Fix,
    pub outcome: Outcome,
    /// The answers that are left, counted up to `RankedFix::COUNTED`.
    pub answers: usize,
    pub grade: Option<Grade>,
}

impl RankedFix {
    pub const COUNTED: usize = 12;
}

impl Puzzle {
    pub fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix> {
        let options = &options.fitted_to(&self.rules);
        match verdict {
            Verdict::Several(kept, other) if self.kind.has_cages() => {
                cages::against(self, kept, other, options)
            }
            Verdict::Several(first, second) => {
                givens::additions(self, [first, second], options.symmetry, budget)
            }
            // Any one change that mends a board must be to a clue of each set that has no answer.
            Verdict::None => {
                let conflict = self.conflict(budget).clues;
                let (cages, others) = conflict.into_iter().partition(|clue| clue.kind.is_cage());
                let mut fixes = cages::corrections(self, cages, options, budget);
                fixes.extend(givens::corrections(self, others, options.symmetry, budget));
                fixes
            }
            Verdict::Unique(_) | Verdict::Undecided => Vec::new(),
        }
    }

    /// The best fixes: those that make the board unique first, and among them the least change first.
    pub fn ranked_fixes(
        &self,
        verdict: &Verdict,
        options: &Options,
        budget: &mut Budget,
    ) -> Vec<RankedFix> {
        const TRIED: usize = 80;
        const SHOWN: usize = 12;
        const SHOWN_OF_A_KIND: usize = 4;
        let mut fixes = self.fixes(verdict, options, budget);
        let most_givens = options.max_givens.unwrap_or(usize::MAX).max(self.given_count());
        let symmetry =
            if self.has_symmetry(options.symmetry) { options.symmetry } else { Symmetry::None };
        fixes.retain(|fix| {
            fix.board.given_count() <= most_givens && fix.board.has_symmetry(symmetry)
        });
        fixes.sort_by_key(|fix| fix.change.extent());
        // Every kind of change is tried, however many there are of the smallest.
        let fixes = first_of_each(fixes, TRIED / 4, |fix| fix.change.extent());
        let try_out = |fix: Fix| {
            let answers = budget
                .capped(Budget::GLANCE / 6, |budget| fix.board.answers(RankedFix::COUNTED, budget));
            let outcome = answers.verdict().outcome();
            let answers = if answers.exhaustive { answers.found.len() } else { RankedFix::COUNTED };
            let helps = matches!(outcome, Outcome::Unique | Outcome::Several);
            helps.then_some(RankedFix { fix, outcome, answers, grade: None })
        };
        let mut ranked: Vec<_> = fixes.into_iter().take(TRIED).filter_map(try_out).collect();
        ranked.sort_by_key(|ranked| (ranked.answers, ranked.fix.change.extent()));
        let mut ranked =
            first_of_each(ranked, SHOWN_OF_A_KIND, |ranked| ranked.fix.change.extent());
        ranked.truncate(SHOWN);
        for ranked in ranked.iter_mut().filter(|ranked| ranked.outcome == Outcome::Unique) {
            ranked.grade =
                budget.capped(Budget::BRIEF, |budget| ranked.fix.board.grade(budget)).ok();
        }
        // A fix that leaves too hard a board is offered only when none does better.
        if ranked.iter().any(|fix| fix.grade.is_some_and(|grade| grade <= options.ceiling)) {
            ranked.retain(|fix| fix.grade.is_none_or(|grade| grade <= options.ceiling));
        }
        ranked
    }
}

fn first_of_each<T>(mut items: Vec<T>, most: usize, kind: impl Fn(&T) -> usize) -> Vec<T> {
    let mut seen = std::collections::BTreeMap::new();
    items.retain(|item| {
        *seen.entry(kind(item)).and_modify(|count| *count += 1).or_insert(1) <= most
    });
    items
}
