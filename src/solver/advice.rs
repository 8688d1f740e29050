//! Judging a board, and finding which of its clues matter.

use std::slice;

use super::cages;
use crate::engine::{
    Budget, Clue, ClueValue, Contribution, Error, ErrorKind, Grade, Grid, Puzzle, Score, Verdict,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub verdict: Verdict,
    /// Of a unique board, unless the budget ran out.
    pub grade: Option<Grade>,
}

/// Clues that have no answer together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub clues: Vec<Clue>,
    /// Proved: without any one of them the rest have an answer.
    pub is_minimal: bool,
}

impl Puzzle {
    /// The verdict, and then the grade. Each may take the whole budget.
    pub fn judge(&self, budget: &Budget) -> Judgement {
        let verdict = self.verdict(&mut budget.clone());
        let grade = verdict.is_unique().then(|| self.grade(&mut budget.clone()).ok()).flatten();
        Judgement { verdict, grade }
    }

    /// The answer of a finished, unique board. It must have the locked digits.
    pub fn only_answer(&self, budget: &mut Budget) -> Result<Grid, Error> {
        if let Some(missing) = self.missing_parts().pop() {
            return Err(missing.into());
        }
        let verdict = self.verdict(budget);
        budget.check()?;
        let Verdict::Unique(answer) = verdict else {
            return Err(ErrorKind::NotUnique(verdict.outcome()).into());
        };
        let locked = self.draft.locked_digits();
        match locked.known().find(|&(cell, digit)| answer[cell] != digit) {
            Some((cell, _)) => Err(ErrorKind::NoAnswerWith(vec![cell], self.clues()).at([cell])),
            None => Ok(answer),
        }
    }

    /// Whether the board keeps a hidden sign with which this answer would miss a target.
    pub fn has_false_hidden_sign(&self, answer: &Grid) -> bool {
        self.is_solution(answer) && !self.with_signs_hidden(false).is_solution(answer)
    }

    /// For a board with no answer: a minimal unsatisfiable subset of its clues, found by deleting
    /// them in batches.
    pub fn conflict(&self, budget: &mut Budget) -> Conflict {
        let mut suspects = self.clues();
        // Clues on many cells go first: they are slow to judge and tiring to read.
        suspects.sort_by_key(|clue| clue.cells.len());
        let mut rest = self.clone();
        let (mut clues, mut is_minimal) = (Vec::new(), true);
        let mut batch = suspects.len().div_ceil(2);
        while !suspects.is_empty() {
            let kept = suspects.len().saturating_sub(batch);
            let smaller = rest.without(&suspects[kept..]);
            let answers = budget.capped(4 * Budget::GLANCE, |budget| smaller.answers(1, budget));
            if answers.verdict() == Verdict::None {
                suspects.truncate(kept);
                rest = smaller;
            } else if batch > 1 {
                batch /= 2;
            } else {
                is_minimal &= !answers.found.is_empty();
                clues.extend(suspects.pop());
            }
        }
        clues.sort_by_key(|clue| clue.position);
        Conflict { clues, is_minimal }
    }

    /// Which clue to set aside on a board with no answer. One mistyped clue is the usual cause, so
    /// it is the first without which there is an answer, or else simply the first.
    pub fn culprit(&self, suspects: &[Clue], budget: &mut Budget) -> Option<Clue> {
        let mends = |suspect: &&Clue| {
            let looser = self.without(slice::from_ref(suspect));
            !budget.capped(Budget::GLANCE, |budget| looser.answers(1, budget)).found.is_empty()
        };
        suspects.iter().find(mends).or(suspects.first()).cloned()
    }

    /// What each sign contributes, in a genre that has signs.
    pub fn sign_values(&self, budget: &mut Budget) -> Vec<ClueValue> {
        cages::facts::sign_values(self, budget)
    }

    /// What each whole clue contributes.
    pub fn clue_values(&self, budget: &mut Budget) -> Vec<ClueValue> {
        let verdict = self.verdict(budget);
        let with_all = verdict.is_unique().then(|| self.difficulty(budget)).flatten();
        let weigh = |clue: Clue| {
            let Verdict::Unique(answer) = &verdict else {
                return ClueValue {
                    clue,
                    contribution: Contribution::BoardNotUnique,
                    needed: None,
                };
            };
            let looser = self.with_answer(answer).without(slice::from_ref(&clue));
            let (needed, contribution) =
                match budget.capped(4 * Budget::GLANCE, |budget| looser.verdict(budget)) {
                    Verdict::Several(one, other) => {
                        (Some(true), Contribution::Pins(one.differences(&other).len()))
                    }
                    Verdict::Unique(_) => (Some(false), eased(with_all, looser.difficulty(budget))),
                    Verdict::None | Verdict::Undecided => (None, Contribution::Undecided),
                };
            ClueValue { clue, contribution, needed }
        };
        self.clues().into_iter().map(weigh).collect()
    }

    fn difficulty(&self, budget: &mut Budget) -> Option<(Grade, Score)> {
        budget.capped(4 * Budget::GLANCE, |budget| self.grade_and_score(budget)).ok()
    }
}

/// What a clue that uniqueness does not need is worth, from the difficulty with it and without.
fn eased(with: Option<(Grade, Score)>, without: Option<(Grade, Score)>) -> Contribution {
    /// A score that rises by less than so many in a hundred is much the same.
    const NOTICEABLE: u32 = 10;
    let Some((with, without)) = with.zip(without) else { return Contribution::Ungraded };
    let ((grade, Score(score)), (other_grade, Score(other_score))) = (with, without);
    if other_grade > grade || 100 * other_score > (100 + NOTICEABLE) * score {
        Contribution::Eases([with, without])
    } else {
        Contribution::Redundant
    }
}
