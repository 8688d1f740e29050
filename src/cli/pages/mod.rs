//! The flags that say how pages look.

mod flags;
mod idle;

pub use idle::Output;

use std::path::{Path, PathBuf, absolute};

use clap::Args;

use self::flags::{Given, OptionFlags};
use super::{Failure, tell};
use crate::engine::Kind;
use crate::files::{Bank, BookSettings, disk};
use crate::genres;
use crate::print::{
    Attachment, Column, DPI_RANGE, DocumentKind, Format, Style, USUAL_DPI, options,
};

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Pages")]
pub struct Pages {
    /// Add a title page, contents and rules; mirror the margins and leave a gutter
    #[arg(long, group = "form")]
    pub book: bool,
    /// A different sheet for each pupil, with a line for the name, and one key
    #[arg(long, group = "form")]
    pub class_set: bool,
    /// Each board alone, with no page around it
    #[arg(long, group = "form")]
    picture: bool,
    /// Each board as a block of this width, with its rules and the answer of the one before
    #[arg(long, value_name = "WIDTH", num_args = 0..=1, default_missing_value = Column::USUAL)]
    #[arg(group = "form")]
    newspaper: Option<Column>,
    /// A Fluent file whose messages replace those of the language
    #[arg(long, value_name = "FILE")]
    wording: Option<PathBuf>,
    /// The printed name of the genre; among several genres, KIND=NAME
    #[arg(long, value_name = "NAME")]
    genre_name: Vec<String>,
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
    /// A name on each line, for the sheets in turn
    #[arg(long, value_name = "FILE", requires = "class_set", conflicts_with_all = ["book", "picture", "newspaper"])]
    pupils: Option<PathBuf>,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    publisher: Publisher,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Books")]
#[group(requires = "book", conflicts_with_all = ["class_set", "picture", "newspaper"])]
struct Publisher {
    /// Markdown for the pages before the rules
    #[arg(long, value_name = "FILE")]
    front_matter: Option<PathBuf>,
    /// Markdown for the pages after the answers
    #[arg(long, value_name = "FILE")]
    back_matter: Option<PathBuf>,
    /// Also write the back, spine and front, as one PDF
    #[arg(long, value_name = "COVER.pdf")]
    cover: Option<PathBuf>,
    /// A PNG or JPEG for the front of the cover [default: a puzzle]
    #[arg(long, value_name = "FILE")]
    cover_picture: Option<PathBuf>,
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
        self.options.value(&options::ANSWERS) != Some("false")
    }

    pub fn title(&self) -> Option<&str> {
        self.options.value(&options::TITLE)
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
        let mut style = self.base(bank)?;
        for Given { option, value, .. } in &self.options.0 {
            (option.set)(&mut style, value)?;
        }
        style.names.extend(self.genre_name.iter().flat_map(|typed| names(typed)));
        style.has_cover = self.cover().is_some();
        style.column = self.newspaper.unwrap_or(style.column);
        for (what, path) in self.attachments() {
            style.attach(what, path)?;
        }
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

/// A name without a genre is for them all.
fn names(typed: &str) -> Vec<(Kind, String)> {
    let named =
        typed.split_once('=').and_then(|(key, name)| Some((genres::by_key(key.trim())?, name)));
    match named {
        Some((kind, name)) => vec![(kind, name.into())],
        None => genres::ALL.iter().map(|&kind| (kind, typed.into())).collect(),
    }
}
