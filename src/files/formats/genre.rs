//! What each genre's formats provide.

use super::lines::{Line, TextError};
use crate::engine::{Kind, Puzzle};
use crate::files::bank::Notes;
use crate::files::limits::SizeLimit;

/// Texts are already decoded, and their lines end in `\n`.
pub struct Formats {
    /// The variants of all genres share the formats of Killer.
    pub kind: Kind,
    pub sniff: fn(&str) -> Confidence,
    /// One board or many.
    pub read: fn(&str) -> Result<Vec<Imported>, TextError>,
    /// A finished puzzle of this kind, or why the format cannot hold it.
    ///
    /// `TextFormat::Text` reads back as the same printed puzzle, also beside others after a blank
    /// line. Its first line alone is sniffed as certain, which is how mixed genres are told apart.
    pub write: fn(&Puzzle, TextFormat, &Notes) -> Result<String, String>,
}

/// A way to write puzzles as lines of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    /// Game IDs for Simon Tatham's Keen.
    Keen,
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

/// The board of a puzzle whose kind has chosen these formats.
pub fn board_of<B: 'static>(puzzle: &Puzzle) -> &B {
    puzzle.downcast().expect("a genre has one type of board")
}

pub fn not_for_keen(kind: Kind) -> String {
    format!("Keen holds only Calcudoku, not {}.", kind.name)
}

/// How sure a genre is that a text is in one of its formats. The surest genre reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    No,
    /// It looks like one, perhaps with mistakes.
    Likely,
    /// It bears a mark that no other format has.
    Certain,
}

/// A board read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub board: Puzzle,
    pub title: Option<String>,
    /// Which reading was taken where two were possible, in sentences.
    pub warnings: Vec<String>,
}

/// The boards of a text so far. It refuses to grow past the limits of a bank.
#[derive(Default)]
pub struct Boards {
    boards: Vec<Imported>,
    limit: SizeLimit,
}

impl Boards {
    pub fn push(&mut self, at: Line, imported: Imported) -> Result<(), TextError> {
        self.limit.add(imported.board.size()).map_err(|why| at.fault(why))?;
        self.boards.push(imported);
        Ok(())
    }

    /// Refuses a text with no board in it.
    pub fn finish(self, kind: Kind) -> Result<Vec<Imported>, TextError> {
        if self.boards.is_empty() {
            return Err(TextError { line: 1, message: format!("found no {}", kind.name) });
        }
        Ok(self.boards)
    }
}
