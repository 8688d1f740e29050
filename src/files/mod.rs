//! Banks to and from bytes: RON, JSON, and the genres' text forms and links.

pub mod bank;
mod decode;
pub mod disk;
mod records;
#[cfg(test)]
mod tests;
mod text;

pub use decode::decode;
pub use records::{Syntax, write_bank};
pub use text::{Form, render};

use std::path::Path;

use rayon::prelude::*;

use self::bank::Bank;
use crate::engine::genre::forms::TextError;

pub use crate::engine::genre::forms::limits;

/// A bank as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    /// Entries that are damaged or unknown are in it, as `Entry::Kept`.
    pub bank: Bank,
    /// Which reading was taken where two were possible, in sentences.
    pub readings: Vec<String>,
    /// The syntax of a bank of our own. Any other file is imported, and is not saved over.
    pub syntax: Option<Syntax>,
}

/// Why nothing could be read: the cause, and the line where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        Self(error.to_string())
    }
}

/// Reads any form that we know, recognised by its content.
pub fn read(bytes: Vec<u8>) -> Result<Opened, ReadError> {
    let (text, guess) = decode(bytes)?;
    let mut opened = read_text(&text)?;
    opened.readings.extend(guess);
    Ok(opened)
}

/// Reads what `decode` gave.
pub fn read_text(text: &str) -> Result<Opened, ReadError> {
    records::read(text)?.map_or_else(|| text::read(text), Ok)
}

/// Reads a file. The error names it.
pub fn open(path: &Path) -> Result<Opened, ReadError> {
    let bytes =
        disk::read(path, limits::MAX_BYTES).map_err(|error| ReadError(error.to_string()))?;
    read(bytes).map_err(|error| ReadError(format!("{}: {error}", path.display())))
}

/// Makes or replaces a file, atomically.
pub fn save(bank: &Bank, syntax: Syntax, path: &Path) -> Result<(), disk::Error> {
    disk::replace(path, |out| write_bank(bank, syntax, out))
}

/// Maps the items on all cores, in order. Only a batch is done ahead, so that memory stays small
/// and an early error ends the work.
fn in_batches<T: Sync, U: Send>(
    items: &[T],
    work: impl Fn(&T) -> U + Sync,
) -> impl Iterator<Item = U> {
    const BATCH: usize = 1024;
    items.chunks(BATCH).flat_map(move |batch| batch.par_iter().map(&work).collect::<Vec<_>>())
}
