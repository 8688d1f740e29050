//! The buttons that take the setter's own files into a style, and the reading of those.

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use crate::files::{Bank, BookSettings};
use crate::print::{Attachment, Style};
use crate::studio::dialogs::generator::picked;
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::notice;
use crate::text::{Language, words};

/// A bank's own book, before it is read into a style.
pub struct SavedBook {
    settings: BookSettings,
    title: String,
    bank_path: Option<PathBuf>,
}

impl SavedBook {
    /// `None` for a bank that has never been a book.
    pub fn of(bank: &Bank, bank_path: Option<&Path>) -> Option<Self> {
        (!bank.book.is_empty()).then(|| Self {
            settings: bank.book.clone(),
            title: bank.title.clone(),
            bank_path: bank_path.map(Path::to_owned),
        })
    }
}

#[derive(Default)]
pub struct Attachments {
    picker: Option<Picker>,
    wanted: Option<Attachment>,
    /// Gives the style with whatever could be read, and what went wrong.
    reading: Option<Job<(Style, Vec<String>)>>,
    faults: Vec<String>,
}

/// What the button calls it, what it is for, and the endings of its files.
fn described(what: Attachment) -> (&'static str, &'static str, &'static [&'static str]) {
    const FONTS: &[&str] = &["ttf", "otf", "ttc"];
    match what {
        Attachment::SpareFont => ("Spare font", "For characters that the typeface lacks", FONTS),
        Attachment::Typeface => ("Typeface", "For all the words, in place of the theme's", FONTS),
        Attachment::BoldTypeface => ("Bold typeface", "For titles and headings", FONTS),
        Attachment::Wording => {
            ("Own wording", "A Fluent file with another language, or other words", &["ftl"])
        }
        Attachment::FrontMatter => {
            ("Pages before", "Markdown, such as an introduction", &["md", "txt"])
        }
        Attachment::BackMatter => {
            ("Pages after", "Markdown, such as a word on the author", &["md", "txt"])
        }
        Attachment::CoverPicture => {
            ("Cover picture", "In place of the puzzle on the front", &["png", "jpg", "jpeg"])
        }
        Attachment::Pupils => ("List of pupils", "A name on each line", &["txt", "csv"]),
    }
}

/// Takes it out of the style, and says whether it was there.
fn remove(style: &mut Style, what: Attachment) -> bool {
    let take = |text: &mut String| !std::mem::take(text).is_empty();
    let is_named = style.book_files.remove(&what).is_some();
    match what {
        Attachment::SpareFont => style.font.take().is_some() || is_named,
        Attachment::Typeface => style.typeface.take().is_some() || is_named,
        Attachment::BoldTypeface => style.bold_typeface.take().is_some() || is_named,
        Attachment::CoverPicture => style.cover_picture.take().is_some() || is_named,
        Attachment::FrontMatter => take(&mut style.front_matter),
        Attachment::BackMatter => take(&mut style.back_matter),
        Attachment::Pupils => take(&mut style.pupils),
        Attachment::Wording if style.language.own().is_empty() => false,
        Attachment::Wording => {
            style.language = Language::of(style.language.base());
            true
        }
    }
}

impl Attachments {
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn button(&mut self, ui: &mut Ui, style: &mut Style, what: Attachment) {
        let (name, tip, endings) = described(what);
        ui.horizontal(|ui| {
            if ui.button(format!("{name}…")).on_hover_text(tip).clicked() {
                (self.picker, self.wanted) =
                    (Some(Picker::to_open(name, None, endings)), Some(what));
            }
            let mut without = style.clone();
            if remove(&mut without, what)
                && ui
                    .small_button("Remove")
                    .accessible_name(format!("Remove {}", name.to_lowercase()))
                    .clicked()
            {
                *style = without;
            }
            if let Some(file) = style.book_files.get(&what) {
                ui.add(egui::Label::new(file.name()).truncate());
            }
        });
    }

    pub fn show_faults(&self, ui: &mut Ui) {
        self.faults.iter().for_each(|fault| {
            _ = notice(ui, Tone::Bad, &format!("{}.", words::capitalised(fault)))
        });
    }

    /// A saved book names files too. Whether a cover is wanted is no part of it.
    pub fn read_book(&mut self, ctx: &Context, saved: SavedBook, now: &Style) {
        let has_cover = now.has_cover;
        self.reading = Some(Job::spawn(ctx, move |_| {
            let (book, mut faults) = Style::of_book(&saved.settings, &saved.title);
            let mut style = Style { has_cover, ..book };
            for what in Attachment::NAMED {
                if let Err(why) = style.read_named(what, saved.bank_path.as_deref()) {
                    faults.push((
                        described(what).0.to_lowercase(),
                        format!("{why}; choose it again, or remove it"),
                    ));
                }
            }
            let faults = faults.into_iter().map(|(key, why)| format!("the book's {key}: {why}"));
            (style, faults.collect())
        }));
    }

    /// Call this after the dialog that holds the buttons.
    pub fn show_picker(&mut self, ctx: &Context, style: &mut Style) {
        if let (Some(Picked::Path(path)), Some(what)) = (picked(&mut self.picker, ctx), self.wanted)
        {
            let mut style = style.clone();
            self.reading = Some(Job::spawn(ctx, move |_| {
                let faults = Vec::from_iter(style.attach(what, &path).err());
                (style, faults)
            }));
        }
        match take_finished(&mut self.reading) {
            Some(Ok(read)) => (*style, self.faults) = read,
            Some(Err(crash)) => self.faults = vec![crash.to_string()],
            None => {}
        }
    }
}
