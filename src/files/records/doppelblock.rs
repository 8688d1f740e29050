//! A Doppelblock as files hold it.

use serde::{Deserialize, Serialize};

use super::digits::{Placement, draft_fields, draft_from, locked_givens, placements, set_givens};
use crate::engine::{Cell, CluePosition, Number};
use crate::files::validate;
use crate::genres::givens::GivensPuzzle;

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
    pub fn of(board: &GivensPuzzle) -> Self {
        let (size, sums) = (board.houses.size(), &board.sums);
        let (solution, draft, locked_digits) = draft_fields(&board.houses, &board.draft);
        let locked = |line: fn(usize) -> CluePosition| {
            (0..size).filter(|&number| board.locked.contains(&line(number))).collect()
        };
        Self {
            size,
            rows: sums[..size].to_vec(),
            cols: sums[size..].to_vec(),
            givens: placements(&board.houses, &board.givens),
            solution,
            draft,
            locked_digits,
            locked_givens: locked_givens(board),
            locked_rows: locked(CluePosition::Row),
            locked_cols: locked(CluePosition::Column),
        }
    }

    pub fn board(self) -> Result<GivensPuzzle, String> {
        let size = self.size;
        let mut board = validate::blank_doppelblock(size).map_err(|why| format!("size: {why}"))?;
        board.draft = draft_from(&board.houses, self.solution, &self.draft, &self.locked_digits)?;
        set_givens(&mut board, &self.givens, &self.locked_givens)?;
        let mut sums = Vec::new();
        let rows =
            ("rows", self.rows, self.locked_rows, CluePosition::Row as fn(usize) -> CluePosition);
        for (field, listed, locked, line) in
            [rows, ("cols", self.cols, self.locked_cols, CluePosition::Column)]
        {
            match listed.len() {
                0 => sums.extend(vec![None; size]),
                count if count == size => sums.extend(listed),
                count => {
                    return Err(format!(
                        "{field}: a {size}x{size} board has {size} sums, not {count}; write null \
                         for one that is not printed"
                    ));
                }
            }
            if let Some(outside) = locked.iter().find(|&&number| number >= size) {
                return Err(format!("locked_{field}: {outside} is outside a {size}x{size} board"));
            }
            board.locked.extend(locked.into_iter().map(line));
        }
        Ok(GivensPuzzle { sums, ..board })
    }
}
