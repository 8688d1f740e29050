//! A board as a person keeps it: digits written in, and pencil marks in the other cells.

use super::layout::Layout;
use crate::engine::grid::{Digit, Digits};

#[derive(Clone)]
pub struct Marks {
    pub layout: &'static Layout,
    /// A written cell keeps its digit here.
    pub candidates: Vec<Digits>,
    pub written: Vec<Option<Digit>>,
}

/// A digit that is forced.
#[derive(Clone, Copy)]
pub struct Single {
    pub cell: usize,
    pub digit: Digit,
    /// The house in which it has no other place, unless it is the cell's last candidate.
    pub house: Option<usize>,
}

/// What is left with no way to be filled.
#[derive(Clone, Copy)]
pub enum Impasse {
    Cell(usize),
    House(usize, Digit),
}

/// The state of a house.
pub struct Census {
    pub empty: u32,
    /// The digits that have just one place, and are not written there yet.
    pub lone: Digits,
    pub missing: Digits,
}

impl Marks {
    pub fn new(layout: &'static Layout, digits: impl Iterator<Item = Option<Digit>>) -> Self {
        let count = layout.size.pow(2);
        let mut marks = Self {
            layout,
            candidates: vec![Digits::up_to(layout.size); count],
            written: vec![None; count],
        };
        for (cell, digit) in digits.enumerate() {
            digit.into_iter().for_each(|digit| marks.write(cell, digit));
        }
        marks
    }

    pub fn write(&mut self, cell: usize, digit: Digit) {
        for house in self.layout.homes[cell] {
            for &other in self.layout.members(house.into()) {
                self.candidates[other] -= Digits::only(digit);
            }
        }
        self.candidates[cell] = Digits::only(digit);
        self.written[cell] = Some(digit);
    }

    pub fn is_solved(&self) -> bool {
        !self.written.contains(&None) && !self.candidates.contains(&Digits::NONE)
    }

    /// The empty cells of a house that may hold the digit.
    pub fn places(&self, house: usize, digit: Digit) -> impl Iterator<Item = usize> + Clone {
        self.layout.members(house).iter().copied().filter(move |&cell| {
            self.candidates[cell].contains(digit) && self.written[cell].is_none()
        })
    }

    /// The digits that the house's empty cells may hold.
    pub fn unwritten(&self, house: usize) -> Digits {
        let empty = self.layout.members(house).iter().filter(|&&cell| self.written[cell].is_none());
        empty.fold(Digits::NONE, |all, &cell| all | self.candidates[cell])
    }

    #[inline]
    pub fn census(&self, house: usize) -> Census {
        let (mut once, mut twice, mut empty) = (Digits::NONE, Digits::NONE, 0);
        for &cell in self.layout.members(house) {
            let (digits, is_empty) = (self.candidates[cell], self.written[cell].is_none());
            twice |= if is_empty { once & digits } else { digits };
            once |= digits;
            empty += u32::from(is_empty);
        }
        Census { empty, lone: once - twice, missing: Digits::up_to(self.layout.size) - once }
    }

    pub fn hidden_single(&self, house: usize, digit: Digit) -> Option<Single> {
        Some(Single { cell: self.places(house, digit).next()?, digit, house: Some(house) })
    }

    pub fn naked_singles(&self) -> impl Iterator<Item = Single> {
        let single = |cell: usize| {
            Some(Single { cell, digit: self.candidates[cell].single()?, house: None })
        };
        (0..self.written.len()).filter(|&cell| self.written[cell].is_none()).filter_map(single)
    }

    pub fn forces(&self, Single { cell, digit, house }: Single) -> bool {
        match house {
            None => self.written[cell].is_none() && self.candidates[cell] == Digits::only(digit),
            Some(house) => self.places(house, digit).eq([cell]),
        }
    }

    pub fn impasse(&self) -> Option<Impasse> {
        let homeless =
            |house| Some(Impasse::House(house, self.census(house).missing.into_iter().next()?));
        let stuck = self.candidates.iter().position(|digits| digits.is_empty());
        stuck.map(Impasse::Cell).or_else(|| (0..3 * self.layout.size).find_map(homeless))
    }
}
