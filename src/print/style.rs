//! The setter's choices for a document.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::{LARGE_TEXT, MIN_TEXT, OwnFont, Paper};
use crate::engine::{Kind, Notation, Puzzle};
use crate::text::{Explainer, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Sheets,
    /// Front matter, mirrored margins and a gutter.
    Book,
    /// A different sheet for each pupil, and one key.
    ClassSet,
    /// Each board alone, with no page around it.
    Pictures,
}

/// Which rules are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PrintedRules {
    /// No rules at all
    None,
    /// Those that a solver who knows the genre would not assume, such as hidden signs
    Unusual,
    /// How to play: on pages of their own in a book, and otherwise above the puzzles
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
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|known| text.parse() == Ok(known.count()));
        found.ok_or("a page holds 1, 2, 4, 6 or 9 puzzles")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Style {
    pub kind: DocumentKind,
    pub paper: Paper,
    /// With none, as many as leave room to write in the cells.
    pub per_page: Option<PerPage>,
    pub large_print: bool,
    /// If empty, the names of the genres.
    pub title: String,
    /// If empty, a book says what it holds.
    pub subtitle: String,
    pub author: String,
    /// The printed name of a genre, where it is not the usual one.
    pub names: BTreeMap<Kind, String>,
    pub first_number: usize,
    pub grades: bool,
    pub page_numbers: bool,
    pub answers: bool,
    pub rules: PrintedRules,
    /// How many steps of each solving path to print.
    pub hints: usize,
    pub qr_codes: bool,
    pub notation: Notation,
    pub language: Language,
    /// For the characters that the bundled font lacks.
    pub font: Option<OwnFont>,
}

impl Style {
    pub const MOST_HINTS: usize = 9;
    pub const LAST_FIRST_NUMBER: usize = 999_999;

    pub fn new(kind: DocumentKind) -> Self {
        Self {
            kind,
            paper: Paper::A4,
            per_page: None,
            large_print: false,
            title: String::new(),
            subtitle: String::new(),
            author: String::new(),
            names: BTreeMap::new(),
            first_number: 1,
            grades: true,
            page_numbers: true,
            answers: kind != DocumentKind::Pictures,
            rules: match kind {
                DocumentKind::Book | DocumentKind::ClassSet => PrintedRules::All,
                DocumentKind::Sheets => PrintedRules::Unusual,
                DocumentKind::Pictures => PrintedRules::None,
            },
            hints: 0,
            qr_codes: false,
            notation: Notation::Usual,
            language: Language::english().clone(),
            font: None,
        }
    }

    pub fn name(&self, kind: Kind) -> &str {
        let own = self.names.get(&kind).map(|name| name.trim()).filter(|name| !name.is_empty());
        own.unwrap_or(kind.name)
    }

    pub(super) fn explainer<'a>(&'a self, puzzle: &'a Puzzle) -> Explainer<'a> {
        Explainer::speaking(puzzle, &self.language, self.notation)
    }

    pub(super) fn has_rules_pages(&self) -> bool {
        (self.kind, self.rules) == (DocumentKind::Book, PrintedRules::All)
    }

    pub(super) fn min_text(&self) -> f32 {
        if self.large_print { LARGE_TEXT } else { MIN_TEXT }
    }
}
