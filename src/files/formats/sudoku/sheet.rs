//! Finding the grids in a spreadsheet, where an empty row or column may be a margin or the grid's.

use super::symbols::is_empty_cell;
use crate::engine::BoxShape;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::TextError;
use crate::files::formats::sheet::Row;

/// A sheet of one of these widths is likelier to be a whole grid than a smaller one with margins.
const COMMON_SIZES: [usize; 4] = [4, 6, 9, 16];

/// Cuts rows of one width down to their grids; a row that is in none is left with no cells. If no
/// grids fit, they stay as they are, and reading them names the fault.
pub fn crop(rows: &mut [&mut Row], heading: &Heading) -> Result<(), TextError> {
    let used = Vec::from_iter(rows.iter().filter(|row| !row.is_empty()).map(|row| row.filled()));
    let Some(first) = used.iter().map(|it| it.0).min() else {
        rows.iter_mut().for_each(|row| row.cells.clear());
        return Ok(());
    };
    let end = used.iter().map(|it| it.0 + it.1.len()).max().unwrap_or(first);
    let largest =
        used.iter().flat_map(|it| it.1).filter_map(|cell| cell.parse::<usize>().ok()).max();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or_default();
    let least = (end - first).max(largest.unwrap_or(0));
    let whole = COMMON_SIZES.contains(&width).then_some(width);
    let sizes =
        heading.size.into_iter().chain(whole).chain(least..=width.min(least.saturating_add(3)));
    for size in sizes.filter(|size| (end - first..=width).contains(size)) {
        let Some(shape) = heading
            .shape
            .filter(|it| it.height.checked_mul(it.width) == Some(size))
            .or(BoxShape::usual(size))
        else {
            continue;
        };
        let Some(grids) = place(rows, shape, end.saturating_sub(size)..=first.min(width - size))?
        else {
            continue;
        };
        let mut grids = grids.into_iter().peekable();
        for (number, row) in rows.iter_mut().enumerate() {
            grids.next_if(|&(top, _)| top + size <= number);
            row.cells.resize(width, "");
            row.cells = grids
                .peek()
                .filter(|it| it.0 <= number)
                .map_or(&[][..], |&(_, left)| &row.cells[left..left + size])
                .into();
        }
        break;
    }
    Ok(())
}

/// The top and the left of each grid, such that every row outside them is empty. Where a grid
/// could lie in two places, only one of them may keep its boxes free of repeats.
fn place(
    rows: &[&mut Row],
    shape: BoxShape,
    lefts: std::ops::RangeInclusive<usize>,
) -> Result<Option<Vec<(usize, usize)>>, TextError> {
    let (size, count) = (shape.height * shape.width, rows.len());
    // Whether the rows from each one on can be shared out so.
    let mut fits = vec![true; count + 1];
    for top in (0..count).rev() {
        fits[top] = rows[top].is_empty() && fits[top + 1] || fits.get(top + size) == Some(&true);
    }
    let has_repeats = |&(top, left): &(usize, usize)| {
        let cells = (0..size * size).map(|it| (it / size, it % size));
        let held = cells.filter_map(|(row, col)| {
            Some((row / shape.height, col / shape.width, *rows[top + row].cells.get(left + col)?))
        });
        let mut held = Vec::from_iter(held.filter(|it| !is_empty_cell(it.2)));
        held.sort_unstable();
        held.windows(2).any(|two| two[0] == two[1])
    };
    let (mut grids, mut next) = (Vec::new(), 0);
    while let Some(filled) = (next..count).find(|&row| !rows[row].is_empty()).filter(|_| fits[0]) {
        let tops = ((filled + 1).saturating_sub(size).max(next)..=filled)
            .filter(|top| fits.get(top + size) == Some(&true));
        let mut places =
            Vec::from_iter(tops.flat_map(|top| lefts.clone().map(move |left| (top, left))));
        if places.len() > 1 {
            places.retain(|place| !has_repeats(place));
        }
        let [(top, left)] = places[..] else {
            return Err(rows[filled].line.fault(
                "it is not clear which of the empty rows or columns around this grid are its own; \
                 put a dot in its first cell and its last",
            ));
        };
        grids.push((top, left));
        next = top + size;
    }
    Ok(fits[0].then_some(grids))
}
