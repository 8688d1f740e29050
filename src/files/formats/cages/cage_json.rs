//! A plain JSON list of cages, as other programs keep them.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::cage_line::{CageLine, Mention, cells};
use super::cage_list::{List, Style, has_pairs};
use super::clue::{push_cages, sign_in};
use crate::files::disk;
use crate::files::formats::found::Found;
use crate::files::formats::heading::Heading;
use crate::files::formats::json::parse;
use crate::files::formats::lines::{Line, LineCounter, TextError};
use crate::files::limits::MAX_ENTRY_BYTES;
use crate::files::records::calcudoku::Record;
use crate::files::records::tidied_board;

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
    #[serde(alias = "value", alias = "result", alias = "total", alias = "sum")]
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

pub fn is_cage(json: &str) -> bool {
    json.starts_with('{') && json.contains("\"cells\"") && !json.contains("\"cages\"")
}

/// A list of cages, or a board that has one.
pub fn read(start: Line, found: &mut Found) -> Result<(), TextError> {
    if start.text.len() > MAX_ENTRY_BYTES {
        return Err(start.fault(disk::too_large(MAX_ENTRY_BYTES).to_string()));
    }
    let text = tidied_board(start.text);
    if let Some(Ok(board)) = serde_json::from_str::<Record>(&text).ok().map(Record::board) {
        return found.push_board(start, board.into(), None, None);
    }
    let (whole, mut lines) =
        (Line::new(start.number, &text), LineCounter::new(&text, start.number));
    let Board { size, title, long_minus_divide, cages } = match text.starts_with('[') {
        true => Board { size: None, title: None, long_minus_divide: false, cages: parse(whole)? },
        false => parse(whole)?,
    };
    let cages = cages.iter().map(|json| cage(lines.line_of(json.get())));
    let cages = cages.collect::<Result<Vec<_>, _>>()?;
    if cages.is_empty() {
        return Err(start.fault("the list of cages is empty"));
    }
    let has_pairs = has_pairs(cages.iter().map(|(_, cage)| cage.clone()));
    let heading = &Heading { kind: found.only, long_minus_divide, ..Heading::default() };
    let mut list = List::new(Style { heading, size, has_pairs, letter_is_column: false });
    cages.into_iter().try_for_each(|(line, cage)| list.add(line, cage))?;
    let (_, mut sketch) = list.finish()?;
    sketch.title = title.map(|it| it.as_str().map_or_else(|| it.to_string(), String::from));
    push_cages(found, start, sketch)
}

fn cage(line: Line) -> Result<(Line, CageLine), TextError> {
    let Cage { target, op, cells: listed, .. } = parse(line)?;
    let sign = sign_in(&op.unwrap_or_default()).map_err(|why| line.fault(why))?;
    let cells = if listed.get().contains('{') {
        let places: Vec<Place> = parse(Line::new(line.number, listed.get()))?;
        places.into_iter().map(|Place { row, col }| Mention::RowColumn(row, col)).collect()
    } else {
        cells(listed.get()).map_err(|why| line.fault(why))?
    };
    Ok((line, CageLine { target, sign, cells }))
}
