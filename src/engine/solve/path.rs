//! How a person would solve a puzzle, and how hard that is.

use std::fmt;

use crate::engine::grid::{Candidates, Cell, Digit, Digits};
use crate::text::words;

/// The hardest kind of step that a puzzle needs. Grades sort by rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// The plainest steps, each with little to weigh.
    Easy,
    /// The same steps with more to weigh, or subsets.
    Medium,
    /// A step beyond those, short of trying a value.
    Hard,
    /// Trying a value and following it to a contradiction.
    Expert,
    /// No step that we know finishes it.
    Guess,
}

impl Grade {
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Guess];
    /// The grades that need no guessing.
    pub(crate) const FAIR: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Guess => "guess",
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.key().eq_ignore_ascii_case(key))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// A grade, and what lies behind it. Ratings sort by rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub grade: Grade,
    /// The efforts of all steps together: orders the puzzles of one grade.
    pub effort: u32,
    /// The rung of the hardest step.
    pub hardest: &'static str,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub rung: &'static str,
    pub grade: Grade,
    /// How many possibilities a person weighs at once to see it.
    pub effort: u32,
    /// One plain sentence: the reason, then what follows.
    pub sentence: String,
    /// The cells that the reason is about.
    pub evidence: Vec<Cell>,
    /// The candidates that go.
    pub removed: Vec<(Cell, Digits)>,
    /// The cells that this leaves with one candidate.
    pub placed: Vec<(Cell, Digit)>,
}

/// What a step's removals leave settled, and the same as a clause to follow "so": "r1c1 is 3;
/// r1c2 and r1c3 cannot be 2 or 5". `before` is in reading order, and `name` words a symbol.
pub fn conclusion(
    before: &[Digits],
    removed: &[(Cell, Digits)],
    name: impl Fn(Digit) -> String,
) -> (Vec<(Cell, Digit)>, String) {
    let size = before.len().isqrt();
    let mut placed = Vec::new();
    let mut alike: Vec<(String, Vec<Cell>)> = Vec::new();
    for &(cell, gone) in removed {
        let left = before[cell.index(size)] - gone;
        let listed = |digits: Digits| words::or(digits.into_iter().map(&name));
        let claim = match left.single() {
            Some(digit) => {
                placed.push((cell, digit));
                continue;
            }
            None if left.len() <= gone.len() => format!("must be {}", listed(left)),
            None => format!("cannot be {}", listed(gone)),
        };
        match alike.iter_mut().find(|(other, _)| *other == claim) {
            Some((_, cells)) => cells.push(cell),
            None => alike.push((claim, vec![cell])),
        }
    }
    let settled =
        words::and(placed.iter().map(|&(cell, digit)| format!("{cell} is {}", name(digit))));
    let narrowed = alike.iter().map(|(claim, cells)| format!("{} {claim}", words::and(cells)));
    let clauses: Vec<String> =
        [settled].into_iter().filter(|clause| !clause.is_empty()).chain(narrowed).collect();
    (placed, clauses.join("; "))
}

/// The ladder's way through a puzzle, always by the easiest step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub start: Candidates,
    pub steps: Vec<Step>,
    /// `Grade::Guess` when the steps do not finish the board.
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

    /// The index of the hardest step.
    pub fn bottleneck(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&i| (self.steps[i].grade, self.steps[i].effort))
    }
}
