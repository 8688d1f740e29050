//! Anti-knight and anti-king: cells that are one such move apart hold different numbers.

use crate::engine::clue::{FurtherType, Site};
use crate::engine::grid::Cell;

pub const ANTI_KNIGHT: FurtherType = FurtherType {
    key: "anti_knight",
    name: "Anti-knight",
    meaning: "cells a knight's move apart hold different numbers",
    site: Site::Whole,
    pairs: Some(|placed| Cell::pairs_apart(&[(1, 2), (2, 1), (1, -2), (2, -1)], placed.size())),
    holds: |numbers, _| numbers[0] != numbers[1],
    play_rule: "([a, b]) => a !== b",
    ..FurtherType::USUAL
};

/// A king's other moves stay in a row or a column.
pub const ANTI_KING: FurtherType = FurtherType {
    key: "anti_king",
    name: "Anti-king",
    meaning: "cells that touch at a corner hold different numbers",
    pairs: Some(|placed| Cell::pairs_apart(&[(1, 1), (1, -1)], placed.size())),
    ..ANTI_KNIGHT
};
