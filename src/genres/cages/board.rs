//! A Calcudoku board, finished or half-drawn.

use super::cage::{Cage, ops_for, pieces};
use crate::engine::genre::{Draft, Remark, check_cell};
use crate::engine::grid::{Cell, Square, Transform, name_cells};

/// The largest board that can be opened and checked.
pub const MAX_SIZE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calcudoku {
    pub(super) size: usize,
    /// In the reading order of their first cells. No cell is in two; some may be in none.
    pub(super) cages: Vec<Cage>,
    pub(super) long_minus_divide: bool,
    pub(super) draft: Draft,
}

impl Calcudoku {
    /// The error names the cage, counting from 1 in the order given.
    pub fn new(size: usize, mut cages: Vec<Cage>, long_minus_divide: bool) -> Result<Self, String> {
        check_size(size)?;
        let mut owners = Square::filled(size, None);
        for (cage, number) in cages.iter().zip(1_usize..) {
            let fault = |why: String| format!("cage {number}: {why}");
            for &cell in &cage.cells {
                check_cell(cell, size).map_err(fault)?;
                match owners[cell].replace(number) {
                    None => {}
                    Some(other) if other == number => {
                        return Err(fault(format!("{cell} is listed twice")));
                    }
                    Some(other) => return Err(fault(format!("{cell} is also in cage {other}"))),
                }
            }
            check_cage(cage, long_minus_divide).map_err(fault)?;
        }
        cages.sort_unstable_by_key(Cage::anchor);
        Ok(Self { size, cages, long_minus_divide, draft: Draft::empty(size) })
    }

    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    pub fn has_long_minus_divide(&self) -> bool {
        self.long_minus_divide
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
        let mut owners = Square::filled(self.size, None);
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
        let mut board = self.clone();
        board.cages.iter_mut().for_each(|cage| cage.hidden = hidden && cage.op.is_some());
        board
    }

    /// The board with the cages at `gone` replaced by others.
    pub(super) fn replacing(&self, gone: &[usize], new: impl IntoIterator<Item = Cage>) -> Self {
        let kept = self.cages.iter().enumerate().filter(|(index, _)| !gone.contains(index));
        let mut cages: Vec<Cage> = kept.map(|(_, cage)| cage.clone()).chain(new).collect();
        cages.sort_unstable_by_key(Cage::anchor);
        Self { cages, draft: self.draft.clone(), ..*self }
    }

    pub(super) fn turned(&self, transform: Transform) -> Self {
        let mut board =
            Self { cages: self.cages.clone(), draft: self.draft.transformed(transform), ..*self };
        for cage in &mut board.cages {
            cage.cells.iter_mut().for_each(|cell| *cell = transform.apply(*cell, self.size));
            cage.cells.sort_unstable();
        }
        board.cages.sort_unstable_by_key(Cage::anchor);
        board
    }

    pub(super) fn uncaged(&self) -> Vec<Cell> {
        self.owners().iter().filter(|(_, owner)| owner.is_none()).map(|(cell, _)| cell).collect()
    }

    pub(super) fn unfinished(&self) -> Vec<Remark> {
        let uncaged = self.uncaged();
        let clueless: Vec<Cell> =
            self.cages.iter().filter(|cage| cage.target.is_none()).map(Cage::anchor).collect();
        let gap = |what, cells: Vec<Cell>| {
            (!cells.is_empty())
                .then(|| Remark::at(format!("{what} {}.", name_cells(&cells)), cells))
        };
        [gap("No cage holds", uncaged), gap("A clue is missing at", clueless)]
            .into_iter()
            .flatten()
            .collect()
    }
}

pub(super) fn check_size(size: usize) -> Result<(), String> {
    if (2..=MAX_SIZE).contains(&size) {
        return Ok(());
    }
    Err(format!("size: a Calcudoku is from 2 to {MAX_SIZE} cells wide, not {size}"))
}

fn check_cage(cage: &Cage, long_minus_divide: bool) -> Result<(), String> {
    let count = cage.cells.len();
    match (pieces(&cage.cells).len(), cage.op) {
        (0, _) => Err("it has no cells".into()),
        (2.., _) => Err(format!("{} do not hang together edge to edge", name_cells(&cage.cells))),
        (_, Some(op)) if !ops_for(count, long_minus_divide).contains(op) => Err(format!(
            "{} is for two cells, but the cage at {} has {count}; set long_minus_divide to allow that",
            op.ascii(),
            cage.anchor()
        )),
        _ => Ok(()),
    }
}
