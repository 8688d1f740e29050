//! What a cage's clue means on one board.

use super::cage::{Cage, Numbers};
use crate::engine::{Digit, Grid, Houses, Op, Ops};

/// The largest board that can be opened and checked.
pub const MAX_SIZE: usize = 20;

/// A clue as a solver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CageClue {
    pub possible_ops: Ops,
    pub target: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageRules {
    pub houses: Houses,
    /// The operations of the board, and so what a hidden sign may be.
    pub ops: Ops,
    /// Minus and divide are allowed on more than two cells.
    pub long_minus_divide: bool,
    /// The board is finished, though cells are in no cage or cages have no clue.
    pub is_sparse: bool,
}

impl CageRules {
    /// 1 to `size` in rows and columns, with the four operations.
    pub fn usual(size: usize) -> Self {
        Self {
            houses: Houses::latin(size),
            ops: Ops::BASIC,
            long_minus_divide: false,
            is_sparse: false,
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.houses.size()
    }

    /// The operations that a cage of so many cells can have.
    #[inline]
    pub fn ops_for(&self, cells: usize) -> Ops {
        match cells {
            1 => Ops::only(Op::Add),
            _ if cells == 2 || self.long_minus_divide => self.ops,
            _ => self.ops.intersection(Ops::only(Op::Add).toggled(Op::Multiply)),
        }
    }

    /// The cage's clue as a solver sees it, once it has one.
    #[inline]
    pub fn clue(&self, cage: &Cage) -> Option<CageClue> {
        let possible_ops = cage.printed_op().map_or(self.ops_for(cage.cells.len()), Ops::only);
        cage.target.map(|target| CageClue { possible_ops, target })
    }

    pub fn values(&self, digits: &[Digit]) -> Vec<u8> {
        digits.iter().map(|&digit| self.houses.alphabet.value(digit)).collect()
    }

    /// The target that these digits reach.
    #[inline]
    pub fn result(&self, op: Op, digits: &[Digit]) -> Option<u64> {
        let values = self.houses.alphabet.values();
        op.evaluate(digits.iter().map(|&digit| values[usize::from(digit)].into()))
    }

    /// An operation with which these digits meet the clue as printed.
    #[inline]
    pub fn op_that_meets(&self, clue: CageClue, digits: &Numbers) -> Option<Op> {
        clue.possible_ops.iter().find(|&op| self.result(op, digits) == Some(clue.target))
    }

    /// Whether the digits meet the clue as printed. A cage with no clue takes any.
    pub fn accepts(&self, cage: &Cage, digits: &Numbers) -> bool {
        self.clue(cage).is_none_or(|clue| self.op_that_meets(clue, digits).is_some())
    }

    pub fn holds(&self, cage: &Cage, grid: &Grid) -> bool {
        self.accepts(cage, &cage.numbers_in(grid))
    }
}
