//! Sets of digits, one bit each.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::engine::bits::Ones;

/// What a cell holds: a place in the board's `Alphabet`.
pub type Digit = u8;

/// A set of digits from 0 to 31. Iterating gives them in rising order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(u32);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ANY: Self = Self(u32::MAX);

    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit)
    }

    /// `low` to `high`, both included; empty when `low` is the greater.
    pub const fn between(low: Digit, high: Digit) -> Self {
        Self((u32::MAX >> (31 - high)) & (u32::MAX << low))
    }

    /// 1 to `size`.
    pub const fn up_to(size: usize) -> Self {
        Self::between(1, size as Digit)
    }

    /// All the digits that are greater.
    pub const fn above(digit: Digit) -> Self {
        Self((u32::MAX - 1).unbounded_shl(digit as u32))
    }

    /// All the digits that are less.
    pub const fn below(digit: Digit) -> Self {
        Self(!u32::MAX.unbounded_shl(digit as u32))
    }

    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, |all, set| all | set)
    }

    /// The digits that are in one of the sets, and in no other.
    pub fn in_just_one(sets: &[Self]) -> Self {
        let (mut once, mut twice) = (Self::NONE, Self::NONE);
        for &set in sets {
            twice |= once & set;
            once |= set;
        }
        once - twice
    }

    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether there are two digits or more.
    pub const fn is_open(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub const fn contains(self, digit: Digit) -> bool {
        digit < 32 && self.0 >> digit & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The digit, when there is exactly one.
    pub const fn single(self) -> Option<Digit> {
        if self.is_empty() || self.is_open() { None } else { Some(self.lowest()) }
    }

    /// The set must not be empty.
    pub const fn lowest(self) -> Digit {
        self.0.trailing_zeros() as Digit
    }

    /// 0 for the empty set.
    pub const fn highest(self) -> Digit {
        (self.0 | 1).ilog2() as Digit
    }
}

/// The digits of a set, rising.
#[derive(Clone)]
pub struct Rising(Ones<u32>);

impl Iterator for Rising {
    type Item = Digit;

    #[inline]
    fn next(&mut self) -> Option<Digit> {
        self.0.next().map(|digit| digit as Digit)
    }
}

impl IntoIterator for Digits {
    type Item = Digit;
    type IntoIter = Rising;

    #[inline]
    fn into_iter(self) -> Rising {
        Rising(Ones(self.0))
    }
}

impl FromIterator<Digit> for Digits {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! set_operator {
    ($Trait:ident $method:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Trait for Digits {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for Digits {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);
