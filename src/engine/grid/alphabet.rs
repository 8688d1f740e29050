//! What the digits of a board stand for.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Digit, Digits, Grid};

/// The digit of a blocked cell. Numbers take the digits from 1 up, whatever their values.
pub const BLOCK: Digit = 0;

/// A value as it is printed in a cell.
pub type Number = i16;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Block,
    Number(Number),
}

impl Symbol {
    /// Whether this is one of the marks that people type for a block.
    pub fn is_block(typed: &str) -> bool {
        matches!(typed, "x" | "X" | "b" | "B" | "#" | "*" | "■" | "█" | "×")
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Block => f.pad("■"),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// What every house holds: each of some numbers once, and some blocks.
///
/// Solvers work on digits, which are places in this list. Arithmetic and print look the values up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    /// By digit. A block is worth 0.
    values: Arc<[Number]>,
    blocks: u8,
}

/// Why some numbers cannot be those of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDigits {
    OutOfRange(i128),
    Repeated(Number),
    Count { count: usize, size: usize },
}

impl Alphabet {
    /// The numbers that a setter can choose from.
    pub const RANGE: RangeInclusive<Number> = -99..=99;

    /// The numbers must be rising: bounds on sums and products rely on it.
    pub fn new(numbers: impl IntoIterator<Item = Number>, blocks: u8) -> Self {
        let values: Arc<[_]> = [0].into_iter().chain(numbers).collect();
        assert!(values[1..].is_sorted_by(|a, b| a < b));
        Self { values, blocks }
    }

    /// 1 to `count`, and no blocks.
    pub fn counting(count: usize) -> Self {
        Self::new(1..=count as Number, 0)
    }

    /// A setter's own list, in any order, for a board of this size.
    pub fn listed(numbers: &[impl Copy + Into<i128>], size: usize) -> Result<Self, BadDigits> {
        let checked = |number: i128| {
            let within =
                Number::try_from(number).ok().filter(|number| Self::RANGE.contains(number));
            within.ok_or(BadDigits::OutOfRange(number))
        };
        let mut numbers: Vec<Number> =
            numbers.iter().map(|&number| checked(number.into())).collect::<Result<_, _>>()?;
        numbers.sort_unstable();
        match numbers.windows(2).find(|two| two[0] == two[1]) {
            Some(two) => Err(BadDigits::Repeated(two[0])),
            None if numbers.len() != size => Err(BadDigits::Count { count: numbers.len(), size }),
            None => Ok(Self::new(numbers, 0)),
        }
    }

    pub fn has_blocks(&self) -> bool {
        self.blocks > 0
    }

    /// Rising, without the block.
    #[inline]
    pub fn numbers(&self) -> &[Number] {
        &self.values[1..]
    }

    #[inline]
    pub fn least(&self) -> Number {
        self.values[1]
    }

    #[inline]
    pub fn largest(&self) -> Number {
        self.value(self.highest_digit())
    }

    /// What the numbers of one house add up to.
    pub fn total(&self) -> i32 {
        self.numbers().iter().map(|&number| i32::from(number)).sum()
    }

    /// Whether the numbers are 1, 2, 3 and so on.
    pub fn is_counting(&self) -> bool {
        self.least() == 1 && self.largest() == Number::from(self.highest_digit())
    }

    /// Whether numbers can be written with no space between them.
    pub fn has_single_figures(&self) -> bool {
        self.least() >= 0 && self.largest() < 10
    }

    pub fn highest_digit(&self) -> Digit {
        (self.values.len() - 1) as Digit
    }

    /// Every digit that a cell can hold. Only for fewer than 32 numbers.
    pub fn digits(&self) -> Digits {
        Digits::between(if self.has_blocks() { BLOCK } else { 1 }, self.highest_digit())
    }

    /// How often a house holds the digit.
    pub fn quota(&self, digit: Digit) -> usize {
        usize::from(if digit == BLOCK {
            self.blocks
        } else {
            u8::from(digit <= self.highest_digit())
        })
    }

    #[inline]
    pub fn value(&self, digit: Digit) -> Number {
        self.values[usize::from(digit)]
    }

    /// The digit with this value, if the board has one.
    pub fn digit(&self, value: Number) -> Option<Digit> {
        let place = self.numbers().binary_search(&value).ok();
        place.map(|place| place as Digit + 1).or((value == 0 && self.has_blocks()).then_some(BLOCK))
    }

    /// The digit for a symbol as people type it.
    pub fn parse(&self, typed: &str) -> Option<Digit> {
        if Symbol::is_block(typed) {
            self.has_blocks().then_some(BLOCK)
        } else {
            self.digit(typed.parse().ok()?)
        }
    }

    /// Whether more keys could make a number of the text, as they can of `-` or of the 1 of 13.
    pub fn may_continue(&self, typed: &str) -> bool {
        let is_longer = |number: String| number.len() > typed.len() && number.starts_with(typed);
        self.numbers().iter().map(Number::to_string).any(is_longer)
    }

    /// The values of a grid, as files hold them.
    pub fn rows(&self, grid: &Grid) -> Vec<Vec<Number>> {
        grid.map(|&digit| self.value(digit)).to_rows()
    }

    pub fn symbol(&self, digit: Digit) -> Symbol {
        if digit == BLOCK { Symbol::Block } else { Symbol::Number(self.value(digit)) }
    }
}
