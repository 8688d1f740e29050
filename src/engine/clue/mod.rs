//! What a board prints, as data.

mod op;

pub use op::{Notation, Op, Ops, Target, are_distinct};

use std::fmt;

use super::grid::{Cell, Symbol, Transform};

/// A place where a clue can stand. Any cell of a cage stands for the cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CluePosition {
    Cell(Cell),
    /// Left of a row.
    Row(usize),
    /// Above a column.
    Column(usize),
}

impl CluePosition {
    pub fn cell(self) -> Option<Cell> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }

    /// The cell itself, or the cells of the line.
    pub fn cells(self, size: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..if self.cell().is_some() { 1 } else { size }).map(move |place| match self {
            Self::Cell(cell) => cell,
            Self::Row(row) => Cell::new(row, place),
            Self::Column(col) => Cell::new(place, col),
        })
    }

    pub fn transformed(self, transform: Transform, size: usize) -> Self {
        let mut cells = self.cells(size).map(|cell| transform.apply(cell, size));
        match (cells.next().unwrap_or_default(), cells.next()) {
            (only, None) => Self::Cell(only),
            (first, Some(second)) if first.row() == second.row() => Self::Row(first.row()),
            (first, Some(_)) => Self::Column(first.col()),
        }
    }
}

/// What a clue says. It displays as the board prints it: `12×`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKind {
    Given(Symbol),
    /// What the digits between the blocks of a line add up to.
    Sum(u32),
    /// `op` is the sign as printed. A cage that is still being drawn has no target.
    Cage {
        target: Option<Target>,
        op: Option<Op>,
    },
}

impl ClueKind {
    /// As the board prints it.
    pub fn label(self, notation: Notation) -> String {
        match self {
            Self::Cage { target, op: Some(op) } => {
                format!("{}{}", Self::Cage { target, op: None }, notation.sign(op))
            }
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for ClueKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(symbol) => write!(f, "{symbol}"),
            Self::Sum(sum) => write!(f, "{sum}"),
            Self::Cage { target, op } => {
                target.iter().try_for_each(|target| write!(f, "{target}"))?;
                op.iter().try_for_each(|op| f.write_str(op.sign()))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub position: CluePosition,
    pub kind: ClueKind,
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
}

/// The cells that some clues speak of.
pub fn cells_of(clues: &[Clue]) -> Vec<Cell> {
    clues.iter().flat_map(|clue| clue.cells.iter().copied()).collect()
}
