//! A Killer as files hold it.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::digits::{Placement, draft_fields, draft_from, partial_from, placements};
use super::sudoku::layout_fields;
use super::target::SavedTarget;
use crate::engine::{Board, Cell, Number, Op};
use crate::files::validate;
use crate::genres::KILLER;
use crate::genres::cages::{Cage, CagePuzzle, CageRules};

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
    pub fn of(board: &CagePuzzle) -> Self {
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
            givens: placements(board.houses(), &board.givens()),
            solution,
            draft,
            locked_digits,
        }
    }

    pub fn board(self) -> Result<CagePuzzle, String> {
        let houses = validate::houses(
            KILLER,
            self.size,
            self.shape,
            self.regions.as_deref(),
            self.diagonals,
        )?;
        let givens = partial_from(&houses, &self.givens).map_err(|why| format!("givens: {why}"))?;
        let draft = draft_from(&houses, self.solution, &self.draft, &self.locked_digits)?;
        let rules = CageRules {
            is_sparse: self.sparse,
            givens: givens.known().collect(),
            ..CageRules::killer(houses)
        };
        let cage = |CageRecord { cells, target, shape_locked, clue_locked }| Cage {
            shape_locked,
            clue_locked,
            ..Cage::new(cells, target.map(|_| Op::DistinctSum), target.map(|it| it.0))
        };
        let mut board = validate::cages(rules, self.cages.into_iter().map(cage).collect())?;
        board.draft = draft;
        Ok(board)
    }
}
