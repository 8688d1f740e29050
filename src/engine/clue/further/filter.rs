//! Filters: constraints on a few cells, which remove the candidates that cannot meet them.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::engine::clue::MAX_CAGED_SIZE;
use crate::engine::grid::{Cell, Digit, Digits};

/// Removes candidates, which are given for each cell of the filter in turn. None is empty, and
/// digits rise with their values. It gives `None`, or empties a cell, if the filter cannot be met.
/// From fewer candidates it must never leave more.
type Narrow = dyn Fn(&mut [Digits]) -> Option<()>;

pub struct Filter {
    pub cells: SmallVec<[Cell; 8]>,
    pub narrower: Narrower,
    pub strength: Strength,
}

pub enum Narrower {
    /// The filter's one cell holds one of these digits.
    Only(Digits),
    /// What each of two cells allows the other.
    Pair(Rc<[Relation; 2]>),
    Other(Box<Narrow>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Its steps are easy.
    Plain,
    /// Its steps are easy, and an exact filter of the same clue removes all that it does.
    Rough,
    /// Its steps weigh whole combinations, and are medium. It is not run again for its own changes,
    /// so when it leaves one digit in each cell, those must meet it.
    Exact,
}

impl Filter {
    pub fn new(
        cells: &[Cell],
        strength: Strength,
        narrow: impl Fn(&mut [Digits]) -> Option<()> + 'static,
    ) -> Self {
        Self { cells: cells.into(), narrower: Narrower::Other(Box::new(narrow)), strength }
    }

    pub fn only(cell: Cell, digits: Digits) -> Self {
        let (cells, narrower) = (SmallVec::from_slice(&[cell]), Narrower::Only(digits));
        Self { cells, narrower, strength: Strength::Plain }
    }

    pub fn pair(cells: [Cell; 2], relations: Rc<[Relation; 2]>) -> Self {
        let (cells, narrower) = (SmallVec::from_slice(&cells), Narrower::Pair(relations));
        Self { cells, narrower, strength: Strength::Plain }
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
    pub fn both_ways(all: Digits, allows: impl Fn(Digit, Digit) -> bool) -> [Self; 2] {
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
