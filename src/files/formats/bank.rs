//! Whole banks in the genres' text formats.

use std::borrow::Cow;
use std::sync::Arc;

use super::genre::{Confidence, Formats, Imported};
use super::lines::{Line, TextError, lines};
use super::{TextFormat, calcudoku, doppelblock, sudoku, sudokupad, variants};
use crate::engine::{Puzzle, in_order};
use crate::files::bank::{Entry, Notes};
use crate::files::limits::{MAX_ENTRY_BYTES, MAX_LINES, MAX_PUZZLES, MAX_TEXT_BYTES, SizeLimit};
use crate::files::{Bank, Opened, ReadError, disk};
use crate::text::words::{self, excerpt};

/// Of genres that are equally sure of a text, the first reads it.
const FORMATS: [Formats; 4] =
    [variants::FORMATS, calcudoku::FORMATS, doppelblock::FORMATS, sudoku::FORMATS];

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        Self(error.to_string())
    }
}

/// A puzzle that a format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("puzzle {number}: {reason}")]
pub struct Unwritable {
    /// From 1.
    pub number: usize,
    pub reason: String,
}

/// A finished puzzle, with no line break at its end, or why the format cannot hold it.
pub fn write(puzzle: &Puzzle, notes: &Notes, format: TextFormat) -> Result<String, String> {
    if !puzzle.missing_parts().is_empty() {
        return Err(words::joined(puzzle.missing_parts(), " "));
    }
    let formats = match variants::is_variant(puzzle) {
        true => Some(&variants::FORMATS),
        false => FORMATS.iter().find(|formats| formats.kind == puzzle.kind()),
    };
    let text = (formats.ok_or("This genre has no text format.")?.write)(puzzle, format, notes)?;
    let title = notes.title.iter().flat_map(|title| title.split_whitespace());
    Ok(match words::printable(&words::joined(title, " ")) {
        title if format == TextFormat::Text && !title.is_empty() => {
            format!("# {title}\n{}", text.trim_end())
        }
        _ => text.trim_end().into(),
    })
}

/// Every puzzle of the bank, or the first that the format cannot hold.
pub fn render(bank: &Bank, format: TextFormat) -> Result<String, Unwritable> {
    let mut text = String::new();
    let written = |(entry, number): (&Arc<Entry>, usize)| {
        let puzzle = entry.understood().and_then(|(puzzle, notes)| write(puzzle, notes, format));
        let gap = if format == TextFormat::Text && number > 1 { "\n" } else { "" };
        puzzle
            .map(|puzzle| format!("{gap}{puzzle}\n"))
            .map_err(|reason| Unwritable { number, reason })
    };
    in_order(bank.entries.iter().zip(1..), written, |puzzle| puzzle.map(|it| text += &it))?;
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
    let mut opened = Opened { bank: Bank::default(), warnings: Vec::new(), syntax: None };
    let mut limit = SizeLimit::default();
    for Section { genre, lines_above, text } in sections(&text)? {
        let placed = |error: TextError| TextError { line: error.line + lines_above, ..error };
        for Imported { board, title, warnings } in (genre.read)(text).map_err(placed)? {
            limit.add(board.size()).map_err(ReadError)?;
            let notes = Notes { title, ..Notes::default() };
            opened.bank.entries.push(Arc::new(Entry::Puzzle(board, notes)));
            for reading in warnings {
                if opened.warnings.len() < MOST_WARNINGS && !opened.warnings.contains(&reading) {
                    opened.warnings.push(reading);
                }
            }
        }
    }
    Ok(opened)
}

const MOST_WARNINGS: usize = 20;

/// The text without what word processors and web pages add.
fn plain(text: &str) -> Cow<'_, str> {
    let text = crate::files::records::foreign_json(text).map_or(Cow::Borrowed(text), Cow::Owned);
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
struct Section<'a> {
    genre: &'static Formats,
    lines_above: usize,
    text: &'a str,
}

/// Divides the text where a line is certainly of another genre than the lines before it.
fn sections(text: &str) -> Result<Vec<Section<'_>>, ReadError> {
    let mut sections = Vec::new();
    let mut current: Option<&'static Formats> = None;
    // Each is a count of lines, and of their bytes.
    let (mut section_start, mut heading_start, mut offset) = ((0, 0), (0, 0), 0);
    for (line, whole) in lines(text).zip(text.split_inclusive('\n')) {
        offset += whole.len();
        if line.text.is_empty() || line.comment().is_some() {
            continue;
        }
        if let Some(genre) = certain_genre(line, current)?
            && let Some(previous) =
                current.replace(genre).filter(|previous| previous.kind != genre.kind)
        {
            let text = &text[section_start.1..heading_start.1];
            sections.push(Section { genre: previous, lines_above: section_start.0, text });
            section_start = heading_start;
            if sections.len() > MAX_PUZZLES {
                break;
            }
        }
        heading_start = (line.number, offset);
    }
    let genre = current.or_else(|| surest_genre(text)).ok_or_else(|| unrecognised(text))?;
    sections.push(Section { genre, lines_above: section_start.0, text: &text[section_start.1..] });
    Ok(sections)
}

fn certain_genre(
    line: Line,
    usual: Option<&'static Formats>,
) -> Result<Option<&'static Formats>, TextError> {
    if line.text.len() > MAX_ENTRY_BYTES {
        return Err(line.fault(format!("{} for a line", disk::too_large(MAX_ENTRY_BYTES))));
    }
    match usual
        .into_iter()
        .chain(&FORMATS)
        .find(|genre| (genre.sniff)(line.text) == Confidence::Certain)
    {
        None if sudokupad::payload(line.text).is_some() => Err(line
            .fault("this SudokuPad link was not made by Cagewright, so its rules cannot be known")),
        genre => Ok(genre),
    }
}

fn surest_genre(text: &str) -> Option<&'static Formats> {
    let sniffed = FORMATS.iter().rev().map(|genre| ((genre.sniff)(text), genre));
    let (confidence, genre) = sniffed.max_by_key(|&(confidence, _)| confidence)?;
    (confidence > Confidence::No).then_some(genre)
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
