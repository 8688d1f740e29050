//! The operations of arithmetic.

use std::fmt;

use smallvec::SmallVec;

use super::bits::Ones;
use super::grid::Number;

/// What a cage must make. It fits 64 bits, signed or not.
pub type Target = i128;

/// An operation of arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Power,
    Or,
    /// The sum of numbers that all differ, as in Killer. It prints no sign.
    DistinctSum,
}

impl Op {
    pub const ALL: [Self; 8] = {
        use Op::*;
        [Add, Subtract, Multiply, Divide, Modulo, Power, Or, DistinctSum]
    };

    /// As files write it.
    pub const fn ascii(self) -> char {
        ['+', '-', '*', '/', '%', '^', '|', '+'][self as usize]
    }

    /// As pages print it.
    pub const fn sign(self) -> &'static str {
        ["+", "−", "×", "÷", "mod", "^", "|", ""][self as usize]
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
            '%' => Some(Self::Modulo),
            '^' => Some(Self::Power),
            '|' => Some(Self::Or),
            _ => None,
        }
    }

    /// Whether a target is the total of all the numbers.
    pub const fn is_sum_or_product(self) -> bool {
        matches!(self, Self::Add | Self::Multiply | Self::DistinctSum)
    }

    /// The target that a setter would print for the numbers, if there is one. Where their order
    /// matters, it starts from the largest.
    #[inline]
    pub fn evaluate(self, numbers: &[Number]) -> Option<Target> {
        let sum = || Target::from(numbers.iter().map(|&number| i32::from(number)).sum::<i32>());
        match self {
            Self::Add => Some(sum()),
            Self::Multiply => product(numbers),
            Self::Subtract => difference(numbers).filter(|&difference| difference >= 0),
            Self::Divide => quotient(numbers),
            Self::Modulo => {
                let &[a, b] = numbers else { return None };
                let (small, large) = (a.min(b), a.max(b));
                large.checked_rem(small).or(small.checked_rem(large)).map(Target::from)
            }
            Self::Power => tower(numbers),
            Self::Or => Some(numbers.iter().fold(0, |all, number| all | number).into()),
            Self::DistinctSum => are_distinct(numbers).then(sum),
        }
    }

    /// Whether the numbers make the target, in any order.
    #[inline]
    pub fn reaches(self, numbers: &[Number], target: Target) -> bool {
        match (self, numbers) {
            (Self::Subtract, _) => difference(numbers) == Some(target),
            (Self::Modulo, &[a, b]) => [a.checked_rem(b), b.checked_rem(a)]
                .iter()
                .any(|result| result.map(Target::from) == Some(target)),
            (Self::Power, _) => is_tower(numbers, target),
            _ => self.evaluate(numbers) == Some(target),
        }
    }
}

/// The signs for times and divide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// × and ÷.
    #[default]
    Usual,
    /// × and /.
    Slash,
    /// · and :, as in German schools.
    Dots,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Usual, Self::Slash, Self::Dots];

    pub const fn key(self) -> &'static str {
        ["usual", "slash", "dots"][self as usize]
    }

    pub const fn sign(self, op: Op) -> &'static str {
        match (self, op) {
            (Self::Slash, Op::Divide) => "/",
            (Self::Dots, Op::Divide) => ":",
            (Self::Dots, Op::Multiply) => "·",
            _ => op.sign(),
        }
    }
}

pub fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(place, item)| !items[..place].contains(item))
}

#[inline]
fn product(numbers: &[Number]) -> Option<Target> {
    if numbers.contains(&0) {
        return Some(0);
    }
    let size = numbers
        .iter()
        .try_fold(1_u64, |all, number| all.checked_mul(number.unsigned_abs().into()))?;
    match numbers.iter().filter(|&&number| number < 0).count() % 2 {
        0 => Some(size.into()),
        _ => i64::try_from(size).ok().map(|size| (-size).into()),
    }
}

#[inline]
fn difference(numbers: &[Number]) -> Option<Target> {
    let numbers = numbers.iter().map(|&number| i32::from(number));
    Some((2 * numbers.clone().max()? - numbers.sum::<i32>()).into())
}

/// Only 0, or a number of the largest magnitude, can be a multiple of all the others.
#[inline]
fn quotient(numbers: &[Number]) -> Option<Target> {
    match numbers.iter().filter(|&&number| number == 0).count() {
        0 => {
            let top = i64::from(numbers.iter().map(|number| number.unsigned_abs()).max()?);
            let product = i64::try_from(product(numbers)?).ok()?;
            (top * top % product == 0).then(|| (top * top / product).into())
        }
        zeros => (zeros == 1).then_some(0),
    }
}

/// The tower that has the largest number at its foot.
fn tower(numbers: &[Number]) -> Option<Target> {
    let mut rising = SmallVec::<[Number; 8]>::from_slice(numbers);
    rising.sort_unstable();
    let mut rising = rising.into_iter().map(|number| u64::try_from(number).ok());
    let top = rising.next()??;
    let raised = |exponent: u64, base: Option<u64>| {
        base.filter(|&base| (base, exponent) != (0, 0))?.checked_pow(exponent.try_into().ok()?)
    };
    rising.try_fold(top, raised).map(Target::from)
}

/// Works from the foot up, where each base leaves one exponent. A tower is worth 0 only if 0 is
/// at its foot, so 0^0 arises just where two zeros are adjacent.
fn is_tower(numbers: &[Number], target: Target) -> bool {
    let zeros = numbers.iter().filter(|&&number| number == 0).count();
    let others = numbers.len() - zeros;
    match (target, numbers) {
        (_, &[only]) => Target::from(only) == target,
        (..0, _) => false,
        (0, _) => (1..=others + 1).contains(&zeros),
        (1, _) => zeros <= others && (zeros > 0 || numbers.contains(&1)),
        _ => numbers.iter().enumerate().any(|(place, &base)| {
            let Some(exponent) = target.checked_ilog(base.into()) else { return false };
            let rest = || [&numbers[..place], &numbers[place + 1..]].concat();
            !numbers[..place].contains(&base)
                && Target::from(base).pow(exponent) == target
                && is_tower(&rest(), exponent.into())
        }),
    }
}

/// A set of operations, written like `+-*/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ops(u8);

impl Ops {
    pub const NONE: Self = Self(0);
    /// Add, subtract, multiply and divide. Saved puzzles rely on this set, so it must not grow.
    pub const BASIC: Self = Self(0b1111);
    /// Mod, power and or, which mean nothing with negative numbers.
    pub const FURTHER: Self = Self(0b111_0000);
    /// Those that have a sign.
    pub const SIGNED: Self = Self::BASIC.union(Self::FURTHER);

    pub const fn only(op: Op) -> Self {
        Self(1 << op as u8)
    }

    pub const fn contains(self, op: Op) -> bool {
        self.0 & Self::only(op).0 != 0
    }

    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn toggled(self, op: Op) -> Self {
        Self(self.0 ^ Self::only(op).0)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Op> {
        Ones(u32::from(self.0)).map(|place| Op::ALL[place % 8])
    }

    /// Signs as people type them. The error is the first character that is none.
    pub fn parse(typed: &str) -> Result<Self, char> {
        let signs = typed.chars().filter(|&c| !c.is_whitespace() && c != ',');
        signs.map(|c| Op::from_char(c).ok_or(c)).collect()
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
    fn minus_and_divide_start_from_the_largest_number() {
        assert_eq!(Op::Subtract.evaluate(&[1, 6, 2]), Some(3));
        assert_eq!(Op::Subtract.evaluate(&[4, 6, 5]), None);
        assert_eq!(Op::Divide.evaluate(&[2, 12, 3]), Some(2));
        assert_eq!(Op::Divide.evaluate(&[4, 6]), None);
        assert_eq!(Op::Divide.evaluate(&[2, -6]), Some(-3));
        assert_eq!([[0, 3], [0, 0]].map(|pair| Op::Divide.evaluate(&pair)), [Some(0), None]);
        assert_eq!(Op::Multiply.evaluate(&[20; 15]), None);
    }

    #[test]
    fn mod_has_the_known_number_of_pairs_for_each_target() {
        let pairs = || (1..=8).flat_map(|a| (1..a).map(move |b| [a, b]));
        let counts =
            (0..8).map(|target| pairs().filter(|pair| Op::Modulo.reaches(pair, target)).count());
        assert_eq!(Vec::from_iter(counts), [12, 16, 11, 7, 4, 3, 2, 1]);
    }
}
