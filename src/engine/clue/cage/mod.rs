//! The cage: cells whose numbers make a target. `Rules` says what that means on one board, and the
//! kernel in `solver/cages` narrows by it.

pub mod draw;
mod outline;

use smallvec::SmallVec;

use super::{Clue, ClueKind, CluePosition, ClueType, Phrase, Surroundings};
use crate::engine::grid::{Cell, Digit, Grid, Partial, Square};
use crate::engine::op::{Notation, Op, Ops, Target};

pub struct CageType;

impl ClueType for CageType {
    fn key(&self) -> &'static str {
        "cage"
    }

    fn is_broken(
        &self,
        clue: &Clue,
        digits: &Partial,
        Surroundings { rules, .. }: Surroundings,
    ) -> bool {
        let ClueKind::Cage { target, op } = clue.kind else { return false };
        let cage = Cage::new(clue.cells.iter().copied(), op, target);
        cage.digits(digits).is_some_and(|filling| !rules.accepts(&cage, &filling))
    }

    fn name(&self, clue: &Clue, notation: Notation) -> Phrase {
        let phrase = match clue.kind {
            ClueKind::Cage { target: None, .. } => Phrase::new("cage-without-clue"),
            kind => Phrase::new("cage").printed("clue", kind.label(notation)),
        };
        phrase.cell("cell", clue.cells[0])
    }
}

pub type Cells = SmallVec<[Cell; 8]>;
/// The digit in each cell of a cage.
pub type Filling = SmallVec<[Digit; 16]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage {
    /// In reading order.
    pub cells: Cells,
    /// `None` on one cell, and where nobody knows the sign.
    pub op: Option<Op>,
    /// `None` until the cage has a clue.
    pub target: Option<Target>,
    /// The sign is known, but not printed.
    pub hidden: bool,
    pub shape_locked: bool,
    pub clue_locked: bool,
}

impl Cage {
    pub fn new(
        cells: impl IntoIterator<Item = Cell>,
        op: Option<Op>,
        target: Option<Target>,
    ) -> Self {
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

    /// It is one cell, with a clue.
    pub fn gives_digit(&self) -> bool {
        self.is_given() && self.target.is_some()
    }

    /// Its cells do not all hang together, which only a Killer allows.
    pub fn is_in_pieces(&self) -> bool {
        pieces(&self.cells).len() > 1
    }

    /// A locked clue would be lost with its cells, so either lock holds the shape.
    pub fn is_locked(&self) -> bool {
        self.shape_locked || self.clue_locked
    }

    /// Whether it has an operation, and one that prints a sign.
    pub fn has_sign(&self) -> bool {
        self.op.is_some_and(|op| Ops::SIGNED.contains(op))
    }

    pub fn printed_op(&self) -> Option<Op> {
        self.op.filter(|_| !self.hidden)
    }

    /// It prints a target, and leaves the sign to the solver.
    pub fn hides_sign(&self) -> bool {
        !self.is_given() && self.target.is_some() && self.printed_op().is_none()
    }

    pub fn printed(&self) -> ClueKind {
        ClueKind::Cage { target: self.target, op: self.printed_op() }
    }

    pub fn clue(&self) -> Clue {
        Clue {
            position: CluePosition::Cell(self.anchor()),
            kind: self.printed(),
            cells: self.cells.to_vec(),
        }
    }

    /// The cage's numbers, when all are known.
    pub fn digits(&self, digits: &Partial) -> Option<Filling> {
        self.cells.iter().map(|&cell| digits[cell]).collect()
    }

    #[inline]
    pub fn digits_in(&self, grid: &Grid) -> Filling {
        self.cells.iter().map(|&cell| grid[cell]).collect()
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

/// For each cell, the place in `cages` of the cage that holds it.
pub fn owners(cages: &[Cage], size: usize) -> Square<Option<usize>> {
    let mut owners = Square::filled(size, None);
    for (index, cage) in cages.iter().enumerate() {
        for &cell in &cage.cells {
            owners[cell] = Some(index);
        }
    }
    owners
}
