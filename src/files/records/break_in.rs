//! The setter's intended break-in, as files hold it. It is only compared with steps, so one that no
//! longer fits its board does no harm.

use serde::{Deserialize, Serialize};

use crate::engine::{BreakIn, Cell, Digit, Digits};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BreakInRecord {
    cells: Vec<Cell>,
    /// Digits count from 1 in the board's rising numbers, and 0 is a block.
    removes: Vec<(Cell, Vec<Digit>)>,
}

impl From<&BreakIn> for BreakInRecord {
    fn from(BreakIn { cells, removed }: &BreakIn) -> Self {
        let removes = removed.iter().map(|&(cell, digits)| (cell, digits.into_iter().collect()));
        Self { cells: cells.clone(), removes: removes.collect() }
    }
}

impl From<BreakInRecord> for BreakIn {
    fn from(BreakInRecord { cells, removes }: BreakInRecord) -> Self {
        let digits = |listed: Vec<Digit>| {
            listed.into_iter().filter(|&it| Digits::ANY.contains(it)).collect()
        };
        Self {
            cells,
            removed: removes.into_iter().map(|(cell, listed)| (cell, digits(listed))).collect(),
        }
    }
}
