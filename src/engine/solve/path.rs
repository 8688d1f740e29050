//! How a person would solve a puzzle, step by step.

use super::{Claim, Grade, Reason, Technique};
use crate::engine::grid::{Candidates, Cell, Digit, Digits, Partial};

/// Candidates that go, by cell.
pub type Removals = Vec<(Cell, Digits)>;

/// How hard one step is. Sorts by rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    pub grade: Grade,
    /// How many possibilities a person weighs at once to see the step.
    pub effort: u32,
    pub technique: Technique,
}

impl Difficulty {
    pub fn new(technique: Technique, grade: Grade, effort: usize) -> Self {
        Self { grade, effort: u32::try_from(effort).unwrap_or(u32::MAX), technique }
    }

    pub fn of_probe(effort: usize) -> Self {
        Self::new(Technique::Probe, Grade::Expert, effort)
    }
}

/// A grade, and what lies behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// `Grade::Guess` when the steps do not finish the board.
    pub grade: Grade,
    /// That of the hardest step taken, if any was.
    pub hardest: Option<Technique>,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub difficulty: Difficulty,
    pub reason: Reason,
    /// The cells that the reason is about.
    pub evidence: Vec<Cell>,
    pub removed: Removals,
    /// The digits that a solver writes in.
    pub placed: Vec<(Cell, Digit)>,
    /// So many of the last of those follow only once the others are struck from their houses.
    pub by_elimination: usize,
    /// What else is worth telling of `removed`.
    pub narrowed: Vec<(Cell, Claim)>,
}

impl Step {
    /// A step that tells all it removes from `before`, the candidates in reading order.
    pub fn new(
        difficulty: Difficulty,
        (reason, evidence): (Reason, Vec<Cell>),
        removed: Removals,
        before: &[Digits],
    ) -> Self {
        let (size, mut placed, mut narrowed) = (before.len().isqrt(), Vec::new(), Vec::new());
        // Two houses that share a cell may both remove a digit from it.
        let told = removed
            .iter()
            .enumerate()
            .filter(|(index, removal)| !removed[..*index].contains(removal));
        for (_, &(cell, gone)) in told {
            let left = before[cell.index(size)] - gone;
            match left.single() {
                Some(digit) => placed.push((cell, digit)),
                None => narrowed.push((cell, Claim::shortest(left, gone))),
            }
        }
        Self { difficulty, reason, evidence, removed, placed, by_elimination: 0, narrowed }
    }

    /// It only strikes what is settled from a house.
    pub fn is_elimination(&self) -> bool {
        matches!(self.reason, Reason::Settled(..) | Reason::UsedUp(..))
    }

    /// It copies what is printed.
    pub fn is_given(&self) -> bool {
        match &self.reason {
            Reason::CageFillings(fillings) => {
                fillings.cage.cells.len() == 1 && self.placed.len() == 1
            }
            reason => *reason == Reason::Givens,
        }
    }

    /// It writes in what has just one place or one way left.
    pub fn is_single(&self) -> bool {
        use Reason::*;
        match &self.reason {
            CageFillings(fillings) => fillings.count == 1,
            OnlyPlace(..) | BlockedBy(..) | LastCell(..) | LastDigit(_) | LastCandidate(_) => true,
            reason => matches!(reason, Givens | Singles) || self.is_elimination(),
        }
    }

    /// Whether another deduction has the same reason, and removes at least as much.
    pub fn follows_from(&self, reason: &Reason, removed: &Removals) -> bool {
        let is_removed = |&(cell, gone): &(Cell, Digits)| {
            removed.iter().any(|removal| removal.0 == cell && (gone - removal.1).is_empty())
        };
        self.reason == *reason && self.removed.iter().all(is_removed)
    }
}

/// The ladder's way through a puzzle, always by the easiest step; or a shortening of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Candidates,
    pub steps: Vec<Step>,
    pub rating: Rating,
}

impl Path {
    /// The candidates once the first `steps` steps are taken.
    pub fn after(&self, steps: usize) -> Candidates {
        let mut candidates = self.start.clone();
        for &(cell, gone) in self.steps.iter().take(steps).flat_map(|step| &step.removed) {
            candidates[cell] -= gone;
        }
        candidates
    }

    /// The index of the first step that takes thought: one above easy or, where there is none, the
    /// first that is no mere copying or striking out.
    pub fn break_in(&self) -> Option<usize> {
        let above_easy = self.steps.iter().position(|step| step.difficulty.grade > Grade::Easy);
        above_easy.or_else(|| {
            self.steps.iter().position(|step| !step.is_given() && !step.is_elimination())
        })
    }

    /// What a solver has written once the first `steps` steps are taken.
    pub fn written_after(&self, steps: usize) -> Partial {
        let mut digits = self.start.map(|digits| digits.single());
        // A cell that a step writes in stays in pencil until then, even with one candidate left.
        for (index, step) in self.steps.iter().enumerate() {
            step.placed
                .iter()
                .for_each(|&(cell, digit)| digits[cell] = (index < steps).then_some(digit));
        }
        digits
    }

    /// The index of the first of the hardest steps.
    pub fn bottleneck(&self) -> Option<usize> {
        let weight = |step: &Step| (step.difficulty.grade, step.difficulty.effort);
        (0..self.steps.len())
            .rev()
            .filter(|&index| self.steps[index].reason != Reason::Singles)
            .max_by_key(|&index| weight(&self.steps[index]))
    }
}
