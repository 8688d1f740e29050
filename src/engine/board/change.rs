//! Changes that the machine makes or proposes.

use super::Puzzle;
use crate::engine::clue::{Clue, ClueKind, cells_of};
use crate::engine::grid::{Cell, Symbol};
use crate::engine::op::Op;

/// Clues are as they were before the change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    ShowSign(Clue, Op),
    HideSign(Clue),
    /// The old clue, and the new one.
    Replace(Clue, Clue),
    Move(Cell, Clue),
    /// With the wall that parts them, if one alone was chosen.
    Split(Vec<Clue>, Option<[Cell; 2]>),
    Merge(Vec<Clue>, Vec<ClueKind>),
    /// The cells of these cages are divided in another way.
    Recut(Vec<Clue>),
    /// The cell becomes a cage of its own.
    Give(Cell, Symbol),
    /// The line goes on to the cell.
    Lengthen(Clue, Cell),
    /// The line gives up the cell.
    Shorten(Clue, Cell),
    Print(Vec<Clue>),
    Remove(Vec<Clue>),
    /// The clues become what the setter's answer makes them.
    FollowAnswer(Vec<Clue>),
}

impl Change {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::ShowSign(clue, _)
            | Self::HideSign(clue)
            | Self::Replace(clue, _)
            | Self::Shorten(clue, _) => clue.cells.clone(),
            Self::Move(cell, clue) | Self::Lengthen(clue, cell) => {
                [&clue.cells[..], &[*cell]].concat()
            }
            Self::Give(cell, _) => vec![*cell],
            Self::Split(clues, _)
            | Self::Merge(clues, _)
            | Self::Recut(clues)
            | Self::Print(clues)
            | Self::Remove(clues)
            | Self::FollowAnswer(clues) => cells_of(clues),
        }
    }

    /// How much of the setter's design it disturbs, from 0.
    pub fn extent(&self) -> usize {
        match self {
            Self::ShowSign(..) | Self::HideSign(_) => 0,
            Self::Print(clues) if clues.iter().all(|clue| clue.position.cell().is_none()) => 0,
            Self::Print(clues) if clues.iter().all(|clue| clue.kind.is_further()) => 1,
            Self::Print(clues) if clues.iter().all(|clue| clue.kind.is_cage()) => 3,
            Self::Replace(..) => 1,
            Self::Move(..) | Self::Lengthen(..) | Self::Shorten(..) => 2,
            Self::Split(..) | Self::Merge(..) | Self::Recut(_) => 3,
            Self::Give(..) | Self::Print(_) | Self::Remove(_) => 4,
            Self::FollowAnswer(_) => 5,
        }
    }
}

/// A change that is worth trying, and the board after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub change: Change,
    pub board: Puzzle,
}
