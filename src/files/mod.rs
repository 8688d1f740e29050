//! Banks to and from bytes: RON, JSON, CSV, and the genres' text formats and links.

mod bank;
mod bank_csv;
mod content;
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
pub use formats::{Choices, Source};
pub use opened::{Opened, ReadError};
pub use publication::*;
pub use records::{Syntax, write_bank};

use self::decode::{Decoded, decode};
use crate::engine::Cancel;

/// Reads any format that we know, recognised by its content.
pub fn read(bytes: Vec<u8>) -> Result<Opened, ReadError> {
    let (text, note) = text_of(bytes)?;
    let mut opened = read_text(&text, Source::Any)?;
    opened.warnings.extend(note);
    Ok(opened)
}

/// Reads prose, with `\n` at the end of its lines. The error names the file.
pub fn open_text(path: &Path, most_bytes: usize) -> Result<String, String> {
    match open_decoded(path, most_bytes)? {
        Decoded { text, sheets: 0, .. } => Ok(text),
        _ => Err(format!("{}: it is a workbook, not plain text or Markdown", path.display())),
    }
}

/// Reads a list, such as one of pupils: typed, as CSV or in a workbook. The error names the file.
pub fn open_list(path: &Path, most_bytes: usize) -> Result<String, String> {
    match open_decoded(path, most_bytes)? {
        Decoded { text, sheets: 0 | 1, .. } => Ok(text),
        Decoded { sheets, .. } => Err(format!(
            "{}: the workbook has {sheets} sheets in use; save the one with the list by itself",
            path.display()
        )),
    }
}

fn open_decoded(path: &Path, most_bytes: usize) -> Result<Decoded, String> {
    let bytes = disk::read(path, most_bytes).map_err(|error| error.to_string())?;
    let decoded = decode(&bytes).map_err(|why| format!("{}: {why}", path.display()))?;
    if decoded.sheets > 0 && decoded.text.len() > most_bytes {
        return Err(format!("{}: {}, unpacked", path.display(), disk::too_large(most_bytes)));
    }
    Ok(Decoded { text: decoded.text.replace("\r\n", "\n").replace('\r', "\n"), ..decoded })
}

/// The text of a bank or of puzzles, and a sentence on how it was decoded if that is worth saying.
pub fn text_of(bytes: Vec<u8>) -> Result<(String, Option<String>), ReadError> {
    let Decoded { text, note, .. } = decode(&bytes)?;
    drop(bytes);
    Ok((pasted::unwrapped(text), note))
}

/// Reads what `text_of` gave.
pub fn read_text(text: &str, choices: impl Into<Choices>) -> Result<Opened, ReadError> {
    // Its field `kind` would make it pass for a damaged puzzle of ours.
    let start = &text[..text.floor_char_boundary(200)];
    if start.contains("\"http://ipuz.org/v") && !text.contains("puzzles") {
        return Err(ReadError("it is an ipuz file, which we do not read".into()));
    }
    match records::read(text)? {
        Some(opened) => Ok(opened),
        None => bank_csv::read(text).unwrap_or_else(|| formats::read(text, choices)),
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
