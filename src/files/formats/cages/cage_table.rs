//! A table with a cage in each row, under a header that names the columns.

use super::cage_line::{CageLine, cells};
use super::clue::{clue_in, sign_in};
use crate::files::formats::lines::Line;
use crate::files::formats::sheet::Delimiter;
use crate::setter::typed_clue::Sign;
use crate::text::words::excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    /// A target, perhaps with its sign.
    Clue,
    Sign,
    Cells,
    /// A name or a count, which says nothing more of the cage.
    Label,
    Unknown,
}

impl Column {
    fn named(name: &str) -> Self {
        match name.trim_matches(['*', '.']).to_lowercase().as_str() {
            "clue" | "target" | "value" | "result" | "total" | "sum" => Self::Clue,
            "op" | "operation" | "operator" | "sign" => Self::Sign,
            "cells" | "squares" | "coordinates" | "positions" => Self::Cells,
            "cage" | "id" | "label" | "name" | "no" | "number" | "#" | "size" | "puzzle"
            | "notes" => Self::Label,
            _ => Self::Unknown,
        }
    }
}

pub struct Header {
    delimiter: Delimiter,
    columns: Vec<Column>,
}

pub fn has_header(lines: &[Line]) -> bool {
    lines.iter().take(50).any(|&line| Header::of(line).is_some())
}

impl Header {
    pub fn of(line: Line) -> Option<Self> {
        // Every name for a column of cells has an s, and most lines can be turned down by that.
        if !line.text.contains(['s', 'S']) {
            return None;
        }
        let delimiter = Delimiter::of(line)?;
        let columns = Vec::from_iter(delimiter.fields(line).into_iter().map(Column::named));
        (columns.contains(&Column::Clue) && columns.contains(&Column::Cells))
            .then_some(Self { delimiter, columns })
    }

    /// Whether the line is a row of its table, and no title.
    pub fn is_above(&self, line: Line) -> bool {
        let fields = self.delimiter.fields(line);
        line.is_content() && fields.iter().filter(|field| !field.is_empty()).count() > 1
    }

    pub fn cage(&self, line: Line) -> Result<CageLine, String> {
        cage(&self.columns, &self.delimiter.fields(line))
    }
}

fn cage(columns: &[Column], fields: &[&str]) -> Result<CageLine, String> {
    let (mut target, mut sign, mut listed) = (None, Sign::Missing, Vec::new());
    let columns = columns_of_fields(columns, fields.len()).into_iter();
    // A spreadsheet takes a sign for a formula, unless an apostrophe comes first.
    for (column, field) in columns.zip(fields.iter().map(|it| it.trim_start_matches('\''))) {
        match column {
            _ if field.is_empty() => {}
            Column::Clue => {
                let (number, beside) = clue_in(field)?;
                target = Some(number);
                if beside != Sign::Missing {
                    sign = beside;
                }
            }
            Column::Sign => sign = sign_in(field)?,
            Column::Cells => listed.extend(cells(field)?),
            Column::Label => {}
            Column::Unknown => {
                return Err(format!(
                    "{} is in a column that we do not know, which may be a rule",
                    excerpt(field)
                ));
            }
        }
    }
    if listed.is_empty() {
        return Err("this cage has no cells".into());
    }
    Ok(CageLine { target: target.ok_or("this cage has no target")?, sign, cells: listed })
}

/// Cells that were not quoted run on: into surplus fields, and under unnamed columns at the end.
fn columns_of_fields(columns: &[Column], fields: usize) -> Vec<Column> {
    let named = columns.iter().rposition(|&it| it != Column::Unknown).map_or(0, |last| last + 1);
    let mut all = Vec::new();
    for &column in &columns[..named] {
        let surplus =
            if column == Column::Cells { fields.saturating_sub(columns.len()) } else { 0 };
        all.extend(std::iter::repeat_n(column, 1 + surplus));
    }
    let padding = if all.last() == Some(&Column::Cells) { Column::Cells } else { Column::Unknown };
    all.extend(std::iter::repeat_n(padding, columns.len() - named));
    all
}
