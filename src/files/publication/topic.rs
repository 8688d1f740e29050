//! What the puzzles of a section have in common.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::{Grade, Puzzle};
use crate::genres::Variant;
use crate::text::words::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Topic {
    pub variant: Variant,
    pub size: usize,
    /// A section's topic that has none takes every grade.
    pub grade: Option<Grade>,
}

impl Topic {
    pub fn of(puzzle: &Puzzle, grade: Option<Grade>) -> Self {
        Self { variant: puzzle.variant(), size: puzzle.size(), grade }
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.size == other.size
            && (self.grade.is_none() || self.grade == other.grade)
            && self.variant == other.variant
    }
}

/// `easy 9x9 sudoku+jigsaw`.
impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(grade) = self.grade {
            write!(f, "{grade} ")?;
        }
        write!(f, "{0}x{0} {1}", self.size, self.variant)
    }
}

impl TryFrom<String> for Topic {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = || {
            let (grade, sides, variant) = match Vec::from_iter(text.split_whitespace())[..] {
                [grade, sides, variant] => (Some(Grade::from_key(grade)?), sides, variant),
                [sides, variant] => (None, sides, variant),
                _ => return None,
            };
            let (size, _) = sides.split_once(['x', '×']).filter(|(wide, high)| wide == high)?;
            Some(Self { variant: variant.parse().ok()?, size: size.parse().ok()?, grade })
        };
        read().ok_or_else(|| format!("{} is not a topic like \"easy 9x9 killer\"", excerpt(&text)))
    }
}

impl From<Topic> for String {
    fn from(topic: Topic) -> Self {
        topic.to_string()
    }
}
