//! The buttons that take the setter's own files into a style, and the reading of those.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui};

use crate::files::Bank;
use crate::print::options::PageOption;
use crate::print::{Attachment, DocumentKind, Style};
use crate::studio::dialogs::picked;
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, take_finished};
use crate::text::Language;

/// One of the designs that a bank gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Saved {
    pub form: DocumentKind,
    /// That of the volume, the month or the week after the bank's own.
    pub is_next: bool,
}

/// What a file is being chosen for.
enum Wanted {
    File(Attachment),
    /// A picture to add at the end of this Markdown.
    PictureIn(&'static PageOption),
}

#[derive(Default)]
pub struct Attachments {
    picker: Option<Picker>,
    wanted: Option<Wanted>,
    /// Gives the style with whatever could be read, and what went wrong.
    reading: Option<Job<(Style, Vec<String>)>>,
    pub faults: Vec<String>,
}

const PICTURES: &[&str] = &["png", "jpg", "jpeg"];

/// What the button calls it, what it is for, and the endings of its files.
fn described(what: &Attachment) -> (&'static str, &'static str, &'static [&'static str]) {
    const FONTS: &[&str] = &["ttf", "otf", "ttc"];
    match what {
        Attachment::SpareFont => ("Spare font", "For characters that the typeface lacks", FONTS),
        Attachment::Typeface => ("Typeface", "For all the words, in place of the theme's", FONTS),
        Attachment::BoldTypeface => ("Bold typeface", "For titles and headings", FONTS),
        Attachment::Wording => {
            ("Own wording", "A Fluent file with another language, or other words", &["ftl"])
        }
        Attachment::FrontMatter | Attachment::BackMatter => (
            "Read a file",
            "Puts a copy of a Markdown file in the place of these words",
            &["md", "txt"],
        ),
        Attachment::CoverPicture => {
            ("Cover picture", "In place of the puzzle on the front", PICTURES)
        }
        Attachment::Picture(_) => {
            ("Add a picture", "It prints in grey, at 300 DPI or finer", PICTURES)
        }
    }
}

/// Takes it out of the style, and says whether it was there.
fn remove(style: &mut Style, what: &Attachment) -> bool {
    let is_named = style.book_files.remove(what).is_some();
    match what {
        Attachment::SpareFont => style.font.take().is_some() || is_named,
        Attachment::Typeface => style.typeface.take().is_some() || is_named,
        Attachment::BoldTypeface => style.bold_typeface.take().is_some() || is_named,
        Attachment::CoverPicture => style.cover_picture.take().is_some() || is_named,
        // These are in the words, where they can be deleted.
        Attachment::FrontMatter | Attachment::BackMatter | Attachment::Picture(_) => false,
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
        let (name, tip, endings) = described(&what);
        ui.horizontal(|ui| {
            if ui.button(format!("{name}…")).on_hover_text(tip).clicked() {
                (self.picker, self.wanted) =
                    (Some(Picker::to_open(name, None, endings)), Some(Wanted::File(what.clone())));
            }
            let mut without = style.clone();
            if remove(&mut without, &what)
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

    pub fn picture_button(&mut self, ui: &mut Ui, markdown: &'static PageOption) {
        let (name, tip, endings) = described(&Attachment::Picture(String::new()));
        if ui.button(format!("{name}…")).on_hover_text(tip).clicked() {
            self.picker = Some(Picker::to_open(name, None, endings));
            self.wanted = Some(Wanted::PictureIn(markdown));
        }
    }

    /// Reads a bank's own design, and the files that it names.
    pub fn read_saved(
        &mut self,
        ctx: &Context,
        which: Saved,
        bank: Arc<Bank>,
        path: Option<PathBuf>,
    ) {
        self.reading = Some(Job::spawn(ctx, move |_| {
            let (mut style, mut faults) = Style::of_saved(which.form, &bank);
            for what in Vec::from_iter(style.book_files.keys().cloned()) {
                if let Err(why) = style.read_named(&what, path.as_deref()) {
                    faults.push((
                        what.key().replace('_', " "),
                        format!("{why}; choose it again, or remove it"),
                    ));
                }
            }
            if which.is_next {
                style.advance_past(&bank);
                style.adopt_files(path.as_deref());
            }
            let faults = faults.into_iter().map(|(key, why)| format!("the saved {key}: {why}"));
            (style, faults.collect())
        }));
    }

    /// Call this after the dialog that holds the buttons.
    pub fn show_picker(&mut self, ctx: &Context, style: &mut Style) {
        if let Some(Picked::Path(path)) = picked(&mut self.picker, ctx)
            && let Some(wanted) = self.wanted.take()
        {
            let mut style = style.clone();
            self.reading = Some(Job::spawn(ctx, move |_| {
                let read = match wanted {
                    Wanted::File(what) => style.attach(&what, &path),
                    Wanted::PictureIn(markdown) => add_picture(&mut style, markdown, &path),
                };
                (style, Vec::from_iter(read.err()))
            }));
        }
        match take_finished(&mut self.reading) {
            Some(Ok(read)) => (*style, self.faults) = read,
            Some(Err(crash)) => self.faults = vec![crash.to_string()],
            None => {}
        }
    }
}

/// Its address is the file's name, as far as Markdown can hold that. A picture of that name that is
/// there already is replaced, which is how a missing one is supplied.
fn add_picture(style: &mut Style, markdown: &PageOption, path: &Path) -> Result<(), String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let address = name.replace(|c: char| !c.is_alphanumeric() && !"._".contains(c), "-");
    style.attach(&Attachment::Picture(address.clone()), path)?;
    let text = (markdown.get)(style);
    if text.contains(&format!("]({address}")) {
        return Ok(());
    }
    (markdown.set)(style, format!("{}\n\n![]({address})\n", text.trim_end()).trim_start())
}
