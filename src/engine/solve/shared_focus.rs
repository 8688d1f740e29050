//! The foci that every board of plain digits has: the parts of its further clues, and its patterns.

use super::{ClueFocus, Finding, Focus, PatternFocus, Patterns, Reason};
use crate::engine::grid::{Cell, Digits};

#[derive(Clone, Copy, Debug)]
pub enum SharedFocus {
    Clue(ClueFocus),
    Pattern(PatternFocus),
}

impl SharedFocus {
    pub fn all(patterns: &Patterns) -> impl Iterator<Item = Self> {
        let clues = patterns.clues.iter().flat_map(|clues| clues.foci()).map(Self::Clue);
        clues.chain(patterns.subsets().chain(patterns.hard_ones()).map(Self::Pattern))
    }

    pub fn describe(self, patterns: &Patterns) -> Focus {
        match self {
            Self::Clue(focus) => {
                patterns.clues.as_ref().expect("it has a clue").describe(focus.part)
            }
            Self::Pattern(focus) => patterns.describe(focus),
        }
    }

    pub fn find(self, patterns: &Patterns, candidates: &[Digits]) -> Option<Finding> {
        match self {
            Self::Clue(focus) => patterns.clues.as_ref()?.find(focus, candidates),
            Self::Pattern(focus) => patterns.find(focus, candidates).map(Finding::from),
        }
    }

    pub fn reason(self, patterns: &Patterns, candidates: &[Digits]) -> Option<(Reason, Vec<Cell>)> {
        match self {
            Self::Clue(focus) => patterns.clues.as_ref()?.reason(focus, candidates),
            Self::Pattern(focus) => {
                patterns.find(focus, candidates).map(|(it, _)| (it.reason, it.cells))
            }
        }
    }
}
