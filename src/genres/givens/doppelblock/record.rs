//! A Doppelblock as files hold it.

use serde::{Deserialize, Serialize};

use super::board::{Doppelblock, Sum, check_size, houses};
use crate::engine::genre::{Draft, Placement, Spot, placements};
use crate::engine::grid::{Cell, Digit};
use crate::genres::givens::Sheet;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    size: usize,
    #[serde(default)]
    rows: Vec<Option<Sum>>,
    #[serde(default)]
    cols: Vec<Option<Sum>>,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_rows: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked_cols: Vec<usize>,
}

impl From<&Doppelblock> for Record {
    fn from(Doppelblock { sheet, sums }: &Doppelblock) -> Self {
        let size = sheet.houses.size;
        let (solution, draft, locked_digits) = sheet.draft.to_fields();
        let locked = |line: fn(usize) -> Spot| {
            (0..size).filter(|&number| sheet.locked.contains(&line(number))).collect()
        };
        Self {
            size,
            rows: sums[..size].to_vec(),
            cols: sums[size..].to_vec(),
            givens: placements(&sheet.givens),
            solution,
            draft,
            locked_digits,
            locked_givens: sheet.locked_cells(),
            locked_rows: locked(Spot::Row),
            locked_cols: locked(Spot::Column),
        }
    }
}

impl TryFrom<Record> for Doppelblock {
    type Error = String;

    fn try_from(record: Record) -> Result<Self, String> {
        let size = record.size;
        check_size(size).map_err(|why| format!("size: {why}"))?;
        let draft = Draft::from_fields(
            houses(size),
            record.solution,
            &record.draft,
            &record.locked_digits,
        )?;
        let mut sheet =
            Sheet::from_fields(houses(size), &record.givens, &record.locked_givens, draft)?;
        let mut sums = Vec::new();
        let rows = ("rows", record.rows, record.locked_rows, Spot::Row as fn(usize) -> Spot);
        for (field, listed, locked, line) in
            [rows, ("cols", record.cols, record.locked_cols, Spot::Column)]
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
            sheet.locked.extend(locked.into_iter().map(line));
        }
        Ok(Self { sheet, sums })
    }
}
