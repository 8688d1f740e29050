//! Sudoku as lines, grids and the files of its programs.

mod grid;
mod line;
mod marks;
mod open_sudoku;
mod sdk;
mod sheet;
mod symbols;

use super::reader::{Format, Read};
use crate::engine::GIVEN;

pub const LINE: Format = Format {
    name: Some("sudoku-line"),
    read: Read::Lines(line::read),
    holds: &[GIVEN],
    write: line::write,
};
pub const GRID: Format = Format {
    name: Some("sudoku-grid"),
    read: Read::Passage { recognises: grid::recognises, read: grid::read },
    holds: &[GIVEN],
    write: grid::write,
};
pub const PENCIL_MARKS: Format = Format::read_only(
    "pencil-marks",
    Read::Passage { recognises: marks::recognises, read: marks::read },
);
pub const SDK: Format = Format::read_only("sdk", Read::File(sdk::read));
pub const OPEN_SUDOKU: Format = Format::read_only("opensudoku", Read::File(open_sudoku::read));
