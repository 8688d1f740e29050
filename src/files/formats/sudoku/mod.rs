//! Sudoku as one line, as a typed grid and as a play link.

mod grids;
mod link;
mod row;
#[cfg(test)]
mod tests;

use super::TextFormat;
use super::genre::{Confidence, Formats, not_for_keen};
use super::lines::lines;
use super::sudokupad::{self, Drawing};
use crate::engine::{BoxShape, Digit, Partial, Puzzle};
use crate::files::bank::Notes;
use crate::files::validate;
use crate::genres::SUDOKU;

pub const FORMATS: Formats = Formats { kind: SUDOKU, sniff, read: grids::read, write };

fn sniff(text: &str) -> Confidence {
    let is_certain = |line: &str| {
        row::heading(line).is_some()
            || sudokupad::is_ours(SUDOKU.key, line)
            || row::whole_board(line).is_some_and(row::is_unmistakable)
    };
    if lines(text).any(|line| line.comment().is_none() && is_certain(line.text)) {
        Confidence::Certain
    } else if grids::is_likely(text) {
        Confidence::Likely
    } else {
        Confidence::No
    }
}

fn write(puzzle: &Puzzle, format: TextFormat, notes: &Notes) -> Result<String, String> {
    let (givens, shape) = (
        puzzle.givens(),
        validate::box_shape(puzzle.size(), puzzle.houses().geometry.box_shape())?,
    );
    match format {
        TextFormat::Text => {
            Ok(one_line(&givens, shape).unwrap_or_else(|| ruled_grid(&givens, shape)))
        }
        TextFormat::Link => sudokupad::link(puzzle, &Drawing::default(), notes),
        TextFormat::Keen => Err(not_for_keen(SUDOKU)),
    }
}

/// Only for a board that the line alone gives back. Programs agree on it up to 9x9.
fn one_line(givens: &Partial, shape: BoxShape) -> Option<String> {
    let symbol =
        |given: &Option<Digit>| given.map_or(Some('.'), |digit| char::from_digit(digit.into(), 10));
    let line: String = givens.values().iter().map(symbol).collect::<Option<_>>()?;
    let is_plain = givens.size() <= 9 && BoxShape::usual(givens.size()) == Some(shape);
    (is_plain && row::whole_board(&line).is_some_and(row::is_unmistakable)).then_some(line)
}

fn ruled_grid(givens: &Partial, BoxShape { height, width }: BoxShape) -> String {
    let size = givens.size();
    let wide = size.to_string().len();
    let entry = |given: &Option<Digit>| {
        format!("{:>wide$}", given.map_or(".".into(), |digit| digit.to_string()))
    };
    let in_box = |givens: &[Option<Digit>]| Vec::from_iter(givens.iter().map(entry)).join(" ");
    let rows = Vec::from_iter(
        givens.rows().map(|row| Vec::from_iter(row.chunks(width).map(in_box)).join(" | ")),
    );
    let rule = vec!["-".repeat(width * (wide + 1) - 1); height].join("-+-");
    let bands = Vec::from_iter(rows.chunks(height).map(|band| band.join("\n")));
    format!("Sudoku {size}x{size}, boxes {height}x{width}\n{}", bands.join(&format!("\n{rule}\n")))
}
