//! A bank: puzzles in order, with their notes.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::BookSettings;
use crate::engine::{BreakIn, Grade, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bank {
    pub title: String,
    /// The lines of the recipe that made it, as typed.
    pub recipe: Vec<String>,
    /// How it was last printed as a book. Empty if it never was.
    pub book: BookSettings,
    /// Shared, so that snapshots for undo and for background work are cheap.
    pub entries: Vec<Arc<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Puzzle(Puzzle, Notes),
    Unparsed(Unparsed),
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
    /// The step by which the setter means it to be broken into.
    pub break_in: Option<BreakIn>,
    /// Whatever else the setter or another program has noted.
    pub other: BTreeMap<String, String>,
    /// The oldest first.
    pub versions: Vec<Version>,
}

/// A state of a draft that the setter has kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub name: String,
    pub puzzle: Puzzle,
}

/// An entry that is damaged, or of a genre or rule that we do not know. It is written back
/// untouched, and never judged or printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unparsed {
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
            Self::Unparsed(_) => None,
        }
    }

    /// The puzzle, or why the entry was not understood.
    pub fn understood(&self) -> Result<(&Puzzle, &Notes), String> {
        match self {
            Self::Puzzle(puzzle, notes) => Ok((puzzle, notes)),
            Self::Unparsed(kept) => Err(kept.reason.clone()),
        }
    }

    /// The puzzle, or why it cannot be published: it was not understood, or is half-drawn.
    pub fn finished(&self) -> Result<(&Puzzle, &Notes), String> {
        let (puzzle, notes) = self.understood()?;
        let missing_parts: Vec<String> =
            puzzle.missing_parts().into_iter().map(|missing| missing.to_string()).collect();
        if missing_parts.is_empty() { Ok((puzzle, notes)) } else { Err(missing_parts.join(" ")) }
    }
}

impl Bank {
    /// With only the entries at these indices. The book, with its author and its ISBN, goes only
    /// with all of them.
    pub fn part(&self, chosen: &[usize]) -> Self {
        let entries = chosen.iter().map(|&index| self.entries[index].clone()).collect();
        let is_whole = HashSet::<&usize>::from_iter(chosen).len() == self.entries.len();
        let book = if is_whole { self.book.clone() } else { BookSettings::default() };
        Self { title: self.title.clone(), recipe: self.recipe.clone(), book, entries }
    }
}
