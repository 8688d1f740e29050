//! What a setter can do to a board by hand, in terms that fit every genre.

use super::{Options, Signs};
use crate::engine::clue::{Clue, ClueKind, CluePosition, FurtherType, Site};
use crate::engine::grid::{Cell, Digit, Layout, Symmetry};
use crate::engine::op::{Op, Ops};

/// Something that neither tasks nor other edits may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lock {
    /// The shape of the cage that holds the cell.
    Shape(Cell),
    Clue(CluePosition),
    Digit(Cell),
    /// By its place among the board's further clues.
    Further(usize),
}

/// One change by hand. Its cells and positions must be on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The pointer, or the keyboard's selection, passed over these cells.
    Drag(Vec<Cell>),
    /// The edge between two neighbours was clicked.
    Wall(Cell, Cell),
    /// A clue as typed. An empty one removes the clue.
    Clue(CluePosition, String),
    /// The same, with its sign put in use on the board if it is not.
    ClueWithNewSign(CluePosition, String),
    /// Puts the next clue of the type on these cells or, after the last, none. The first is the one
    /// that the draft gives them.
    Place(&'static FurtherType, Vec<Cell>),
    /// Puts a clue of the type on these cells, with its values as typed.
    PlaceTyped(&'static FurtherType, Vec<Cell>, String),
    /// Removes every further clue that stands at the place.
    Clear(Site, Vec<Cell>),
    /// Makes a board of a genre with no cages a sparse one of the genre that adds them.
    AllowCages,
    /// New boxes, regions or diagonals.
    Layout(Layout),
    /// A digit of the draft was typed or rubbed out.
    Digit(Cell, Option<Digit>),
    /// Rubs out every digit of the draft that is not locked, and leaves the clues as they are.
    ClearDigits,
    /// Removes what is drawn there: a cage, a sum, a given.
    Erase(CluePosition),
    /// Hides or shows a sign, a sum or a cell of the answer.
    ToggleHidden(CluePosition),
    /// Shows every sign but those of the cages that start in these cells.
    HideOnly(Vec<Cell>),
    ToggleLock(Lock),
    Switch(Switch, bool),
}

/// Something that is on or off for the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    HideSigns,
    LongMinusDivide,
    /// The board is finished as it stands, with cells in no cage or cages with no clue.
    Sparse,
    /// The sum of every row and column is printed.
    AllSums,
    /// No cell is printed. Switching it off prints the whole answer.
    HideGivens,
}

/// What an edit keeps to, where it has a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditOptions {
    /// The edit is repeated at each image.
    pub symmetry: Symmetry,
    /// For the clues of new cages, where one of these fits.
    pub ops: Ops,
    /// New cages print no sign.
    pub hides_signs: bool,
}

impl Default for EditOptions {
    fn default() -> Self {
        Self::from(&Options::new(0))
    }
}

impl From<&Options> for EditOptions {
    fn from(&Options { symmetry, ops, signs, .. }: &Options) -> Self {
        Self { symmetry, ops, hides_signs: signs == Signs::Hidden }
    }
}

/// An edit that a genre proposes, for a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditChoice {
    pub choice: Choice,
    pub edit: Edit,
    /// The board is so now.
    pub is_on: bool,
}

/// What an `EditChoice` stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// With the state that it would be put in.
    Switch(Switch, bool),
    /// An operation for a cage, and the clue that it would give.
    Op(Op, ClueKind),
    HideSign,
    Printed,
    Block,
    /// The sum that the draft gives a line.
    Sum(u32),
    LockFurther(Clue),
}

impl EditChoice {
    pub fn switch(switch: Switch, is_on: bool) -> Self {
        let (choice, edit) = (Choice::Switch(switch, !is_on), Edit::Switch(switch, !is_on));
        // These two are named by what they would do, so they are never shown as on.
        Self {
            choice,
            edit,
            is_on: is_on && !matches!(switch, Switch::AllSums | Switch::HideGivens),
        }
    }
}
