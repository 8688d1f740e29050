//! A Killer as files hold it.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::digits::{Placement, draft_fields, draft_from, placements, set_givens};
use super::further::{ClueRecord, clue_records, set_clues};
use super::sudoku::layout_fields;
use super::target::SavedTarget;
use crate::engine::{Board, Cage, Cell, Number, Op};
use crate::files::validate;
use crate::genres::KILLER;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    size: usize,
    /// Height, width.
    #[serde(default, rename = "box", skip_serializing_if = "Option::is_none")]
    shape: Option<(usize, usize)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regions: Option<Vec<Vec<Cell>>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    diagonals: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    sparse: bool,
    cages: Vec<CageRecord>,
    #[serde(default)]
    givens: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<ClueRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Vec<Number>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draft: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_digits: Vec<Cell>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CageRecord {
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target: Option<SavedTarget>,
    #[serde(default, skip_serializing_if = "Not::not")]
    shape_locked: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    clue_locked: bool,
}

impl Record {
    pub fn of(board: &Board) -> Self {
        let (solution, draft, locked_digits) = draft_fields(board.houses(), &board.draft);
        let (shape, regions, diagonals) = layout_fields(&board.houses().geometry);
        let cage = |&Cage { ref cells, target, shape_locked, clue_locked, .. }: &Cage| CageRecord {
            cells: cells.to_vec(),
            target: target.map(SavedTarget),
            shape_locked,
            clue_locked,
        };
        Self {
            size: board.size(),
            shape,
            regions,
            diagonals,
            sparse: board.rules.is_sparse,
            cages: board.cages().iter().map(cage).collect(),
            givens: placements(board.houses(), &board.clues.givens),
            clues: clue_records(board),
            solution,
            draft,
            locked_digits,
        }
    }

    pub fn board(self) -> Result<Board, String> {
        let houses = validate::houses(
            KILLER,
            self.size,
            self.shape,
            self.regions.as_deref(),
            self.diagonals,
        )?;
        let mut board = Board::blank(KILLER, houses);
        board.rules.is_sparse = self.sparse;
        set_givens(&mut board, &self.givens, &[])?;
        board.draft = draft_from(board.houses(), self.solution, &self.draft, &self.locked_digits)?;
        let cage = |CageRecord { cells, target, shape_locked, clue_locked }| Cage {
            shape_locked,
            clue_locked,
            ..Cage::new(cells, target.map(|_| Op::DistinctSum), target.map(|it| it.0))
        };
        validate::set_cages(&mut board, self.cages.into_iter().map(cage).collect())?;
        set_clues(&mut board, self.clues)?;
        Ok(board)
    }
}
