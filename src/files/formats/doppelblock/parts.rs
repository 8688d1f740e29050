//! The lines of a Doppelblock: lists of sums, rows, and words.

use crate::engine::{CluePosition, Symbol};
use crate::files::formats::lines::Line;
use crate::files::formats::reader::Passage;
use crate::files::formats::sheet::{Row, characters, is_blank, is_rule, words};

pub type Side = fn(usize) -> CluePosition;

/// What a line is.
pub enum Part<'a> {
    /// "rows: 1 3 0 4 0".
    Sums(Side, Row<'a>),
    Row(Row<'a>),
    Words(Line<'a>),
}

/// Those that are still to be read.
pub type Parts<'a> = std::vec::IntoIter<Part<'a>>;

pub fn is_unprinted(entry: &str) -> bool {
    is_blank(entry) || entry == "null"
}

fn part<'a>(row: &Row<'a>) -> Part<'a> {
    // Here a `#` between spaces is a block, and starts no comment.
    let (line, text) = (row.line, row.line.text.split("//").next().unwrap_or_default());
    let typed = |text: &'a str| Row { line, cells: words(text).collect(), is_positional: false };
    if let Some((key, sums)) = text.split_once([':', '=']) {
        match key.trim().to_lowercase().as_str() {
            "rows" | "row sums" | "left" => return Part::Sums(CluePosition::Row, typed(sums)),
            "cols" | "columns" | "column sums" | "top" => {
                return Part::Sums(CluePosition::Column, typed(sums));
            }
            _ => {}
        }
    }
    let row = if row.is_positional || !text.contains('#') { row.clone() } else { typed(text) };
    // A slip of one letter is an error in a row; more make it a title.
    let letters = characters(text)
        .filter(|it| it.starts_with(char::is_alphabetic) && !Symbol::is_block(it))
        .count();
    let is_words = line.comment().is_some()
        || row.cells.is_empty()
        || letters > usize::from(row.cells.len() > 3);
    if is_words { Part::Words(line) } else { Part::Row(row) }
}

pub fn parts<'a>(passage: &Passage<'a>) -> Parts<'a> {
    let rows = passage
        .rows()
        .iter()
        .filter(|it| (it.is_positional || !it.line.text.is_empty()) && !is_rule(it.line.text));
    Vec::from_iter(rows.map(part)).into_iter()
}

/// Up to `count` rows that come next.
pub fn coming_rows<'a>(parts: &Parts<'a>, count: usize) -> Vec<Row<'a>> {
    let row = |part: &Part<'a>| if let Part::Row(row) = part { Some(row.clone()) } else { None };
    parts.as_slice().iter().take(count).map_while(row).collect()
}

pub fn take_rows<'a>(parts: &mut Parts<'a>, count: usize) -> Vec<Row<'a>> {
    let rows = coming_rows(parts, count);
    for _ in &rows {
        parts.next();
    }
    rows
}

/// The row with its cells parted, if they were typed without spaces after the first `skipped` entries.
pub fn spread<'a>(row: &Row<'a>, skipped: usize, size: usize) -> Row<'a> {
    match row.cells.get(skipped..) {
        Some([cells]) if characters(cells).count() == size => Row {
            cells: row.cells[..skipped].iter().copied().chain(characters(cells)).collect(),
            ..row.clone()
        },
        _ => row.clone(),
    }
}
