//! Further clues: those of the types that no kernel knows. They run beside a kernel, from a queue.

mod drawing;
pub mod equation;
mod filter;
mod further_type;
mod part;
mod values;

pub use drawing::{Drawing, Layers, label_indent, outside_spots};
pub use filter::{Filter, Narrower, Relation, Strength};
pub use further_type::{FurtherType, Wording};
pub use part::{Part, Removal, Unmeetable, Why};
pub use values::{Takes, Values};

use smallvec::SmallVec;

use super::{Clue, ClueKind, CluePosition, ClueType, Phrase, Rules, Site, Term};
use crate::engine::grid::{Alphabet, Cell, Digits, Number, Partial};
use crate::engine::op::Notation;

/// A further clue on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Further {
    pub clue_type: &'static FurtherType,
    /// They fit the type's site.
    pub cells: Vec<Cell>,
    /// As many as the type takes.
    pub values: Values,
    pub is_locked: bool,
}

impl Further {
    pub fn new(clue_type: &'static FurtherType, cells: Vec<Cell>, values: Values) -> Self {
        Self { clue_type, cells, values, is_locked: false }
    }

    pub fn of(clue: &Clue) -> Option<Self> {
        let ClueKind::Further(clue_type, values) = clue.kind else { return None };
        Some(Self::new(clue_type, clue.cells.clone(), values))
    }

    pub fn clue(&self) -> Clue {
        Clue {
            position: CluePosition::Cell(self.cells.first().copied().unwrap_or_default()),
            kind: ClueKind::Further(self.clue_type, self.values),
            cells: self.cells.clone(),
        }
    }

    pub fn is(&self, clue: &Clue) -> bool {
        clue.kind == ClueKind::Further(self.clue_type, self.values) && clue.cells == self.cells
    }

    /// Whether it stands on that site, whichever way round.
    pub fn is_at(&self, site: Site, cells: &[Cell]) -> bool {
        self.clue_type.site == site && site.is_same_place(&self.cells, cells)
    }

    /// Whether it is on just these cells: from the same side, if that matters to it.
    pub fn covers(&self, cells: &[Cell]) -> bool {
        let is_either_way = self.clue_type.site == Site::Side && !self.clue_type.is_directed;
        let site = if is_either_way { Site::Line } else { self.clue_type.site };
        site.is_same_place(&self.cells, cells)
    }

    /// Whether the two are one clue, however their cells are listed.
    pub fn says_the_same(&self, other: &Self) -> bool {
        (self.clue_type, self.values) == (other.clue_type, other.values)
            && self.is_at(other.clue_type.site, &other.cells)
            && (!self.clue_type.is_directed || self.cells == other.cells)
    }

    /// Itself and, if that says something else in the same place, its reverse.
    pub fn directions(&self) -> Vec<Self> {
        let mut reversed = self.clone();
        reversed.cells.reverse();
        let turns = self.clue_type.is_directed && reversed.is_at(self.clue_type.site, &self.cells);
        [self.clone()].into_iter().chain(turns.then_some(reversed)).collect()
    }
}

/// What a clue may depend on, beyond its own cells.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub rules: &'a Rules,
    pub further: &'a [Further],
    /// See `Clues::excused`.
    pub excused: &'a [Further],
}

impl<'a> Surroundings<'a> {
    /// The clue need not be among those of the board.
    pub fn of(self, clue: &'a Further) -> Placed<'a> {
        Placed { clue, around: self }
    }
}

/// A further clue in its surroundings. It is what a type's functions are given.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub clue: &'a Further,
    pub around: Surroundings<'a>,
}

impl<'a> Placed<'a> {
    pub fn cells(self) -> &'a [Cell] {
        &self.clue.cells
    }

    pub fn value(self) -> Number {
        self.clue.values.first()
    }

    pub fn size(self) -> usize {
        self.around.rules.size()
    }

    pub fn alphabet(self) -> &'a Alphabet {
        &self.around.rules.houses.alphabet
    }

    /// Whether two cells share a house.
    pub fn are_peers(self, a: Cell, b: Cell) -> bool {
        self.around.rules.houses.geometry.are_peers(a.index(self.size()), b.index(self.size()))
    }

    /// The digits whose values pass the test.
    pub fn digits_where(self, test: impl Fn(Number) -> bool) -> Digits {
        let alphabet = self.alphabet();
        alphabet.digits().into_iter().filter(|&digit| test(alphabet.value(digit))).collect()
    }

    /// Each pair of cells that follow each other on a line.
    pub fn neighbours(self) -> Vec<[Cell; 2]> {
        self.cells().windows(2).map(|two| [two[0], two[1]]).collect()
    }

    /// The groups of cells that must each meet the type's `holds`.
    pub fn groups(self) -> Vec<SmallVec<[Cell; 8]>> {
        match self.clue.clue_type.pairs {
            Some(pairs) => pairs(self).iter().map(|pair| SmallVec::from_slice(pair)).collect(),
            None => vec![SmallVec::from_slice(self.cells())],
        }
    }

    pub fn numbers(self, cells: &[Cell], digits: &Partial) -> Option<SmallVec<[Number; 16]>> {
        cells.iter().map(|&cell| Some(self.alphabet().value(digits[cell]?))).collect()
    }

    /// The groups that these digits fill, and that do not meet the clue.
    pub fn broken_groups(self, digits: &Partial) -> impl Iterator<Item = SmallVec<[Cell; 8]>> {
        self.groups().into_iter().filter(move |cells| {
            let numbers = self.numbers(cells, digits);
            numbers.is_some_and(|numbers| !(self.clue.clue_type.holds)(&numbers, self))
        })
    }

    pub fn is_broken(self, digits: &Partial) -> bool {
        self.broken_groups(digits).next().is_some()
    }

    /// Every clue of its type that is worth trying in its place. The usual values come first.
    pub fn alternatives(self) -> Vec<Further> {
        let mut alternatives = Vec::new();
        for values in self.clue.clue_type.takes.choices(self.cells().len(), self.alphabet()) {
            alternatives.extend(Further { values, ..self.clue.clone() }.directions());
        }
        alternatives
    }

    /// The clue of its type that these digits give its place, if they fill it and there is one. A
    /// line keeps its direction.
    pub fn read_off(self, digits: &Partial) -> Option<Further> {
        let site = self.clue.clue_type.site;
        if site == Site::Whole {
            return None;
        }
        let mut numbers = self.numbers(self.cells(), digits)?;
        if matches!(self.clue.clue_type.takes, Takes::Digits) {
            // What is listed and still there stays listed.
            let listed = self.clue.values.as_slice();
            numbers.sort_by_key(|number| !listed.contains(number));
            numbers.truncate(if listed.is_empty() { Values::MOST } else { listed.len() });
            return Some(Further { values: Values::of(&numbers)?, ..self.clue.clone() });
        }
        let holds = |other: &Further| !self.around.of(other).is_broken(digits);
        let choices = self.clue.clue_type.takes.choices(self.cells().len(), self.alphabet());
        choices.into_iter().find_map(|values| {
            let other = Further { values, ..self.clue.clone() };
            match site {
                Site::Edge => other.directions().into_iter().find(holds),
                _ => Some(other).filter(holds),
            }
        })
    }

    pub fn parts(self) -> Vec<Part> {
        (self.clue.clue_type.parts)(self)
    }
}

/// All the further types, as one type of clue.
pub struct AnyFurther;

impl ClueType for AnyFurther {
    fn key(&self) -> &'static str {
        "further"
    }

    fn is_broken(&self, clue: &Clue, digits: &Partial, around: Surroundings) -> bool {
        Further::of(clue).is_some_and(|clue| around.of(&clue).is_broken(digits))
    }

    fn name(&self, clue: &Clue, _: Notation) -> Phrase {
        let ClueKind::Further(clue_type, values) = clue.kind else {
            unreachable!("only a further clue has this type")
        };
        let [first, last] =
            [clue.cells.first(), clue.cells.last()].map(|end| end.copied().unwrap_or_default());
        Phrase::new(format!("name-of-{}", clue_type.key))
            .cell("first", first)
            .cell("last", last)
            .number("value", values.first())
            .with("values", Term::Printed(values.to_string()))
    }
}
