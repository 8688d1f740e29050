//! Rows of a spreadsheet that may hold grids.

use crate::files::formats::lines::Line;
use crate::files::formats::sheet::is_note;

pub struct Table<'a> {
    pub rows: Vec<TableRow<'a>>,
    pub width: usize,
    /// Its rows stop at their last entry, so a grid may be wider than any of them.
    pub is_ragged: bool,
}

pub struct TableRow<'a> {
    pub line: Line<'a>,
    pub fields: Vec<&'a str>,
    /// It holds words and nothing else, so it is seldom a row of a grid.
    pub is_title: bool,
}

pub fn is_entry(field: &str) -> bool {
    !field.is_empty() && !is_note(field)
}

impl<'a> Table<'a> {
    pub fn field(&self, row: usize, col: usize) -> &'a str {
        self.rows[row].fields.get(col).copied().unwrap_or_default()
    }

    /// Whether each column has an entry.
    pub fn filled_columns(&self) -> Vec<bool> {
        let mut filled = vec![false; self.width];
        for row in self.rows.iter().filter(|row| !row.is_title) {
            for (is_filled, field) in filled.iter_mut().zip(&row.fields) {
                *is_filled |= is_entry(field);
            }
        }
        filled
    }
}
