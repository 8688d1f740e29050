//! Two ways to start a Sudoku: from its first rows, and from the twelve 4x4 grids.

mod picture;
mod rows;
mod small;
#[cfg(test)]
mod tests;

pub use rows::RectangleView;
pub use small::SmallGridsView;

use crate::engine::genre::{Draft, Genre};
use crate::engine::grid::{BoxShape, Grid, Partial};
use crate::genres::givens::sudoku::Sudoku;
use crate::genres::puzzle::Puzzle;

/// A Sudoku that prints `givens`, with `answer` as its draft.
fn sudoku(shape: BoxShape, givens: &Partial, answer: &Grid) -> Puzzle {
    Sudoku::new(shape, givens.clone()).with_draft(Draft::of(answer)).into()
}
