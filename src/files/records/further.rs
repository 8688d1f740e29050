//! A further clue as files hold it, in a record's `clues`.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::engine::{Board, Cell, FURTHER_TYPES, Further, FurtherType, Number, Takes, Values};
use crate::files::validate;
use crate::text::words::{excerpt, or};

/// The `type` of every rule that has an `of`.
const ALL_MARKED: &str = "all_marked";

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClueRecord {
    #[serde(rename = "type")]
    key: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    of: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    value: Option<Number>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    values: Vec<Number>,
    #[serde(default, skip_serializing_if = "Not::not")]
    locked: bool,
}

/// A record's `type` and `of`.
fn names(clue_type: &FurtherType) -> (&'static str, Option<&'static str>) {
    clue_type.marks.map_or((clue_type.key, None), |mark| (ALL_MARKED, Some(mark.key)))
}

pub fn clue_records(board: &Board) -> Vec<ClueRecord> {
    let record = |clue: &Further| {
        let ((key, of), takes) = (names(clue.clue_type), clue.clue_type.takes);
        ClueRecord {
            key: key.into(),
            cells: clue.cells.clone(),
            of: of.map(String::from),
            value: matches!(takes, Takes::Number { .. }).then(|| clue.values.first()),
            values: if matches!(takes, Takes::Digits) {
                clue.values.as_slice().into()
            } else {
                Vec::new()
            },
            locked: clue.is_locked,
        }
    };
    board.clues.further.iter().map(record).collect()
}

/// The error names the clue, counting from 1.
pub fn set_clues(board: &mut Board, records: Vec<ClueRecord>) -> Result<(), String> {
    for (record, number) in records.into_iter().zip(1_usize..) {
        let added = record.clue().and_then(|clue| validate::add_clue(board, clue));
        added.map_err(|why| format!("clue {number}: {why}"))?;
    }
    Ok(())
}

impl ClueRecord {
    fn clue(mut self) -> Result<Further, String> {
        let clue_type = self.clue_type()?;
        self.values.extend(self.value);
        let values = Values::of(&self.values).ok_or("it has more than four values")?;
        Ok(Further { clue_type, cells: self.cells, values, is_locked: self.locked })
    }

    fn clue_type(&self) -> Result<&'static FurtherType, String> {
        let tidy = |name: &str| name.trim().to_ascii_lowercase();
        let (key, of) = (tidy(&self.key), self.of.as_deref().map(tidy));
        let all = FURTHER_TYPES.iter().copied();
        if let Some(found) = all.clone().find(|known| names(known) == (&key, of.as_deref())) {
            return Ok(found);
        }
        let marks = or(all.clone().filter_map(|known| names(known).1));
        let mut keys = Vec::from_iter(all.map(|known| names(known).0));
        keys.dedup();
        Err(match key.as_str() {
            ALL_MARKED => format!("{ALL_MARKED} takes an \"of\" that is {marks}"),
            known if keys.contains(&known) => format!("{known} takes no \"of\""),
            _ => format!("unknown type {}; it must be {}", excerpt(&self.key), or(keys)),
        })
    }
}
