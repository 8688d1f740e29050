//! Whole banks in the genres' text forms.

use std::borrow::Cow;
use std::sync::Arc;

use super::bank::{Bank, Entry, Notes};
use super::limits::{MAX_ENTRY_BYTES, MAX_LINES, MAX_PUZZLES, MAX_TEXT_BYTES, Tally};
use super::{Opened, ReadError, disk, in_batches};
use crate::engine::genre::forms::{Claim, Imported, Line, TextError, excerpt, lines, sudokupad};
use crate::genres::puzzle::Kind;
use crate::text::words;

/// A way to write puzzles as lines of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Form {
    /// Game IDs for Simon Tatham's Keen, one a line
    Keen,
    /// Readable text that reads back as the same puzzles
    Text,
    /// Links at which the puzzles can be played, one a line
    Link,
}

/// A puzzle that a form cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("puzzle {number}: {reason}")]
pub struct Unwritable {
    /// From 1.
    pub number: usize,
    pub reason: String,
}

impl Form {
    /// One entry, with no line break at its end, or why the form cannot hold it.
    pub fn write(self, entry: &Entry) -> Result<String, String> {
        let (puzzle, notes) = entry.finished()?;
        let written = match self {
            Self::Keen => puzzle.keen_id(),
            Self::Link => puzzle.link(notes.caption()),
            Self::Text => puzzle.write_text().map(|text| {
                let title = notes.title.iter().flat_map(|title| title.split_whitespace());
                let title = words::printable(&Vec::from_iter(title).join(" "));
                let heading = if title.is_empty() { title } else { format!("# {title}\n") };
                heading + text.trim_end()
            }),
        };
        written.map_err(|refusal| refusal.text)
    }
}

/// Every puzzle of the bank, or the first that the form cannot hold.
pub fn render(bank: &Bank, form: Form) -> Result<String, Unwritable> {
    let mut text = String::new();
    for (puzzle, number) in in_batches(&bank.entries, |entry| form.write(entry)).zip(1..) {
        if form == Form::Text && number > 1 {
            text.push('\n');
        }
        text += &puzzle.map_err(|reason| Unwritable { number, reason })?;
        text.push('\n');
    }
    Ok(text)
}

pub fn read(text: &str) -> Result<Opened, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError(format!("{} for text forms", disk::too_large(MAX_TEXT_BYTES))));
    }
    let text = plain(text);
    if text.lines().nth(MAX_LINES).is_some() {
        return Err(ReadError(format!("it is over the limit of {MAX_LINES} lines for text forms")));
    }
    let mut opened = Opened { bank: Bank::default(), readings: Vec::new(), syntax: None };
    let mut tally = Tally::default();
    for Run { kind, lines_above, text } in runs(&text)? {
        let placed = |error: TextError| TextError { line: error.line + lines_above, ..error };
        for Imported { board, title, readings } in kind.read_text(text).map_err(placed)? {
            tally.add(board.size()).map_err(ReadError)?;
            let notes = Notes { title, ..Notes::default() };
            opened.bank.entries.push(Arc::new(Entry::Puzzle(board, notes)));
            for reading in readings {
                if opened.readings.len() < MOST_READINGS && !opened.readings.contains(&reading) {
                    opened.readings.push(reading);
                }
            }
        }
    }
    Ok(opened)
}

const MOST_READINGS: usize = 20;

/// The text without what word processors and web pages add.
fn plain(text: &str) -> Cow<'_, str> {
    let text = super::records::foreign_json(text).map_or(Cow::Borrowed(text), Cow::Owned);
    if text.is_ascii() {
        return text;
    }
    let plain = |c: char| match c {
        '\u{feff}' | '\u{ad}' | '\u{2060}' | '\u{200b}' | '\u{200e}' | '\u{200f}' => None,
        '\u{2028}' | '\u{2029}' | '\u{85}' => Some('\n'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0),
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// Lines that one genre reads.
struct Run<'a> {
    kind: Kind,
    lines_above: usize,
    text: &'a str,
}

/// Divides the text where a line is certainly of another genre than the lines before it.
fn runs(text: &str) -> Result<Vec<Run<'_>>, ReadError> {
    let mut runs = Vec::new();
    let mut current: Option<Kind> = None;
    // Each is a count of lines, and of their bytes.
    let (mut run_start, mut heading_start, mut offset) = ((0, 0), (0, 0), 0);
    for (line, whole) in lines(text).zip(text.split_inclusive('\n')) {
        offset += whole.len();
        if line.text.is_empty() || line.comment().is_some() {
            continue;
        }
        if let Some(kind) = certain_genre(line, current)?
            && let Some(previous) = current.replace(kind).filter(|&previous| previous != kind)
        {
            let text = &text[run_start.1..heading_start.1];
            runs.push(Run { kind: previous, lines_above: run_start.0, text });
            run_start = heading_start;
            if runs.len() > MAX_PUZZLES {
                break;
            }
        }
        heading_start = (line.number, offset);
    }
    let kind = current.or_else(|| surest_genre(text)).ok_or_else(|| unrecognised(text))?;
    runs.push(Run { kind, lines_above: run_start.0, text: &text[run_start.1..] });
    Ok(runs)
}

fn certain_genre(line: Line, usual: Option<Kind>) -> Result<Option<Kind>, TextError> {
    if line.text.len() > MAX_ENTRY_BYTES {
        return Err(line.fault(format!("{} for a line", disk::too_large(MAX_ENTRY_BYTES))));
    }
    let mut kinds = usual.iter().chain(Kind::ALL).copied();
    match kinds.find(|kind| kind.claim(line.text) == Claim::Certain) {
        None if sudokupad::payload(line.text).is_some() => Err(line
            .fault("this SudokuPad link was not made by Cagewright, so its rules cannot be known")),
        kind => Ok(kind),
    }
}

/// Of genres that are equally sure, the first.
fn surest_genre(text: &str) -> Option<Kind> {
    let claims = Kind::ALL.iter().rev().map(|&kind| (kind.claim(text), kind));
    let surest = claims.filter(|&(claim, _)| claim > Claim::No).max_by_key(|&(claim, _)| claim);
    surest.map(|(_, kind)| kind)
}

fn unrecognised(text: &str) -> ReadError {
    match lines(text).find(|line| !line.text.is_empty() && line.comment().is_none()) {
        None => ReadError("it is empty".into()),
        Some(line) => line
            .fault(format!(
                "{} starts no form that we read: a RON or JSON bank, a Keen ID, a link, \
                 a list or map of cages, or a grid",
                excerpt(line.text)
            ))
            .into(),
    }
}
