//! What every type of clue can tell.

use std::fmt;
use std::panic::RefUnwindSafe;

use super::{Clue, Rules, Site};
use crate::engine::grid::{Cell, House, Partial};
use crate::engine::op::Notation;

pub trait ClueType: Sync + RefUnwindSafe {
    /// The type's name in files and in messages.
    fn key(&self) -> &'static str;

    fn site(&self) -> Site;

    /// Whether the digits so far break the clue. In a full grid, a clue that is not broken holds.
    fn is_broken(&self, clue: &Clue, digits: &Partial, rules: &Rules) -> bool;

    /// What a sentence calls the clue, such as "the 12× cage at r1c1".
    fn name(&self, clue: &Clue, notation: Notation) -> Phrase;
}

impl PartialEq for dyn ClueType {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl fmt::Debug for dyn ClueType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// A message of `assets/languages`, with the values that go into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: &'static str,
    pub values: Vec<(&'static str, Term)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Cell(Cell),
    House(House),
    /// A number or a sign, as the board prints it.
    Printed(String),
}

impl Phrase {
    pub fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new() }
    }

    pub fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, Term::Cell(cell))
    }

    pub fn printed(self, name: &'static str, value: impl ToString) -> Self {
        self.with(name, Term::Printed(value.to_string()))
    }

    pub fn with(mut self, name: &'static str, term: Term) -> Self {
        self.values.push((name, term));
        self
    }
}
