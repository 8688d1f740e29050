//! The setter's choices for a document.

use std::collections::BTreeMap;
use std::str::FromStr;

use super::{Attachment, Column, Font, LARGE_TEXT, MIN_TEXT, Paper, Picture, Stock, Theme};
use crate::engine::{Grade, Kind, Notation, Puzzle, Rule};
use crate::files::BookFile;
use crate::files::formats::class_list;
use crate::text::{self, Explainer, Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Sheets,
    /// Front matter, mirrored margins and a gutter.
    Book,
    /// A different sheet for each pupil, and one key.
    ClassSet,
    /// Each board alone, with no page around it.
    Pictures,
    /// Each board at a column's width, with its rules and the answer of the one before.
    Newspaper,
    /// Boards to play in a browser. Those for a class are numbered and named as its sheets are.
    Play {
        for_class: bool,
    },
}

impl DocumentKind {
    pub const fn has_pages(self) -> bool {
        matches!(self, Self::Sheets | Self::Book | Self::ClassSet)
    }

    pub const fn is_for_class(self) -> bool {
        matches!(self, Self::ClassSet | Self::Play { for_class: true })
    }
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

    pub fn includes(self, rule: Rule) -> bool {
        self == Self::All || (self == Self::Unusual && rule.is_unusual())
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
    pub theme: Theme,
    /// In place of the theme's.
    pub typeface: Option<Font>,
    pub bold_typeface: Option<Font>,
    /// For the characters that the typeface lacks.
    pub font: Option<Font>,
    /// PNG and SVG have no white ground.
    pub transparent: bool,
    /// Files of one board each are named by its number in the bank.
    pub names_by_puzzle: bool,

    // A book's.
    pub year: String,
    pub publisher: String,
    pub isbn: String,
    /// Markdown.
    pub front_matter: String,
    pub back_matter: String,
    pub has_cover: bool,
    pub stock: Stock,
    /// If empty, the back says what the book holds.
    pub blurb: String,
    pub cover_picture: Option<Picture>,
    /// Where the fonts and the picture come from, whether or not they have been read.
    pub book_files: BTreeMap<Attachment, BookFile>,

    /// A class set's names, as a class list.
    pub pupils: String,

    // A newspaper's.
    pub column: Column,
    pub caption: String,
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
                DocumentKind::Book | DocumentKind::ClassSet | DocumentKind::Newspaper => {
                    PrintedRules::All
                }
                DocumentKind::Sheets | DocumentKind::Pictures => PrintedRules::Unusual,
                DocumentKind::Play { .. } => PrintedRules::None,
            },
            hints: 0,
            qr_codes: false,
            notation: Notation::Usual,
            language: Language::english().clone(),
            theme: if kind == DocumentKind::Book { Theme::Classic } else { Theme::Modern },
            typeface: None,
            bold_typeface: None,
            font: None,
            transparent: false,
            names_by_puzzle: false,
            year: String::new(),
            publisher: String::new(),
            isbn: String::new(),
            front_matter: String::new(),
            back_matter: String::new(),
            has_cover: false,
            stock: Stock::White,
            blurb: String::new(),
            cover_picture: None,
            book_files: BTreeMap::new(),
            pupils: String::new(),
            column: Column::USUAL.parse().expect("it is a width"),
            caption: String::new(),
        }
    }

    pub fn name(&self, kind: Kind) -> String {
        let own = self.names.get(&kind).map(|name| name.trim()).filter(|name| !name.is_empty());
        own.map_or_else(|| say!(self.language, &format!("name-{}", kind.key)), String::from)
    }

    pub(super) fn grade_name(&self, grade: Grade) -> String {
        say!(self.language, &format!("grade-{grade}"))
    }

    /// None, if the list cannot be read.
    pub fn pupil_names(&self) -> Vec<String> {
        class_list::read(&self.pupils).unwrap_or_default()
    }

    /// Those of the puzzle's rules that are to be printed, each in words.
    pub(super) fn rules_of(&self, puzzle: &Puzzle) -> Vec<(Rule, String)> {
        let printed = puzzle.rules().into_iter().filter(|&rule| self.rules.includes(rule));
        printed.map(|rule| (rule, self.rule(rule, [puzzle; 2]))).collect()
    }

    /// For boards from the smallest to the largest.
    pub(super) fn rule(&self, rule: Rule, boards: [&Puzzle; 2]) -> String {
        text::rule(rule, boards, &self.language, self.notation)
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

/// The number as it is to be printed, if its check digit is right. None at all will do too.
pub fn check_isbn(typed: &str) -> Result<String, String> {
    let number =
        typed.trim().trim_start_matches(['I', 'S', 'B', 'N', 'i', 's', 'b', 'n', ':', ' ']);
    let digit = |c: char| c.to_digit(10).or(c.eq_ignore_ascii_case(&'x').then_some(10));
    let digits: Option<Vec<u32>> =
        number.chars().filter(|c| !" -‐‑–".contains(*c)).map(digit).collect();
    let (weights, modulus) = match digits.as_deref().map(<[u32]>::len) {
        Some(0) => return Ok(String::new()),
        Some(13) => ([1, 3].repeat(7), 10),
        Some(10) => ((1..=10).collect(), 11),
        _ => return Err("an ISBN has 13 digits, or 10 if it is an old one".into()),
    };
    match digits.iter().flatten().zip(weights).map(|(digit, weight)| digit * weight).sum::<u32>()
        % modulus
    {
        0 => Ok(number.into()),
        _ => Err("the ISBN's check digit is wrong, so one of its digits is mistyped".into()),
    }
}
