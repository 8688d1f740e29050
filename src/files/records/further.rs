//! A further clue as files hold it, in a record's `clues`.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Cell, FURTHER_TYPES, Further, Site};
use crate::files::validate::check_cell;
use crate::text::labels;
use crate::text::words::{excerpt, or};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClueRecord {
    #[serde(rename = "type")]
    key: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Not::not")]
    locked: bool,
}

pub fn clue_records(board: &Board) -> Vec<ClueRecord> {
    let record = |clue: &Further| ClueRecord {
        key: clue.clue_type.key().into(),
        cells: clue.cells.clone(),
        locked: clue.is_locked,
    };
    board.clues.further.iter().map(record).collect()
}

/// The error names the clue, counting from 1.
pub fn further_clues(records: Vec<ClueRecord>, size: usize) -> Result<Vec<Further>, String> {
    let mut clues = Vec::with_capacity(records.len());
    for (record, number) in records.into_iter().zip(1_usize..) {
        clues.push(record.clue(size).map_err(|why| format!("clue {number}: {why}"))?);
    }
    Ok(clues)
}

impl ClueRecord {
    fn clue(self, size: usize) -> Result<Further, String> {
        let is_meant = |key: &str| key.eq_ignore_ascii_case(self.key.trim());
        let Some(&clue_type) = FURTHER_TYPES.iter().find(|known| is_meant(known.key())) else {
            let known = or(FURTHER_TYPES.iter().map(|known| known.key()));
            return Err(format!("unknown type {}; it must be {known}", excerpt(&self.key)));
        };
        for &cell in &self.cells {
            check_cell(cell, size)?;
        }
        if !clue_type.site().fits(&self.cells, size) {
            let found = Site::of(&self.cells, size).map_or("one cell twice", labels::site);
            let (key, wanted) = (clue_type.key(), labels::site(clue_type.site()));
            return Err(format!("{key} takes {wanted}, but this one has {found}"));
        }
        Ok(Further { clue_type, cells: self.cells, is_locked: self.locked })
    }
}
