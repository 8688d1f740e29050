//! The flags that say how pages look.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};

use super::Failure;
use super::options::keyed;
use crate::engine::{Kind, Notation};
use crate::genres;
use crate::print::{
    DPI_RANGE, DocumentKind, OwnFont, Paper, PerPage, PrintedRules, Style, USUAL_DPI,
};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Answers {
    None,
    Back,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Pages")]
pub struct Pages {
    /// a4, a5, letter, 6x9, 8x10, or any trim: 5.5x8.5 (inches), 170x240mm [default: a4]
    #[arg(long)]
    paper: Option<Paper>,
    /// 1, 2, 4, 6 or 9 [default: as many as leave room to write]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Where the answers go [default: back, or none with --picture]
    #[arg(long, value_name = "WHERE", ignore_case = true)]
    answers: Option<Answers>,
    /// Which rules to print; unusual ones are those that a solver would not assume [default: unusual, or all with --book and --class-set]
    #[arg(long, value_name = "WHICH", ignore_case = true, value_parser = keyed(PrintedRules::ALL, PrintedRules::key))]
    rules: Option<PrintedRules>,
    /// Add a title page, contents and rules; mirror the margins and leave a gutter
    #[arg(long, group = "form")]
    book: bool,
    /// A different sheet for each pupil, with a line for the name, and one key
    #[arg(long, group = "form")]
    pub class_set: bool,
    /// Each board alone, with no page around it
    #[arg(long, group = "form", conflicts_with_all = ["paper", "per_page", "hints", "qr", "rules"])]
    picture: bool,
    /// No type under 16 pt
    #[arg(long)]
    large_print: bool,
    /// The title of the bank and its pages
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// Under a book's title [default: what the book holds]
    #[arg(long, value_name = "TEXT", requires = "book")]
    subtitle: Option<String>,
    /// On a book's title page, and in a PDF's properties
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// The printed name of the genre; among several genres, KIND=NAME
    #[arg(long, value_name = "NAME")]
    genre_name: Vec<String>,
    /// The number of the first puzzle or sheet [default: 1]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(0..=Style::LAST_FIRST_NUMBER as u64))]
    first_number: Option<usize>,
    /// Leave out the grades
    #[arg(long)]
    no_grades: bool,
    /// Leave out the page numbers
    #[arg(long)]
    no_page_numbers: bool,
    /// Print the first steps of each solving path before the answers
    #[arg(long, value_name = "STEPS", num_args = 0..=1, default_missing_value = "2")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(0..=Style::MOST_HINTS as u64))]
    hints: Option<usize>,
    /// Print a QR code of the play link beside each puzzle
    #[arg(long)]
    qr: bool,
    /// Print ÷ as /
    #[arg(long)]
    slash: bool,
    /// A TrueType or OpenType font for the characters that the bundled one lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The resolution of PNG pages [default: 300]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(*DPI_RANGE.start())..=i64::from(*DPI_RANGE.end())))]
    dpi: Option<u32>,
}

impl Pages {
    pub fn dpi(&self) -> u32 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    /// With no title: that is the bank's.
    pub fn style(&self) -> Result<Style, Failure> {
        let forms = [
            (self.book, DocumentKind::Book),
            (self.class_set, DocumentKind::ClassSet),
            (self.picture, DocumentKind::Pictures),
        ];
        let form = forms.into_iter().find_map(|(is_asked, form)| is_asked.then_some(form));
        let usual = Style::new(form.unwrap_or(DocumentKind::Sheets));
        Ok(Style {
            paper: self.paper.unwrap_or(usual.paper),
            per_page: self.per_page,
            large_print: self.large_print,
            subtitle: self.subtitle.clone().unwrap_or_default(),
            author: self.author.clone().unwrap_or_default(),
            names: self.genre_name.iter().flat_map(|typed| names(typed)).collect(),
            first_number: self.first_number.unwrap_or(usual.first_number),
            grades: !self.no_grades,
            page_numbers: !self.no_page_numbers,
            answers: self.answers.map_or(usual.answers, |answers| answers == Answers::Back),
            rules: self.rules.unwrap_or(usual.rules),
            hints: self.hints.unwrap_or(usual.hints),
            qr_codes: self.qr,
            notation: if self.slash { Notation::Slash } else { Notation::Usual },
            font: self.font.as_deref().map(OwnFont::read).transpose()?,
            ..usual
        })
    }
}

/// A name without a genre is for them all.
fn names(typed: &str) -> Vec<(Kind, String)> {
    let named =
        typed.split_once('=').and_then(|(key, name)| Some((genres::by_key(key.trim())?, name)));
    match named {
        Some((kind, name)) => vec![(kind, name.into())],
        None => genres::ALL.iter().map(|&kind| (kind, typed.into())).collect(),
    }
}
