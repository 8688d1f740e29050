//! The parts of a further clue: constraints that narrow candidates, and can say why.

use std::rc::Rc;

use smallvec::SmallVec;

use super::{Further, Placed};
use crate::engine::clue::{MAX_CAGED_SIZE, Phrase, Term};
use crate::engine::grid::{Alphabet, Cell, Digit, Digits, Square};

/// Removes candidates, which are given for each cell of the part in turn. None is empty, and digits
/// rise with their values. It gives `None`, or empties a cell, if the part cannot be met. From fewer
/// candidates it must never leave more.
type Narrow = dyn Fn(&mut [Digits]) -> Option<()>;

/// The reason for a removal, as a clause.
type Why = dyn Fn(&Removal) -> Phrase;

pub struct Part {
    pub cells: SmallVec<[Cell; 8]>,
    pub narrower: Narrower,
    pub strength: Strength,
    pub why: Box<Why>,
}

pub enum Narrower {
    /// The part's one cell holds one of these digits.
    Only(Digits),
    /// What each of two cells allows the other.
    Pair(Rc<[Relation; 2]>),
    Other(Box<Narrow>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Its steps are easy.
    Plain,
    /// Its steps are easy, and an exact part of the same clue removes all that it does.
    Rough,
    /// Its steps weigh whole combinations, and are medium. It is not run again for its own changes, so
    /// when it leaves one digit in each cell, those must meet it.
    Exact,
}

impl Part {
    pub fn new(
        cells: &[Cell],
        strength: Strength,
        narrow: impl Fn(&mut [Digits]) -> Option<()> + 'static,
        why: impl Fn(&Removal) -> Phrase + 'static,
    ) -> Self {
        let narrower = Narrower::Other(Box::new(narrow));
        Self { cells: cells.into(), narrower, strength, why: Box::new(why) }
    }

    pub fn only(cell: Cell, digits: Digits, why: impl Fn(&Removal) -> Phrase + 'static) -> Self {
        let (cells, narrower) = (SmallVec::from_slice(&[cell]), Narrower::Only(digits));
        Self { cells, narrower, strength: Strength::Plain, why: Box::new(why) }
    }

    /// `None` if it cannot be met.
    pub fn narrow(&self, held: &mut [Digits]) -> Option<()> {
        match &self.narrower {
            Narrower::Only(digits) => held[0] &= *digits,
            Narrower::Pair(relations) => {
                held[1] &= relations[0].partners(held[0]);
                held[0] &= relations[1].partners(held[1]);
            }
            Narrower::Other(narrow) => narrow(held)?,
        }
        (!held.contains(&Digits::NONE)).then_some(())
    }
}

/// For each digit of one cell, the digits that another may hold.
#[derive(Clone, Copy)]
pub struct Relation {
    partners: [Digits; MAX_CAGED_SIZE + 1],
    /// More candidates than this leave the other cell every digit.
    pub most_that_matter: usize,
}

impl Relation {
    /// From the first cell to the second, and back.
    fn both_ways(all: Digits, allows: impl Fn(Digit, Digit) -> bool) -> [Self; 2] {
        let (mut forth, mut back) = ([Digits::NONE; _], [Digits::NONE; _]);
        for first in all {
            for second in all.into_iter().filter(|&second| allows(first, second)) {
                forth[usize::from(first)] |= Digits::only(second);
                back[usize::from(second)] |= Digits::only(first);
            }
        }
        let relation = |partners, reverse: [Digits; MAX_CAGED_SIZE + 1]| {
            let foes = all.into_iter().map(|digit| (all - reverse[usize::from(digit)]).len());
            Self { partners, most_that_matter: foes.max().unwrap_or_default() }
        };
        [relation(forth, back), relation(back, forth)]
    }

    #[inline]
    pub fn partners(&self, held: Digits) -> Digits {
        held.into_iter().fold(Digits::NONE, |all, digit| all | self.partners[usize::from(digit)])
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
        while std::mem::take(&mut goes_on) {
            for part @ Part { cells, why, .. } in &parts {
                let held = &Vec::from_iter(cells.iter().map(|&cell| candidates[cell]));
                let mut left = held.clone();
                if part.narrow(&mut left).is_none() {
                    let emptied = left.iter().position(|digits| digits.is_empty());
                    return Some(emptied.map_or(Unmeetable::NoNumbers, |place| {
                        let removal =
                            Removal { clue, alphabet, cells, held, place, lost: held[place] };
                        Unmeetable::Empties(cells[place], why(&removal))
                    }));
                }
                goes_on |= left != *held;
                cells.iter().zip(left).for_each(|(&cell, left)| candidates[cell] = left);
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

    pub fn pair_parts(
        self,
        pairs: &[[Cell; 2]],
        allows: impl Fn(Digit, Digit) -> bool,
        why: impl Fn(&Removal) -> Phrase + Copy + 'static,
    ) -> Vec<Part> {
        // One table for cells that share a house, and one for the others.
        let mut tables = [None, None];
        let mut parts = Vec::with_capacity(pairs.len());
        for pair @ &[first, second] in pairs {
            let must_differ = self.are_peers(first, second);
            let table = tables[usize::from(must_differ)].get_or_insert_with(|| {
                let allows = |a, b| allows(a, b) && !(must_differ && a == b);
                Rc::new(Relation::both_ways(self.alphabet().digits(), allows))
            });
            parts.push(Part {
                cells: SmallVec::from_slice(pair),
                narrower: Narrower::Pair(Rc::clone(table)),
                strength: Strength::Plain,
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

    /// Of more cells than there are numbers, one more than that already make a repeat.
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
    /// Those of the part, and their candidates before the removal.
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
    pub fn by_partner(&self, key: &str) -> Phrase {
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
