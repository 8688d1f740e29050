//! The cages of a board.

use std::collections::BTreeSet;

use super::{Board, Fact, Note};
use crate::engine::clue::{Cage, CluePosition, cage};
use crate::engine::grid::{Cell, Grid, Square};
use crate::engine::op::{Op, Ops, Target};

impl Board {
    /// The board with other cages. They must lie on it, share no cell and have signs that it allows.
    pub fn with_cages(&self, cages: Vec<Cage>) -> Self {
        Self {
            kind: self.kind,
            rules: self.rules.clone(),
            clues: self.clues.with_cages(cages),
            draft: self.draft.clone(),
        }
    }

    /// Gives each cage that hides its sign one with which the answer makes its target.
    pub(super) fn mend_hidden_signs(&mut self, answer: &Grid) {
        let rules = &self.rules;
        for cage in self.clues.cages.iter_mut().filter(|cage| cage.hidden) {
            let (clue, numbers) = (rules.clue(cage), cage.digits_in(answer));
            let true_op = cage.op.filter(|&op| rules.reaches(op, &numbers, cage.target));
            cage.op = true_op.or_else(|| rules.op_that_meets(clue?, &numbers)).or(cage.op);
        }
    }

    pub fn cages(&self) -> &[Cage] {
        &self.clues.cages
    }

    /// The place in `cages` of the cage that holds the cell.
    pub fn cage_index(&self, cell: Cell) -> Option<usize> {
        self.clues.cages.iter().position(|cage| cage.cells.contains(&cell))
    }

    pub fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        self.cage_index(cell).map(|index| &self.clues.cages[index])
    }

    /// Where the clue for a position is printed: for a cell of a cage, in the cage's first cell.
    pub fn anchor_of(&self, position: CluePosition) -> CluePosition {
        let cage = position.cell().and_then(|cell| self.cage_at(cell));
        cage.map_or(position, |cage| CluePosition::Cell(cage.anchor()))
    }

    /// `cage_index` for every cell.
    pub fn owners(&self) -> Square<Option<usize>> {
        cage::owners(&self.clues.cages, self.size())
    }

    /// Whether some cage could print a sign, and none does.
    pub fn hides_all_signs(&self) -> bool {
        let mut signed = self
            .clues
            .cages
            .iter()
            .filter(|cage| !cage.is_given() && cage.target.is_some())
            .peekable();
        signed.peek().is_some() && signed.all(|cage| cage.printed_op().is_none())
    }

    /// The board with just these signs hidden. Their operations come into use, or no solver could
    /// find them.
    pub fn hiding(&self, hides: impl Fn(&Cage) -> bool) -> Self {
        let mut board = self.clone();
        for cage in &mut board.clues.cages {
            let was_hidden = cage.hidden;
            cage.hidden = cage.has_sign() && hides(cage);
            let newly_hidden = cage.op.filter(|_| cage.hidden && !was_hidden);
            board.rules.ops = board.rules.ops.union(Ops::from_iter(newly_hidden));
        }
        board
    }

    /// The operations that cages have, shown or hidden.
    pub fn ops(&self) -> Ops {
        self.clues.cages.iter().filter_map(|cage| cage.op).collect()
    }

    /// The board with the cages at `gone` replaced by others.
    pub fn replacing(&self, gone: &[usize], new: impl IntoIterator<Item = Cage>) -> Self {
        let kept = self.clues.cages.iter().enumerate().filter(|(index, _)| !gone.contains(index));
        self.with_cages(kept.map(|(_, cage)| cage.clone()).chain(new).collect())
    }

    /// The operations for new clues: those asked for, or else the board's only one.
    pub fn ops_within(&self, asked: Ops) -> Ops {
        self.only_op().filter(|_| asked == Ops::BASIC).map_or(asked, Ops::only)
    }

    /// The sign of a board that is plainly meant to have only sums, or only products.
    pub fn only_op(&self) -> Option<Op> {
        let ops: Vec<Op> = self.clues.cages.iter().filter_map(|cage| cage.op).collect();
        let third = ops.get(2).copied();
        third.filter(|&op| op.is_sum_or_product() && ops.iter().all(|&other| other == op))
    }

    /// The targets of the cages, each once, rising.
    pub fn targets(&self) -> Vec<Target> {
        let targets = self.clues.cages.iter().filter_map(|cage| cage.target);
        BTreeSet::from_iter(targets).into_iter().collect()
    }

    /// The cells in no cage, and the cages with no clue.
    pub fn gaps(&self) -> Vec<Note> {
        let clueless =
            self.clues.cages.iter().filter(|cage| cage.target.is_none()).map(Cage::anchor);
        let parts = [Fact::Uncaged.at(self.uncaged()), Fact::Clueless.at(clueless)];
        parts.into_iter().filter(|part| !part.cells.is_empty()).collect()
    }

    pub fn uncaged(&self) -> Vec<Cell> {
        self.owners().iter().filter(|(_, owner)| owner.is_none()).map(|(cell, _)| cell).collect()
    }
}
