//! What every type of clue can tell.

use std::fmt;
use std::panic::RefUnwindSafe;

use super::{Clue, Surroundings};
use crate::engine::grid::{Cell, House, Number, Partial};
use crate::engine::op::Notation;

pub trait ClueType: Sync + RefUnwindSafe {
    /// The type's name in files and in messages.
    fn key(&self) -> &'static str;

    /// Whether the digits so far break the clue. In a full grid, a clue that is not broken holds.
    fn is_broken(&self, clue: &Clue, digits: &Partial, around: Surroundings) -> bool;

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
    pub id: String,
    pub values: Vec<(&'static str, Term)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Cell(Cell),
    House(House),
    /// A number or a sign, as the board prints it.
    Printed(String),
    /// A number by which a message may choose its words.
    Number(i32),
    /// "1, 2 or 3".
    AnyOf(Vec<Number>),
    /// "r1c1 + r1c2".
    Sum(Vec<Cell>),
    Clue(Clue),
    Phrase(Phrase),
}

impl Phrase {
    /// The clue that it is about, whether or not its words name that.
    pub fn clue(&self) -> Option<&Clue> {
        self.values.iter().find_map(|(_, term)| match term {
            Term::Clue(clue) => Some(clue),
            Term::Phrase(inner) => inner.clue(),
            _ => None,
        })
    }

    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), values: Vec::new() }
    }

    pub fn cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, Term::Cell(cell))
    }

    pub fn printed(self, name: &'static str, value: impl ToString) -> Self {
        self.with(name, Term::Printed(value.to_string()))
    }

    pub fn number(self, name: &'static str, number: impl Into<i32>) -> Self {
        self.with(name, Term::Number(number.into()))
    }

    pub fn with(mut self, name: &'static str, term: Term) -> Self {
        self.values.push((name, term));
        self
    }
}
