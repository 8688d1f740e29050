//! The things that are told of a puzzle: each has its words, and its place in a sorted list.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::assessment::{Assessment, Depth};
use crate::engine::{FurtherType, Grade, Puzzle};
use crate::files::{Entry, Notes};
use crate::genres::Variant;
use crate::text::words::{clock_time, sides};
use crate::text::{Language, labels, variant_name};

/// An entry, with what has been found out about it.
#[derive(Clone, Copy)]
pub struct Listed<'b> {
    pub row: usize,
    pub entry: &'b Arc<Entry>,
    pub found: Option<Assessment>,
    /// The row of the first puzzle that it repeats.
    pub duplicate_of: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Column {
    #[default]
    Number,
    Title,
    Genre,
    Size,
    Grade,
    OwnGrade,
    Score,
    Hardest,
    Clues,
    Time,
    Tags,
    Author,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum SortKey {
    Number(usize),
    Text(String),
}

impl Column {
    pub const ALL: [Self; 12] = [
        Self::Number,
        Self::Title,
        Self::Genre,
        Self::Size,
        Self::Grade,
        Self::OwnGrade,
        Self::Score,
        Self::Hardest,
        Self::Clues,
        Self::Time,
        Self::Tags,
        Self::Author,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Number => "No.",
            Self::Title => "Title",
            Self::Genre => "Genre",
            Self::Size => "Size",
            Self::Grade => "Grade",
            Self::OwnGrade => "Yours",
            Self::Score => "Score",
            Self::Hardest => "Hardest step",
            Self::Clues => "Clue types",
            Self::Time => "Time",
            Self::Tags => "Tags",
            Self::Author => "Author",
        }
    }

    pub fn depth(self) -> Depth {
        if matches!(self, Self::Score | Self::Hardest) { Depth::Details } else { Depth::Grade }
    }

    /// On one line. `None` where the entry has no such thing, or it is not known yet.
    pub fn text(self, Listed { row, entry, found, .. }: Listed) -> Option<String> {
        let Entry::Puzzle(puzzle, notes) = &**entry else {
            return match self {
                Self::Number => Some((row + 1).to_string()),
                Self::Title => Some("Not read".into()),
                _ => None,
            };
        };
        let text = match self {
            Self::Number => (row + 1).to_string(),
            Self::Title => notes.title.clone()?,
            Self::Genre => genre_name(puzzle),
            Self::Size => sides(puzzle.size()),
            Self::Grade => found?.words().into(),
            Self::OwnGrade => notes.own_grade?.key().into(),
            Self::Score => found?.score?.0.to_string(),
            Self::Hardest => labels::technique(found?.hardest?).into(),
            Self::Clues => clue_types(puzzle).join(", "),
            Self::Time => clock_time(first_time(puzzle, notes)?),
            Self::Tags => notes.tags.join(", "),
            Self::Author => notes.author.clone()?,
        };
        Some(text.replace(char::is_control, " ")).filter(|text| !text.is_empty())
    }

    /// `None` for an entry that goes last, whichever way the list runs.
    pub fn sort_key(self, listed: Listed) -> Option<SortKey> {
        let Listed { row, entry, found, .. } = listed;
        let understood = || entry.understood().ok();
        let rank = |grade: Option<Grade>| grade.map(|grade| grade as usize);
        let number = match self {
            Self::Number => row,
            Self::Size => entry.puzzle()?.size(),
            Self::Grade => rank(found?.grade)?,
            Self::OwnGrade => rank(understood()?.1.own_grade)?,
            Self::Score => found?.score?.0 as usize,
            Self::Hardest => found?.hardest? as usize,
            Self::Time => {
                understood().and_then(|(puzzle, notes)| first_time(puzzle, notes))? as usize
            }
            Self::Title | Self::Genre | Self::Clues | Self::Tags | Self::Author => {
                return Some(SortKey::Text(self.text(listed)?.to_lowercase()));
            }
        };
        Some(SortKey::Number(number))
    }
}

/// "Jigsaw Sudoku". Its further clues are told apart from that.
pub fn genre_name(puzzle: &Puzzle) -> String {
    let variant = Variant { clues: Default::default(), ..puzzle.variant() };
    variant_name(&variant, Some(variant.genre.name), Language::english())
}

fn clue_types(puzzle: &Puzzle) -> Vec<String> {
    let clues = &puzzle.clues;
    let own = [
        ("cages", !clues.cages.is_empty()),
        ("sums", clues.sums.iter().any(Option::is_some)),
        ("givens", clues.givens.known().next().is_some()),
    ];
    let own = own.into_iter().filter(|&(_, is_there)| is_there).map(|(name, _)| name);
    let further = puzzle.mixture().keys().into_iter();
    let further = further.map(|key| FurtherType::by_key(key).map_or(key, |it| it.name));
    own.chain(further).map(str::to_lowercase).collect()
}

/// That of the first test-solve of the board as it is. A later one is helped by memory.
fn first_time(puzzle: &Puzzle, notes: &Notes) -> Option<u32> {
    Some(notes.test_solves_of(puzzle).first()?.seconds)
}
