//! The setter's own digits.

use std::collections::BTreeSet;

use super::{Error, ErrorKind};
use crate::engine::grid::{Alphabet, Cell, Digit, Grid, Partial, Transform};

/// The answer that the setter has in mind, as far as it is known. It may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub digits: Partial,
    /// The cells whose digit no task may change.
    pub locked: BTreeSet<Cell>,
}

impl Draft {
    pub fn empty(size: usize) -> Self {
        Self { digits: Partial::filled(size, None), locked: BTreeSet::new() }
    }

    /// The same locks over another answer.
    pub fn with_answer(&self, answer: &Grid) -> Self {
        Self { digits: answer.to_partial(), locked: self.locked.clone() }
    }

    pub fn locked_digits(&self) -> Partial {
        Partial::from_fn(self.digits.size(), |cell| {
            self.digits[cell].filter(|_| self.locked.contains(&cell))
        })
    }

    /// Writes or rubs out a digit, unless it is locked or not one of the board's.
    pub fn write(
        &mut self,
        alphabet: &Alphabet,
        cell: Cell,
        digit: Option<Digit>,
    ) -> Result<(), Error> {
        if self.locked.contains(&cell) && self.digits[cell] != digit {
            return Err(ErrorKind::DigitLocked.at([cell]));
        }
        if let Some(digit) = digit.filter(|&digit| alphabet.quota(digit) == 0) {
            return Err(ErrorKind::NotASymbol(digit.to_string(), alphabet.clone()).at([cell]));
        }
        self.digits[cell] = digit;
        Ok(())
    }

    pub fn toggle_lock(&mut self, cell: Cell) -> Result<(), Error> {
        if self.digits[cell].is_none() {
            return Err(ErrorKind::NoDigitToLock.at([cell]));
        }
        if !self.locked.remove(&cell) {
            self.locked.insert(cell);
        }
        Ok(())
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let size = self.digits.size();
        Self {
            digits: self.digits.transformed(transform),
            locked: self.locked.iter().map(|&cell| transform.apply(cell, size)).collect(),
        }
    }
}
