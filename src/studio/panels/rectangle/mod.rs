//! Two ways to start a Sudoku: from its first rows, and from the twelve 4x4 grids.

mod picture;
mod rows;
mod small;
#[cfg(test)]
mod tests;

pub use rows::RectangleView;
pub use small::SmallGridsView;

use crate::engine::Houses;
use crate::engine::{BoxShape, Grid, Partial, Puzzle};
use crate::genres::givens::{GivensPuzzle, sudoku};

/// A Sudoku that prints `givens`, with `answer` as its draft.
fn sudoku(shape: BoxShape, givens: &Partial, answer: &Grid) -> Puzzle {
    let board = GivensPuzzle { givens: givens.clone(), ..sudoku::blank(Houses::boxed(shape)) };
    Puzzle::from(board).with_answer(answer)
}
