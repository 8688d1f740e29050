//! Sudoku rectangles: grids whose first rows are filled. Completing one needs no search.
//!
//! The method and the theorem on heights are from "Sudoku Rectangle Completion" by Mohammad
//! Mahdian and Ebadollah S. Mahmoodian.

mod complete;
mod heights;
mod matching;
#[cfg(test)]
mod tests;
mod typed;

pub use complete::{Attempt, Obstacle, Shortage, Stage};
pub use heights::{MAX_BOX, counterexample, failing_heights, guarantee, random_rectangle};
pub use matching::{Set, peel};
pub use typed::{Typed, box_for, rows_in, write_rows};

use crate::engine::genre::Refusal;
use crate::engine::grid::{BoxShape, Cell, Digit, Houses, Partial};

/// A Sudoku with its first rows filled and the rest empty. Its numbers may clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangle {
    shape: BoxShape,
    /// Each holds as many numbers as a box has cells, from 1 up to that many.
    rows: Vec<Vec<Digit>>,
}

impl Rectangle {
    /// Refuses a board without boxes, and givens that are not whole rows from the top.
    pub fn from_givens(houses: Houses, givens: &Partial) -> Result<Self, Refusal> {
        let Some(shape) = houses.boxes else {
            return Err(Refusal::new("Only a Sudoku can be completed as a rectangle."));
        };
        let rows: Vec<Vec<Digit>> =
            givens.rows().map_while(|row| row.iter().copied().collect()).collect();
        let gap = givens.iter().find(|(_, digit)| digit.is_none());
        let stray = givens.known().find(|(cell, _)| cell.row() >= rows.len());
        match gap.zip(stray) {
            None => Ok(Self { shape, rows }),
            Some(((gap, _), (stray, _))) => Err(Refusal::at(
                format!(
                    "The givens must fill whole rows from the top, but {gap} is empty and {stray} is given."
                ),
                vec![gap, stray],
            )),
        }
    }

    pub fn shape(&self) -> BoxShape {
        self.shape
    }

    pub fn size(&self) -> usize {
        self.shape.height * self.shape.width
    }

    pub fn houses(&self) -> Houses {
        Houses { size: self.size(), boxes: Some(self.shape), blocks: 0 }
    }

    pub fn rows(&self) -> &[Vec<Digit>] {
        &self.rows
    }

    pub fn givens(&self) -> Partial {
        Partial::from_fn(self.size(), |cell| self.digit(cell))
    }

    fn digit(&self, cell: Cell) -> Option<Digit> {
        self.rows.get(cell.row()).map(|row| row[cell.col()])
    }
}
