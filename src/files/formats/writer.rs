//! What the writers of text share.

use crate::engine::{Cage, Grid, Ops, Puzzle};
use crate::files::Notes;

/// A way to write puzzles as lines of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    /// Game IDs for Simon Tatham's Keen.
    Keen,
    /// It reads back as the same printed puzzle, also beside others of any genre.
    Text,
    /// Addresses at which the puzzles can be played.
    Link,
}

impl TextFormat {
    pub const ALL: [Self; 3] = [Self::Keen, Self::Text, Self::Link];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Keen => "keen",
            Self::Text => "text",
            Self::Link => "link",
        }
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
        || puzzle.houses().geometry.layout().is_variant()
        || (puzzle.kind.has_cages() && has_other_ops)
}
