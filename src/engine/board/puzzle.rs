//! A board as the front ends hold it.

use std::ops::Deref;
use std::sync::{Arc, Weak};

use super::Board;
use crate::engine::clue::Clue;
use crate::engine::grid::{Grid, Transform};

/// A board that is never changed in place. It is cheap to clone and, while it is the same one, to
/// compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Arc<Board>);

impl Puzzle {
    /// See `Board::answered`.
    pub fn with_answer(&self, answer: &Grid) -> Self {
        self.answered(answer).into()
    }

    /// See `Board::set_aside`.
    pub fn without(&self, clues: &[Clue]) -> Self {
        let mut board = Board::clone(self);
        for clue in clues {
            board.set_aside(clue);
        }
        board.into()
    }

    /// With every known sign hidden, or shown.
    pub fn with_signs_hidden(&self, hidden: bool) -> Self {
        self.hiding(|_| hidden).into()
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        self.turned(transform).into()
    }

    /// Points at the board that all its clones share, without keeping it alive.
    pub fn downgrade(&self) -> Weak<Board> {
        Arc::downgrade(&self.0)
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self(Arc::new(board))
    }
}

impl Deref for Puzzle {
    type Target = Board;

    fn deref(&self) -> &Board {
        &self.0
    }
}
