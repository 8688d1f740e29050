//! A bank: puzzles in order, with their notes.

use std::sync::Arc;

use crate::puzzle::Puzzle;
use crate::solve::Grade;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bank {
    pub title: String,
    /// The lines of the recipe that made it, as typed.
    pub recipe: Vec<String>,
    /// Shared, so that snapshots for undo and for background work are cheap.
    pub entries: Vec<Arc<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Puzzle(Puzzle, Notes),
    Kept(Kept),
}

/// What is said about a puzzle. Nothing here bears on its verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub id: Option<String>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
    pub seed: Option<u64>,
    /// As it was when the puzzle was last rated.
    pub grade: Option<Grade>,
}

/// An entry that is damaged, or of a genre or rule that we do not know. It is written back
/// untouched, and never judged or printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// Names the cause and the place.
    pub reason: String,
    pub raw: String,
}

impl Entry {
    pub fn new(puzzle: Puzzle) -> Self {
        Self::Puzzle(puzzle, Notes::default())
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Puzzle(puzzle, _) => Some(puzzle),
            Self::Kept(_) => None,
        }
    }
}
