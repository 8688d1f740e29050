//! A Sudoku as files hold it.

use serde::{Deserialize, Serialize};

use super::board::{Sudoku, checked_shape};
use crate::engine::genre::{Draft, Placement, placements};
use crate::engine::grid::{BoxShape, Cell, Digit, Houses};
use crate::genres::givens::Sheet;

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
    solution: Option<Vec<Vec<Digit>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draft: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_digits: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_givens: Vec<Cell>,
}

impl From<&Sudoku> for Record {
    fn from(board: &Sudoku) -> Self {
        let (sheet, BoxShape { height, width }) = (&board.sheet, board.shape());
        let (solution, draft, locked_digits) = sheet.draft.to_fields();
        Self {
            size: sheet.houses.size,
            shape: Some((height, width)),
            givens: placements(&sheet.givens),
            solution,
            draft,
            locked_digits,
            locked_givens: sheet.locked_cells(),
        }
    }
}

impl TryFrom<Record> for Sudoku {
    type Error = String;

    fn try_from(record: Record) -> Result<Self, String> {
        let shape = record.shape.map(|(height, width)| BoxShape { height, width });
        let shape =
            checked_shape(record.size, shape).map_err(|why| format!("size and box: {why}"))?;
        let houses = Houses { size: record.size, boxes: Some(shape), blocks: 0 };
        let draft =
            Draft::from_fields(houses, record.solution, &record.draft, &record.locked_digits)?;
        Ok(Self {
            sheet: Sheet::from_fields(houses, &record.givens, &record.locked_givens, draft)?,
        })
    }
}
