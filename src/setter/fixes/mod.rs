//! Small changes that may make a board unique.

mod cages;
mod givens;

use std::cmp::Reverse;

use super::further;
use crate::engine::{
    Board, Budget, Clue, Fix, Grade, Grid, Options, Outcome, Puzzle, Rng, Symmetry, Verdict,
};

/// A fix, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedFix {
    pub fix: Fix,
    pub outcome: Outcome,
    /// The answers that are left, counted up to `RankedFix::COUNTED`.
    pub answers: usize,
    pub grade: Option<Grade>,
    /// If there are more answers than that: how many more cells the steps up to hard now settle.
    pub settles: usize,
}

impl RankedFix {
    pub const COUNTED: usize = 12;
}

impl Puzzle {
    pub fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix> {
        let options = &options.fitted_to(&self.rules);
        match verdict {
            Verdict::Several(kept, other) => {
                let mut fixes = self.own_additions([kept, other], options);
                if self.kind.has_cages() {
                    fixes.extend(cages::against(self, kept, other, options));
                } else {
                    fixes.extend(givens::additions(self, [kept, other], options.symmetry, budget));
                }
                fixes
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

    /// Clues of the setter's own types that tell two answers apart.
    fn own_additions(&self, [first, second]: [&Grid; 2], options: &Options) -> Vec<Fix> {
        let [kept, other] = if self.keeps_locks(first) { [first, second] } else { [second, first] };
        if !self.keeps_locks(kept) {
            return Vec::new();
        }
        let (answered, rng) = (self.answered(kept), &mut Rng::new(0));
        let additions =
            further::additions(&answered, &kept.differences(other), Some(other), options, rng);
        let fix = |addition: further::Revision| {
            let board = Board { draft: self.draft.clone(), ..addition.applied_to(&answered) };
            let board =
                if self.draft.digits.agrees_with(kept) { board } else { board.answered(kept) };
            Fix { change: addition.change(), board: board.into() }
        };
        additions.into_iter().map(fix).collect()
    }

    /// The best fixes: those that leave the fewest answers first, and among them the least change
    /// first. But where there is no answer, those to one of the `latest` clues come before all.
    pub fn ranked_fixes(
        &self,
        verdict: &Verdict,
        latest: &[Clue],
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
        let keeps_latest = |fix: &Fix| {
            let clues = fix.board.clues();
            *verdict != Verdict::None || latest.iter().all(|clue| clues.contains(clue))
        };
        fixes.sort_by_cached_key(|fix| (keeps_latest(fix), fix.change.extent()));
        // Every kind of change is tried, however many there are of the smallest.
        let fixes = first_of_each(fixes, TRIED / 4, |fix| fix.change.extent());
        let settled =
            if *verdict == Verdict::None { usize::MAX } else { self.settled_cells(budget) };
        let try_out = |fix: Fix| {
            let answers = budget
                .capped(Budget::GLANCE / 6, |budget| fix.board.answers(RankedFix::COUNTED, budget));
            let outcome = answers.verdict().outcome();
            let answers = if answers.exhaustive { answers.found.len() } else { RankedFix::COUNTED };
            let helps = matches!(outcome, Outcome::Unique | Outcome::Several);
            let is_loose = answers == RankedFix::COUNTED;
            let after = if is_loose { fix.board.settled_cells(budget) } else { 0 };
            let settles = after.saturating_sub(settled);
            helps.then_some(RankedFix { fix, outcome, answers, grade: None, settles })
        };
        let mut ranked: Vec<_> = fixes.into_iter().take(TRIED).filter_map(try_out).collect();
        ranked.sort_by_cached_key(|RankedFix { fix, answers, settles, .. }| {
            (keeps_latest(fix), *answers, Reverse(*settles), fix.change.extent())
        });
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

    /// How many cells the steps up to hard settle, or 0 if they are slow.
    fn settled_cells(&self, budget: &mut Budget) -> usize {
        let left = budget.capped(Budget::GLANCE / 6, |budget| self.fixpoint(Grade::Hard, budget));
        left.map_or(0, |left| left.values().len() - left.open_cells().len())
    }
}

/// The first `most` items of each kind, in their order.
fn first_of_each<T>(mut items: Vec<T>, most: usize, kind: impl Fn(&T) -> usize) -> Vec<T> {
    let mut seen = std::collections::BTreeMap::new();
    items.retain(|item| {
        *seen.entry(kind(item)).and_modify(|count| *count += 1).or_insert(1) <= most
    });
    items
}
