//! Typed or drawn grids of digits and clues, with a row on each line and a mark in each empty cell.

use super::grid::{Grids, TypedGrid};
use crate::engine::{BoxShape, Geometry};
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::TextError;
use crate::files::formats::sheet::{
    Row, characters, is_bar, is_blank, is_empty_cell, is_rule, is_signed_clue, letter, words,
};
use crate::files::validate;
use crate::genres::SUDOKU;
use crate::text::words::count;

/// What a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Row,
    /// A rule or, if it is dashes alone, perhaps a row of empty cells.
    Rule,
    Blank,
    Words,
}

/// The rows of a passage, each with one entry for a cell.
pub struct TypedRows<'a>(Vec<(Row<'a>, Part)>);

impl<'a> TypedRows<'a> {
    pub fn new(rows: &[Row<'a>]) -> Self {
        let with_part = |typed: &Row<'a>| {
            let mut row = unpacked(typed);
            let part = part(&row);
            // The letters of a sentence are never needed, and would take much memory.
            if part == Part::Words && row.cells.len() > typed.cells.len() && typed.cells.len() > 1 {
                row.cells = Vec::new();
            }
            (row, part)
        };
        Self(rows.iter().map(with_part).collect())
    }

    /// Up to `most` of the rows from `at` on, with only rules between them.
    fn coming(&self, at: usize, most: usize) -> impl Iterator<Item = &Row<'a>> {
        let rows = self.0[at..].iter().take(2 * most).filter(|(_, part)| *part != Part::Rule);
        rows.take_while(|(_, part)| *part == Part::Row).map(|(row, _)| row).take(most)
    }

    /// Whether dashes are a row of empty cells: the rows from `top` on use dashes so, and are as long.
    fn is_dashed_row(&self, dashes: &Row, top: usize) -> bool {
        let is_like = |row: &Row| row.cells.contains(&"-") && row.cells.len() == dashes.cells.len();
        is_rule(dashes.line.text)
            && !dashes.line.text.contains(['+', '='])
            && self.coming(top, Geometry::LARGEST_SOLVED).any(is_like)
    }

    /// A number alone on a line starts no grid, unless it is long or is the top row of a Sudoku.
    pub fn starts_grid(&self, at: usize, heading: &Heading) -> bool {
        let (row, part) = &self.0[at];
        if *part != Part::Row {
            return self.is_dashed_row(row, at);
        }
        let width = row.cells.len();
        let around = self.0[at.saturating_sub(1)..].iter().take(4);
        let is_like = |(other, part): &&(Row, Part)| {
            *part == Part::Row && other.cells.len() > 3
                || *part == Part::Rule && other.cells.len() == width
        };
        let is_top_row = (1..=width).all(|it| row.cells.contains(&&*it.to_string()));
        let has_company = around.filter(is_like).count() > 1;
        heading.kind == Some(SUDOKU)
            || row.cells.iter().any(|it| is_signed_clue(it))
                && row.cells.iter().any(|it| is_blank(it))
            || width > 3 && (has_company || is_top_row)
            || width > 8
    }

    /// Whether the rows from `at` on can only be givens, however many cells they have. Cages may be
    /// bare digits too, but no target of theirs is 0.
    pub fn starts_givens(&self, at: usize) -> bool {
        let is_digit = |cell: &&str| matches!(cell.as_bytes(), [b'0'..=b'9' | b'.']);
        let is_givens = |row: &&Row| row.cells.len() > 3 && row.cells.iter().all(is_digit);
        let rows = self.coming(at, Geometry::LARGEST_SOLVED).take_while(is_givens);
        let starts = Vec::from_iter(rows.map(|row| row.cells[0]));
        starts.len() > 1 && starts.iter().any(|start| is_empty_cell(start))
    }

    /// The grids that start at the row, if any do. Blank lines may part their bands, or all their
    /// rows.
    pub fn grids_at(
        &self,
        at: usize,
        heading: &Heading,
        size: Option<usize>,
    ) -> Option<Result<Grids<'a>, TextError>> {
        self.starts_grid(at, heading).then(|| self.grids(at, size))
    }

    fn grids(&self, top: usize, size: Option<usize>) -> Result<Grids<'a>, TextError> {
        let widths = Vec::from_iter(self.coming(top, 4).map(|row| row.cells.len()));
        let commonest = widths
            .iter()
            .rev()
            .max_by_key(|&width| widths.iter().filter(|&it| it == width).count());
        let width = commonest.copied().unwrap_or_default();
        let side = size.or_else(|| self.side_of_several(top, width)).unwrap_or(width);
        let width = if width > side && width.is_multiple_of(side) { width } else { side };
        if side > *SUDOKU.readable_sizes.end() {
            validate::size(SUDOKU, side).map_err(|why| self.0[top].0.line.fault(why))?;
        }
        let is_full = |row: &&Row| !row.cells.iter().any(|cell| is_empty_cell(cell));
        let (mut rows, mut next, mut band) = (Vec::<&Row>::new(), top, None);
        while let Some((row, part)) = self.0.get(next).filter(|_| rows.len() < side) {
            match part {
                Part::Blank => {
                    let band = *band.get_or_insert(rows.len());
                    if !side.is_multiple_of(band) || !rows.len().is_multiple_of(band) {
                        break;
                    }
                }
                Part::Rule => rows.extend(self.is_dashed_row(row, top).then_some(row)),
                Part::Row if row.cells.len() == width => rows.push(row),
                Part::Row => {
                    let (number, cells) = (rows.len() + 1, row.cells.len());
                    return Err(row
                        .line
                        .fault(format!("row {number} has {cells} cells, not {width}")));
                }
                Part::Words if row.line.comment().is_some() && !rows.iter().all(is_full) => {}
                // A full row of a Sudoku in letters, or a row with a word in it that must be named.
                Part::Words if row.cells.len() == width && !rows.iter().all(is_full) => {
                    rows.push(row)
                }
                Part::Words => break,
            }
            next += 1;
        }
        if rows.len() < side && (rows.is_empty() || !rows.iter().all(is_full)) || side == 0 {
            let last = rows.last().map_or(self.0[top].0.line, |row| row.line);
            let has = count(rows.len(), "row");
            return Err(last.fault(format!("the grid ends here with {has}, not {side}")));
        }
        let ruled = self
            .coming(top, 1)
            .find_map(box_width)
            .filter(|&it| it < side && side.is_multiple_of(it));
        let grid = |left: usize| TypedGrid {
            boxes: ruled.map(|width| BoxShape { height: side / width, width }),
            ..TypedGrid::of_rows(
                side,
                rows.iter().map(|it| (it.line, it.cells[left..left + side].to_vec())),
            )
        };
        Ok(Grids { grids: (0..width).step_by(side).map(grid).collect(), next })
    }

    /// The height of rows that are several times as wide, and hold no number above that height.
    fn side_of_several(&self, top: usize, width: usize) -> Option<usize> {
        let rows = self.0[top..].iter().take(2 * width).filter(|it| it.1 != Part::Rule);
        let rows = Vec::from_iter(rows.take_while(|it| it.1 == Part::Row).map(|(row, _)| row));
        let entries = rows.iter().flat_map(|row| &row.cells).filter(|it| !is_empty_cell(it));
        let largest = entries.map(|it| it.parse().unwrap_or(usize::MAX)).max()?;
        let side = rows.len();
        // The bands of one wide board may be parted by blank lines.
        let below = self.0[top..].iter().take(4 * width).filter(|it| it.1 == Part::Row);
        let is_one_board = below.take_while(|it| it.0.cells.len() == width).count() == width;
        (side > 3 && side < width && width.is_multiple_of(side) && largest <= side && !is_one_board)
            .then_some(side)
    }
}

/// The row with one entry for each cell, though they were typed with nothing between them.
fn unpacked<'a>(row: &Row<'a>) -> Row<'a> {
    let count = row.cells.len();
    let is_single = |it: &&&str| it.chars().count() == 1;
    let is_short_number = |entry: &str| entry.len() < 3 && entry.parse::<i8>().is_ok();
    let is_spaced = row.is_positional
        || count > 9
        || count > 3 && 2 * row.cells.iter().filter(is_single).count() > count
        || count > 3 && row.cells.iter().all(|it| is_short_number(it) || is_signed_clue(it))
        || count > 2
            && row.cells.iter().any(|it| is_signed_clue(it) && it.ends_with(['+', '×', '÷', '−']))
        || count > 2 && row.cells.iter().any(|it| it.len() == 1 && is_blank(it));
    let mut row = row.clone();
    if !is_spaced {
        row.cells =
            row.cells.iter().flat_map(|word| characters(word)).take(Row::MOST_CELLS).collect();
    }
    row
}

/// A slip of one letter is an error in a row. More make it a title, unless they can stand for
/// numbers.
fn part(row: &Row) -> Part {
    let (text, count) = (row.line.text, row.cells.len());
    let blanks = row.cells.iter().filter(|it| is_blank(it)).count();
    // No sentence has so many dots.
    let is_in_letters = !text.contains(char::is_numeric) && 4 * blanks > count;
    let last_letter = match count {
        4.. if is_in_letters => count,
        16 => 16,
        10..=Geometry::LARGEST_SOLVED => count - 9,
        _ => 0,
    };
    let is_word = |cell: &&&str| match letter(cell) {
        Some(letter) => letter > last_letter,
        None => cell.contains(char::is_alphabetic) && !is_empty_cell(cell) && !is_signed_clue(cell),
    };
    let is_date = text.split('-').map(str::len).eq([4, 2, 2]) && !text.contains('.');
    let (letters, filled) = (row.cells.iter().filter(is_word).count(), row.filled().1.len());
    match count {
        _ if is_rule(text) => Part::Rule,
        _ if filled == 0 && row.line.comment().is_none() => Part::Blank,
        _ if text.contains('=') && row.cells.iter().any(|it| letter(it).is_some()) => Part::Words,
        // Sixteen letters are likelier a title than a full row.
        _ if !text.contains(char::is_numeric) && !row.cells.iter().any(|it| is_empty_cell(it)) => {
            Part::Words
        }
        // Two numbers above a grid give its size.
        _ if count > 2 && letters <= usize::from(count > 3 && filled > 1) && !is_date => Part::Row,
        _ => Part::Words,
    }
}

/// The cells between upright rules, where those part the row evenly.
fn box_width(row: &Row) -> Option<usize> {
    let boxes = Vec::from_iter(row.line.text.split(is_bar).filter(|it| words(it).next().is_some()));
    let width = row.cells.len() / boxes.len().max(1);
    let holds = |text: &&str| {
        words(text).count() == width || words(text).flat_map(characters).count() == width
    };
    (!row.is_positional
        && boxes.len() > 1
        && width > 1
        && width * boxes.len() == row.cells.len()
        && boxes.iter().all(holds))
    .then_some(width)
}
