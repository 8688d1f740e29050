//! Sudoku as lines, grids and the files of its programs.

mod grid;
mod line;
mod marks;
mod open_sudoku;
mod sdk;
mod symbols;

pub use grid::write as write_grid;
pub use symbols::sketch;

use super::reader::{Format, Read};
use crate::engine::GIVEN;

pub const LINE: Format = Format {
    name: Some("sudoku-line"),
    read: Read::Lines(line::read),
    holds: &[GIVEN],
    write: line::write,
};
pub const PENCIL_MARKS: Format = Format::read_only(
    "pencil-marks",
    Read::Passage { recognises: marks::recognises, read: marks::read },
);
pub const SDK: Format = Format::read_only("sdk", Read::File(sdk::read));
pub const OPEN_SUDOKU: Format = Format::read_only("opensudoku", Read::File(open_sudoku::read));
