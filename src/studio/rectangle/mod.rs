//! Two ways to start a Sudoku: from its first rows, and from the twelve 4x4 grids.

mod picture;
mod rows;
mod small;
#[cfg(test)]
mod tests;

pub use rows::RectangleView;
pub use small::SmallGridsView;

use crate::genre::Draft;
use crate::grid::{BoxShape, Grid, Partial};
use crate::puzzle::{Kind, Puzzle};

/// A Sudoku that prints `givens`, with `answer` as its draft.
fn sudoku(shape: BoxShape, givens: &Partial, answer: &Grid) -> Puzzle {
    let record = serde_json::json!({"size": givens.size(), "box": [shape.height, shape.width], "givens": crate::genre::placements(givens)});
    Kind::from_key("sudoku")
        .unwrap()
        .read_record(record)
        .unwrap()
        .unwrap()
        .with_draft(Draft::of(answer))
}
