//! The operations of arithmetic.

use std::fmt;

/// An operation of arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Op {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// As files write it.
    pub const fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// As pages print it.
    pub const fn sign(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    /// As people type it.
    pub const fn from_char(typed: char) -> Option<Self> {
        match typed {
            '+' | '＋' | '➕' => Some(Self::Add),
            '-' | '−' | '–' | '—' | '‐' | '‑' | '➖' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' | '·' | '∗' | '⋅' | '✕' | '✖' | '⨯' => {
                Some(Self::Multiply)
            }
            '/' | ':' | '÷' | '∕' | '⁄' | '➗' => Some(Self::Divide),
            _ => None,
        }
    }

    /// Whether a target is the total of all the numbers, so that a cage of any size can have it.
    pub const fn is_sum_or_product(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// The target that the numbers reach, if it is a whole number that fits 64 bits. Minus and
    /// divide start from the largest number.
    #[inline]
    pub fn evaluate(self, numbers: impl Iterator<Item = u64> + Clone) -> Option<u64> {
        let product = || numbers.clone().try_fold(1, u64::checked_mul);
        match self {
            Self::Add => Some(numbers.sum()),
            Self::Multiply => product(),
            Self::Subtract => (2 * numbers.clone().max()?).checked_sub(numbers.sum()),
            Self::Divide => {
                let (top, product) = (numbers.clone().max()?, product()?);
                (top * top).is_multiple_of(product).then(|| top * top / product)
            }
        }
    }
}

/// A set of operations, written like `+-*/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ops(u8);

impl Ops {
    pub const NONE: Self = Self(0);
    /// Add, subtract, multiply and divide. Saved puzzles rely on this set, so it must not grow.
    pub const BASIC: Self = Self(0b1111);

    pub const fn only(op: Op) -> Self {
        Self(1 << op as u8)
    }

    pub const fn contains(self, op: Op) -> bool {
        self.0 & Self::only(op).0 != 0
    }

    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn toggled(self, op: Op) -> Self {
        Self(self.0 ^ Self::only(op).0)
    }

    pub fn iter(self) -> impl Iterator<Item = Op> {
        Op::ALL.into_iter().filter(move |&op| self.contains(op))
    }
}

impl FromIterator<Op> for Ops {
    fn from_iter<I: IntoIterator<Item = Op>>(ops: I) -> Self {
        Self(ops.into_iter().fold(0, |bits, op| bits | Self::only(op).0))
    }
}

impl fmt::Display for Ops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|op| op.ascii().fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_minus_and_divide_start_from_the_largest() {
        let of = |op: Op, numbers: &[u64]| op.evaluate(numbers.iter().copied());
        assert_eq!(of(Op::Subtract, &[1, 6, 2]), Some(3));
        assert_eq!(of(Op::Subtract, &[1, 3, 2]), Some(0));
        assert_eq!(of(Op::Subtract, &[4, 3, 2]), None);
        assert_eq!(of(Op::Divide, &[2, 8, 2]), Some(2));
        assert_eq!(of(Op::Divide, &[4, 6]), None);
    }

    #[test]
    fn a_product_beyond_64_bits_reaches_no_target() {
        assert_eq!(Op::Multiply.evaluate([16; 16].into_iter()), None);
    }
}
