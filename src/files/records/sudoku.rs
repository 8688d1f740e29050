//! A Sudoku as files hold it.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::digits::{Placement, draft_fields, draft_from, locked_givens, placements, set_givens};
use super::further::{ClueRecord, clue_records, set_clues};
use crate::engine::{Board, Cell, Geometry, Number};
use crate::files::validate;
use crate::genres::SUDOKU;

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_givens: Vec<Cell>,
}

type LayoutFields = (Option<(usize, usize)>, Option<Vec<Vec<Cell>>>, bool);

/// A record's `box`, `regions` and `diagonals`.
pub fn layout_fields(geometry: &Geometry) -> LayoutFields {
    let (shape, layout) = (geometry.box_shape().map(|it| (it.height, it.width)), geometry.layout());
    (shape, layout.is_jigsaw().then(|| geometry.regions().collect()), layout.has_diagonals)
}

impl Record {
    pub fn of(board: &Board) -> Self {
        let (solution, draft, locked_digits) = draft_fields(board.houses(), &board.draft);
        let (shape, regions, diagonals) = layout_fields(&board.houses().geometry);
        Self {
            size: board.houses().size(),
            shape,
            regions,
            diagonals,
            givens: placements(board.houses(), &board.clues.givens),
            clues: clue_records(board),
            solution,
            draft,
            locked_digits,
            locked_givens: locked_givens(board),
        }
    }

    pub fn board(self) -> Result<Board, String> {
        let mut board = Board::blank(
            SUDOKU,
            validate::houses(
                SUDOKU,
                self.size,
                self.shape,
                self.regions.as_deref(),
                self.diagonals,
            )?,
        );
        board.draft = draft_from(board.houses(), self.solution, &self.draft, &self.locked_digits)?;
        set_givens(&mut board, &self.givens, &self.locked_givens)?;
        set_clues(&mut board, self.clues)?;
        Ok(board)
    }
}
