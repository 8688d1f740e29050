//! The rules of one board: its houses, and what a cage's clue means there.

use smallvec::SmallVec;

use super::{Cage, Filling};
use crate::engine::grid::{Digit, Grid, Houses, Number};
use crate::engine::op::{Op, Ops, Target, are_distinct};

/// The largest board with cages that can be opened and checked.
pub const MAX_CAGED_SIZE: usize = 20;

/// A clue as a solver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CageClue {
    pub possible_ops: Ops,
    pub target: Target,
}

impl CageClue {
    /// The clue of a Killer cage with no sum: its digits need only differ.
    pub const DISTINCT: Self = Self { possible_ops: Ops::NONE, target: 0 };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub houses: Houses,
    /// The operations in use, and so what a hidden sign may be. A printed sign may be another.
    pub ops: Ops,
    /// Minus and divide are allowed on more than two cells.
    pub long_minus_divide: bool,
    /// The board is finished, though cells are in no cage or cages have no clue.
    pub is_sparse: bool,
}

impl Rules {
    pub fn new(houses: Houses, ops: Ops) -> Self {
        Self { houses, ops, long_minus_divide: false, is_sparse: false }
    }

    /// Whether every cage is a sum of different numbers, and so prints no sign.
    #[inline]
    pub fn forbids_repeats(&self) -> bool {
        self.ops == Ops::only(Op::DistinctSum)
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.houses.size()
    }

    /// The operations that mean something with the board's numbers.
    pub fn meaningful_ops(&self) -> Ops {
        match self.houses.alphabet.least() {
            _ if self.forbids_repeats() => self.ops,
            ..0 => Ops::BASIC,
            _ => Ops::SIGNED,
        }
    }

    /// Those of the operations that suit a cage of so many cells.
    #[inline]
    pub fn suiting(&self, ops: Ops, cells: usize) -> Ops {
        const FOR_TWO: Ops = Ops::only(Op::Modulo);
        const SHORT: Ops = FOR_TWO.union(Ops::only(Op::Subtract)).union(Ops::only(Op::Divide));
        match cells {
            1 => Ops::only(Op::Add),
            2 => ops,
            _ => ops.without(if self.long_minus_divide { FOR_TWO } else { SHORT }),
        }
    }

    /// The operations in use that a cage of so many cells can have.
    #[inline]
    pub fn ops_for(&self, cells: usize) -> Ops {
        self.suiting(self.ops, cells)
    }

    /// Whether a cage of so many cells could print the sign, in use or not.
    pub fn can_print(&self, op: Op, cells: usize) -> bool {
        self.suiting(self.meaningful_ops(), cells).contains(op)
    }

    /// What a cage asks of its digits, if anything.
    #[inline]
    pub fn clue(&self, cage: &Cage) -> Option<CageClue> {
        let Some(target) = cage.target else {
            return (self.forbids_repeats() && !cage.is_given()).then_some(CageClue::DISTINCT);
        };
        let possible_ops = cage.printed_op().map_or(self.ops_for(cage.cells.len()), Ops::only);
        Some(CageClue { possible_ops, target })
    }

    #[inline]
    pub fn values(&self, digits: &[Digit]) -> SmallVec<[Number; 16]> {
        let mut values = SmallVec::from_elem(0, digits.len());
        for (value, &digit) in values.iter_mut().zip(digits) {
            *value = self.houses.alphabet.value(digit);
        }
        values
    }

    /// The target that a setter would print for these digits.
    #[inline]
    pub fn result(&self, op: Op, digits: &[Digit]) -> Option<Target> {
        op.evaluate(&self.values(digits))
    }

    #[inline]
    pub fn reaches(&self, op: Op, digits: &[Digit], target: Option<Target>) -> bool {
        target.is_some_and(|target| op.reaches(&self.values(digits), target))
    }

    /// An operation with which these digits meet the clue as printed.
    #[inline]
    pub fn op_that_meets(&self, clue: CageClue, digits: &[Digit]) -> Option<Op> {
        let values = self.values(digits);
        clue.possible_ops.iter().find(|op| op.reaches(&values, clue.target))
    }

    /// Whether the digits meet the cage as printed.
    pub fn accepts(&self, cage: &Cage, digits: &Filling) -> bool {
        match self.clue(cage) {
            None => true,
            Some(CageClue::DISTINCT) => are_distinct(digits),
            Some(clue) => self.op_that_meets(clue, digits).is_some(),
        }
    }

    pub fn holds(&self, cage: &Cage, grid: &Grid) -> bool {
        self.accepts(cage, &cage.digits_in(grid))
    }
}
