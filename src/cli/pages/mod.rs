//! The flags that say how pages look.

mod idle;

pub use idle::Output;

use std::path::{Path, PathBuf, absolute};

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};

use super::options::keyed;
use super::{Failure, tell};
use crate::engine::{Kind, Notation};
use crate::files::{Bank, BookSettings, disk};
use crate::genres;
use crate::print::{
    Attachment, Column, DPI_RANGE, DocumentKind, Format, Paper, PerPage, PrintedRules, Stock,
    Style, Theme, USUAL_DPI, check_isbn,
};
use crate::text::{Language, Translation};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Answers {
    None,
    Back,
}

#[derive(Args, Clone, Default)]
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
    pub book: bool,
    /// A different sheet for each pupil, with a line for the name, and one key
    #[arg(long, group = "form")]
    pub class_set: bool,
    /// Each board alone, with no page around it
    #[arg(long, group = "form", conflicts_with_all = ["paper", "per_page", "hints", "qr"])]
    picture: bool,
    /// Each board as a block of this width, with its rules and the answer of the one before
    #[arg(long, value_name = "WIDTH", num_args = 0..=1, default_missing_value = Column::USUAL)]
    #[arg(group = "form", conflicts_with_all = ["paper", "per_page", "hints", "qr"])]
    newspaper: Option<Column>,
    /// The typeface and ornaments [default: classic in a book, else modern]
    #[arg(long, value_name = "WHICH", ignore_case = true, value_parser = keyed(Theme::ALL, Theme::key))]
    theme: Option<Theme>,
    /// The language of all that is printed [default: en]
    #[arg(long, value_name = "WHICH", ignore_case = true, value_parser = keyed(Translation::ALL, |it| it.key))]
    language: Option<Translation>,
    /// A Fluent file whose messages replace those of the language
    #[arg(long, value_name = "FILE")]
    wording: Option<PathBuf>,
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
    /// Print the hardest step of each puzzle, and those after it, before the answers
    #[arg(long, value_name = "STEPS", num_args = 0..=1, default_missing_value = "2")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(0..=Style::MOST_HINTS as u64))]
    hints: Option<usize>,
    /// Print a QR code of the play link beside each puzzle
    #[arg(long)]
    qr: bool,
    /// Print ÷ as /
    #[arg(long)]
    slash: bool,
    /// The signs for times and divide: × ÷, × / or · : [default: usual]
    #[arg(long, value_name = "WHICH", ignore_case = true, conflicts_with = "slash", value_parser = keyed(Notation::ALL, Notation::key))]
    notation: Option<Notation>,
    /// A TrueType or OpenType font for all the words, in place of the theme's
    #[arg(long, value_name = "FILE")]
    typeface: Option<PathBuf>,
    /// Another for titles and headings
    #[arg(long, value_name = "FILE")]
    bold_typeface: Option<PathBuf>,
    /// Another for the characters that the typeface lacks, before the system's fonts are tried
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The resolution of PNG pages [default: 300]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(*DPI_RANGE.start())..=i64::from(*DPI_RANGE.end())))]
    dpi: Option<u32>,
    /// PNG and SVG with no white ground
    #[arg(long)]
    transparent: bool,
    /// With --picture or --newspaper: NAME-007.png and NAME-007-answer.png for the bank's seventh
    #[arg(long, conflicts_with_all = ["book", "class_set"], requires = "form")]
    name_by_puzzle: bool,
    /// Under a newspaper's grid
    #[arg(long, value_name = "TEXT", requires = "newspaper", conflicts_with_all = ["book", "class_set", "picture"])]
    caption: Option<String>,
    /// A name on each line, for the sheets in turn
    #[arg(long, value_name = "FILE", requires = "class_set", conflicts_with_all = ["book", "picture", "newspaper"])]
    pupils: Option<PathBuf>,
    #[command(flatten)]
    publisher: Publisher,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Books")]
#[group(requires = "book", conflicts_with_all = ["class_set", "picture", "newspaper"])]
struct Publisher {
    /// For the imprint
    #[arg(long)]
    year: Option<u16>,
    /// For the title page, the imprint and the cover
    #[arg(long, value_name = "NAME")]
    publisher: Option<String>,
    /// For the imprint
    #[arg(long, value_parser = check_isbn)]
    isbn: Option<String>,
    /// Markdown for the pages before the rules
    #[arg(long, value_name = "FILE")]
    front_matter: Option<PathBuf>,
    /// Markdown for the pages after the answers
    #[arg(long, value_name = "FILE")]
    back_matter: Option<PathBuf>,
    /// Also write the back, spine and front, as one PDF
    #[arg(long, value_name = "COVER.pdf")]
    cover: Option<PathBuf>,
    /// The paper inside, which sets the spine's width [default: white]
    #[arg(long, value_name = "WHICH", ignore_case = true, value_parser = keyed(Stock::ALL, Stock::key))]
    stock: Option<Stock>,
    /// For the back of the cover [default: what the book holds]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    blurb: Option<String>,
    /// A PNG or JPEG for the front of the cover [default: a puzzle]
    #[arg(long, value_name = "FILE")]
    cover_picture: Option<PathBuf>,
    /// Usual type, though the saved book has large print
    #[arg(long, conflicts_with = "large_print")]
    no_large_print: bool,
    /// No QR codes, though the saved book has them
    #[arg(long, conflicts_with = "qr")]
    no_qr: bool,
    /// Print the grades, though the saved book has none
    #[arg(long, conflicts_with = "no_grades")]
    grades: bool,
    /// Print the page numbers, though the saved book has none
    #[arg(long, conflicts_with = "no_page_numbers")]
    page_numbers: bool,
    /// Put these settings of the saved book back to their defaults, such as per-page or cover-picture
    #[arg(long, value_name = "SETTING", value_delimiter = ',', conflicts_with = "new_book")]
    forget: Vec<String>,
    /// Start from the defaults, and not from the book that is saved with the bank
    #[arg(long)]
    new_book: bool,
}

impl Pages {
    pub fn dpi(&self) -> u32 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    pub fn wants_answers(&self) -> bool {
        self.answers != Some(Answers::None)
    }

    pub fn cover(&self) -> Option<&Path> {
        self.publisher.cover.as_deref()
    }

    /// Refuses a cover that would not be written beside this output.
    pub fn check_cover(&self, output: Option<&Path>) -> Result<(), Failure> {
        let Some(cover) = self.cover() else { return Ok(()) };
        let is_printed =
            |path: &&Path| Format::of(path, self.dpi()).is_some_and(|it| it != Format::Html);
        let output = output
            .filter(is_printed)
            .ok_or("--cover needs an OUT that ends in .pdf, .png or .svg")?;
        if Format::of(cover, self.dpi()) != Some(Format::Pdf)
            || absolute(cover)? == absolute(output)?
        {
            return Err(format!(
                "--cover {} must end in .pdf, and be a file of its own",
                cover.display()
            )
            .into());
        }
        Ok(disk::check_writable(cover)?)
    }

    /// The files that the flags name.
    fn attachments(&self) -> impl Iterator<Item = (Attachment, &Path)> {
        let all = [
            (Attachment::Wording, &self.wording),
            (Attachment::SpareFont, &self.font),
            (Attachment::Typeface, &self.typeface),
            (Attachment::BoldTypeface, &self.bold_typeface),
            (Attachment::Pupils, &self.pupils),
            (Attachment::FrontMatter, &self.publisher.front_matter),
            (Attachment::BackMatter, &self.publisher.back_matter),
            (Attachment::CoverPicture, &self.publisher.cover_picture),
        ];
        all.into_iter().filter_map(|(what, path)| Some((what, path.as_deref()?)))
    }

    /// The bank's own book, without the settings that flags take away or replace by a file.
    fn saved_book(&self, bank: &Bank) -> Result<BookSettings, Failure> {
        let mut saved = bank.book.clone();
        for setting in &self.publisher.forget {
            if !saved.remove(&setting.replace('-', "_")) {
                return Err(
                    format!("--forget {setting}: the saved book has no such setting").into()
                );
            }
        }
        for (what, _) in self.attachments() {
            saved.remove(what.key());
        }
        Ok(saved)
    }

    /// The defaults or the bank's own book, before any flag but that of the form.
    fn base(&self, bank: &Bank) -> Result<Style, Failure> {
        if self.book && !self.publisher.new_book {
            let (style, faults) = Style::of_book(&self.saved_book(bank)?, &bank.title);
            return match faults.first() {
                Some((key, why)) => {
                    Err(format!("the saved book's {key}: {why}; --forget {key} drops it").into())
                }
                None => Ok(style),
            };
        }
        let forms = [
            (self.book, DocumentKind::Book),
            (self.class_set, DocumentKind::ClassSet),
            (self.picture, DocumentKind::Pictures),
            (self.newspaper.is_some(), DocumentKind::Newspaper),
        ];
        let form = forms.into_iter().find_map(|(is_asked, form)| is_asked.then_some(form));
        Ok(Style { title: bank.title.clone(), ..Style::new(form.unwrap_or(DocumentKind::Sheets)) })
    }

    /// The files that the flags name are read, but not yet those of a saved book.
    pub fn style(&self, bank: &Bank) -> Result<Style, Failure> {
        let (mut base, flags, book) = (self.base(bank)?, self.clone(), self.publisher.clone());
        base.names.extend(self.genre_name.iter().flat_map(|typed| names(typed)));
        let mut style = Style {
            paper: self.paper.unwrap_or(base.paper),
            per_page: self.per_page.or(base.per_page),
            large_print: switch(self.large_print, book.no_large_print, base.large_print),
            title: flags.title.unwrap_or(base.title),
            subtitle: flags.subtitle.unwrap_or(base.subtitle),
            author: flags.author.unwrap_or(base.author),
            first_number: self.first_number.unwrap_or(base.first_number),
            grades: switch(book.grades, self.no_grades, base.grades),
            page_numbers: switch(book.page_numbers, self.no_page_numbers, base.page_numbers),
            answers: self.answers.map_or(base.answers, |answers| answers == Answers::Back),
            rules: self.rules.unwrap_or(base.rules),
            hints: self.hints.unwrap_or(base.hints),
            qr_codes: switch(self.qr, book.no_qr, base.qr_codes),
            notation: self
                .slash
                .then_some(Notation::Slash)
                .or(self.notation)
                .unwrap_or(base.notation),
            language: match self.language {
                Some(it) => Language::new(it, base.language.own())?,
                None => base.language,
            },
            theme: self.theme.unwrap_or(base.theme),
            transparent: self.transparent,
            names_by_puzzle: self.name_by_puzzle,
            year: book.year.map_or(base.year, |year| year.to_string()),
            publisher: book.publisher.unwrap_or(base.publisher),
            isbn: book.isbn.unwrap_or(base.isbn),
            has_cover: book.cover.is_some(),
            stock: book.stock.unwrap_or(base.stock),
            blurb: book.blurb.unwrap_or(base.blurb),
            column: self.newspaper.unwrap_or(base.column),
            caption: flags.caption.unwrap_or_default(),
            ..base
        };
        self.attachments().try_for_each(|(what, path)| style.attach(what, path))?;
        Ok(style)
    }
}

/// Reads the files that a saved book names and its pages need, for the bank at this path.
pub fn read_book_files(style: &mut Style, bank: Option<&Path>) -> Result<(), Failure> {
    for what in style.unread_files() {
        let flag = what.key().replace('_', "-");
        let path = style.read_named(what, bank).map_err(|why| {
            format!("the saved book's {flag}: {why}; give --{flag} FILE, or --forget {flag}")
        })?;
        path.iter()
            .for_each(|path| tell(format_args!("The saved book's {flag} is {}.", path.display())));
    }
    Ok(())
}

/// A setting that has one flag to turn it on, and another to turn it off.
fn switch(on: bool, off: bool, otherwise: bool) -> bool {
    on || (otherwise && !off)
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
