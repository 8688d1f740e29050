//! A Doppelblock board, finished or half-drawn.

use crate::engine::genre::{Clue, Draft, Spot};
use crate::engine::grid::{BLOCK, Cell, Digit, Grid, Houses, Partial, Transform};
use crate::genres::givens::{Givens, Sheet, Value, image};

/// The largest board that can be opened and checked.
pub const MAX_SIZE: usize = 12;

/// What the digits between a line's blocks add up to.
pub type Sum = Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doppelblock {
    pub(super) sheet: Sheet,
    /// Those of the rows, then those of the columns.
    pub(super) sums: Vec<Option<Sum>>,
}

pub const fn houses(size: usize) -> Houses {
    Houses { size, boxes: None, blocks: 2 }
}

pub(super) fn check_size(size: usize) -> Result<(), String> {
    if (3..=MAX_SIZE).contains(&size) {
        return Ok(());
    }
    Err(format!("a Doppelblock is from 3 to {MAX_SIZE} cells wide, not {size}"))
}

impl Doppelblock {
    pub(super) fn empty(size: usize) -> Self {
        Self { sheet: Sheet::blank(houses(size)), sums: vec![None; 2 * size] }
    }

    /// All the sums of an answer and nothing in the grid, with the answer as the draft.
    pub fn of_answer(answer: &Grid) -> Self {
        let mut board = Self::empty(answer.size());
        board.sheet.draft = Draft::of(answer);
        board.reveal(&board.line_spots());
        board
    }

    /// The place of a line's sum in `sums`.
    pub(super) fn slot(&self, line: Spot) -> Option<usize> {
        match line {
            Spot::Row(row) => Some(row),
            Spot::Column(col) => Some(self.sheet.houses.size + col),
            Spot::Cell(_) => None,
        }
    }

    /// The lines that have a sum printed.
    pub(super) fn printed_sums(&self) -> impl Iterator<Item = (Spot, Sum)> {
        self.line_spots().into_iter().zip(&self.sums).filter_map(|(line, &sum)| Some((line, sum?)))
    }

    /// The sums that a line's two blocks and the digits between them already rule out.
    pub(super) fn broken_sums(&self, digits: &Partial) -> Vec<Clue> {
        let is_broken = |&(line, sum): &(Spot, Sum)| {
            window(digits, line).is_some_and(|window| {
                let written: Sum = window.clone().flatten().map(Sum::from).sum();
                let empty = window.filter(Option::is_none).count() as Sum;
                if empty == 0 { written != sum } else { written + empty > sum }
            })
        };
        self.printed_sums()
            .filter(is_broken)
            .map(|(line, sum)| self.sheet.describe(line, sum))
            .collect()
    }

    pub(super) fn turned(&self, transform: Transform) -> Self {
        let size = self.sheet.houses.size;
        let mut board =
            Self { sheet: self.sheet.transformed(transform), sums: vec![None; 2 * size] };
        for (line, sum) in self.printed_sums() {
            board.set_clue(image(line, transform, size), Some(sum));
        }
        board
    }
}

/// What stands between the blocks of a line that has exactly two.
pub(super) fn window(
    digits: &Partial,
    line: Spot,
) -> Option<impl Iterator<Item = Option<Digit>> + Clone> {
    let symbol = move |place| match line {
        Spot::Row(row) => digits[Cell::new(row, place)],
        Spot::Column(col) => digits[Cell::new(place, col)],
        Spot::Cell(_) => None,
    };
    let mut blocks = (0..digits.size()).filter(|&place| symbol(place) == Some(BLOCK));
    let (first, second) = (blocks.next()?, blocks.next()?);
    blocks.next().is_none().then(|| (first + 1..second).map(symbol))
}
