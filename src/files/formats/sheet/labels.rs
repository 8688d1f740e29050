//! The labels of a grid's rows and columns.

use super::entries::is_rule;
use super::row::Row;
use crate::files::formats::lines::Line;

/// Takes away the labels of rows and columns, and the header that a Markdown table must have.
pub fn drop_labels(rows: &mut [Row]) {
    for top in 0..rows.len() {
        let (above, below) = rows.split_at_mut(top + 1);
        let [higher @ .., header] = above else { continue };
        let (_, labels) = header.filled();
        let is_header = if labels.len() > 3 && are_labels(labels.iter().copied()) {
            drop_row_labels(header, below)
                || heads_markdown(header, below)
                || has_letters_over_digits(header, below)
                || is_one_row_too_many(higher.last(), header, below)
        } else {
            header.is_empty() && heads_markdown(header, below)
        };
        if is_header {
            *header = Row::new(Line::new(header.line.number, ""));
        }
    }
}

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

/// False, and nothing is changed, unless as many rows are labelled as the header has columns.
fn drop_row_labels(header: &Row, below: &mut [Row]) -> bool {
    let (start, labels) = header.filled();
    let count = labels.len();
    let label_column = |row: &Row| {
        if row.is_positional {
            return start.checked_sub(1).filter(|&column| column < row.cells.len());
        }
        // The cells beside the label may be typed with nothing between them.
        (row.cells.len() == count + 1 || row.cells.len() < count).then_some(0)
    };
    let near = below.iter_mut().take(2 * count + 1);
    let rows = near.filter(|row| !row.cells.is_empty() && !is_rule(row.line.text));
    let labelled =
        Vec::from_iter(rows.take(count).map_while(|row| Some((label_column(row)?, row))));
    if labelled.len() < count || !are_labels(labelled.iter().map(|(at, row)| row.cells[*at])) {
        return false;
    }
    for (column, row) in labelled {
        row.cells.remove(column);
    }
    true
}

/// A drawn grid has a rule after every row, and a Markdown table only after its header.
fn heads_markdown(header: &Row, below: &[Row]) -> bool {
    let is_ruled = |index: usize| below.get(index).is_some_and(|row| is_rule(row.line.text));
    header.line.text.starts_with('|') && is_ruled(0) && !is_ruled(2)
}

/// The top row of a map may be A, B, C too, but then letters follow.
fn has_letters_over_digits(header: &Row, below: &[Row]) -> bool {
    let (_, labels) = header.filled();
    let mut cells = below.iter().take(labels.len()).flat_map(|row| &row.cells);
    header.is_positional
        && labels.len() < 10
        && labels[0].parse::<u8>().is_err()
        && cells.all(|cell| !cell.contains(char::is_alphabetic))
}

/// Whether the rows below the header make a square without it.
fn is_one_row_too_many(above: Option<&Row>, header: &Row, below: &[Row]) -> bool {
    let (_, labels) = header.filled();
    let is_as_wide = |row: &Row| row.cells.len() == header.cells.len();
    let height = below.iter().take(labels.len() + 1).take_while(|row| is_as_wide(row)).count();
    (labels[0].parse::<u8>().is_ok() || header.is_positional)
        && !above.is_some_and(is_as_wide)
        && height == labels.len()
}
