//! A plain JSON list of cages, as other programs keep them.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::cage_line::{CageLine, Mention, cells};
use super::cage_list::{List, Style, has_pairs};
use super::sketch::{Heading, Sign};
use crate::files::formats::genre::{Boards, Imported};
use crate::files::formats::lines::{Line, TextError};
use crate::files::limits::MAX_ENTRY_BYTES;
use crate::files::records::calcudoku::Record;
use crate::genres::CALCUDOKU;
use crate::text::words::excerpt;

// An unknown field may be a rule, so it is refused.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Board<'a> {
    #[serde(alias = "n", alias = "dimension", alias = "grid_size", alias = "gridSize")]
    size: Option<usize>,
    #[serde(alias = "name")]
    title: Option<serde_json::Value>,
    #[serde(default)]
    long_minus_divide: bool,
    #[serde(borrow)]
    cages: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cage<'a> {
    #[serde(alias = "value", alias = "result", alias = "total")]
    target: u64,
    #[serde(alias = "operation", alias = "operator", alias = "sign")]
    op: Option<String>,
    #[serde(borrow)]
    cells: &'a RawValue,
    #[serde(rename = "id", alias = "label")]
    _name: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Place {
    #[serde(alias = "r", alias = "y")]
    row: u64,
    #[serde(alias = "c", alias = "column", alias = "x")]
    col: u64,
}

pub fn looks_like(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[']) && text.contains("\"cells\"")
}

/// A list of cages, a board that has one, or a list of such boards.
pub fn read(text: &str) -> Result<Vec<Imported>, TextError> {
    let mut source = Source { text, passed: 0, line: 1 };
    let mut boards = Boards::default();
    let whole = text.trim();
    let items = match whole.starts_with('[') && text.contains("\"cages\"") {
        true => Vec::from_iter(source.parse::<Vec<&RawValue>>(whole)?.iter().map(|it| it.get())),
        false => vec![whole],
    };
    for item in items {
        let start = source.line_of(item);
        boards.push(start, source.board(item, start)?)?;
    }
    boards.finish(CALCUDOKU)
}

/// The text, and how far its lines have been counted.
struct Source<'a> {
    text: &'a str,
    passed: usize,
    line: usize,
}

impl<'a> Source<'a> {
    /// `part` is a slice of the text, and not before the last one asked about.
    fn line_of(&mut self, part: &'a str) -> Line<'a> {
        let at = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.line += self.text[std::mem::replace(&mut self.passed, at)..at].matches('\n').count();
        Line { number: self.line, text: part }
    }

    fn parse<T: Deserialize<'a>>(&mut self, part: &'a str) -> Result<T, TextError> {
        let start = self.line_of(part).number;
        serde_json::from_str(part).map_err(|error| {
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(&*message, |(what, _)| what);
            let message = message[..message.floor_char_boundary(200)].to_owned();
            TextError { line: start + error.line().saturating_sub(1), message }
        })
    }

    fn board(&mut self, text: &'a str, start: Line) -> Result<Imported, TextError> {
        if text.len() > MAX_ENTRY_BYTES {
            return Err(start.fault(crate::files::disk::too_large(MAX_ENTRY_BYTES).to_string()));
        }
        let ours = serde_json::from_str::<Record>(text).ok().map(Record::board);
        if let Some(Ok(board)) = ours {
            return Ok(Imported { board: board.into(), title: None, warnings: Vec::new() });
        }
        let Board { size, title, long_minus_divide, cages } = match text.starts_with('[') {
            true => Board {
                size: None,
                title: None,
                long_minus_divide: false,
                cages: self.parse(text)?,
            },
            false => self.parse(text)?,
        };
        let cages =
            cages.iter().map(|cage| self.cage(cage.get())).collect::<Result<Vec<_>, _>>()?;
        if cages.is_empty() {
            return Err(start.fault("the list of cages is empty"));
        }
        let has_pairs = has_pairs(cages.iter().map(|(_, cage)| cage.clone()));
        let heading = Heading { size, long_minus_divide, is_sparse: false };
        let mut list = List::new(Style { heading, has_pairs, letter_is_column: false });
        cages.into_iter().try_for_each(|(line, cage)| list.add(line, cage))?;
        let title =
            title.map(|title| title.as_str().map_or_else(|| title.to_string(), String::from));
        Ok(Imported { title, ..list.finish()?.1 })
    }

    fn cage(&mut self, text: &'a str) -> Result<(Line<'a>, CageLine), TextError> {
        let line = self.line_of(text);
        let Cage { target, op, cells: listed, .. } = self.parse(text)?;
        let sign = match op.as_deref().map(str::trim) {
            None | Some("") => Sign::Missing,
            Some(word) => Sign::from_word(word)
                .ok_or_else(|| line.fault(format!("unknown op {}", excerpt(word))))?,
        };
        let cells = if listed.get().contains('{') {
            let places: Vec<Place> = self.parse(listed.get())?;
            places.into_iter().map(|Place { row, col }| Mention::RowColumn(row, col)).collect()
        } else {
            cells(listed.get()).map_err(|why| line.fault(why))?
        };
        Ok((line, CageLine { target, sign, cells }))
    }
}
