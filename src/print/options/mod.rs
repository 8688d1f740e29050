//! The options of a document, each declared once. Its flag, its place in a saved book and its
//! control in the window all follow from its row.

mod book;
mod pages;
mod row;

pub use book::*;
pub use pages::*;

use super::{DocumentKind, Style};

pub struct PageOption {
    /// As a saved book names it.
    pub key: &'static str,
    pub flag: &'static str,
    /// As the window names it.
    pub label: &'static str,
    pub help: &'static str,
    /// What holds when it is not given, in words, where that is worth telling.
    pub default: &'static str,
    pub values: Values,
    pub forms: Forms,
    pub used_in: UsedIn,
    /// Every value passes as text: that of a flag, a saved book or a control.
    pub get: fn(&Style) -> String,
    pub set: fn(&mut Style, &str) -> Result<(), String>,
}

#[derive(Clone, Copy)]
pub enum Values {
    /// `true`, which the flag stands for, or `false`. One that a book saves has a flag for that too.
    Switch { is_usually_on: bool, off_flag: Option<&'static str> },
    /// The same, but the flag takes one of two words.
    Either { off: &'static str, on: &'static str },
    /// With what the flag alone stands for, if it may stand alone.
    Number { name: &'static str, most: usize, implied: Option<&'static str> },
    /// Each value's key, and what the window calls it.
    Choice(fn() -> Vec<(&'static str, String)>),
    /// With what the help calls it.
    Text(&'static str),
    /// Sentences, on any number of lines.
    Prose,
}

/// The forms of document that have an option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Forms {
    All,
    WithPages,
    Book,
    /// Pictures and newspaper blocks.
    WithoutPages,
    Newspaper,
    ClassSet,
}

/// What an output must have for an option to make a difference to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UsedIn {
    /// Pages or pictures, printed now or saved as a book.
    Print,
    /// Those, or a page to play.
    Words,
    /// Those, or a link.
    Answers,
    /// A heading, or a bank.
    Title,
    /// A book's title page, or the properties of a PDF.
    Credits,
    /// The numbers of puzzles, on the page or in the names of files.
    Numbering,
    /// Pages, or the sheets of a class in a page to play.
    Dealing,
    Cover,
    /// Pages or pictures that are printed now.
    Files,
}

/// The options that have a flag of their own, in the order of the help.
pub const ALL: &[PageOption] = &[
    PAPER,
    PER_PAGE,
    ANSWERS,
    RULES,
    THEME,
    LANGUAGE,
    LARGE_PRINT,
    TITLE,
    SUBTITLE,
    AUTHOR,
    FIRST_NUMBER,
    GRADES,
    PAGE_NUMBERS,
    HINTS,
    QR_CODES,
    NOTATION,
    TRANSPARENT,
    NAMES_BY_PUZZLE,
    CAPTION,
    SHORT_RULES,
    WITH_LESSON,
    WITH_PLAY_PAGE,
    CHAPTERS,
    TECHNIQUES,
    VOLUME,
    YEAR,
    PUBLISHER,
    ISBN,
    COPYRIGHT,
    PRINTER,
    STOCK,
    SPINE,
    COVER_COLOUR,
    COVER_ART,
    BLURB,
    BARCODE,
];

/// The options that a book, a class or a column keeps: those of its pages, not those of its files.
pub fn saved(kind: DocumentKind) -> impl Iterator<Item = &'static PageOption> {
    let forms = match kind {
        DocumentKind::Book => [Forms::All, Forms::WithPages, Forms::Book],
        DocumentKind::ClassSet => [Forms::All, Forms::WithPages, Forms::ClassSet],
        _ => [Forms::All, Forms::WithoutPages, Forms::Newspaper],
    };
    let all = ALL.iter().chain(&[WORDING, FRONT_MATTER, BACK_MATTER, COVER, COLUMN]);
    all.filter(move |option| forms.contains(&option.forms) && option.used_in != UsedIn::Files)
}

impl PageOption {
    /// The help for a flag, which tells the default too.
    pub fn full_help(&self) -> String {
        match self.default {
            "" => self.help.into(),
            default => format!("{} [default: {default}]", self.help),
        }
    }
}
