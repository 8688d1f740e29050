//! The flags that say how pages look.

mod flags;
mod idle;

pub use idle::Output;

use std::path::{Path, PathBuf, absolute};

use clap::{ArgGroup, Args};

use self::flags::{Given, OptionFlags};
use super::{Failure, tell};
use crate::files::formats::class_list;
use crate::files::{self, Bank, Publication, Pupil, disk};
use crate::genres::{self, Variant};
use crate::print::{
    Attachment, Column, DPI_RANGE, DocumentKind, Format, Printer, Style, USUAL_DPI, options,
};
use crate::text::words::excerpt;

/// A flag that a form needs is met by any flag that brings that form, so each has a group.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Pages")]
#[command(groups(["bound", "daily", "class", "saved", "artwork"].map(|name| ArgGroup::new(name).multiple(true))))]
pub struct Pages {
    /// Add a title page, contents and rules; mirror the margins and leave a gutter
    #[arg(long, groups = ["form", "bound", "saved"])]
    book: bool,
    /// A different sheet for each pupil, with a line for the name, and one key
    #[arg(long, groups = ["form", "class", "saved"])]
    class_set: bool,
    /// Each board solved on landscape pages to project, a step to a page
    #[arg(long, group = "form")]
    lesson: bool,
    /// Each board alone, with no page around it
    #[arg(long, groups = ["form", "artwork"])]
    picture: bool,
    /// Each board as a block of this width, or width x depth, with its rules and the answer of the one before [default: as saved, or 85mm]
    #[arg(long, value_name = "SIZE", groups = ["form", "daily", "saved", "artwork"])]
    newspaper: Option<Option<Column>>,
    /// The form that another flag has brought.
    #[arg(skip)]
    pub implied: Option<DocumentKind>,
    /// A Fluent file whose messages replace those of the language
    #[arg(long, value_name = "FILE")]
    wording: Option<PathBuf>,
    /// The printed name of the genre; among several, KIND=NAME, as in killer=Sumdoku or jigsaw=Squiggly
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
    /// A name on each line, or a register with columns such as name and group
    #[arg(long, value_name = "FILE", requires = "class", conflicts_with_all = ["book", "lesson", "picture", "newspaper"])]
    pupils: Option<PathBuf>,
    /// Put these saved settings back to their defaults, such as per-page, cover, sections or pupils
    #[arg(long, value_name = "SETTING", value_delimiter = ',', requires = "saved", conflicts_with_all = ["new_book", "lesson", "picture"])]
    forget: Vec<String>,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    publisher: Publisher,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Books")]
#[group(requires = "bound", conflicts_with_all = ["class_set", "lesson", "picture", "newspaper"])]
struct Publisher {
    /// Markdown for the pages before the rules
    #[arg(long, value_name = "FILE")]
    front_matter: Option<PathBuf>,
    /// Markdown for the pages after the answers
    #[arg(long, value_name = "FILE")]
    back_matter: Option<PathBuf>,
    /// Also write the back, spine and front, as one PDF [default: OUT-cover.pdf, if the saved book has one]
    #[arg(long, value_name = "COVER.pdf", groups = ["bound", "saved"])]
    cover: Option<PathBuf>,
    /// A PNG or JPEG for the front of the cover [default: a puzzle]
    #[arg(long, value_name = "FILE")]
    cover_picture: Option<PathBuf>,
    /// Start from the defaults, and not from the book that is saved with the bank
    #[arg(long)]
    new_book: bool,
}

impl Pages {
    pub fn form(&self) -> DocumentKind {
        let forms = [
            (self.book || self.cover().is_some(), DocumentKind::Book),
            (self.class_set, DocumentKind::ClassSet),
            (self.lesson, DocumentKind::Lesson),
            (self.picture, DocumentKind::Pictures),
            (self.newspaper.is_some(), DocumentKind::Newspaper),
        ];
        let form = forms.into_iter().find_map(|(is_asked, form)| is_asked.then_some(form));
        form.or(self.implied).unwrap_or(DocumentKind::Sheets)
    }

    pub fn dpi(&self) -> u32 {
        self.dpi.unwrap_or(USUAL_DPI)
    }

    pub fn wants_answers(&self) -> bool {
        self.options.value(&options::ANSWERS) != Some("false")
    }

    pub fn title(&self) -> Option<&str> {
        self.options.value(&options::TITLE)
    }

    pub fn names_pupils(&self) -> bool {
        self.pupils.is_some()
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
            (Attachment::FrontMatter, &self.publisher.front_matter),
            (Attachment::BackMatter, &self.publisher.back_matter),
            (Attachment::CoverPicture, &self.publisher.cover_picture),
        ];
        all.into_iter().filter_map(|(what, path)| Some((what, path.as_deref()?)))
    }

    /// The bank without its puzzles, and without the settings that flags take away or replace by
    /// a file.
    fn remembered(&self, bank: &Bank) -> Result<Bank, Failure> {
        let mut kept = Bank { title: bank.title.clone(), ..Bank::default() };
        if self.publisher.new_book {
            return Ok(kept);
        }
        kept.publication = bank.publication.clone();
        let Publication { book, sections, column, class, pupils, .. } = &mut kept.publication;
        let design = match self.form() {
            DocumentKind::Book => book,
            DocumentKind::ClassSet => class,
            _ => column,
        };
        for setting in &self.forget {
            let is_forgotten = match setting.as_str() {
                "sections" => !std::mem::take(sections).is_empty(),
                "pupils" => !std::mem::take(pupils).is_empty(),
                _ => design.remove(setting) || design.remove(&setting.replace('-', "_")),
            };
            if !is_forgotten {
                return Err(format!("--forget {setting}: the bank has no such setting").into());
            }
        }
        for (what, _) in self.attachments() {
            design.remove(&what.key());
        }
        Ok(kept)
    }

    /// The defaults, or the bank's own design of this form, before any flag but that of the form.
    pub fn saved_style(&self, bank: &Bank) -> Result<Style, Failure> {
        let (style, faults) = Style::of_saved(self.form(), &self.remembered(bank)?);
        match faults.first() {
            Some((key, why)) => {
                Err(format!("the saved {key}: {why}; --forget {key} drops it").into())
            }
            None => Ok(style),
        }
    }

    /// The style as the flags change it. The files that they name are read, but not yet those that
    /// are saved.
    pub fn restyled(&self, mut style: Style) -> Result<Style, Failure> {
        if self.options.value(&options::SPINE).is_some() {
            style.printer = Printer::Other;
        } else if self.options.value(&options::PRINTER).is_some() {
            style.spine = None;
        }
        // A language sets the notation too. It comes first in this list, so --notation overrides it.
        for Given { option, value, .. } in &self.options.0 {
            (option.set)(&mut style, value)?;
        }
        if self.options.value(&options::CHAPTERS).is_some() {
            style.sections.clear();
        }
        style.names.extend(self.genre_name.iter().flat_map(|typed| names(typed)));
        style.has_cover |= self.cover().is_some();
        style.column = self.newspaper.flatten().unwrap_or(style.column);
        for (what, path) in self.attachments() {
            style.attach(&what, path)?;
        }
        if let Some(path) = &self.pupils {
            style.pupils = read_pupils(path)?;
        }
        Ok(style)
    }
}

/// Says who was read, so that a title taken for a pupil, or a pupil for a heading, is noticed.
fn read_pupils(path: &Path) -> Result<Vec<Pupil>, Failure> {
    let (text, file) = (files::open_list(path, class_list::MOST_BYTES)?, path.display());
    let pupils = class_list::read(&text).map_err(|why| format!("{file}: {why}"))?;
    let name = |pupil: &Pupil| excerpt(&pupil.name.replace('\n', " "));
    let who = match &pupils[..] {
        [] => return Err(format!("{file} names no pupil").into()),
        [only] => format!("1 pupil, {}", name(only)),
        [first, .., last] => {
            format!("{} pupils, from {} to {}", pupils.len(), name(first), name(last))
        }
    };
    tell(format_args!("{file}: read {who}"));
    Ok(pupils)
}

/// Reads the files that a saved design names and its pages need, for the bank at this path.
pub fn read_saved_files(style: &mut Style, bank: Option<&Path>) -> Result<(), Failure> {
    for what in style.unread_files() {
        let (setting, advice) = match &what {
            Attachment::Picture(_) => (what.key(), String::new()),
            _ => {
                let flag = what.key().replace('_', "-");
                (flag.clone(), format!("--{flag} FILE, or "))
            }
        };
        let path = style.read_named(&what, bank).map_err(|why| {
            format!("the saved {setting}: {why}; give {advice}--forget {setting}")
        })?;
        if let Some(path) = path {
            tell(format_args!("The saved {setting} is {}.", path.display()));
        }
    }
    Ok(())
}

/// A name without a genre is for them all.
fn names(typed: &str) -> Vec<(Variant, String)> {
    match typed.split_once('=').and_then(|(key, name)| Some((key.parse().ok()?, name))) {
        Some((variant, name)) => vec![(variant, name.into())],
        None => genres::ALL.iter().map(|&kind| (Variant::plain(kind), typed.into())).collect(),
    }
}
