//! The setter's choices for a document.

use std::collections::BTreeMap;

use super::{
    Attachment, Colour, Column, Font, Isbn, LARGE_TEXT, MIN_TEXT, Paper, Picture, Printer, Spine,
    Stock, Theme,
};
use crate::engine::{Notation, Puzzle, Rule};
use crate::files::{BookFile, PerPage, PrintedRules, Pupil, Section};
use crate::genres::Variant;
use crate::text::{self, Explainer, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentKind {
    Sheets,
    /// Front matter, mirrored margins and a gutter.
    Book,
    /// A different sheet for each pupil, and one key.
    ClassSet,
    /// Each board solved on a screen, a step to a page.
    Lesson,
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

    /// Whether a bank keeps its design.
    pub const fn is_publication(self) -> bool {
        matches!(self, Self::Book | Self::Newspaper | Self::ClassSet)
    }

    pub const fn is_for_class(self) -> bool {
        matches!(self, Self::ClassSet | Self::Play { for_class: true })
    }

    /// Whether it has the simple rules, and the signs that schools use.
    pub const fn is_for_children(self) -> bool {
        self.is_for_class() || matches!(self, Self::Lesson)
    }
}

/// How a book that has no sections of its own is divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapters {
    /// One for each genre, size and grade, wherever its puzzles are in the bank.
    Topics,
    /// The puzzles keep their order, and each long run of like ones is a chapter.
    Runs,
}

impl Chapters {
    pub const ALL: [Self; 2] = [Self::Topics, Self::Runs];

    pub const fn key(self) -> &'static str {
        ["topics", "runs"][self as usize]
    }
}

/// How much of the front a cover's picture takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoverArt {
    /// The whole front if it is higher than wide, and otherwise a band.
    Auto,
    /// Between the title and the author.
    Band,
    /// All of it, under the words.
    Whole,
    /// All of it, with no words of ours.
    Alone,
}

impl CoverArt {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Band, Self::Whole, Self::Alone];

    pub const fn key(self) -> &'static str {
        ["auto", "band", "whole", "alone"][self as usize]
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
    pub names: BTreeMap<Variant, String>,
    pub first_number: usize,
    pub grades: bool,
    pub page_numbers: bool,
    pub answers: bool,
    pub rules: PrintedRules,
    /// How many hints to print for each puzzle.
    pub hints: usize,
    pub qr_codes: bool,
    pub notation: Notation,
    pub language: Language,
    pub theme: Theme,
    /// A typeface in place of the theme's.
    pub typeface: Option<Font>,
    pub bold_typeface: Option<Font>,
    /// For the characters that the typeface lacks.
    pub font: Option<Font>,
    /// PNG and SVG have no white ground.
    pub transparent: bool,
    /// Files of one board each are named by its date, or by its number in the bank.
    pub names_by_puzzle: bool,

    // A book's.
    pub sections: Vec<Section>,
    pub chapters: Chapters,
    /// Its number in a series, or 0.
    pub volume: usize,
    pub year: String,
    pub publisher: String,
    pub isbn: Option<Isbn>,
    /// Markdown, in place of the usual notice.
    pub copyright: String,
    /// Markdown.
    pub front_matter: String,
    pub back_matter: String,
    /// The pictures of the Markdown, by their addresses.
    pub pictures: BTreeMap<String, Picture>,
    /// Pages teach the techniques that the puzzles need.
    pub techniques: bool,
    pub printer: Printer,
    pub stock: Stock,

    // A cover's.
    pub has_cover: bool,
    /// In place of the printer's formula.
    pub spine: Option<Spine>,
    /// In place of the theme's.
    pub cover_colour: Option<Colour>,
    /// Markdown. If empty, the back says what the book holds.
    pub blurb: String,
    pub barcode: bool,
    pub cover_picture: Option<Picture>,
    pub cover_art: CoverArt,
    /// Where the fonts and the pictures come from, whether or not they have been read.
    pub book_files: BTreeMap<Attachment, BookFile>,

    // A class set's.
    pub pupils: Vec<Pupil>,
    /// These are written beside the sheets.
    pub with_lesson: bool,
    pub with_play_page: bool,

    // A newspaper's.
    pub column: Column,
    pub caption: String,
    /// In place of the usual rules. `{n}` stands for the largest number.
    pub short_rules: String,
}

impl Style {
    pub const MOST_HINTS: usize = 9;
    pub const LAST_VOLUME: usize = 9999;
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
                DocumentKind::Book
                | DocumentKind::ClassSet
                | DocumentKind::Lesson
                | DocumentKind::Newspaper => PrintedRules::All,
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
            sections: Vec::new(),
            chapters: Chapters::Topics,
            volume: 0,
            year: String::new(),
            publisher: String::new(),
            isbn: None,
            copyright: String::new(),
            front_matter: String::new(),
            back_matter: String::new(),
            pictures: BTreeMap::new(),
            techniques: false,
            printer: Printer::Kdp,
            stock: Stock::White,
            has_cover: false,
            spine: None,
            cover_colour: None,
            blurb: String::new(),
            barcode: false,
            cover_picture: None,
            cover_art: CoverArt::Auto,
            book_files: BTreeMap::new(),
            pupils: Vec::new(),
            with_lesson: false,
            with_play_page: false,
            column: Column::USUAL,
            caption: String::new(),
            short_rules: String::new(),
        }
    }

    /// The ground of the cover.
    pub fn colour(&self) -> Colour {
        self.cover_colour.unwrap_or(self.theme.colour())
    }

    /// How many puzzles each pupil gets.
    pub fn per_sheet(&self) -> usize {
        self.per_page.map_or(1, PerPage::count)
    }

    /// The signs that hold unless the user chooses others.
    fn usual_notation(&self) -> Notation {
        let is_german = self.language.base().key == "de";
        if is_german && self.kind.is_for_children() { Notation::Dots } else { Notation::Usual }
    }

    /// Makes a change of language or form, which brings its own signs unless others were chosen.
    pub fn change_with_signs(&mut self, change: impl FnOnce(&mut Self)) {
        let has_usual_signs = self.notation == self.usual_notation();
        change(self);
        if has_usual_signs {
            self.notation = self.usual_notation();
        }
    }

    /// The rule in words, for boards from the smallest to the largest.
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
