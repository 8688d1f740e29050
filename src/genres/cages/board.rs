//! A Calcudoku or a Killer, finished or half-drawn.

use super::CageRules;
use super::cage::Cage;
use crate::engine::{Board, Cell, Draft, Fact, Grid, Note, Ops, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CagePuzzle {
    pub rules: CageRules,
    /// In the reading order of their first cells. No cell is in two; some may be in none.
    pub(super) cages: Vec<Cage>,
    pub draft: Draft,
}

impl CagePuzzle {
    /// The cages are on the board and apart. Each has a sign that it may have.
    pub fn new(rules: CageRules, mut cages: Vec<Cage>) -> Self {
        cages.sort_unstable_by_key(Cage::anchor);
        Self { draft: Draft::empty(rules.size()), rules, cages }
    }

    /// The board with this answer as its draft. See `Modify::with_answer`.
    pub(super) fn answered(&self, answer: &Grid) -> Self {
        let mut board = Self { draft: self.draft.with_answer(answer), ..self.clone() };
        for cage in board.cages.iter_mut().filter(|cage| cage.hidden) {
            let (clue, numbers) = (self.rules.clue(cage), cage.digits_in(answer));
            let true_op = cage.op.filter(|&op| self.rules.reaches(op, &numbers, cage.target));
            cage.op = true_op.or_else(|| self.rules.op_that_meets(clue?, &numbers)).or(cage.op);
        }
        board
    }

    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The place in `cages` of the cage that holds the cell.
    pub fn cage_index(&self, cell: Cell) -> Option<usize> {
        self.cages.iter().position(|cage| cage.cells.contains(&cell))
    }

    pub fn cage_at(&self, cell: Cell) -> Option<&Cage> {
        self.cage_index(cell).map(|index| &self.cages[index])
    }

    /// `cage_index` for every cell.
    pub fn owners(&self) -> Square<Option<usize>> {
        let mut owners = Square::filled(self.size(), None);
        for (index, cage) in self.cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| owners[cell] = Some(index));
        }
        owners
    }

    /// Whether some cage could print a sign, and none does.
    pub fn hides_all_signs(&self) -> bool {
        let mut signed =
            self.cages.iter().filter(|cage| !cage.is_given() && cage.target.is_some()).peekable();
        signed.peek().is_some() && signed.all(|cage| cage.printed_op().is_none())
    }

    pub fn with_signs_hidden(&self, hidden: bool) -> Self {
        self.hiding(|_| hidden)
    }

    /// With just these signs hidden. Their operations come into use, or no solver could find them.
    pub(super) fn hiding(&self, hides: impl Fn(&Cage) -> bool) -> Self {
        let mut board = self.clone();
        for cage in &mut board.cages {
            let was_hidden = cage.hidden;
            cage.hidden = cage.has_sign() && hides(cage);
            let newly_hidden = cage.op.filter(|_| cage.hidden && !was_hidden);
            board.rules.ops = board.rules.ops.union(Ops::from_iter(newly_hidden));
        }
        board
    }

    /// The operations that cages have, shown or hidden.
    pub(super) fn ops(&self) -> Ops {
        self.cages.iter().filter_map(|cage| cage.op).collect()
    }

    /// The board with the cages at `gone` replaced by others.
    pub(super) fn replacing(&self, gone: &[usize], new: impl IntoIterator<Item = Cage>) -> Self {
        let kept = self.cages.iter().enumerate().filter(|(index, _)| !gone.contains(index));
        let mut cages: Vec<Cage> = kept.map(|(_, cage)| cage.clone()).chain(new).collect();
        cages.sort_unstable_by_key(Cage::anchor);
        Self { rules: self.rules.clone(), cages, draft: self.draft.clone() }
    }

    /// The cells in no cage, and the cages with no clue.
    pub(super) fn gaps(&self) -> Vec<Note> {
        let clueless = self.cages.iter().filter(|cage| cage.target.is_none()).map(Cage::anchor);
        let parts = [Fact::Uncaged.at(self.uncaged()), Fact::Clueless.at(clueless)];
        parts.into_iter().filter(|part| !part.cells.is_empty()).collect()
    }

    pub fn uncaged(&self) -> Vec<Cell> {
        self.owners().iter().filter(|(_, owner)| owner.is_none()).map(|(cell, _)| cell).collect()
    }
}
