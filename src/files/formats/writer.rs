//! What the writers of text share.

use crate::engine::{Cage, Grid, Ops, Puzzle};
use crate::files::Notes;
use crate::genres::LATIN;

/// A way to write puzzles as lines of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    /// Game IDs for Simon Tatham's Keen.
    Keen,
    /// It reads back as the same printed puzzle, also beside others of any genre.
    Text,
    /// Addresses at which the puzzles can be played.
    Link,
    /// Addresses at f-puzzles. SudokuPad opens them too.
    FPuzzles,
}

impl TextFormat {
    pub const ALL: [Self; 4] = [Self::Keen, Self::Text, Self::Link, Self::FPuzzles];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Keen => "keen",
            Self::Text => "text",
            Self::Link => "link",
            Self::FPuzzles => "f-puzzles",
        }
    }

    pub const fn is_link(self) -> bool {
        matches!(self, Self::Link | Self::FPuzzles)
    }
}

/// What goes with a puzzle, where the format has room for it.
#[derive(Clone, Copy)]
pub struct Enclosed<'a> {
    pub notes: &'a Notes,
    /// Proved to be the only one.
    pub answer: Option<&'a Grid>,
}

/// A puzzle that a format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("puzzle {number}: {reason}")]
pub struct Unwritable {
    /// From 1.
    pub number: usize,
    pub reason: String,
}

/// Whether the genre's usual formats would lose a rule.
pub fn is_variant(puzzle: &Puzzle) -> bool {
    let mut signs = puzzle.cages().iter().filter_map(Cage::printed_op);
    let has_other_ops = puzzle.rules.ops != Ops::BASIC || signs.any(|op| !Ops::BASIC.contains(op));
    !puzzle.houses().alphabet.is_counting()
        || puzzle.kind == LATIN
        || !puzzle.clues.further.is_empty()
        || puzzle.houses().geometry.layout().is_variant()
        || (puzzle.kind.has_cages() && has_other_ops)
}
