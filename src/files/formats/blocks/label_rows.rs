//! Typed grids that have a label in every cell, as maps and answers do.

use super::grid::TypedGrid;
use crate::engine::{MAX_CAGED_SIZE, pieces};
use crate::files::formats::cages::clue_table::{LONGEST_LABEL, clues, is_separator};
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::sheet::{self, characters, is_bar};
use crate::files::formats::sketch::groups;
use crate::text::words;

/// A grid, and how many lines it took.
type GridAndLength<'a> = Result<(TypedGrid<'a>, usize), TextError>;

/// The widest that any grid of labels is.
const WIDEST: usize = 2 * MAX_CAGED_SIZE;

/// The labels of a line that could be a row: with separators, or one character each.
fn row(line: &str) -> Option<Vec<&str>> {
    let is_plain = line.chars().all(|c| c.is_alphanumeric() || is_separator(c));
    if !is_plain || line.eq_ignore_ascii_case("start") {
        return None;
    }
    let words = Vec::from_iter(sheet::words(line).take(WIDEST));
    let has_box_rules = line
        .trim_matches(is_bar)
        .split(is_bar)
        .all(|it| it.len() > 1 && it.chars().all(char::is_alphabetic));
    // `070` is three cells of a Sudoku.
    let is_label = |word: &&str| match word.chars().count() {
        LONGEST_LABEL => !word.starts_with('0'),
        length => length < LONGEST_LABEL,
    };
    match words[..] {
        _ if words.len() == 1 || has_box_rules => {
            Some(words.into_iter().flat_map(characters).take(WIDEST).collect())
        }
        // "a 12 x" is a clue.
        [_, _, _] if clues(line).is_ok() => None,
        _ => words.iter().all(is_label).then_some(words),
    }
}

/// The grid that starts at the first line, if one does. Most of its rows must be sound, so that a
/// mistake in one is reported as that.
pub fn at<'a>(lines: &[Line<'a>], heading: &Heading) -> Option<GridAndLength<'a>> {
    let first = lines[0].uncommented();
    if let Some(grid) = on_one_line(first) {
        return Some(Ok((grid, 1)));
    }
    let width = row(first.text)?.len();
    if width < 2 || width == 2 && heading.size != Some(2) {
        return None;
    }
    let content = lines.iter().take(4 * WIDEST).map(|line| line.uncommented()).zip(1..);
    let content = content
        .filter(|(it, _)| sheet::words(it.text).next().is_some() && !sheet::is_rule(it.text));
    let rows = Vec::from_iter(content.take(width + 2).map(|(it, end)| (it, end, row(it.text))));
    let is_row = |index: usize| {
        rows.get(index).is_some_and(|it| it.2.as_ref().is_some_and(|row| row.len() == width))
    };
    // A word may happen to have as many letters as the map above or below it has columns.
    let is_title = is_row(width)
        && (is_capitalised(first.text)
            || !is_row(width + 1) && !is_capitalised(rows[width].0.text));
    if is_title || 2 * (0..width).filter(|&index| is_row(index)).count() <= width {
        return None;
    }
    if let Some(index) = (0..width).find(|&index| !is_row(index)) {
        let why = match rows.get(index) {
            Some((_, _, Some(row))) => format!("has {}", words::count(row.len(), "label")),
            _ => "is missing, or holds more than letters and digits".into(),
        };
        let line = rows[index.min(rows.len() - 1)].0;
        return Some(Err(
            line.fault(format!("the map is {width} wide, but row {} {why}", index + 1))
        ));
    }
    let taken = rows[width - 1].1;
    let rows = rows.into_iter().take(width).map(|(line, _, row)| (line, row.unwrap_or_default()));
    Some(Ok((TypedGrid::of_rows(width, rows), taken)))
}

fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().skip(1).all(char::is_lowercase)
}

/// A whole map as one word. In a word of the language, equal letters seldom all join up.
fn on_one_line(line: Line<'_>) -> Option<TypedGrid<'_>> {
    let size = line.text.len().isqrt();
    let is_square = (4..=MAX_CAGED_SIZE).contains(&size) && size * size == line.text.len();
    if !is_square || !line.text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let entries = Vec::from_iter(characters(line.text));
    let are_joined = groups(size, &entries).iter().all(|(_, cells)| pieces(cells).len() == 1);
    are_joined.then(|| TypedGrid::of_rows(size, entries.chunks(size).map(|it| (line, it.to_vec()))))
}
