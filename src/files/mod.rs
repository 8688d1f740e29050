//! Banks to and from bytes: RON, JSON, CSV, and the genres' text formats and links.

mod bank;
mod bank_csv;
mod decode;
pub mod disk;
pub mod formats;
pub mod limits;
mod opened;
mod pasted;
mod publication;
mod records;
#[cfg(test)]
mod tests;
mod validate;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use bank::*;
pub use bank_csv::write_csv;
pub use formats::Source;
pub use opened::{Opened, ReadError};
pub use publication::*;
pub use records::{Syntax, write_bank};

use crate::engine::Cancel;

/// Reads any format that we know, recognised by its content.
pub fn read(bytes: Vec<u8>) -> Result<Opened, ReadError> {
    let (text, guess) = text_of(bytes);
    let mut opened = read_text(&text, Source::Any)?;
    opened.warnings.extend(guess);
    Ok(opened)
}

/// Reads a text that is no bank or puzzle, with `\n` at the end of its lines. The error names the file.
pub fn open_text(path: &Path, most_bytes: usize) -> Result<String, String> {
    let bytes = disk::read(path, most_bytes).map_err(|error| error.to_string())?;
    let text = decode::decode(&bytes).0;
    refuse_other_files(&text).map_err(|why| format!("{}: {why}", path.display()))?;
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Any bytes decode to some text, so the files that people bring by mistake are told by their start.
fn refuse_other_files(text: &str) -> Result<(), ReadError> {
    let cause = if text.starts_with("PK\u{3}\u{4}") || text.starts_with("{\\rtf") {
        "it is a Word document, an Excel workbook or the like; save it as plain text, Markdown or CSV"
    } else if text.starts_with("%PDF") {
        "it is a PDF, not plain text"
    } else if text.contains('\0') {
        "it is not text, or is UTF-16 with no byte-order mark"
    } else {
        return Ok(());
    };
    Err(ReadError(cause.into()))
}

/// The text, and a sentence that names its encoding if that was a guess.
pub fn text_of(bytes: Vec<u8>) -> (String, Option<String>) {
    let (text, encoding) = decode::decode(&bytes);
    drop(bytes);
    let is_guess = encoding.output_encoding() != encoding_rs::UTF_8;
    let guess =
        is_guess.then(|| format!("The file is not in UTF-8; it was read as {}.", encoding.name()));
    (pasted::unwrapped(text), guess)
}

/// Reads what `text_of` gave.
pub fn read_text(text: &str, source: Source) -> Result<Opened, ReadError> {
    refuse_other_files(text)?;
    match records::read(text)? {
        Some(opened) => Ok(opened),
        None => bank_csv::read(text).unwrap_or_else(|| formats::read(text, source)),
    }
}

/// Reads a file. The error names it.
pub fn open(path: &Path) -> Result<Opened, ReadError> {
    let bytes =
        disk::read(path, limits::MAX_BYTES).map_err(|error| ReadError(error.to_string()))?;
    read(bytes).map_err(|error| ReadError(format!("{}: {error}", path.display())))
}

/// Makes or replaces a file, atomically.
pub fn save(bank: &Bank, syntax: Syntax, path: &Path) -> Result<(), disk::Error> {
    save_unless(&Cancel::default(), bank, syntax, path)
}

/// As `save`. If it is cancelled, it fails and leaves nothing behind.
pub fn save_unless(
    cancel: &Cancel,
    bank: &Bank,
    syntax: Syntax,
    path: &Path,
) -> Result<(), disk::Error> {
    let bank = Bank { publication: bank.publication.copied_beside(path)?, ..bank.clone() };
    disk::replace(path, |out| write_bank(&bank, syntax, &mut Cancellable(out, cancel)))
}

/// As `save`, but a bank with too many bytes for one file is halved, and goes on in `NAME-2.ron`
/// or the next free name. Gives the files in order.
pub fn save_in_parts(
    bank: &Bank,
    syntax: Syntax,
    path: &Path,
) -> Result<Vec<PathBuf>, disk::Error> {
    match save(bank, syntax, path) {
        Err(error) if error.is_over_limit() && bank.entries.len() > 1 => {
            let mut first = bank.clone();
            let second =
                Bank { entries: first.entries.split_off(bank.entries.len() / 2), ..bank.part(&[]) };
            let mut files = save_in_parts(&first, syntax, path)?;
            files.extend(save_in_parts(&second, syntax, &disk::free_name(path))?);
            Ok(files)
        }
        saved => saved.map(|()| vec![path.to_owned()]),
    }
}

struct Cancellable<'a>(&'a mut (dyn Write + Send), &'a Cancel);

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1.is_cancelled() { Err(io::Error::other("cancelled")) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
