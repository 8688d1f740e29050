//! A Doppelblock as files hold it.

use serde::{Deserialize, Serialize};

use super::digits::{Placement, draft_fields, draft_from, locked_givens, placements, set_givens};
use crate::engine::{Board, Cell, CluePosition, Number};
use crate::files::validate;
use crate::genres::DOPPELBLOCK;
use crate::text::words;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    size: usize,
    #[serde(default)]
    rows: Vec<Option<u32>>,
    #[serde(default)]
    cols: Vec<Option<u32>>,
    #[serde(default)]
    givens: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Vec<Number>>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draft: Vec<Placement>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_digits: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_givens: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_rows: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_cols: Vec<usize>,
}

impl Record {
    pub fn of(board: &Board) -> Self {
        let (size, sums) = (board.houses().size(), &board.clues.sums);
        let (solution, draft, locked_digits) = draft_fields(board.houses(), &board.draft);
        let locked = |line: fn(usize) -> CluePosition| {
            (0..size).filter(|&number| board.clues.locked.contains(&line(number))).collect()
        };
        Self {
            size,
            rows: sums[..size].to_vec(),
            cols: sums[size..].to_vec(),
            givens: placements(board.houses(), &board.clues.givens),
            solution,
            draft,
            locked_digits,
            locked_givens: locked_givens(board),
            locked_rows: locked(CluePosition::Row),
            locked_cols: locked(CluePosition::Column),
        }
    }

    pub fn board(self) -> Result<Board, String> {
        let size = self.size;
        validate::size(DOPPELBLOCK, size).map_err(|why| format!("size: {why}"))?;
        let mut board = Board::blank(DOPPELBLOCK, DOPPELBLOCK.usual_houses(size));
        board.draft = draft_from(board.houses(), self.solution, &self.draft, &self.locked_digits)?;
        set_givens(&mut board, &self.givens, &self.locked_givens)?;
        board.clues.sums.clear();
        add_sums(&mut board, "rows", self.rows, &self.locked_rows, CluePosition::Row)?;
        add_sums(&mut board, "cols", self.cols, &self.locked_cols, CluePosition::Column)?;
        Ok(board)
    }
}

/// Appends the sums of the rows or of the columns, and locks some. An empty list prints none.
fn add_sums(
    board: &mut Board,
    field: &str,
    mut sums: Vec<Option<u32>>,
    locked: &[usize],
    position: fn(usize) -> CluePosition,
) -> Result<(), String> {
    let size = board.size();
    if sums.is_empty() {
        sums = vec![None; size];
    } else if sums.len() != size {
        return Err(format!(
            "{field}: {a} {size}x{size} board has {size} sums, not {}; write null for one that is \
             not printed",
            sums.len(),
            a = words::article(size)
        ));
    }
    if let Some(outside) = locked.iter().find(|&&number| number >= size) {
        return Err(format!(
            "locked_{field}: {outside} is outside {a} {size}x{size} board",
            a = words::article(size)
        ));
    }
    board.clues.sums.extend(sums);
    board.clues.locked.extend(locked.iter().copied().map(position));
    Ok(())
}
