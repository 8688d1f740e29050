//! The givens and the sums of a board: clues that each have a position of their own, and say one
//! value that is read off the answer.

use smallvec::SmallVec;

use super::Board;
use crate::engine::clue::{Clue, ClueKind, CluePosition, Value, between_blocks};
use crate::engine::grid::{Candidates, Cell, Digit, Partial, Symmetry};

/// Positions that a symmetry prints and hides together, in order.
pub type Orbit = SmallVec<[CluePosition; 4]>;

impl Board {
    pub fn line_positions(&self) -> Vec<CluePosition> {
        let lines = 0..self.clues.sums.len() / 2;
        lines.clone().map(CluePosition::Row).chain(lines.map(CluePosition::Column)).collect()
    }

    pub fn cell_positions(&self) -> Vec<CluePosition> {
        Cell::all(self.houses().size()).map(CluePosition::Cell).collect()
    }

    pub fn positions(&self) -> Vec<CluePosition> {
        [self.line_positions(), self.cell_positions()].concat()
    }

    /// The positions that hold a clue.
    pub fn printed(&self) -> Vec<CluePosition> {
        self.positions().into_iter().filter(|&position| self.value_at(position).is_some()).collect()
    }

    /// The lines that have a sum printed.
    pub fn printed_sums(&self) -> impl Iterator<Item = (CluePosition, Value)> {
        self.line_positions()
            .into_iter()
            .zip(&self.clues.sums)
            .filter_map(|(line, &sum)| Some((line, sum?)))
    }

    pub fn value_at(&self, position: CluePosition) -> Option<Value> {
        match position {
            CluePosition::Cell(cell) => self.clues.givens[cell].map(Value::from),
            CluePosition::Row(row) => *self.clues.sums.get(row)?,
            CluePosition::Column(col) => *self.clues.sums.get(self.houses().size() + col)?,
        }
    }

    /// The board must have such a position.
    pub fn set_value(&mut self, position: CluePosition, value: Option<Value>) {
        match position {
            CluePosition::Cell(cell) => self.clues.givens[cell] = value.map(|digit| digit as Digit),
            CluePosition::Row(row) => self.clues.sums[row] = value,
            CluePosition::Column(col) => self.clues.sums[self.rules.size() + col] = value,
        }
    }

    /// The clue that these digits give a position, if they are enough to tell.
    pub fn read(&self, digits: &Partial, position: CluePosition) -> Option<Value> {
        match position {
            CluePosition::Cell(cell) => digits[cell].map(Value::from),
            line => between_blocks::read_off(line, digits, &self.houses().alphabet),
        }
    }

    pub fn describe(&self, position: CluePosition, value: Value) -> Clue {
        let kind = match position {
            CluePosition::Cell(_) => ClueKind::Given(self.houses().alphabet.symbol(value as Digit)),
            _ => ClueKind::Sum(value),
        };
        Clue { position, kind, cells: position.cells(self.houses().size()).collect() }
    }

    /// The clues printed at those of the positions that have one.
    pub fn clues_at(&self, positions: &[CluePosition]) -> Vec<Clue> {
        positions
            .iter()
            .filter_map(|&position| Some(self.describe(position, self.value_at(position)?)))
            .collect()
    }

    /// Every candidate of a cell, or every sum of a line.
    pub fn possible_values(&self, position: CluePosition, within: &Candidates) -> Vec<Value> {
        match position.cell() {
            Some(cell) => within[cell].into_iter().map(Value::from).collect(),
            None => (0..=between_blocks::largest_sum(&self.houses().alphabet)).collect(),
        }
    }

    /// Prints what the draft gives these positions.
    pub fn reveal(&mut self, positions: &[CluePosition]) {
        for &position in positions {
            self.set_value(position, self.read(&self.draft.digits, position));
        }
    }

    /// Prints each of the positions that no lock keeps empty, itself or through the symmetry.
    pub fn reveal_free(&mut self, positions: &[CluePosition], symmetry: Symmetry) {
        for &position in positions {
            let is_barred =
                |&image: &CluePosition| self.is_locked(image) && self.value_at(image).is_none();
            if self.clues.locked.is_empty() || !self.orbit(position, symmetry).iter().any(is_barred)
            {
                self.reveal(&[position]);
            }
        }
    }

    pub fn conceal(&mut self, positions: &[CluePosition]) {
        for &position in positions {
            self.set_value(position, None);
        }
    }

    pub fn concealed(&self, positions: &[CluePosition]) -> Self {
        let mut board = self.clone();
        board.conceal(positions);
        board
    }

    pub fn is_locked(&self, position: CluePosition) -> bool {
        self.clues.locked.contains(&position)
    }

    pub fn any_locked(&self, positions: &[CluePosition]) -> bool {
        positions.iter().any(|&position| self.is_locked(position))
    }

    pub fn orbit(&self, position: CluePosition, symmetry: Symmetry) -> Orbit {
        let images = symmetry
            .transforms()
            .iter()
            .map(|&transform| position.transformed(transform, self.houses().size()));
        let mut orbit: Orbit = images.collect();
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }
}
