//! A place on a board.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell, counted from 0. Cells sort in reading order, print as `r1c1` and are saved as a pair.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(u8, u8)", into = "(u8, u8)")]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        debug_assert!(row <= u8::MAX as usize && col <= u8::MAX as usize);
        Self { row: row as u8, col: col as u8 }
    }

    /// The cell at `index` in reading order.
    pub const fn at(index: usize, size: usize) -> Self {
        Self::new(index / size, index % size)
    }

    /// Every cell of a board, in reading order.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).map(move |col| Self::new(row, col)))
    }

    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub const fn col(self) -> usize {
        self.col as usize
    }

    pub const fn index(self, size: usize) -> usize {
        self.row() * size + self.col()
    }

    pub const fn is_within(self, size: usize) -> bool {
        self.row() < size && self.col() < size
    }

    /// The cell so many rows down and columns to the right, if that is on the board.
    pub fn offset(self, down: isize, right: isize, size: usize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let col = self.col().checked_add_signed(right)?;
        (row < size && col < size).then(|| Self::new(row, col))
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(self, size: usize) -> impl Iterator<Item = Self> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, right)| self.offset(down, right, size))
    }

    /// Each cell with each that is one of these moves, down and to the right, away.
    pub fn pairs_apart(moves: &[(isize, isize)], size: usize) -> Vec<[Self; 2]> {
        let mut pairs = Vec::new();
        for cell in Self::all(size) {
            let others = moves.iter().filter_map(|&(down, right)| cell.offset(down, right, size));
            pairs.extend(others.map(|other| [cell, other]));
        }
        pairs
    }

    pub fn touches(self, other: Self) -> bool {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col()) == 1
    }

    pub fn shares_line(self, other: Self) -> bool {
        self.row == other.row || self.col == other.col
    }
}

impl From<(u8, u8)> for Cell {
    fn from((row, col): (u8, u8)) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for (u8, u8) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.col() + 1)
    }
}
