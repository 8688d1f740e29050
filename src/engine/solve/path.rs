//! How a person would solve a puzzle, step by step.

use super::{Claim, Grade, Reason, Technique};
use crate::engine::grid::{Candidates, Cell, Digit, Digits};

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

/// A grade, and what lies behind it. Ratings sort by rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    /// `Grade::Guess` when the steps do not finish the board.
    pub grade: Grade,
    /// The efforts of all steps together: orders the puzzles of one grade.
    pub effort: u32,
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
        for &(cell, gone) in &removed {
            let left = before[cell.index(size)] - gone;
            match left.single() {
                Some(digit) => placed.push((cell, digit)),
                None => narrowed.push((cell, Claim::shortest(left, gone))),
            }
        }
        Self { difficulty, reason, evidence, removed, placed, narrowed }
    }
}

/// The ladder's way through a puzzle, always by the easiest step.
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

    /// The index of the first step that settles a cell.
    pub fn break_in(&self) -> Option<usize> {
        self.steps.iter().position(|step| !step.placed.is_empty())
    }

    /// The index of the first of the hardest steps.
    pub fn bottleneck(&self) -> Option<usize> {
        let weight = |step: &Step| (step.difficulty.grade, step.difficulty.effort);
        (0..self.steps.len()).rev().max_by_key(|&index| weight(&self.steps[index]))
    }
}
