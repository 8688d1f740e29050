//! A bank: puzzles in order, with their notes.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use jiff::civil::Date;

use super::Publication;
use crate::engine::{BreakIn, Grade, Puzzle};
use crate::text::words::{self, excerpt};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bank {
    pub title: String,
    /// The lines of the recipe that made it, as typed.
    pub recipe: Vec<String>,
    pub publication: Publication,
    /// Shared, so that snapshots for undo and for background work are cheap.
    pub entries: Vec<Arc<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "nearly every entry is a puzzle")]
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
    /// Words to find it by. No page or link shows them, nor the note.
    pub tags: Vec<String>,
    pub note: Option<String>,
    pub seed: Option<u64>,
    /// The day on which it is to appear.
    pub date: Option<Date>,
    /// The group of a class that it was made for.
    pub group: Option<String>,
    /// As it was when the puzzle was last rated.
    pub grade: Option<Grade>,
    /// What the setter makes of it.
    pub own_grade: Option<Grade>,
    /// The oldest first.
    pub test_solves: Vec<TestSolve>,
    /// The step by which the setter means it to be broken into.
    pub break_in: Option<BreakIn>,
    /// Whatever else the setter or another program has noted.
    pub other: BTreeMap<String, String>,
    /// The oldest first.
    pub versions: Vec<Version>,
}

/// A test-solve that was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestSolve {
    pub seconds: u32,
    pub hints: u32,
    /// The `printed_hash` of the board that was solved, which may have been edited since.
    pub board: u64,
}

impl Notes {
    /// The test-solves of the board as it is now.
    pub fn test_solves_of(&self, puzzle: &Puzzle) -> Vec<TestSolve> {
        if self.test_solves.is_empty() {
            return Vec::new();
        }
        let board = puzzle.printed_hash();
        self.test_solves.iter().copied().filter(|solve| solve.board == board).collect()
    }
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

    pub fn date(&self) -> Option<Date> {
        self.understood().ok()?.1.date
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
        let missing = words::joined(puzzle.missing_parts(), " ");
        if missing.is_empty() { Ok((puzzle, notes)) } else { Err(missing) }
    }
}

impl Bank {
    /// Whether these indices name all of its entries.
    pub fn is_whole(&self, chosen: &[usize]) -> bool {
        HashSet::<&usize>::from_iter(chosen).len() == self.entries.len()
    }

    /// The bank with only the entries at these indices. The publication, with its author and its
    /// ISBN, goes only with all of them.
    pub fn part(&self, chosen: &[usize]) -> Self {
        let entries = Vec::from_iter(chosen.iter().map(|&index| self.entries[index].clone()));
        let publication = if self.is_whole(chosen) {
            self.publication.following(&self.entries, &entries)
        } else {
            Publication::default()
        };
        Self { title: self.title.clone(), recipe: self.recipe.clone(), publication, entries }
    }

    /// The entry that a newspaper runs last.
    pub fn last_to_run(&self) -> Option<Arc<Entry>> {
        self.running_order().last().map(|&index| self.entries[index].clone())
    }

    /// The indices of its entries as a newspaper runs them: by date, and then those that have none.
    pub fn running_order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.entries.len());
        order.sort_by_cached_key(|&index| self.entries[index].date().unwrap_or(Date::MAX));
        order
    }
}

/// Takes only the year, month and day in that order, since 03/04 means two different days.
pub fn read_date(typed: &str) -> Result<Date, String> {
    let date = Date::strptime("%Y-%m-%d", typed.trim()).ok().filter(|date| date.year() >= 1000);
    date.ok_or_else(|| format!("{} is not a date such as 2027-03-01", excerpt(typed)))
}

/// Tags as they are typed, with commas between them. Each is kept once.
pub fn read_tags(typed: &str) -> Vec<String> {
    let mut seen = HashSet::new();
    let tags = typed.split(',').map(|tag| tag.trim().trim_start_matches('#'));
    tags.filter(|&tag| !tag.is_empty() && seen.insert(tag)).map(String::from).collect()
}
