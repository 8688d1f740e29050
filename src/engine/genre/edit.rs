//! What a setter can do to a board by hand, in terms that fit every genre.

use std::fmt;

use super::{Ops, Options, Signs};
use crate::engine::grid::{Cell, Digit, Symmetry};

/// A place where a clue can stand. Any cell of a cage stands for the cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spot {
    Cell(Cell),
    /// Left of a row.
    Row(usize),
    /// Above a column.
    Column(usize),
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(col) => write!(f, "column {}", col + 1),
        }
    }
}

/// Something that neither tasks nor other gestures may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lock {
    /// The shape of the cage that holds the cell.
    Shape(Cell),
    Clue(Spot),
    Digit(Cell),
}

/// An edit. Its cells and spots are on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// The pointer, or the keyboard's selection, passed over these cells.
    Drag(Vec<Cell>),
    /// The edge between two neighbours was clicked.
    Wall(Cell, Cell),
    /// A clue as typed. An empty one removes the clue.
    Clue(Spot, String),
    /// A digit of the draft was typed or rubbed out.
    Digit(Cell, Option<Digit>),
    /// Rubs out every digit of the draft that is not locked, and leaves the clues as they are.
    ClearDigits,
    /// Removes what is drawn at the spot: a cage, a sum, a given.
    Erase(Spot),
    /// Hides or shows a sign, a sum or a cell of the answer.
    ToggleHidden(Spot),
    ToggleLock(Lock),
    /// Sets one of the switches that the genre offers for the whole board.
    Switch(&'static str, bool),
}

impl Gesture {
    /// The switch of a genre that has signs to hide.
    pub const HIDE_SIGNS: &'static str = "hide-signs";
}

/// What a gesture keeps to, where it has a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// The gesture is repeated at each image.
    pub symmetry: Symmetry,
    /// For the clues of new cages, where one of these fits.
    pub ops: Ops,
    /// New cages print no sign.
    pub hides_signs: bool,
}

impl From<Symmetry> for Habits {
    fn from(symmetry: Symmetry) -> Self {
        Self { symmetry, ops: Ops::ALL, hides_signs: false }
    }
}

impl From<&Options> for Habits {
    fn from(&Options { symmetry, ops, signs, .. }: &Options) -> Self {
        Self { symmetry, ops, hides_signs: signs == Signs::Hidden }
    }
}

/// A gesture that a genre proposes, for a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub label: String,
    pub hint: String,
    pub gesture: Gesture,
    /// What the label says is so now.
    pub is_on: bool,
}
