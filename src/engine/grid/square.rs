//! One value for each cell of a board.

use std::ops::{Index, IndexMut};

use super::{Cell, Digit, Digits, Transform};

/// A square array in reading order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square<T> {
    size: usize,
    values: Vec<T>,
}

/// A digit in every cell.
pub type Grid = Square<Digit>;
/// Digits in some cells.
pub type Partial = Square<Option<Digit>>;
/// What each cell may still hold.
pub type Candidates = Square<Digits>;

impl<T> Square<T> {
    pub fn from_fn(size: usize, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size * size);
        values.extend(Cell::all(size).map(value));
        Self { size, values }
    }

    /// `values` are in reading order.
    pub fn from_values(size: usize, values: Vec<T>) -> Self {
        assert_eq!(values.len(), size * size);
        Self { size, values }
    }

    /// `None` unless there are as many values in each row as there are rows.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Option<Self> {
        let size = rows.len();
        let is_square = size > 0 && rows.iter().all(|row| row.len() == size);
        is_square.then(|| Self { size, values: rows.into_iter().flatten().collect() })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size)
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Square<U> {
        Square { size: self.size, values: self.values.iter().map(change).collect() }
    }
}

impl<T: Copy> Square<T> {
    pub fn filled(size: usize, value: T) -> Self {
        Self { size, values: vec![value; size * size] }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        Cell::all(self.size).zip(self.values.iter().copied())
    }

    pub fn to_rows(&self) -> Vec<Vec<T>> {
        self.rows().map(<[T]>::to_vec).collect()
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let mut turned = self.clone();
        for (cell, value) in self.iter() {
            turned[transform.apply(cell, self.size)] = value;
        }
        turned
    }
}

impl Grid {
    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        Cell::all(self.size).filter(|&cell| self[cell] != other[cell]).collect()
    }

    /// The digits of these cells alone.
    pub fn only(&self, cells: &[Cell]) -> Partial {
        Partial::from_fn(self.size, |cell| cells.contains(&cell).then(|| self[cell]))
    }

    pub fn to_partial(&self) -> Partial {
        self.map(|&digit| Some(digit))
    }
}

impl Candidates {
    /// `digits` are in reading order.
    pub fn from_slice(digits: &[Digits]) -> Self {
        Self::from_values(digits.len().isqrt(), digits.to_vec())
    }

    /// The cells with more than one candidate.
    pub fn open_cells(&self) -> Vec<Cell> {
        self.iter().filter(|(_, digits)| digits.is_open()).map(|(cell, _)| cell).collect()
    }
}

impl Partial {
    /// That each known cell holds its digit, as a solver takes assumptions.
    pub fn assumptions(&self) -> Vec<(Cell, Digits)> {
        self.known().map(|(cell, digit)| (cell, Digits::only(digit))).collect()
    }

    /// The grid, when no cell is empty.
    pub fn complete(&self) -> Option<Grid> {
        let values = self.values.iter().copied().collect::<Option<_>>()?;
        Some(Square { size: self.size, values })
    }

    pub fn agrees_with(&self, grid: &Grid) -> bool {
        self.known().all(|(cell, digit)| grid[cell] == digit)
    }

    /// The cells that hold a digit.
    pub fn known(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.iter().filter_map(|(cell, digit)| Some((cell, digit?)))
    }
}

impl<T> Index<Cell> for Square<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[cell.index(self.size)]
    }
}

impl<T> IndexMut<Cell> for Square<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell.index(self.size)]
    }
}
