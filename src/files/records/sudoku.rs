//! A Sudoku as files hold it.

use serde::{Deserialize, Serialize};

use super::digits::{Placement, draft_fields, draft_from, locked_givens, placements, set_givens};
use crate::engine::{BoxShape, Cell, Partial};
use crate::files::validate;
use crate::genres::givens::GivensPuzzle;
use crate::genres::givens::sudoku::with_givens;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    size: usize,
    /// Height, width.
    #[serde(default, rename = "box")]
    shape: Option<(usize, usize)>,
    #[serde(default)]
    givens: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Vec<u8>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draft: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_digits: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_givens: Vec<Cell>,
}

impl Record {
    pub fn of(board: &GivensPuzzle) -> Self {
        let (solution, draft, locked_digits) = draft_fields(&board.houses, &board.draft);
        Self {
            size: board.houses.size(),
            shape: board.houses.geometry.box_shape().map(|shape| (shape.height, shape.width)),
            givens: placements(&board.houses, &board.givens),
            solution,
            draft,
            locked_digits,
            locked_givens: locked_givens(board),
        }
    }

    pub fn board(self) -> Result<GivensPuzzle, String> {
        let shape = self.shape.map(|(height, width)| BoxShape { height, width });
        let shape =
            validate::box_shape(self.size, shape).map_err(|why| format!("size and box: {why}"))?;
        let mut board = with_givens(shape, Partial::filled(self.size, None));
        board.draft = draft_from(&board.houses, self.solution, &self.draft, &self.locked_digits)?;
        set_givens(&mut board, &self.givens, &self.locked_givens)?;
        Ok(board)
    }
}
