//! Banks to and from bytes: RON, JSON, and the genres' text forms and links.

mod decode;
mod records;
mod text;

use std::io::{self, Write};
use std::path::Path;

pub use decode::decode;
pub use records::{BankWriter, Syntax};
pub use text::{Form, render};

use crate::bank::Bank;
use crate::disk;
use crate::genre::forms::TextError;
pub use crate::genre::forms::limits;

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

pub fn write_bank(bank: &Bank, syntax: Syntax, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = BankWriter::start(out, syntax, &bank.title, &bank.recipe)?;
    bank.entries.iter().try_for_each(|entry| writer.push(entry))?;
    writer.finish()
}

/// Makes or replaces a file, atomically.
pub fn save(bank: &Bank, syntax: Syntax, path: &Path) -> Result<(), disk::Error> {
    disk::replace(path, |out| write_bank(bank, syntax, out))
}
