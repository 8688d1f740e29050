//! A board as a person keeps it: digits written in, and pencil marks in the other cells.

use std::cell::OnceCell;

use crate::engine::{
    Board, ClueQueue, Digit, Digits, Geometry, Partial, Patterns, Peers, SharedFocus,
};
use crate::solver::cages::kernel::Kernel;

pub struct Marks<'g> {
    pub board: &'g Board,
    pub geometry: &'g Geometry,
    /// A written cell keeps its digit here.
    pub candidates: Vec<Digits>,
    pub written: Vec<Option<Digit>>,
    pub queue: Option<Box<ClueQueue>>,
    /// For probing with further clues, once that is needed.
    pub kernel: Option<Box<Kernel>>,
    patterns: OnceCell<Patterns>,
    /// Empty until they are asked for.
    pub foci: Vec<SharedFocus>,
}

/// A digit that is forced.
#[derive(Clone, Copy)]
pub struct Single {
    pub cell: usize,
    pub digit: Digit,
    /// The house in which it has no other place, unless it is the cell's last candidate.
    pub house: Option<usize>,
}

/// The state of a house.
pub struct HouseSummary {
    pub empty: usize,
    /// The digits that have just one place, and are not written there yet.
    pub lone: Digits,
    pub missing: Digits,
}

impl<'g> Marks<'g> {
    /// With these digits written in place of the board's givens.
    pub fn new(board: &'g Board, digits: &Partial) -> Self {
        Self::with_queue(board, digits, ClueQueue::new(board.around()))
    }

    /// `queue` is that of the board's further clues.
    pub fn with_queue(board: &'g Board, digits: &Partial, queue: Option<Box<ClueQueue>>) -> Self {
        let geometry = &*board.houses().geometry;
        let count = geometry.size().pow(2);
        let mut marks = Self {
            board,
            geometry,
            candidates: vec![Digits::up_to(geometry.size()); count],
            written: vec![None; count],
            queue,
            kernel: None,
            patterns: OnceCell::new(),
            foci: Vec::new(),
        };
        for (cell, &digit) in digits.values().iter().enumerate() {
            if let Some(digit) = digit {
                marks.write(cell, digit);
            }
        }
        marks
    }

    pub fn patterns(&self) -> &Patterns {
        self.patterns.get_or_init(|| {
            let clues = self.queue.as_ref().map(|queue| &queue.steps);
            Patterns::new(&self.board.houses().geometry, Peers::of_houses(self.geometry), clues)
        })
    }

    pub fn write(&mut self, cell: usize, digit: Digit) {
        for house in self.geometry.houses_of(cell) {
            for &other in self.geometry.members(house) {
                self.candidates[other] -= Digits::only(digit);
            }
        }
        self.candidates[cell] = Digits::only(digit);
        self.written[cell] = Some(digit);
    }

    /// The empty cells of a house that may hold the digit.
    pub fn places(&self, house: usize, digit: Digit) -> impl Iterator<Item = usize> + Clone {
        self.geometry.members(house).iter().copied().filter(move |&cell| {
            self.candidates[cell].contains(digit) && self.written[cell].is_none()
        })
    }

    #[inline]
    pub fn summary(&self, house: usize) -> HouseSummary {
        let (mut once, mut twice, mut empty) = (Digits::NONE, Digits::NONE, 0);
        for &cell in self.geometry.members(house) {
            let (digits, is_empty) = (self.candidates[cell], self.written[cell].is_none());
            twice |= if is_empty { once & digits } else { digits };
            once |= digits;
            empty += usize::from(is_empty);
        }
        HouseSummary {
            empty,
            lone: once - twice,
            missing: Digits::up_to(self.geometry.size()) - once,
        }
    }

    pub fn hidden_single(&self, house: usize, digit: Digit) -> Option<Single> {
        Some(Single { cell: self.places(house, digit).next()?, digit, house: Some(house) })
    }

    pub fn naked_single(&self) -> Option<Single> {
        self.naked_singles().next()
    }

    pub fn naked_singles(&self) -> impl Iterator<Item = Single> {
        let single = |cell: usize| {
            Some(Single { cell, digit: self.candidates[cell].single()?, house: None })
        };
        (0..self.written.len()).filter(|&cell| self.written[cell].is_none()).filter_map(single)
    }

    /// Whether a cell has no digit left, or a digit no place in a house.
    pub fn is_contradictory(&self) -> bool {
        self.candidates.contains(&Digits::NONE)
            || (0..self.geometry.houses().len())
                .any(|house| !self.summary(house).missing.is_empty())
    }
}
