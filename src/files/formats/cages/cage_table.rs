//! A table with a cage in each row, under a header that names the columns.

use super::cage_line::{CageLine, cells};
use super::cage_list::{List, Style, has_pairs};
use super::clue::{clue_in, push_cages, sign_in};
use crate::files::formats::found::Found;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reader::Passage;
use crate::files::formats::sheet::{Delimiter, is_rule};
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

fn header(line: Line) -> Option<(Delimiter, Vec<Column>)> {
    line.text.contains(['s', 'S']).then_some(())?;
    let delimiter = Delimiter::of(line)?;
    let columns = Vec::from_iter(delimiter.fields(line).into_iter().map(Column::named));
    (columns.contains(&Column::Clue) && columns.contains(&Column::Cells))
        .then_some((delimiter, columns))
}

pub fn recognises(passage: &Passage) -> bool {
    passage.lines.iter().take(50).any(|&line| header(line).is_some())
}

pub fn read(passage: &Passage, found: &mut Found) -> Result<(), TextError> {
    let (mut table, mut rows) = (None, Vec::new());
    for &line in passage.lines {
        let fields = table.as_ref().map(|(delimiter, _): &(Delimiter, _)| delimiter.fields(line));
        let fields = fields.unwrap_or_default();
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        match (header(line), &table) {
            (Some(new), _) => table = Some(new),
            _ if is_rule(line.text) => {}
            (_, Some((_, columns))) if filled > 1 && line.is_content() => {
                rows.push((line, cage(columns, &fields).map_err(|why| line.fault(why))?));
            }
            _ if line.text.contains(char::is_alphanumeric) => {
                push_rows(passage, std::mem::take(&mut rows), found)?;
                found.see(line)?;
            }
            _ => {}
        }
    }
    push_rows(passage, rows, found)
}

fn cage(columns: &[Column], fields: &[&str]) -> Result<CageLine, String> {
    let (mut target, mut sign, mut listed) = (None, Sign::Missing, Vec::new());
    // Cells that were not quoted run on into further fields.
    let columns = columns.iter().enumerate().flat_map(|(place, &column)| {
        let surplus =
            if column == Column::Cells { fields.len().saturating_sub(columns.len()) } else { 0 };
        let is_padding = column == Column::Unknown
            && place > 0
            && columns[place..].iter().all(|&it| it == column);
        let continues_cells = is_padding
            && columns[..place].iter().rfind(|&&it| it != column) == Some(&Column::Cells);
        std::iter::repeat_n(if continues_cells { Column::Cells } else { column }, 1 + surplus)
    });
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
    (!listed.is_empty()).then_some(()).ok_or("this cage has no cells")?;
    Ok(CageLine { target: target.ok_or("this cage has no target")?, sign, cells: listed })
}

/// A cage that repeats a cell of a whole board starts the next one.
fn push_rows(
    passage: &Passage,
    rows: Vec<(Line, CageLine)>,
    found: &mut Found,
) -> Result<(), TextError> {
    let (heading, has_pairs) = (passage.heading, has_pairs(rows.iter().map(|row| row.1.clone())));
    let mut rows = rows.into_iter().peekable();
    while rows.peek().is_some() {
        let mut list =
            List::new(Style { heading, size: heading.size, has_pairs, letter_is_column: false });
        while let Some((line, cage)) =
            rows.next_if(|(_, cage)| !(list.is_whole() && list.repeats(cage)))
        {
            list.add(line, cage)?;
        }
        let (start, sketch) = list.finish()?;
        push_cages(found, start, sketch)?;
    }
    Ok(())
}
