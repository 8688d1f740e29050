//! A Sudoku board, finished or half-drawn.

use crate::engine::grid::{BoxShape, Houses, Partial};
use crate::genres::givens::Sheet;

/// The largest board that can be opened, for the rectangle in its first rows.
pub const MAX_SIZE: usize = 100;
/// The largest board that can be solved.
pub const MAX_SOLVED: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    pub(super) sheet: Sheet,
}

impl Sudoku {
    /// A box has as many cells as a row of `givens`, whose digits run from 1 to that number.
    pub fn new(shape: BoxShape, givens: Partial) -> Self {
        debug_assert_eq!(shape.height * shape.width, givens.size());
        Self {
            sheet: Sheet::new(
                Houses { size: givens.size(), boxes: Some(shape), blocks: 0 },
                givens,
            ),
        }
    }

    pub(super) fn shape(&self) -> BoxShape {
        self.sheet.houses.boxes.expect("a Sudoku has boxes")
    }
}

/// The squarest box that tiles the board, lying on its long side.
pub(super) fn usual_shape(size: usize) -> Option<BoxShape> {
    let height =
        (2..=size.min(MAX_SIZE).isqrt()).rev().find(|height| size.is_multiple_of(*height))?;
    Some(BoxShape { height, width: size / height })
}

/// The shape, or else the usual one, if a board can have it.
pub(super) fn checked_shape(size: usize, shape: Option<BoxShape>) -> Result<BoxShape, String> {
    if !(2..=MAX_SIZE).contains(&size) {
        return Err(format!("a Sudoku is from 2 to {MAX_SIZE} cells wide, not {size}"));
    }
    match shape.or(usual_shape(size)) {
        None => Err(format!("no boxes tile a {size}x{size} Sudoku")),
        Some(BoxShape { height, width }) if height.checked_mul(width) != Some(size) => {
            Err(format!("a box of a {size}x{size} Sudoku has {size} cells, not {height}x{width}"))
        }
        Some(shape) => Ok(shape),
    }
}
