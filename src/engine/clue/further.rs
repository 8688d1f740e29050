//! Further clues: those of the types that no kernel knows. They run beside a kernel, from a queue.

use std::fmt;

use super::{Clue, ClueKind, CluePosition, ClueType, Phrase, Rules, Site};
use crate::engine::grid::{Alphabet, Cell, Digits, Partial};
use crate::engine::scene::{Look, Scene};

/// In these methods, `held` has the candidates of each cell of `Further::scope` in turn. Digits
/// rise with their values.
pub trait FurtherType: ClueType {
    /// What the window calls the clues of this type, in the plural.
    fn title(&self) -> &'static str;

    /// What stands for the type in a list of clues.
    fn sign(&self) -> &'static str;

    /// The cells in each order that makes a different clue.
    fn arrangements(&self, cells: &[Cell]) -> Vec<Vec<Cell>>;

    /// Removes the candidates that the clue rules out, and all of some cell's if it cannot be met.
    /// From fewer candidates it must never leave more, and it must refuse every full grid that
    /// breaks the clue.
    fn narrow(&self, held: &mut [Digits], alphabet: &Alphabet);

    /// Why `narrow` removes candidates from the cell at `place`, as a clause.
    fn why(&self, cells: &[Cell], place: usize, held: &[Digits], alphabet: &Alphabet) -> Phrase;

    /// Draws over the finished grid.
    fn draw(&self, cells: &[Cell], scene: &mut Scene, look: &Look);

    /// For the page to play: a JavaScript function that is given the values of the full cells, and
    /// says whether the clue holds.
    fn play_rule(&self) -> &'static str;
}

impl PartialEq for dyn FurtherType {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for dyn FurtherType {}

impl fmt::Debug for dyn FurtherType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// A further clue on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Further {
    pub clue_type: &'static dyn FurtherType,
    /// They fit the type's site.
    pub cells: Vec<Cell>,
    pub is_locked: bool,
}

impl Further {
    pub fn new(clue_type: &'static dyn FurtherType, cells: Vec<Cell>) -> Self {
        Self { clue_type, cells, is_locked: false }
    }

    pub fn clue(&self) -> Clue {
        Clue {
            position: CluePosition::Cell(self.cells.first().copied().unwrap_or_default()),
            kind: ClueKind::Further(self.clue_type),
            cells: self.cells.clone(),
        }
    }

    pub fn is(&self, clue: &Clue) -> bool {
        clue.kind == ClueKind::Further(self.clue_type) && clue.cells == self.cells
    }

    /// The cells that it constrains.
    pub fn scope(&self, size: usize) -> Vec<Cell> {
        match self.clue_type.site() {
            Site::Whole => Cell::all(size).collect(),
            _ => self.cells.clone(),
        }
    }

    pub fn is_broken(&self, digits: &Partial, rules: &Rules) -> bool {
        self.clue_type.is_broken(&self.clue(), digits, rules)
    }

    /// Every clue of its type that could stand on its cells, itself among them.
    pub fn alternatives(&self) -> Vec<Self> {
        let arrangements = self.clue_type.arrangements(&self.cells).into_iter();
        arrangements.map(|cells| Self { cells, ..self.clone() }).collect()
    }

    /// If the digits break the clue and it is not locked, it becomes the one that they give.
    pub fn follow(&mut self, digits: &Partial, rules: &Rules) {
        if !self.is_locked
            && self.is_broken(digits, rules)
            && let Some(read) = self.read_off(digits, rules)
        {
            *self = read;
        }
    }

    /// The clue of its type that these digits give its cells, if they are enough to tell.
    pub fn read_off(&self, digits: &Partial, rules: &Rules) -> Option<Self> {
        if self.scope(digits.size()).iter().any(|&cell| digits[cell].is_none()) {
            return None;
        }
        self.alternatives().into_iter().find(|other| !other.is_broken(digits, rules))
    }
}
