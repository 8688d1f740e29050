//! The buttons that take the setter's own files into a style, and the reading of those.

use egui::{Context, Ui};

use crate::files::BookSettings;
use crate::print::{Attachment, Style};
use crate::studio::dialogs::generator::picked;
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::notice;
use crate::text::{Language, words};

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
    match what {
        Attachment::SpareFont => style.font.take().is_some(),
        Attachment::Typeface => style.typeface.take().is_some(),
        Attachment::BoldTypeface => style.bold_typeface.take().is_some(),
        Attachment::CoverPicture => style.cover_picture.take().is_some(),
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
        });
    }

    pub fn show_faults(&self, ui: &mut Ui) {
        self.faults.iter().for_each(|fault| {
            _ = notice(ui, Tone::Bad, &format!("{}.", words::capitalised(fault)))
        });
    }

    /// A saved book names files too. Whether a cover is wanted is no part of it.
    pub fn read_book(&mut self, ctx: &Context, settings: BookSettings, title: String, now: &Style) {
        let has_cover = now.has_cover;
        self.reading = Some(Job::spawn(ctx, move |_| {
            let (book, faults) = Style::of_book(&settings, &title);
            let style = Style { has_cover, ..book };
            (
                style,
                faults.into_iter().map(|(key, why)| format!("the book's {key}: {why}")).collect(),
            )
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
