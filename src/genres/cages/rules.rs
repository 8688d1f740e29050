//! What a cage's clue means on one board.

use smallvec::SmallVec;

use super::cage::{Cage, Filling};
use super::{CALCUDOKU, KILLER};
use crate::engine::latin::{self, Intercalate};
use crate::engine::{
    Alphabet, Cell, Digit, Error, ErrorKind, Grid, Houses, Kind, Number, Op, Ops, Options, Rng,
    Signs, Target, Work, are_distinct,
};
use crate::genres::givens::sudoku::layouts;

/// The largest board that can be opened and checked.
pub const MAX_SIZE: usize = 20;

/// A clue as a solver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CageClue {
    pub possible_ops: Ops,
    pub target: Target,
}

impl CageClue {
    /// That of a Killer cage with no sum: its digits need only differ.
    pub const DISTINCT: Self = Self { possible_ops: Ops::NONE, target: 0 };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageRules {
    pub houses: Houses,
    /// The operations in use, and so what a hidden sign may be. A printed sign may be another.
    pub ops: Ops,
    /// Minus and divide are allowed on more than two cells.
    pub long_minus_divide: bool,
    /// The board is finished, though cells are in no cage or cages have no clue.
    pub is_sparse: bool,
    /// The digits that a Killer prints in its cells, in reading order. No task changes them.
    pub givens: Vec<(Cell, Digit)>,
}

const KILLER_OPS: Ops = Ops::only(Op::DistinctSum);

impl CageRules {
    /// 1 to `size` in rows and columns, with the four operations.
    pub fn usual(size: usize) -> Self {
        Self::new(Houses::latin(size), Ops::BASIC)
    }

    pub fn killer(houses: Houses) -> Self {
        Self::new(houses, KILLER_OPS)
    }

    fn new(houses: Houses, ops: Ops) -> Self {
        Self { houses, ops, long_minus_divide: false, is_sparse: false, givens: Vec::new() }
    }

    /// Those of the Calcudoku that the options ask for.
    pub fn calcudoku(options: &Options) -> Result<Self, Error> {
        let mut rules = Self::usual(options.size);
        if !options.digits.is_empty() {
            rules.houses.alphabet =
                Alphabet::listed(&options.digits, options.size).map_err(ErrorKind::Digits)?;
        }
        rules.check_ops(options.ops)?;
        Ok(Self {
            ops: rules.ops.union(options.ops),
            long_minus_divide: options.long_minus_divide,
            ..rules
        })
    }

    #[inline]
    pub fn is_killer(&self) -> bool {
        self.ops == KILLER_OPS
    }

    pub fn kind(&self) -> Kind {
        if self.is_killer() { KILLER } else { CALCUDOKU }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.houses.size()
    }

    /// The operations that mean something with the board's numbers.
    pub fn meaningful_ops(&self) -> Ops {
        match self.houses.alphabet.least() {
            _ if self.is_killer() => KILLER_OPS,
            ..0 => Ops::BASIC,
            _ => Ops::SIGNED,
        }
    }

    /// For a Calcudoku.
    pub fn check_ops(&self, ops: Ops) -> Result<(), Error> {
        let meaningless = ops.without(self.meaningful_ops()).iter().next();
        meaningless.map_or(Ok(()), |op| Err(ErrorKind::NotWithNegatives(op).into()))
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

    /// The options, with those that the board's genre does not read set to suit it.
    pub fn fitted(&self, options: &Options) -> Options {
        match self.is_killer() {
            true => {
                Options { ops: self.ops, signs: Signs::Shown, max_target: None, ..options.clone() }
            }
            false => options.clone(),
        }
    }

    /// What a cage asks of its digits, if anything.
    #[inline]
    pub fn clue(&self, cage: &Cage) -> Option<CageClue> {
        let Some(target) = cage.target else {
            return (self.is_killer() && !cage.is_given()).then_some(CageClue::DISTINCT);
        };
        let possible_ops = cage.printed_op().map_or(self.ops_for(cage.cells.len()), Ops::only);
        Some(CageClue { possible_ops, target })
    }

    #[inline]
    pub fn values(&self, digits: &[Digit]) -> SmallVec<[Number; 16]> {
        let mut values = SmallVec::from_elem(0, digits.len());
        values
            .iter_mut()
            .zip(digits)
            .for_each(|(it, &digit)| *it = self.houses.alphabet.value(digit));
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

    /// Whether a Latin square also keeps any further houses, and the givens.
    fn admits(&self, square: &Grid) -> bool {
        self.givens.iter().all(|&(cell, digit)| square[cell] == digit)
            && self.houses.geometry.admits_latin(square)
    }

    /// Those whose flip every house and given survives.
    pub fn intercalates(&self, square: &Grid) -> Vec<Intercalate> {
        let mut all = latin::intercalates(square);
        all.retain(|flip| !self.is_killer() || self.admits(&flip.flipped(square)));
        all
    }

    /// As `latin::switched`, if one of a few tries keeps every house and given.
    pub fn switched(&self, square: &Grid, cell: Cell, rng: &mut Rng) -> Option<Grid> {
        (0..12).map(|_| latin::switched(square, cell, rng)).find(|other| self.admits(other))
    }

    /// One that keeps the houses. For a Calcudoku it is uniform.
    pub fn random_square(&self, work: &mut Work) -> Result<Grid, Error> {
        match self.is_killer() {
            true => layouts::random_answer(&self.houses, work),
            false => Ok(latin::sample(self.size(), work.rng)),
        }
    }
}
