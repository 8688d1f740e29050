//! Finding the sums at the edges of a grid, which are what tells a Doppelblock from a Sudoku.

use super::parts::{Part, Parts, coming_rows, is_unprinted, parts, spread, take_rows};
use crate::files::formats::reader::Passage;
use crate::files::formats::sheet::Row;
use crate::genres::DOPPELBLOCK;

/// Two lists of sums; a row of sums over rows that are one entry longer; or a square whose corner
/// is empty and whose first row and column hold most of what there is.
pub fn recognises(passage: &Passage) -> bool {
    if passage.heading.kind.is_some() {
        return passage.heading.allows(DOPPELBLOCK);
    }
    let is_start = |part: &Part| match part {
        Part::Row(row) => row.cells.len() > 1 && !row.is_empty(),
        part => matches!(part, Part::Sums(..)),
    };
    let mut parts = parts(passage);
    let top = match (parts.find(is_start), parts.as_slice()) {
        (Some(Part::Sums(..)), [Part::Sums(..), ..]) => return true,
        (Some(Part::Row(top)), _) => top,
        _ => return false,
    };
    let size = top.cells.len();
    let rows = coming_rows(&parts, size);
    let is_longer = |row: &Row| {
        !row.line.text.contains(['+', '/', '=', '÷', '('])
            && spread(row, 1, size).cells.len() == size + 1
    };
    let is_typed = size > 2 && rows.len() > 1 && rows[..2].iter().all(is_longer)
        // The rows of a Sudoku that stop at their last digit may start so by chance.
        && (!top.is_positional || rows.iter().all(is_longer));
    let square = Vec::from_iter([top].into_iter().chain(rows));
    is_typed || with_corner(&square, None).is_some_and(|square| has_sums_at_edge(&square))
}

/// The first rows of these, cut down to the square that the sums and the cells make.
pub fn with_corner<'a>(rows: &[Row<'a>], size: Option<usize>) -> Option<Vec<Row<'a>>> {
    let width = rows.first()?.cells.len();
    let rows = &rows[..rows.iter().take_while(|row| row.cells.len() == width).count()];
    let used = rows.iter().filter(|row| !row.is_empty()).map(Row::filled);
    let (first, end) =
        (used.clone().map(|it| it.0).min()?, used.map(|it| it.0 + it.1.len()).max()?);
    // A spreadsheet pads every row to the width of its widest.
    let beyond = rows.iter().take(width - first).skip(end - first);
    let side = end - first + beyond.take_while(|row| !row.cells[first].is_empty()).count();
    let side = size.map_or(side, |size| size.saturating_add(1));
    let start = first.min(width.checked_sub(side)?);
    let cut = |row: &Row<'a>| Row { cells: row.cells[start..start + side].into(), ..row.clone() };
    let square = Vec::from_iter(rows.get(..side)?.iter().map(cut));
    (side > 3 && end <= start + side && square[0].cells[0].parse::<u32>().is_err())
        .then_some(square)
}

/// Whether the first row and column hold sums: they have a 0 that no cell has, or far more entries
/// than all the cells together, as no Sudoku's do.
fn has_sums_at_edge(square: &[Row]) -> bool {
    let edge = square[0].cells[1..].iter().chain(square[1..].iter().map(|row| &row.cells[0]));
    let inside = square[1..].iter().flat_map(|row| &row.cells[1..]);
    let [sums, cells] = [
        edge.clone().filter(|it| !is_unprinted(it)).count(),
        inside.clone().filter(|it| !is_unprinted(it)).count(),
    ];
    // A Sudoku has 0 for an empty cell everywhere, or nowhere.
    let has_zero_sum = edge.clone().any(|&it| it == "0") && inside.clone().all(|&it| it != "0");
    let are_numbers = edge.clone().all(|it| is_unprinted(it) || it.parse::<u32>().is_ok());
    square.len() > 4
        && are_numbers
        && is_unprinted(square[0].cells[0])
        && (has_zero_sum || sums > 2 * cells + 2)
}

/// Takes a board whose sums are to its right and below it. Gives those of the columns, and the rows
/// with their sums in front.
pub fn with_sums_first<'a>(top: &Row<'a>, parts: &mut Parts<'a>) -> Option<(Row<'a>, Parts<'a>)> {
    let size = top.cells.len() - 1;
    let mut rows = [vec![top.clone()], coming_rows(parts, size)].concat();
    let mut sums = rows.pop().filter(|_| size > 3 && rows.len() == size)?;
    if rows.iter().any(|row| row.cells.len() != size + 1) {
        return None;
    }
    if sums.cells.len() == size + 1 {
        // With a corner, either pair of edges may hold the sums: they are the fuller.
        let printed =
            |cells: &mut dyn Iterator<Item = &&str>| cells.filter(|it| !is_unprinted(it)).count();
        let before = printed(&mut top.cells.iter().chain(rows.iter().map(|row| &row.cells[0])));
        let after = printed(&mut sums.cells.iter().chain(rows.iter().map(|row| &row.cells[size])));
        sums.cells.pop().filter(|corner| is_unprinted(corner) && after > 2 * before + size / 2)?;
    }
    if sums.cells.len() != size {
        return None;
    }
    take_rows(parts, size);
    for row in &mut rows {
        row.cells.rotate_right(1);
    }
    Some((sums, Vec::from_iter(rows.into_iter().map(Part::Row)).into_iter()))
}
