//! The labels of a grid's rows and columns.

use super::cells::{Row, is_rule};
use crate::files::formats::lines::Line;

/// Whether these count from 1, 0 or A, perhaps after `r` or `c`.
fn are_labels<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let place = |label: &str| match label.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => label.trim_start_matches(['r', 'R', 'c', 'C']).parse().ok(),
    };
    let mut places = labels.map(place);
    let Some(Some(first @ 0..=1)) = places.next() else { return false };
    places.zip(first + 1..).all(|(place, expected)| place == Some(expected))
}

/// Takes away the labels of rows and columns, and the header that a Markdown table must have.
pub fn drop_labels(rows: &mut [Row]) {
    for top in 0..rows.len() {
        let (above, below) = rows.split_at_mut(top + 1);
        let [higher @ .., header] = above else { continue };
        let (start, labels) = header.filled();
        let has_labels = labels.len() > 3 && are_labels(labels.iter().copied());
        let (column, count) = (start.saturating_sub(1), labels.len());
        let is_ruled = |row: Option<&Row>| row.is_some_and(|it| is_rule(it.line.text));
        let is_markdown = header.line.text.starts_with('|')
            && is_ruled(below.first())
            && !is_ruled(below.get(2))
            && (has_labels || header.is_empty());
        let is_as_wide = |row: &Row| row.cells.len() == header.cells.len();
        let is_one_too_many = has_labels
            && (labels[0].parse::<u8>().is_ok() || header.is_positional)
            && !higher.last().is_some_and(is_as_wide)
            && below.iter().take(count + 1).take_while(|row| is_as_wide(row)).count() == count;
        let reach = if has_labels { below.len().min(2 * count + 1) } else { 0 };
        let grid =
            below[..reach].iter_mut().filter(|it| !it.cells.is_empty() && !is_rule(it.line.text));
        let grid = Vec::from_iter(grid.take(count));
        let has_room = |row: &&mut Row| match row.is_positional {
            true => start > 0 && row.cells.len() > column,
            false => row.cells.len() == count + 1 || row.cells.len() < count,
        };
        let has_row_labels = has_labels
            && grid.len() == count
            && grid.iter().all(has_room)
            && are_labels(
                grid.iter().map(|row| row.cells[if row.is_positional { column } else { 0 }]),
            );
        for row in grid.into_iter().filter(|_| has_row_labels) {
            row.cells.remove(if row.is_positional { column } else { 0 });
        }
        // The top row of a map may be A, B, C too.
        let is_above_digits = || {
            below
                .iter()
                .take(count)
                .flat_map(|row| &row.cells)
                .all(|it| !it.contains(char::is_alphabetic))
        };
        let is_lettered = has_labels
            && header.is_positional
            && count < 10
            && labels[0].parse::<u8>().is_err()
            && is_above_digits();
        if has_row_labels || is_markdown || is_lettered || is_one_too_many {
            *header = Row::new(Line::new(header.line.number, ""));
        }
    }
}
