//! What the digits of a board stand for.

use std::fmt;

use smallvec::SmallVec;

use super::{Digit, Digits, Grid};

/// The digit of a blocked cell. Numbers take the digits from 1 up, whatever their values.
pub const BLOCK: Digit = 0;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Block,
    Number(u8),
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
    values: SmallVec<[u8; 24]>,
    blocks: u8,
}

impl Alphabet {
    /// The numbers must be positive and rising: bounds on sums and products rely on it.
    pub fn new(numbers: impl IntoIterator<Item = u8>, blocks: u8) -> Self {
        let values: SmallVec<_> = [0].into_iter().chain(numbers).collect();
        assert!(values.is_sorted_by(|a, b| a < b));
        Self { values, blocks }
    }

    /// 1 to `count`, and no blocks.
    pub fn counting(count: usize) -> Self {
        Self::new(1..=count as u8, 0)
    }

    pub fn has_blocks(&self) -> bool {
        self.blocks > 0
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

    /// The value of each digit, from that of a block.
    #[inline]
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    #[inline]
    pub fn value(&self, digit: Digit) -> u8 {
        self.values[usize::from(digit)]
    }

    /// The digit with this value, if the board has one.
    pub fn digit(&self, value: u8) -> Option<Digit> {
        let digit = self.values.binary_search(&value).ok()? as Digit;
        (self.quota(digit) > 0).then_some(digit)
    }

    /// The digit for a symbol as people type it.
    pub fn parse(&self, typed: &str) -> Option<Digit> {
        self.digit(if Symbol::is_block(typed) { 0 } else { typed.parse().ok()? })
    }

    /// The values of a grid, as files hold them.
    pub fn rows(&self, grid: &Grid) -> Vec<Vec<u8>> {
        grid.map(|&digit| self.value(digit)).to_rows()
    }

    pub fn symbol(&self, digit: Digit) -> Symbol {
        if digit == BLOCK { Symbol::Block } else { Symbol::Number(self.value(digit)) }
    }
}
