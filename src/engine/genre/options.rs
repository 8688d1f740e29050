//! What a setter can ask of the generator.

use std::fmt;
use std::str::FromStr;

use crate::engine::grid::Symmetry;
use crate::engine::solve::Grade;

/// One set of options serves every genre; `About::settings` says which of them it reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub size: usize,
    /// The exact grade. With none, any grade up to `ceiling` will do.
    pub difficulty: Option<Grade>,
    /// The hardest grade that tightening may reach. `Grade::Guess` asks for uniqueness alone.
    pub ceiling: Grade,
    pub symmetry: Symmetry,
    pub max_cage: usize,
    /// One-cell cages in Calcudoku, printed cells otherwise.
    pub max_givens: Option<usize>,
    pub ops: Ops,
    pub signs: Signs,
    pub long_minus_divide: bool,
    pub max_target: Option<u64>,
    /// Doppelblock: also take away the sums that are not needed.
    pub drop_sums: bool,
}

impl Options {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            difficulty: None,
            ceiling: Grade::Expert,
            symmetry: Symmetry::None,
            max_cage: 4,
            max_givens: None,
            ops: Ops::ALL,
            signs: Signs::Shown,
            long_minus_divide: false,
            max_target: None,
            drop_sums: false,
        }
    }

    /// The hardest grade allowed.
    pub fn hardest(&self) -> Grade {
        self.difficulty.unwrap_or(self.ceiling)
    }
}

/// Which signs a Calcudoku prints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Signs {
    #[default]
    Shown,
    Hidden,
    /// Only those that are needed.
    Fewest,
}

impl Signs {
    pub const ALL: [Self; 3] = [Self::Shown, Self::Hidden, Self::Fewest];

    pub const fn key(self) -> &'static str {
        match self {
            Self::Shown => "shown",
            Self::Hidden => "hidden",
            Self::Fewest => "fewest",
        }
    }
}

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

    /// Whether the order of the numbers is of no account.
    pub const fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }
}

/// A set of operations, written like `+-*/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ops(u8);

impl Ops {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b1111);

    pub const fn only(op: Op) -> Self {
        Self(1 << op as u8)
    }

    pub const fn contains(self, op: Op) -> bool {
        self.0 & Self::only(op).0 != 0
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

impl FromStr for Ops {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let signs = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let op = |c: char| Op::from_char(c).ok_or_else(|| format!("{c:?} is not one of + - * /"));
        match signs.map(op).collect::<Result<Self, _>>()? {
            Self::NONE => Err("give at least one of + - * /".into()),
            ops => Ok(ops),
        }
    }
}

impl fmt::Display for Ops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|op| op.ascii().fmt(f))
    }
}
