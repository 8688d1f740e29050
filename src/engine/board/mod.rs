//! The one board, and the data in which the rest of the program talks about it.

mod cages;
mod change;
mod clues;
mod draft;
mod draw;
mod edit;
mod error;
mod further;
mod genre;
mod mixture;
mod note;
mod options;
mod positions;
mod puzzle;
mod rule;
mod symmetry;
mod task;

pub use change::*;
pub use clues::Clues;
pub use draft::*;
pub use edit::*;
pub use error::*;
pub use genre::*;
pub use mixture::*;
pub use note::*;
pub use options::*;
pub use positions::Orbit;
pub use puzzle::*;
pub use rule::*;
pub use task::*;

use super::clue::{Cage, Clue, CluePosition, ClueType, Further, Rules, Site};
use super::grid::{Grid, Houses, Partial};

/// A puzzle of any genre, finished or half-drawn. The methods in this folder need no solver, and
/// are quick enough for the window's thread. `solver` and `setter` add the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub kind: Kind,
    pub rules: Rules,
    /// Only of the types that the genre holds.
    pub clues: Clues,
    /// The setter's own digits. They never count as clues.
    pub draft: Draft,
}

impl Board {
    /// A board with no clue and no digit.
    pub fn blank(kind: Kind, houses: Houses) -> Self {
        let size = houses.size();
        let clues = Clues::none(size, kind.has_sums());
        Self { kind, rules: Rules::new(houses, kind.ops), clues, draft: Draft::empty(size) }
    }

    /// The board with its houses, its numbers and its operations, and nothing else.
    pub fn emptied(&self) -> Self {
        let blank = Self::blank(self.kind, self.houses().clone());
        Self { rules: Rules { is_sparse: false, ..self.rules.clone() }, ..blank }
    }

    #[inline]
    pub fn houses(&self) -> &Houses {
        &self.rules.houses
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.rules.size()
    }

    /// Everything that is printed, clue by clue.
    pub fn clues(&self) -> Vec<Clue> {
        let mut clues = self.clues_at(&self.line_positions());
        let clued = self.clues.cages.iter().filter(|cage| cage.target.is_some());
        clues.extend(clued.map(Cage::clue));
        for (cell, digit) in self.clues.givens.known() {
            clues.push(self.describe(CluePosition::Cell(cell), digit.into()));
        }
        clues.extend(self.clues.further.iter().map(Further::clue));
        clues
    }

    /// The types of its clues, each once.
    pub fn clue_types(&self) -> Vec<&'static dyn ClueType> {
        let mut types = Vec::new();
        for clue in self.clues() {
            if !types.contains(&clue.kind.clue_type()) {
                types.push(clue.kind.clue_type());
            }
        }
        types
    }

    /// The clue that typing at the position would replace.
    pub fn clue_at(&self, position: CluePosition) -> Option<Clue> {
        if self.kind.has_cages() {
            let cage = self.cage_at(position.cell()?)?;
            return cage.target.is_some().then(|| cage.clue());
        }
        Some(self.describe(position, self.value_at(position)?))
    }

    /// Printed cells, and cages of one cell.
    pub fn given_count(&self) -> usize {
        let one_cell_cages = self.clues.cages.iter().filter(|cage| cage.gives_digit());
        self.clues.givens.known().count() + one_cell_cages.count()
    }

    /// What must still be drawn before the board can be published.
    pub fn missing_parts(&self) -> Vec<Note> {
        if self.kind.has_cages() && !self.rules.is_sparse {
            self.gaps()
        } else if self.clues.is_empty() {
            vec![Fact::NoClues.at([])]
        } else {
            Vec::new()
        }
    }

    /// The clues that these digits already break, by the rules as printed.
    pub fn violated_clues(&self, digits: &Partial) -> Vec<Clue> {
        let mut clues = self.clues();
        // A cage with no target may still forbid repeats.
        let clueless = self.clues.cages.iter().filter(|cage| cage.target.is_none());
        clues.extend(clueless.map(Cage::clue));
        clues.retain(|clue| clue.kind.clue_type().is_broken(clue, digits, self.around()));
        clues
    }

    pub fn is_solution(&self, grid: &Grid) -> bool {
        self.houses().admit(grid) && self.violated_clues(&grid.to_partial()).is_empty()
    }

    /// The draft, when it is complete and an answer.
    pub fn solution(&self) -> Option<Grid> {
        self.draft.digits.complete().filter(|grid| self.is_solution(grid))
    }

    /// The same printed clues with this answer as the draft. A hidden sign that the answer breaks
    /// becomes one that it meets.
    pub fn answered(&self, answer: &Grid) -> Self {
        let mut board = Self { draft: self.draft.with_answer(answer), ..self.clone() };
        board.mend_hidden_signs(answer);
        board
    }

    /// The board over another answer. Its givens, sums and further clues stay where they are, and
    /// say what that answer makes them; a further clue that cannot goes. Its cages do not change.
    pub fn following(&self, answer: &Grid) -> Self {
        let mut board = self.answered(answer);
        board.reveal(&self.printed());
        board.fit_further_to_draft();
        board
    }

    /// Takes a clue off the board. A cage loses its target, and keeps its shape.
    pub fn remove(&mut self, clue: &Clue) {
        if clue.kind.is_cage() {
            if let Some(index) = self.cage_index(clue.cells[0]) {
                self.clues.cages[index].target = None;
            }
        } else if !clue.kind.is_further() {
            self.set_value(clue.position, None);
        } else if let Some(index) = self.clues.further.iter().position(|other| other.is(clue)) {
            self.clues.further.remove(index);
        }
    }

    /// As `remove`, for asking what the other clues say alone. See `Clues::excused`.
    pub fn set_aside(&mut self, clue: &Clue) {
        self.remove(clue);
        self.clues.excused.extend(Further::of(clue).filter(|it| it.clue_type.site == Site::Edge));
    }

    /// Whether no task or edit may change the clue.
    pub fn has_lock_on(&self, clue: &Clue) -> bool {
        if clue.kind.is_cage() {
            self.cage_at(clue.cells[0]).is_some_and(|cage| cage.clue_locked)
        } else if clue.kind.is_further() {
            self.clues.further.iter().any(|other| other.is_locked && other.is(clue))
        } else {
            self.is_locked(clue.position)
        }
    }

    /// The locks on shapes and clues. Those on digits are in the draft.
    pub fn locks(&self) -> Vec<Lock> {
        let mut locks = Vec::from_iter(self.clues.locked.iter().copied().map(Lock::Clue));
        for cage in &self.clues.cages {
            if cage.shape_locked {
                locks.push(Lock::Shape(cage.anchor()));
            }
            if cage.clue_locked {
                locks.push(Lock::Clue(CluePosition::Cell(cage.anchor())));
            }
        }
        for (index, clue) in self.clues.further.iter().enumerate() {
            if clue.is_locked {
                locks.push(Lock::Further(index));
            }
        }
        locks
    }
}
