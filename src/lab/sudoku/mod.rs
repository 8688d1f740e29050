//! Experiments on Sudoku.

mod bounds;
mod rectangles;
mod small;

pub use small::{SmallGrid, small_grids};

use super::Experiment;

pub const ALL: &[Experiment] = &[small::SUDOKU4, rectangles::RECTANGLES, bounds::BOUNDS];
