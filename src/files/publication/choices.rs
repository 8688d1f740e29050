//! The choices that a whole document and a single section can both make.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::Rule;

/// Which rules are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PrintedRules {
    None,
    /// The rules that a solver who knows the genre would not assume, such as hidden signs.
    Unusual,
    /// How to play: on pages of their own in a book, and otherwise above the puzzles.
    All,
}

impl PrintedRules {
    pub const ALL: [Self; 3] = [Self::None, Self::Unusual, Self::All];

    pub const fn key(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Unusual => "unusual",
            Self::All => "all",
        }
    }

    pub fn includes(self, rule: Rule) -> bool {
        self == Self::All || (self == Self::Unusual && rule.is_unusual())
    }
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub enum PerPage {
    One = 1,
    Two = 2,
    Four = 4,
    Six = 6,
    Nine = 9,
}

impl PerPage {
    pub const ALL: [Self; 5] = [Self::One, Self::Two, Self::Four, Self::Six, Self::Nine];

    pub const fn count(self) -> usize {
        self as usize
    }
}

impl TryFrom<usize> for PerPage {
    type Error = &'static str;

    fn try_from(count: usize) -> Result<Self, Self::Error> {
        let found = Self::ALL.into_iter().find(|known| known.count() == count);
        found.ok_or("a page holds 1, 2, 4, 6 or 9 puzzles")
    }
}

impl From<PerPage> for usize {
    fn from(per_page: PerPage) -> Self {
        per_page.count()
    }
}

impl fmt::Display for PerPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count().fmt(f)
    }
}

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<usize>().unwrap_or_default().try_into()
    }
}
