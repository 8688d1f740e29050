//! The blocks in rows of a spreadsheet: grids among margins, lists of clues and notes beside them.

use super::block::Block;
use super::placing::Placed;
use super::table::{Table, TableRow};
use crate::files::formats::cages::cage_line::cages;
use crate::files::formats::cages::clue_table::clues;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::{Line, TextError, is_formula_error};
use crate::files::formats::sheet::{Delimiter, Row, is_note, is_rule};
use crate::setter::typed_clue::Sign;

/// The fields of a row that could be part of a grid.
fn fields<'a>(row: &Row<'a>) -> Option<Vec<&'a str>> {
    if row.is_positional {
        return (!is_clue(row)).then(|| row.cells.clone());
    }
    // A row that stops at its last entry may be this short.
    let fields = Delimiter::of(row.line).map_or(vec![row.line.text], |it| it.fields(row.line));
    let is_short =
        |field: &&str| field.is_empty() || field.len() < 3 && field.parse::<u8>().is_ok();
    (fields.len() < 4 && fields.iter().all(is_short)).then_some(fields)
}

/// Whether the row is a cage or a label's clue, which a spreadsheet has padded with empty fields.
fn is_clue(row: &Row) -> bool {
    let text = row.line.uncommented().text;
    let is_cage =
        || cages(text).is_ok_and(|it| it[0].sign != Sign::Missing || it[0].cells[0].is_named());
    let is_labelled = || {
        let is_marked = |sign, label: &str| sign != Sign::Missing || label.parse::<u32>().is_err();
        clues(text).is_ok_and(|it| it.iter().any(|clue| is_marked(clue.sign, clue.label)))
    };
    let (_, filled) = row.filled();
    !filled.is_empty() && !filled.contains(&"") && (is_labelled() || is_cage())
}

/// The table that starts at the first row, and the number of rows in it. It has an empty field, or
/// else its rows are as good as typed.
pub fn table_at<'a>(rows: &[Row<'a>]) -> (Option<Table<'a>>, usize) {
    let (mut taken, mut width, mut is_ragged) = (Vec::<TableRow>::new(), None, true);
    let mut count = 0;
    for row in rows {
        if !is_rule(row.line.text) {
            let Some(fields) = fields(row) else { break };
            let is_blank_line = fields == [""];
            is_ragged &= is_blank_line || fields.last() != Some(&"");
            // Only a note may make a row longer than the others.
            if !is_blank_line && !fields.iter().any(|it| is_note(it)) {
                let is_as_wide = *width.get_or_insert(fields.len()) == fields.len();
                if !is_as_wide && !is_ragged {
                    break;
                }
            }
            taken.push(TableRow { line: row.line, is_title: is_title(&fields), fields });
        }
        count += 1;
    }
    let is_blank_line = |row: &TableRow| row.fields == [""];
    let widths = taken.iter().filter(|row| !is_blank_line(row)).map(|row| row.fields.len());
    let (least, width) = (widths.clone().min(), widths.max().unwrap_or_default());
    is_ragged &= least != Some(width);
    if !is_ragged {
        taken.retain(|row| !is_blank_line(row) && row.fields.len() > 1);
    }
    let has_gaps = taken
        .iter()
        .any(|row| !is_blank_line(row) && row.fields.iter().any(|it| it.is_empty() || is_note(it)));
    let is_whole = is_ragged || least > Some(1);
    ((has_gaps && is_whole && width > 3).then_some(Table { rows: taken, width, is_ragged }), count)
}

/// Words alone, or a few with a number after them, as in "Week, 3".
fn is_title(fields: &[&str]) -> bool {
    let is_word = |field: &&str| is_note(field) && !is_formula_error(field);
    let mut filled = fields.iter().filter(|field| !field.is_empty());
    let from_first = fields.iter().skip_while(|field| field.is_empty());
    let is_numbered = filled.clone().count() == 2 && from_first.take(2).all(|it| !it.is_empty());
    filled.next().is_some_and(is_word) && (is_numbered || filled.all(is_word))
}

/// `None` if no grids fit the table.
pub fn blocks<'a>(
    mut table: Table<'a>,
    heading: &Heading,
) -> Option<Result<Vec<Block<'a>>, TextError>> {
    let clues = take_clue_columns(&mut table);
    let placed = match table.grids(heading)? {
        Ok(placed) => placed,
        Err(fault) => return Some(Err(fault)),
    };
    // The notes before each grid, and last those after them all.
    let mut notes = vec![Vec::new(); placed.len() + 1];
    let mut first_below = 0;
    for (number, row) in table.rows.iter().enumerate() {
        while placed.get(first_below).is_some_and(|it| *it.rows.end() < number) {
            first_below += 1;
        }
        for (col, note) in notes_of(row) {
            let top = placed.get(first_below).map(|it| it.rows.start());
            let beside = placed[first_below..].iter().take_while(|it| Some(it.rows.start()) == top);
            let is_inside = |it: &Placed| it.rows.contains(&number) && it.cols.contains(&col);
            if !beside.clone().any(is_inside) {
                let to_the_left = beside.filter(|it| *it.cols.start() <= col).count();
                notes[first_below + to_the_left.saturating_sub(1)].push(note);
            }
        }
    }
    let (mut blocks, mut clues) = (Vec::new(), clues.into_iter().peekable());
    let mut grids = placed.into_iter();
    for notes in notes {
        let grid = grids.next();
        let top = grid.as_ref().map_or(usize::MAX, |it| *it.rows.start());
        // Clues belong to the grid beside which they start.
        while let Some((_, block)) = clues.next_if(|(row, _)| *row < top && !blocks.is_empty()) {
            blocks.push(block);
        }
        blocks.extend(notes.into_iter().map(Block::Note));
        blocks.extend(grid.map(|it| Block::Grid(it.grid)));
    }
    blocks.extend(clues.map(|(_, block)| block));
    Some(Ok(blocks))
}

/// With their columns. Words in neighbouring fields are one note.
fn notes_of<'a>(row: &TableRow<'a>) -> Vec<(usize, Line<'a>)> {
    let filled =
        Vec::from_iter(row.fields.iter().copied().enumerate().filter(|it| !it.1.is_empty()));
    match filled[..] {
        [(first, _), .., (last, _)] if row.is_title && last - first < filled.len() => {
            vec![(first, row.line)]
        }
        _ => {
            let notes = filled.into_iter().filter(|(_, field)| is_note(field));
            notes.map(|(col, field)| (col, Line::new(row.line.number, field))).collect()
        }
    }
}

/// Whether the field could be part of a clue, and is no header or remark.
fn is_listed(field: &str) -> bool {
    let is_word =
        is_note(field) && !field.contains(char::is_numeric) && Sign::from_word(field).is_none();
    !field.is_empty() && !is_word
}

/// Empties the columns that list a clue for each label, and gives those clues with their rows.
fn take_clue_columns<'a>(table: &mut Table<'a>) -> Vec<(usize, Block<'a>)> {
    /// A label, a target and a sign.
    const WIDEST: usize = 3;
    let (mut taken, mut left) = (Vec::new(), 0);
    let mut is_used = vec![false; table.width];
    for row in table.rows.iter().filter(|row| !row.is_title) {
        for (is_used, field) in is_used.iter_mut().zip(&row.fields) {
            *is_used |= is_listed(field);
        }
    }
    for strip in is_used.split(|&is_used| !is_used).map(<[_]>::len) {
        let cols = left..left + strip;
        left += strip + 1;
        let mut listed = Vec::new();
        for (number, row) in
            table.rows.iter().enumerate().filter(|it| strip <= WIDEST && !it.1.is_title)
        {
            let mut fields =
                row.fields.iter().take(cols.end).skip(cols.start).filter(|it| is_listed(it));
            if let Some(first) = fields.next() {
                let last = fields.next_back().unwrap_or(first);
                let line = row.line.between(first, last);
                listed.push(
                    clues(line.text).ok().map(|clues| (number, Block::Labelled(line, clues))),
                );
            }
        }
        let Some(listed) = listed.into_iter().collect::<Option<Vec<_>>>().filter(|it| it.len() > 3)
        else {
            continue;
        };
        for row in table.rows.iter_mut().filter(|row| !row.is_title) {
            for field in row.fields.iter_mut().take(cols.end).skip(cols.start) {
                *field = "";
            }
        }
        taken.extend(listed);
    }
    taken.sort_by_key(|(row, _)| *row);
    taken
}
