//! A plain JSON list of cages, as other programs keep them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::cage_line::{CageLine, cells};
use super::cage_list::{List, Style, has_pairs};
use super::clue::sign_in;
use super::typed_cages::push_cages;
use crate::engine::{Cell, Number};
use crate::files::disk;
use crate::files::formats::cell_names::Mention;
use crate::files::formats::found::Found;
use crate::files::formats::heading::Heading;
use crate::files::formats::json_fields::{is_note, parse};
use crate::files::formats::lines::{Line, LineCounter, TextError};
use crate::files::limits::MAX_ENTRY_BYTES;
use crate::files::records::calcudoku::Record;
use crate::files::records::tidied_board;
use crate::text::words::excerpt;

type Rows = Vec<Vec<Option<Number>>>;

#[derive(Default)]
struct Board<'a> {
    size: Option<usize>,
    title: Option<serde_json::Value>,
    author: Option<String>,
    long_minus_divide: bool,
    cages: Vec<&'a RawValue>,
    /// With 0 or null in an empty cell.
    givens: Option<Rows>,
    answer: Option<Rows>,
}

impl<'a> Board<'a> {
    /// An unknown field may be a rule, so it is refused.
    fn of(whole: Line<'a>) -> Result<Self, TextError> {
        let mut fields = Vec::from_iter(parse::<BTreeMap<String, &RawValue>>(whole)?);
        fields.sort_by_key(|(_, value)| value.get().as_ptr());
        let (mut board, mut lines) = (Self::default(), LineCounter::new(whole.text, whole.number));
        for (name, value) in fields {
            let value = lines.line_of(value.get());
            match name.as_str() {
                "size" | "n" | "dimension" | "grid_size" | "gridSize" => board.size = parse(value)?,
                "title" | "name" => board.title = parse(value)?,
                "author" => board.author = parse(value)?,
                "long_minus_divide" => board.long_minus_divide = parse(value)?,
                "cages" => board.cages = parse(value)?,
                "puzzle" | "grid" | "givens" | "board" => board.givens = parse(value)?,
                "solution" | "answer" => board.answer = parse(value)?,
                _ if is_note(&name) => {}
                _ => {
                    let name = excerpt(&name);
                    return Err(value
                        .fault(format!("the field {name} may be a rule that Cagewright lacks")));
                }
            }
        }
        Ok(board)
    }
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
        return found.push_board(start, board.into(), Default::default(), Vec::new());
    }
    let (whole, mut lines) =
        (Line::new(start.number, &text), LineCounter::new(&text, start.number));
    let Board { size, title, author, long_minus_divide, cages, givens, answer } =
        if text.starts_with('[') {
            Board { cages: parse(whole)?, ..Board::default() }
        } else {
            Board::of(whole)?
        };
    let cages = cages.iter().map(|json| cage(lines.line_of(json.get())));
    let cages = cages.collect::<Result<Vec<_>, _>>()?;
    if cages.is_empty() {
        return Err(start.fault("the list of cages is empty"));
    }
    let has_pairs = has_pairs(cages.iter().map(|(_, cage)| cage.clone()));
    let heading = &Heading { kind: found.choices.genre(), long_minus_divide, ..Heading::default() };
    let mut list = List::new(Style { size, is_sparse: false, has_pairs, letter_is_column: false });
    cages.into_iter().try_for_each(|(line, cage)| list.add(line, cage))?;
    let mut sketch = list.finish()?.sketch(heading, found)?;
    sketch.title = title.map(|it| it.as_str().map_or_else(|| it.to_string(), String::from));
    sketch.author = author;
    let size = sketch.size();
    let is_square = |rows: &Rows| rows.len() == size && rows.iter().all(|row| row.len() == size);
    if !givens.iter().chain(&answer).all(is_square) {
        return Err(start.fault(format!("a grid here is not {size}x{size}, as the cages are")));
    }
    for (cell, value) in Cell::all(size).zip(givens.into_iter().flatten().flatten()) {
        let is_own_cage = sketch
            .cages
            .iter()
            .any(|it| it.cells[..] == [cell] && it.target == value.map(Into::into));
        sketch.givens[cell] = value.filter(|&value| value != 0 && !is_own_cage);
    }
    sketch.answer = answer.and_then(|rows| rows.concat().into_iter().collect());
    found.has_guessed = true;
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
