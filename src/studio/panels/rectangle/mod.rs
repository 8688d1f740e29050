//! Two ways to start a Sudoku: from its first rows, and from the twelve 4x4 grids.

mod picture;
mod rows;
mod small;
#[cfg(test)]
mod tests;

pub use rows::RectangleView;
pub use small::SmallGridsView;

use crate::engine::{Board, BoxShape, Grid, Houses, Partial, Puzzle};
use crate::genres::SUDOKU;

/// A Sudoku that prints `givens`, with `answer` as its draft.
fn sudoku(shape: BoxShape, givens: &Partial, answer: &Grid) -> Puzzle {
    let mut board = Board::blank(SUDOKU, Houses::boxed(shape));
    board.clues.givens = givens.clone();
    board.answered(answer).into()
}
