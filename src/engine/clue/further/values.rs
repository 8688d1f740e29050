//! The numbers that a further clue has of its own.

use std::fmt;

use crate::engine::grid::{Alphabet, Number};

/// A few numbers, rising.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values {
    numbers: [Number; Self::MOST],
    count: u8,
}

impl Values {
    pub const MOST: usize = 4;
    pub const NONE: Self = Self { numbers: [0; Self::MOST], count: 0 };

    pub const fn one(number: Number) -> Self {
        Self { numbers: [number, 0, 0, 0], count: 1 }
    }

    /// `None` if there are too many.
    pub fn of(listed: &[Number]) -> Option<Self> {
        let mut numbers = [0; Self::MOST];
        let used = numbers.get_mut(..listed.len())?;
        used.copy_from_slice(listed);
        used.sort_unstable();
        Some(Self { numbers, count: listed.len() as u8 })
    }

    pub fn as_slice(&self) -> &[Number] {
        &self.numbers[..self.count.into()]
    }

    /// 0 if there is none.
    pub fn first(self) -> Number {
        self.numbers[0]
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.as_slice().iter().map(Number::to_string)).join(" "))
    }
}

/// The values of a type.
#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    Number {
        /// Those that go without saying, on a board of some size.
        usual: fn(usize) -> Vec<Number>,
        /// None below this is offered to a setter.
        least: Number,
    },
    /// One to four of the board's numbers.
    Digits,
}

impl Takes {
    /// A number that is always printed.
    pub const TOTAL: Self = Self::Number { usual: |_| Vec::new(), least: Number::MIN };

    pub fn usual(self, size: usize) -> Vec<Number> {
        match self {
            Self::Number { usual, .. } => usual(size),
            Self::Nothing | Self::Digits => Vec::new(),
        }
    }

    /// What a clue may say before anything is typed.
    pub fn untyped(self, size: usize) -> Vec<Values> {
        match self {
            Self::Nothing => vec![Values::NONE],
            _ => self.usual(size).into_iter().map(Values::one).collect(),
        }
    }

    /// Values as people type them: a number, X or V, or for digits `1 2 2` or `122`.
    pub fn parse(self, typed: &str, alphabet: &Alphabet) -> Option<Values> {
        let typed = typed.trim().replace('−', "-");
        let words = typed.split([' ', ',']).filter(|word| !word.is_empty());
        let numbers: Option<Vec<Number>> = match self {
            Self::Number { .. } if typed.eq_ignore_ascii_case("x") => Some(vec![10]),
            Self::Number { .. } if typed.eq_ignore_ascii_case("v") => Some(vec![5]),
            Self::Digits if alphabet.has_single_figures() => {
                words.flat_map(str::chars).map(|it| Some(it.to_digit(10)? as Number)).collect()
            }
            _ => words.map(|word| word.parse().ok()).collect(),
        };
        Values::of(&numbers?).filter(|&values| self.allows(values))
    }

    /// Whether there are as many values as the type takes.
    pub fn allows(self, values: Values) -> bool {
        match self {
            Self::Nothing => values.count == 0,
            Self::Number { .. } => values.count == 1,
            Self::Digits => values.count > 0,
        }
    }

    /// All that are worth trying on so many cells: the usual numbers and then the others, falling;
    /// or each digit, and then each two.
    pub fn choices(self, cells: usize, alphabet: &Alphabet) -> Vec<Values> {
        let numbers = alphabet.numbers();
        let mut choices = self.untyped(numbers.len());
        match self {
            Self::Nothing => {}
            Self::Number { least, .. } => {
                let widest = alphabet.largest().max(-alphabet.least());
                let reach = widest.saturating_mul(cells.max(2) as Number);
                let lowest = if alphabet.least() < 0 { -reach } else { 0 };
                let usual = choices.clone();
                let others = (lowest.max(least)..=reach).rev().map(Values::one);
                choices.extend(others.filter(|values| !usual.contains(values)));
            }
            Self::Digits => {
                choices.extend(numbers.iter().copied().map(Values::one));
                for (place, &first) in numbers.iter().enumerate() {
                    let with_first = |&second: &Number| Values::of(&[first, second]);
                    choices.extend(numbers[place..].iter().filter_map(with_first));
                }
            }
        }
        choices
    }
}
