//! The record type of each genre.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{calcudoku, doppelblock, killer, latin, sudoku};
use crate::engine::{Kind, Puzzle};

/// The inner error is a record that is well formed but no board.
pub fn read<'de, D: Deserializer<'de>>(
    kind: Kind,
    from: D,
) -> Result<Result<Puzzle, String>, D::Error> {
    Ok(match kind.key {
        "calcudoku" => calcudoku::Record::deserialize(from)?.board().map(Puzzle::from),
        "doppelblock" => doppelblock::Record::deserialize(from)?.board().map(Puzzle::from),
        "sudoku" => sudoku::Record::deserialize(from)?.board().map(Puzzle::from),
        "killer" => killer::Record::deserialize(from)?.board().map(Puzzle::from),
        "latin" => latin::Record::deserialize(from)?.board().map(Puzzle::from),
        key => Err(format!("{key} has no record")),
    })
}

/// A puzzle's record, without its kind.
pub struct RecordOf<'a>(pub &'a Puzzle);

impl Serialize for RecordOf<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let board = self.0;
        match board.kind.key {
            "calcudoku" => calcudoku::Record::of(board).serialize(to),
            "doppelblock" => doppelblock::Record::of(board).serialize(to),
            "sudoku" => sudoku::Record::of(board).serialize(to),
            "killer" => killer::Record::of(board).serialize(to),
            "latin" => latin::Record::of(board).serialize(to),
            key => Err(serde::ser::Error::custom(format!("{key} has no record"))),
        }
    }
}
