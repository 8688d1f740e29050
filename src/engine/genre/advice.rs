//! Questions about a board that are answered in the same way for every genre.

use std::collections::BTreeSet;

use super::{ClueValue, Contribution, Error, ErrorKind, Fact, Fix, Note, Options, Puzzle, Swap};
use crate::engine::Target;
use crate::engine::clue::{Clue, ClueKind, CluePosition};
use crate::engine::grid::{Cell, Grid, Houses, Partial, Symmetry, Transform};
use crate::engine::latin::cycles_between;
use crate::engine::rng::{hash, mix};
use crate::engine::solve::{Budget, Grade, Outcome, Verdict};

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
    /// The digits still printed when the other clues are gone. A Killer's are no clues, and all stay.
    pub givens: Partial,
    /// Proved: without any one of them the rest have an answer.
    pub is_minimal: bool,
}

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
        let locked = self.draft().locked_digits();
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
            let smaller =
                rest.without(&Vec::from_iter(suspects[kept..].iter().map(|it| it.position)));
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
        Conflict { clues, givens: rest.givens(), is_minimal }
    }

    /// Which clue to set aside on a board with no answer. One mistyped clue is the usual cause, so
    /// it is the first without which there is an answer, or else simply the first.
    pub fn culprit(&self, suspects: &[CluePosition], budget: &mut Budget) -> Option<CluePosition> {
        let mends = |&&suspect: &&CluePosition| {
            let looser = self.without(&[suspect]);
            !budget.capped(Budget::GLANCE, |budget| looser.answers(1, budget)).found.is_empty()
        };
        suspects.iter().find(mends).or(suspects.first()).copied()
    }

    /// The ways from one answer to another that can each be taken alone, the shortest first.
    pub fn swaps_between(&self, first: &Grid, second: &Grid) -> Vec<Swap> {
        let groups = cycles_between(first, second);
        let alone = groups.iter().filter_map(|cells| {
            let mut other = first.clone();
            cells.iter().for_each(|&cell| other[cell] = second[cell]);
            self.is_solution(&other).then(|| (cells.clone(), other))
        });
        let mut ways: Vec<_> = alone.collect();
        if ways.is_empty() {
            ways.push((groups.concat(), second.clone()));
        }
        ways.sort_by_key(|(cells, _)| cells.len());
        let clues = self.clues();
        ways.into_iter().map(|(cells, other)| Swap::past(&clues, cells, other)).collect()
    }

    /// The best fixes: those that make the board unique first, and among them the least change first.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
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
        if ranked.iter().any(|it| it.grade.is_some_and(|grade| grade <= options.ceiling)) {
            ranked.retain(|it| it.grade.is_none_or(|grade| grade <= options.ceiling));
        }
        ranked
    }

    /// What each whole clue contributes.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    pub fn clue_values(&self, budget: &mut Budget) -> Vec<ClueValue> {
        let verdict = self.verdict(budget);
        let weigh = |clue: Clue| {
            let Verdict::Unique(answer) = &verdict else {
                return ClueValue {
                    clue,
                    contribution: Contribution::BoardNotUnique,
                    needed: None,
                };
            };
            let looser = self.with_answer(answer).without(&[clue.position]);
            let (needed, contribution) =
                match budget.capped(4 * Budget::GLANCE, |it| looser.verdict(it)) {
                    Verdict::Several(one, other) => {
                        (Some(true), Contribution::Pins(one.differences(&other).len()))
                    }
                    Verdict::Unique(_) => (Some(false), Contribution::Redundant),
                    Verdict::None | Verdict::Undecided => (None, Contribution::Undecided),
                };
            ClueValue { clue, contribution, needed }
        };
        self.clues().into_iter().map(weigh).collect()
    }

    /// Where the clue for a position is printed: for a cell of a cage, in the cage's first cell.
    #[cfg(feature = "gui")]
    pub fn anchor_of(&self, position: CluePosition) -> CluePosition {
        let group = position
            .cell()
            .and_then(|cell| self.pattern().into_iter().find(|it| it.contains(&cell)));
        group.map_or(position, |cells| CluePosition::Cell(cells[0]))
    }

    #[cfg(feature = "gui")]
    pub fn clue_at(&self, position: CluePosition) -> Option<Clue> {
        let anchor = self.anchor_of(position);
        self.clues().into_iter().find(|clue| clue.position == anchor)
    }

    /// The targets of the cages, each once, rising.
    pub fn targets(&self) -> Vec<Target> {
        let target =
            |clue: Clue| if let ClueKind::Cage { target, .. } = clue.kind { target } else { None };
        BTreeSet::from_iter(self.clues().into_iter().filter_map(target)).into_iter().collect()
    }

    /// The same for boards with the same rules that print alike up to rotation and reflection.
    /// Two others share one about once in 2^64 pairs.
    pub fn fingerprint(&self) -> u64 {
        let Houses { geometry, alphabet } = self.houses();
        let further = 2 * self.size()..geometry.houses().len();
        let houses = further.map(|house| (0, geometry.cells_of(house)));
        // A Killer's printed digits are not among its clues.
        let givens = self.givens();
        let givens = givens.known().map(|(cell, digit)| (mix(digit.into()), vec![cell]));
        let printed = self.clue_hash(houses.chain(givens));
        let numbers = alphabet.numbers().iter().map(|&value| value as u64);
        let rules = self.rules().into_iter().map(|rule| hash(0, &format!("{rule:?}")));
        rules.chain(numbers).fold(printed, |all, part| mix(all ^ part))
    }

    /// Of the clues and more labelled cells, however turned. It seeds `repair`, so it must not change.
    pub fn clue_hash(&self, more: impl IntoIterator<Item = (u64, Vec<Cell>)>) -> u64 {
        let size = self.size();
        let clues = self.clues().into_iter().map(|it| (hash(0, &it.kind.to_string()), it.cells));
        let mut sums = [0_u64; Transform::ALL.len()];
        for (label, cells) in clues.chain(more) {
            for (sum, turn) in sums.iter_mut().zip(Transform::ALL) {
                let places = cells.iter().map(|&it| mix(turn.apply(it, size).index(size) as u64));
                *sum = sum.wrapping_add(mix(places.fold(label, u64::wrapping_add)));
            }
        }
        let least = sums.into_iter().min().unwrap_or_default();
        mix(least ^ hash(0, self.kind().key)) ^ size as u64
    }
}

impl Swap {
    /// A swap that none of the clues notices.
    pub fn past(clues: &[Clue], cells: Vec<Cell>, other: Grid) -> Self {
        let touched = clues.iter().filter(|clue| clue.cells.iter().any(|it| cells.contains(it)));
        let missed = |clue: &Clue| Fact::HoldsEitherWay(clue.clone()).at(clue.cells.clone());
        let mut reasons: Vec<Note> = touched.map(missed).collect();
        if reasons.is_empty() {
            reasons.push(Fact::Untouched.at(cells.clone()));
        }
        Self { cells, other, reasons }
    }
}

fn first_of_each<T>(mut items: Vec<T>, most: usize, kind: impl Fn(&T) -> usize) -> Vec<T> {
    let mut seen = std::collections::BTreeMap::new();
    items.retain(|item| {
        *seen.entry(kind(item)).and_modify(|count| *count += 1).or_insert(1) <= most
    });
    items
}
