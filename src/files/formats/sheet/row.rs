//! A line as cells, whether it was typed, drawn or saved by a spreadsheet.

use super::entries::{is_rule, words};
use super::fields::Delimiter;
use crate::files::formats::lines::Line;

/// A line as cells. Those of a comment or a blank line are none.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<&'a str>,
    /// The cells are fields of a table, so an empty one keeps its place.
    pub is_positional: bool,
}

impl<'a> Row<'a> {
    /// More than the widest board has, with room for labels and margins.
    pub const MOST_CELLS: usize = 1000;

    pub fn new(line: Line<'a>) -> Self {
        let bare = line.uncommented();
        let delimiter = Delimiter::of(bare).filter(|_| bare.raw.len() <= 8 * Self::MOST_CELLS);
        let are_cells = |fields: &Vec<&str>| {
            // Between bars, `12` may be the two cells of a box, though no board has so many such boxes.
            let may_be_box = delimiter == Some(Delimiter::Bar) && fields.len() < 6;
            fields.len() > 3
                && !is_rule(bare.text)
                && fields
                    .iter()
                    .all(|it| is_one_field(it) && !(may_be_box && it.chars().count() > 1))
        };
        let fields = delimiter.map(|it| it.fields(bare)).filter(are_cells);
        let is_positional = fields.is_some();
        // Programs write a column of numbers that has gaps with decimal points.
        let whole = |field: &'a str| {
            field.strip_suffix(".0").filter(|it| it.parse::<u8>().is_ok()).unwrap_or(field)
        };
        let fields = fields.map(|fields| Vec::from_iter(fields.into_iter().map(whole)));
        let cells = fields.unwrap_or_else(|| words(bare.text).take(Self::MOST_CELLS).collect());
        Self { line, cells, is_positional }
    }

    /// A row of a table with nothing in it.
    pub fn is_empty(&self) -> bool {
        self.is_positional && self.cells.iter().all(|cell| cell.is_empty())
    }

    /// The column of the first entry, and the entries from there to the last.
    pub fn filled(&self) -> (usize, &[&'a str]) {
        let first = self.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let end = self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        (first, &self.cells[first..end])
    }
}

/// Whether it is empty, one entry or some words, and not several cells that were typed together.
fn is_one_field(field: &str) -> bool {
    let has_word = || {
        field
            .chars()
            .zip(field.chars().skip(1))
            .any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
    };
    let is_packed = field.len() > 4 && field.bytes().all(|it| it == b'.' || it.is_ascii_digit());
    match words(field).count() {
        0 => field.is_empty(),
        1 => words(field).eq([field]) && !is_packed || field.contains(char::is_alphabetic),
        2 => field.contains(char::is_alphabetic),
        _ => has_word(),
    }
}
