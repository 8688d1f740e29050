//! What a board prints. Each type of clue has a file of its own.

pub mod between_blocks;
pub mod cage;
mod clue_type;
mod further;
pub mod given;
mod rules;
mod site;
mod types;

pub use cage::{Cage, Cells, Filling, pieces};
pub use clue_type::{ClueType, Phrase, Term};
pub use further::*;
pub use rules::{CageClue, MAX_CAGED_SIZE, Rules};
pub use site::Site;
pub use types::{DIFFERENCE, DISTINCT, FURTHER_TYPES, RATIO};

use std::fmt;

use super::grid::{Cell, Symbol, Transform};
use super::op::{Notation, Op, Target};

pub const GIVEN: &dyn ClueType = &given::Given;
pub const CAGE: &dyn ClueType = &cage::CageType;
pub const BETWEEN_BLOCKS: &dyn ClueType = &between_blocks::BetweenBlocks;
pub const FURTHER: &dyn ClueType = &AnyFurther;

/// What a given or a sum says: the digit in a cell, or the total of a line.
pub type Value = u32;

/// A place where a clue can be typed. Any cell of a cage stands for the cage.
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
    Further(&'static FurtherType, Values),
}

impl ClueKind {
    pub fn clue_type(self) -> &'static dyn ClueType {
        match self {
            Self::Given(_) => GIVEN,
            Self::Sum(_) => BETWEEN_BLOCKS,
            Self::Cage { .. } => CAGE,
            Self::Further(..) => FURTHER,
        }
    }

    pub fn is_cage(self) -> bool {
        matches!(self, Self::Cage { .. })
    }

    pub fn is_further(self) -> bool {
        matches!(self, Self::Further(..))
    }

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
            Self::Further(clue_type, Values::NONE) => f.write_str(clue_type.name),
            Self::Further(clue_type, values) => write!(f, "{} {values}", clue_type.name),
            Self::Cage { target, op } => {
                target.iter().try_for_each(|target| write!(f, "{target}"))?;
                op.iter().try_for_each(|op| f.write_str(op.sign()))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Where it is typed or, for a further clue, its first cell. Several clues may share one.
    pub position: CluePosition,
    pub kind: ClueKind,
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
}

/// The cells that some clues speak of.
pub fn cells_of(clues: &[Clue]) -> Vec<Cell> {
    clues.iter().flat_map(|clue| clue.cells.iter().copied()).collect()
}
