//! A Doppelblock written as it is printed.

use crate::engine::{Cell, CluePosition, Puzzle};
use crate::files::formats::heading::Heading;
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::genres::DOPPELBLOCK;

pub fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    if to != TextFormat::Text || puzzle.kind != DOPPELBLOCK {
        return None;
    }
    let size = puzzle.size();
    let entry = |position| match (position, puzzle.value_at(position)) {
        (_, None) => format!("{:>3}", "."),
        (CluePosition::Cell(_), Some(0)) => format!("{:>3}", "X"),
        (_, Some(value)) => format!(" {value:>2}"),
    };
    let sums = String::from_iter((0..size).map(CluePosition::Column).map(entry));
    let mut text = format!("{}\n     {sums}", Heading::of(puzzle));
    for row in 0..size {
        let cells = (0..size).map(|col| entry(CluePosition::Cell(Cell::new(row, col))));
        text += &format!("\n{} |{}", entry(CluePosition::Row(row)), String::from_iter(cells));
    }
    Some(Ok(text))
}
