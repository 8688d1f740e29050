//! The parts of a further clue: filters that can say why they remove a candidate.

use std::rc::Rc;

use super::{Filter, Further, Placed, Relation, Strength};
use crate::engine::clue::{Phrase, Term};
use crate::engine::grid::{Alphabet, Cell, Digit, Digits, Square};

/// The reason for a removal, as a clause.
pub type Why = Box<dyn Fn(&Removal) -> Phrase>;

pub struct Part {
    pub filter: Filter,
    pub why: Why,
}

impl Part {
    pub fn new(
        cells: &[Cell],
        strength: Strength,
        narrow: impl Fn(&mut [Digits]) -> Option<()> + 'static,
        why: impl Fn(&Removal) -> Phrase + 'static,
    ) -> Self {
        Self { filter: Filter::new(cells, strength, narrow), why: Box::new(why) }
    }

    pub fn only(cell: Cell, digits: Digits, why: impl Fn(&Removal) -> Phrase + 'static) -> Self {
        Self { filter: Filter::only(cell, digits), why: Box::new(why) }
    }
}

/// Why a clue cannot be met, whatever else is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unmeetable {
    /// For this reason the cell has no number left.
    Empties(Cell, Phrase),
    NoNumbers,
}

impl Placed<'_> {
    /// `None` unless its own parts, run from all candidates, refute it.
    pub fn why_unmeetable(self) -> Option<Unmeetable> {
        let (clue, alphabet, parts) = (self.clue, self.alphabet(), self.parts());
        let mut candidates = Square::filled(self.size(), alphabet.digits());
        let mut goes_on = true;
        while goes_on {
            goes_on = false;
            for Part { filter: filter @ Filter { cells, .. }, why } in &parts {
                let held = &Vec::from_iter(cells.iter().map(|&cell| candidates[cell]));
                let mut left = held.clone();
                if filter.narrow(&mut left).is_none() {
                    let emptied = left.iter().position(|digits| digits.is_empty());
                    return Some(emptied.map_or(Unmeetable::NoNumbers, |place| {
                        let removal =
                            Removal { clue, alphabet, cells, held, place, lost: held[place] };
                        Unmeetable::Empties(cells[place], why(&removal))
                    }));
                }
                goes_on |= left != *held;
                for (&cell, left) in cells.iter().zip(left) {
                    candidates[cell] = left;
                }
            }
        }
        None
    }

    /// A part for each of the type's `pairs`. Its message `relation-KEY` says how two cells stand.
    pub fn related_pairs(self) -> Vec<Part> {
        self.pairs_because(|removal| removal.by_partner(removal.clue.clue_type.key))
    }

    /// The same, with a reason of the type's own.
    pub fn pairs_because(self, why: impl Fn(&Removal) -> Phrase + Copy + 'static) -> Vec<Part> {
        let (clue_type, alphabet) = (self.clue.clue_type, self.alphabet());
        let allows = |a, b| (clue_type.holds)(&[alphabet.value(a), alphabet.value(b)], self);
        self.pair_parts(&clue_type.pairs.map(|pairs| pairs(self)).unwrap_or_default(), allows, why)
    }

    fn pair_parts(
        self,
        pairs: &[[Cell; 2]],
        allows: impl Fn(Digit, Digit) -> bool,
        why: impl Fn(&Removal) -> Phrase + Copy + 'static,
    ) -> Vec<Part> {
        // One table for cells that share a house, and one for the others.
        let mut tables = [None, None];
        let mut parts = Vec::with_capacity(pairs.len());
        for &[first, second] in pairs {
            let must_differ = self.are_peers(first, second);
            let table = tables[usize::from(must_differ)].get_or_insert_with(|| {
                let allows = |a, b| allows(a, b) && !(must_differ && a == b);
                Rc::new(Relation::both_ways(self.alphabet().digits(), allows))
            });
            parts.push(Part {
                filter: Filter::pair([first, second], Rc::clone(table)),
                why: Box::new(why),
            });
        }
        parts
    }

    /// Parts that keep the numbers of all its cells different, where no house does.
    pub fn all_different(self) -> Vec<Part> {
        let mut pairs = self.every_pair();
        pairs.retain(|&[a, b]| !self.are_peers(a, b));
        self.pair_parts(&pairs, |a, b| a != b, |removal| removal.by_partner("distinct"))
    }

    /// The pairs of the clue's cells. One cell more than there are numbers already forces a repeat, so
    /// any cells beyond that are left out.
    pub fn every_pair(self) -> Vec<[Cell; 2]> {
        let cells = &self.cells()[..self.cells().len().min(self.size() + 1)];
        let mut pairs = Vec::new();
        for (place, &first) in cells.iter().enumerate() {
            pairs.extend(cells[place + 1..].iter().map(|&second| [first, second]));
        }
        pairs
    }
}

/// Candidates that a part removes from one cell.
pub struct Removal<'a> {
    pub clue: &'a Further,
    pub alphabet: &'a Alphabet,
    /// The part's cells, and their candidates before the removal.
    pub cells: &'a [Cell],
    pub held: &'a [Digits],
    pub place: usize,
    pub lost: Digits,
}

impl Removal<'_> {
    /// A message that may use `$clue`, `$value`, `$cell` and the lost `$digits`.
    pub fn phrase(&self, id: impl Into<String>) -> Phrase {
        Phrase::new(id)
            .with("clue", Term::Clue(self.clue.clue()))
            .number("value", self.clue.values.first())
            .cell("cell", self.cells[self.place])
            .with("digits", self.any_of(self.lost))
    }

    pub fn any_of(&self, digits: Digits) -> Term {
        Term::AnyOf(digits.into_iter().map(|digit| self.alphabet.value(digit)).collect())
    }

    /// For a pair: how its cells stand, and what the other one can hold.
    fn by_partner(&self, key: &str) -> Phrase {
        let (other, held) = (self.cells[1 - self.place], self.held[1 - self.place]);
        let relation = self.phrase(format!("relation-{key}")).cell("other", other);
        let gone = self.alphabet.digits() - held;
        let (id, digits) = match gone.len() {
            0 => return relation,
            few if few < held.len() => ("reason-partner-is-not", gone),
            _ => ("reason-partner-is", held),
        };
        Phrase::new(id)
            .with("relation", Term::Phrase(relation))
            .cell("other", other)
            .with("digits", self.any_of(digits))
    }

    /// For a pair in which the cell at `greater` holds the greater number.
    pub fn by_order(&self, greater: usize) -> Phrase {
        let other = 1 - self.place;
        let (id, bound) = if self.place == greater {
            ("reason-greater", self.held[other].lowest())
        } else {
            ("reason-lesser", self.held[other].highest())
        };
        self.phrase(id).cell("other", self.cells[other]).number("bound", self.alphabet.value(bound))
    }
}
