//! Sudoku rectangles: grids whose first rows are filled. Completing one needs no search.
//!
//! The method and the theorem on heights are from "Sudoku Rectangle Completion" by Mohammad
//! Mahdian and Ebadollah S. Mahmoodian.

mod complete;
mod heights;
mod matching;
#[cfg(test)]
mod tests;

pub use complete::*;
pub use heights::*;
pub use matching::{Set, peel};

use crate::engine::{BoxShape, Cell, Digit, Houses, Partial};

/// A Sudoku with its first rows filled and the rest empty. Its numbers may clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rectangle {
    shape: BoxShape,
    /// Each holds as many numbers as a box has cells, from 1 up to that many.
    rows: Vec<Vec<Digit>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotARectangle {
    NoBoxes,
    /// The givens are not whole rows from the top.
    Ragged {
        empty: Cell,
        given: Cell,
    },
}

impl Rectangle {
    /// No row may be longer or shorter than a box has cells, or hold a higher number.
    pub fn new(shape: BoxShape, rows: Vec<Vec<Digit>>) -> Self {
        Self { shape, rows }
    }

    pub fn from_givens(houses: &Houses, givens: &Partial) -> Result<Self, NotARectangle> {
        let shape = houses.geometry.plain_boxes().ok_or(NotARectangle::NoBoxes)?;
        let rows: Vec<Vec<Digit>> =
            givens.rows().map_while(|row| row.iter().copied().collect()).collect();
        let gap = givens.iter().find(|(_, digit)| digit.is_none());
        let stray = givens.known().find(|(cell, _)| cell.row() >= rows.len());
        match gap.zip(stray) {
            None => Ok(Self { shape, rows }),
            Some(((empty, _), (given, _))) => Err(NotARectangle::Ragged { empty, given }),
        }
    }

    pub fn shape(&self) -> BoxShape {
        self.shape
    }

    pub fn size(&self) -> usize {
        self.shape.height * self.shape.width
    }

    pub fn houses(&self) -> Houses {
        Houses::boxed(self.shape)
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
