//! A Latin square as files hold it.

use serde::{Deserialize, Serialize};

use super::digits::{
    Placement, alphabet_from, digits_field, draft_fields, draft_from, locked_givens, placements,
    set_givens,
};
use super::further::{ClueRecord, clue_records, set_clues};
use crate::engine::{Board, Cell, Houses, Number};
use crate::files::validate;
use crate::genres::LATIN;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    size: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    digits: Option<Vec<i64>>,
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

impl Record {
    pub fn of(board: &Board) -> Self {
        let (solution, draft, locked_digits) = draft_fields(board.houses(), &board.draft);
        Self {
            size: board.size(),
            digits: digits_field(&board.houses().alphabet),
            givens: placements(board.houses(), &board.clues.givens),
            clues: clue_records(board),
            solution,
            draft,
            locked_digits,
            locked_givens: locked_givens(board),
        }
    }

    pub fn board(self) -> Result<Board, String> {
        validate::size(LATIN, self.size).map_err(|why| format!("size: {why}"))?;
        let alphabet = alphabet_from(self.digits, self.size)?;
        let mut board = Board::blank(LATIN, Houses { alphabet, ..Houses::latin(self.size) });
        board.draft = draft_from(board.houses(), self.solution, &self.draft, &self.locked_digits)?;
        set_givens(&mut board, &self.givens, &self.locked_givens)?;
        set_clues(&mut board, self.clues)?;
        Ok(board)
    }
}
