//! What a search has proved.

use super::{Budget, Stop};
use crate::engine::grid::Grid;

/// How many answers a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    None,
    Unique(Grid),
    /// Two of them.
    Several(Grid, Grid),
    /// The budget ran out, or the work was cancelled.
    Undecided,
}

/// A verdict without its grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    Unique,
    Several,
    Undecided,
    None,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Unique, Self::Several, Self::Undecided, Self::None];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Several => "several",
            Self::Undecided => "undecided",
            Self::None => "none",
        }
    }
}

impl Verdict {
    pub fn outcome(&self) -> Outcome {
        match self {
            Self::None => Outcome::None,
            Self::Unique(_) => Outcome::Unique,
            Self::Several(..) => Outcome::Several,
            Self::Undecided => Outcome::Undecided,
        }
    }

    pub fn is_unique(&self) -> bool {
        matches!(self, Self::Unique(_))
    }

    /// The answer, or two of several.
    pub fn answers(&self) -> Vec<&Grid> {
        match self {
            Self::None | Self::Undecided => Vec::new(),
            Self::Unique(answer) => vec![answer],
            Self::Several(first, second) => vec![first, second],
        }
    }
}

/// The answers that a search met.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub found: Vec<Grid>,
    /// The search ran to its end, so there are no others.
    pub exhaustive: bool,
    /// Branches taken.
    pub nodes: u64,
}

impl Answers {
    /// A proof that there is no answer.
    pub fn none() -> Self {
        Self { exhaustive: true, ..Self::default() }
    }

    /// The last answer found. `None` is a proof that there is none.
    pub fn any(mut self, budget: &Budget) -> Result<Option<Grid>, Stop> {
        if self.found.is_empty() && !self.exhaustive {
            Err(budget.stop())
        } else {
            Ok(self.found.pop())
        }
    }

    pub fn verdict(&self) -> Verdict {
        match (self.found.as_slice(), self.exhaustive) {
            ([first, second, ..], _) => Verdict::Several(first.clone(), second.clone()),
            ([only], true) => Verdict::Unique(only.clone()),
            ([], true) => Verdict::None,
            (_, false) => Verdict::Undecided,
        }
    }
}

/// How many answers a search has shown there to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerCount {
    Exactly(usize),
    AtLeast(usize),
}

impl AnswerCount {
    /// No more are counted.
    pub const MOST: usize = 1000;

    pub fn of(answers: &Answers) -> Self {
        if answers.exhaustive {
            Self::Exactly(answers.found.len())
        } else {
            Self::AtLeast(answers.found.len())
        }
    }

    pub fn found(self) -> usize {
        let (Self::Exactly(found) | Self::AtLeast(found)) = self;
        found
    }
}
