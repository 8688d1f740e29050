//! What a genre says about a board.

use super::Spot;
use crate::engine::grid::{Cell, Grid};
use crate::engine::solve::Stop;

/// A printed clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// Where it is printed.
    pub spot: Spot,
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
    /// As printed, with no word of its place: "12×".
    pub text: String,
}

/// A sentence, and the cells to light beside it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Remark {
    pub text: String,
    pub cells: Vec<Cell>,
}

/// Why something was not done.
pub type Refusal = Remark;

impl Remark {
    pub fn new(text: impl Into<String>) -> Self {
        Self::at(text, Vec::new())
    }

    pub fn at(text: impl Into<String>, cells: Vec<Cell>) -> Self {
        Self { text: text.into(), cells }
    }
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Self {
        Self::new(match stop {
            Stop::Exhausted => "The work budget ran out.",
            Stop::Cancelled => "Cancelled.",
        })
    }
}

/// A change of some cells that turns one answer into another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    /// An intercalate's four cells are in reading order, a longer swap's in walking order.
    pub cells: Vec<Cell>,
    pub other: Grid,
    /// Why each clue that it touches misses it.
    pub reasons: Vec<Remark>,
}

/// A change that is worth trying.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix<B> {
    /// An instruction: "Split the 12× cage at r1c1".
    pub label: String,
    pub cells: Vec<Cell>,
    /// How much of the design it changes, from 1 for a sign upwards.
    pub change: u8,
    pub board: B,
}

/// What one clue contributes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worth {
    pub clue: Clue,
    /// Its figures in words: "4 fillings, 10 with the sign hidden: 1.3 bits".
    pub detail: String,
    /// Whether uniqueness needs it. `None` when that is undecided or does not arise.
    pub needed: Option<bool>,
}
