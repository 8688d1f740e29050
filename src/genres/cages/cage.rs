//! A cage, and the arithmetic of its clue.

use std::fmt;

use smallvec::SmallVec;

use super::fillings::Demand;
use crate::engine::genre::{Clue, Op, Ops, Spot};
use crate::engine::grid::{Cell, Digit, Grid, Partial};

pub type Cells = SmallVec<[Cell; 8]>;
pub type Numbers = SmallVec<[Digit; 16]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// In reading order.
    pub cells: Cells,
    /// `None` on one cell, and where nobody knows the sign.
    pub op: Option<Op>,
    /// `None` until the cage has a clue.
    pub target: Option<u64>,
    /// The sign is known, but not printed.
    pub hidden: bool,
    pub shape_locked: bool,
    pub clue_locked: bool,
}

impl Cage {
    pub fn new(cells: impl IntoIterator<Item = Cell>, op: Option<Op>, target: Option<u64>) -> Self {
        let mut cells: Cells = cells.into_iter().collect();
        cells.sort_unstable();
        let op = op.filter(|_| cells.len() > 1);
        Self { cells, op, target, hidden: false, shape_locked: false, clue_locked: false }
    }

    /// The cell in which the clue is printed.
    pub fn anchor(&self) -> Cell {
        self.cells[0]
    }

    pub fn is_given(&self) -> bool {
        self.cells.len() == 1
    }

    /// A locked clue would be lost with its cells, so either lock holds the shape.
    pub fn is_locked(&self) -> bool {
        self.shape_locked || self.clue_locked
    }

    pub fn printed_op(&self) -> Option<Op> {
        self.op.filter(|_| !self.hidden)
    }

    /// The operations that a solver must consider.
    pub fn readings(&self, long_minus_divide: bool) -> Ops {
        self.printed_op().map_or(ops_for(self.cells.len(), long_minus_divide), Ops::only)
    }

    /// `None` before the cage has a clue.
    pub fn demand(&self, long_minus_divide: bool) -> Option<Demand> {
        self.target.map(|target| Demand { readings: self.readings(long_minus_divide), target })
    }

    /// "12×", or nothing before the cage has a clue.
    pub fn text(&self) -> String {
        let mut text = self.target.map(|target| target.to_string()).unwrap_or_default();
        text.extend(self.printed_op().map(Op::sign));
        text
    }

    pub fn clue(&self) -> Clue {
        Clue { spot: Spot::Cell(self.anchor()), cells: self.cells.to_vec(), text: self.text() }
    }

    /// The cage's numbers, when all are known.
    pub fn numbers(&self, digits: &Partial) -> Option<Numbers> {
        self.cells.iter().map(|&cell| digits[cell]).collect()
    }

    #[inline]
    pub fn numbers_in(&self, grid: &Grid) -> Numbers {
        self.cells.iter().map(|&cell| grid[cell]).collect()
    }

    /// Whether the numbers meet the clue as printed.
    pub fn accepts(&self, numbers: &[Digit], long_minus_divide: bool) -> bool {
        let reaches = |op| result(op, numbers) == self.target;
        self.target.is_none() || self.readings(long_minus_divide).iter().any(reaches)
    }
}

/// "the 12× cage at r1c1".
impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.target {
            Some(_) => write!(f, "the {} cage at {}", self.text(), self.anchor()),
            None => write!(f, "the cage at {}", self.anchor()),
        }
    }
}

/// The operations that a cage of so many cells can have.
pub fn ops_for(cells: usize, long_minus_divide: bool) -> Ops {
    match cells {
        1 => Ops::only(Op::Add),
        2 => Ops::ALL,
        _ if long_minus_divide => Ops::ALL,
        _ => Ops::only(Op::Add).toggled(Op::Multiply),
    }
}

/// The target that the numbers reach, if it is a whole number that fits 64 bits. Minus and divide
/// start from the largest number.
pub fn result(op: Op, numbers: &[Digit]) -> Option<u64> {
    let each = || numbers.iter().map(|&number| u64::from(number));
    let product = || each().try_fold(1, u64::checked_mul);
    match op {
        Op::Add => Some(each().sum()),
        Op::Multiply => product(),
        Op::Subtract => (2 * each().max()?).checked_sub(each().sum()),
        Op::Divide => {
            let (top, product) = (each().max()?, product()?);
            (top * top).is_multiple_of(product).then(|| top * top / product)
        }
    }
}

/// The cells in groups that hang together edge to edge.
pub fn pieces(cells: &[Cell]) -> Vec<Cells> {
    let mut left = Cells::from_slice(cells);
    let mut pieces = Vec::new();
    while let Some(first) = left.pop() {
        let mut piece = Cells::from_slice(&[first]);
        let mut next = 0;
        while let Some(&from) = piece.get(next) {
            while let Some(place) = left.iter().position(|&cell| cell.touches(from)) {
                piece.push(left.swap_remove(place));
            }
            next += 1;
        }
        piece.sort_unstable();
        pieces.push(piece);
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_minus_and_divide_start_from_the_largest() {
        assert_eq!(result(Op::Subtract, &[1, 6, 2]), Some(3));
        assert_eq!(result(Op::Subtract, &[1, 3, 2]), Some(0));
        assert_eq!(result(Op::Subtract, &[4, 3, 2]), None);
        assert_eq!(result(Op::Divide, &[2, 8, 2]), Some(2));
        assert_eq!(result(Op::Divide, &[4, 6]), None);
    }

    #[test]
    fn a_product_beyond_64_bits_reaches_no_target() {
        assert_eq!(result(Op::Multiply, &[16; 16]), None);
    }
}
