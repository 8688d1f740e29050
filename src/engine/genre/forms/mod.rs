//! The text forms and links of a genre.

pub mod limits;
mod lines;
pub mod sudokupad;

pub use lines::{Line, Titles, excerpt, lines};

use super::{Genre, Refusal};

/// How sure a genre is that a text is in one of its forms. The surest genre reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    No,
    /// It looks like one, perhaps with mistakes.
    Likely,
    /// It bears a mark that no other form has.
    Certain,
}

/// A board read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported<B> {
    pub board: B,
    pub title: Option<String>,
    /// Which reading was taken where two were possible, in sentences.
    pub readings: Vec<String>,
}

/// The boards of a text so far. It refuses to grow past the limits of a bank.
pub struct Boards<B> {
    boards: Vec<Imported<B>>,
    tally: limits::Tally,
}

impl<B: Genre> Boards<B> {
    pub fn new() -> Self {
        Self { boards: Vec::new(), tally: limits::Tally::default() }
    }

    pub fn push(&mut self, at: Line, imported: Imported<B>) -> Result<(), TextError> {
        self.tally.add(imported.board.size()).map_err(|why| at.fault(why))?;
        self.boards.push(imported);
        Ok(())
    }

    /// Refuses a text with no board in it.
    pub fn finish(self) -> Result<Vec<Imported<B>>, TextError> {
        if self.boards.is_empty() {
            return Err(TextError { line: 1, message: format!("found no {}", B::ABOUT.name) });
        }
        Ok(self.boards)
    }
}

/// A fault in a text. The message names the cell, where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct TextError {
    /// From 1.
    pub line: usize,
    pub message: String,
}

/// What a link can say beside the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Caption<'a> {
    pub title: Option<&'a str>,
    pub author: Option<&'a str>,
}

/// Texts are already decoded, and their lines end in `\n`. A writer refuses, with the reason, a
/// board that its form cannot hold. A genre implements the forms that it has.
pub trait Forms: Genre {
    fn claim(_text: &str) -> Claim {
        Claim::No
    }

    /// One board or many.
    fn read_text(_text: &str) -> Result<Vec<Imported<Self>>, TextError> {
        Err(TextError { line: 1, message: format!("{} has no text form", Self::ABOUT.name) })
    }

    /// Text that reads back as the same printed puzzle, also beside others after a blank line.
    /// Its first line alone is claimed as certain, which is how a file of mixed genres is divided.
    fn write_text(&self) -> Result<String, Refusal> {
        Err(Refusal::new(format!("{} has no text form.", Self::ABOUT.name)))
    }

    /// An address at which the puzzle can be played.
    fn link(&self, _caption: Caption) -> Result<String, Refusal> {
        Err(Refusal::new(format!("No site that we know plays {}.", Self::ABOUT.name)))
    }

    fn keen_id(&self) -> Result<String, Refusal> {
        Err(Refusal::new(format!("Keen holds only Calcudoku, not {}.", Self::ABOUT.name)))
    }
}
