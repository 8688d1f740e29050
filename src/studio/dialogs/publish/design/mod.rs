//! The controls for a `Style`.

mod book;
mod controls;

use std::collections::HashMap;

use egui::{CollapsingHeader, Ui};

use self::controls::Typed;
use super::files::Attachments;
use crate::engine::Setting;
use crate::genres::Variant;
use crate::print::{Attachment, Column, DocumentKind, Format, Paper, PerPage, Style, options};
use crate::studio::widgets::{choice, complain, hint, line, section};

const FORMS: [(DocumentKind, &str); 6] = [
    (DocumentKind::Sheets, "Sheets"),
    (DocumentKind::Book, "Book"),
    (DocumentKind::ClassSet, "Class set"),
    (DocumentKind::Lesson, "Lesson"),
    (DocumentKind::Pictures, "Pictures"),
    (DocumentKind::Newspaper, "Column"),
];

pub struct Design {
    pub style: Style,
    /// A trim as typed, while none of the named papers is chosen.
    trim: Option<String>,
    /// By the keys of their options.
    typed: HashMap<&'static str, Typed>,
    pub attachments: Attachments,
    /// It has been some bank's book or column, and so must not pass to another.
    pub is_of_a_bank: bool,
}

impl Design {
    pub fn new(form: DocumentKind) -> Self {
        let mut style = Style::new(form);
        match form {
            DocumentKind::Book => style.paper = Paper::TRADE,
            DocumentKind::Newspaper => {
                (style.column, style.names_by_puzzle) = (Column::FIXED, true)
            }
            _ => {}
        }
        Self {
            style,
            trim: None,
            typed: HashMap::new(),
            attachments: Attachments::default(),
            is_of_a_bank: false,
        }
    }

    /// False while the pages would not be what the controls say.
    pub fn is_settled(&self) -> bool {
        let is_typed_well = match self.style.kind {
            form if !form.has_pages() => true,
            _ => self.trim.as_ref().is_none_or(|it| it.parse::<Paper>().is_ok()),
        };
        is_typed_well && self.mistyped().next().is_none() && !self.attachments.is_reading()
    }

    pub fn ui(&mut self, ui: &mut Ui, variants: &[Variant], format: Format) {
        if format == Format::Html {
            hint(ui, "One file that plays in any browser, by touch or keyboard, with no network.");
            self.words(ui, variants, DocumentKind::Sheets);
            section(ui, "Include");
            ui.checkbox(&mut self.style.answers, options::ANSWERS.label).on_hover_text(
                "Check can then mark wrong cells, and anyone who reads the file can find them",
            );
            return;
        }
        self.layout(ui, format);
        let form = self.style.kind;
        match form {
            DocumentKind::Pictures => self.genre_rows(ui, variants, form),
            _ => self.words(ui, variants, form),
        }
        self.contents(ui);
        if form != DocumentKind::Pictures {
            CollapsingHeader::new("Your own fonts").show(ui, |ui| {
                for what in [Attachment::Typeface, Attachment::BoldTypeface, Attachment::SpareFont]
                {
                    self.attachments.button(ui, &mut self.style, what);
                }
            });
        }
    }

    fn layout(&mut self, ui: &mut Ui, format: Format) {
        section(ui, "Layout");
        let was = Style::new(self.style.kind);
        let mut form = self.style.kind;
        choice(ui, "Print as", &mut form, FORMS.map(|(form, name)| (form, name.into())));
        if form != self.style.kind {
            self.style.change_with_signs(|style| style.kind = form);
            let usual = Style::new(self.style.kind);
            (self.style.answers, self.style.rules) = (usual.answers, usual.rules);
            self.style.theme =
                if self.style.theme == was.theme { usual.theme } else { self.style.theme };
        }
        if form.has_pages() {
            self.paper(ui);
            let usual = if form == DocumentKind::ClassSet { "One" } else { "As many as fit" };
            per_page(ui, &mut self.style.per_page, usual);
        } else if form == DocumentKind::Newspaper {
            self.control(ui, &options::COLUMN);
        }
        if form == DocumentKind::Book {
            self.controls(ui, [&options::PRINTER, &options::STOCK]);
        }
        if form != DocumentKind::Pictures {
            self.control(ui, &options::THEME);
        }
        self.control(ui, &options::LARGE_PRINT);
        if format != Format::Pdf {
            self.control(ui, &options::TRANSPARENT);
        }
        if matches!(form, DocumentKind::Pictures | DocumentKind::Newspaper) {
            self.control(ui, &options::NAMES_BY_PUZZLE);
        }
    }

    fn paper(&mut self, ui: &mut Ui) {
        let is_named =
            self.trim.is_none() && Paper::NAMED.iter().any(|it| it.1 == self.style.paper);
        let mut chosen = is_named.then_some(self.style.paper);
        let named = Paper::NAMED
            .map(|(name, paper)| (Some(paper), name.replace("Letter", "Letter, 8.5x11")));
        choice(
            ui,
            options::PAPER.label,
            &mut chosen,
            named.into_iter().chain([(None, "Another trim".into())]),
        );
        if let Some(paper) = chosen {
            (self.style.paper, self.trim) = (paper, None);
            return;
        }
        let trim = self.trim.get_or_insert_with(|| {
            if is_named { "5.5x8.5".into() } else { self.style.paper.to_string() }
        });
        line(ui, "Width x height", trim, "5.5x8.5 or 170x240mm");
        match trim.parse() {
            Ok(paper) => self.style.paper = paper,
            Err(fault) => complain(ui, &fault),
        }
    }

    fn words(&mut self, ui: &mut Ui, variants: &[Variant], form: DocumentKind) {
        section(ui, "Words");
        self.controls(ui, [&options::LANGUAGE, &options::TITLE]);
        if form == DocumentKind::Book {
            self.controls(ui, [&options::SUBTITLE, &options::AUTHOR]);
        } else if form == DocumentKind::Newspaper {
            self.controls(ui, [&options::CAPTION, &options::SHORT_RULES]);
        }
        self.genre_rows(ui, variants, form);
        self.attachments.button(ui, &mut self.style, Attachment::Wording);
    }

    /// These come when the puzzles are ready. The scope keeps the ids of the controls below the
    /// same, so that one in use keeps the focus.
    fn genre_rows(&mut self, ui: &mut Ui, variants: &[Variant], form: DocumentKind) {
        ui.scope(|ui| {
            let (style, in_english) = (&mut self.style, Style::new(form));
            let mut fields = |ui: &mut Ui| {
                for variant in variants {
                    let mut name = style.names.get(variant).cloned().unwrap_or_default();
                    let label = format!("Call {}", in_english.name(variant, variants));
                    if line(ui, &label, &mut name, &style.name(variant, variants)).changed() {
                        style.names.insert(variant.clone(), name);
                    }
                }
            };
            match variants.len() {
                _ if form == DocumentKind::Pictures => {}
                0..=2 => fields(ui),
                _ => {
                    CollapsingHeader::new("Your own names for the genres").show(ui, fields);
                }
            }
            if variants.iter().any(|variant| variant.genre.reads(Setting::Ops)) {
                self.control(ui, &options::NOTATION);
            }
        });
    }

    /// A book has its answers, rules and hints in its outline.
    fn contents(&mut self, ui: &mut Ui) {
        let form = self.style.kind;
        section(ui, "Include");
        if form == DocumentKind::Lesson {
            return self.control(ui, &options::RULES);
        } else if form != DocumentKind::Book {
            self.controls(ui, [&options::ANSWERS, &options::RULES]);
        }
        if form != DocumentKind::Pictures {
            self.controls(ui, [&options::GRADES, &options::FIRST_NUMBER]);
        }
        if form.has_pages() && form != DocumentKind::Book {
            self.control(ui, &options::HINTS);
        }
        if form.has_pages() {
            self.controls(ui, [&options::PAGE_NUMBERS, &options::QR_CODES]);
        }
    }

    /// Above the pupils.
    pub fn class_ui(&mut self, ui: &mut Ui) {
        line(ui, "Class", &mut self.style.title, "Its name");
        self.control(ui, &options::LANGUAGE);
    }

    /// What is written beside the sheets of a class.
    pub fn companions_ui(&mut self, ui: &mut Ui) {
        section(ui, "Beside the sheets");
        self.control(ui, &options::WITH_LESSON);
        hint(ui, "A puzzle of each level that is on no sheet, solved a step to a page.");
        self.control(ui, &options::WITH_PLAY_PAGE);
        hint(
            ui,
            "One file that needs no network. Each pupil taps their name, and finds their own puzzles.",
        );
    }
}

/// `usual` says what no choice stands for.
pub fn per_page(ui: &mut Ui, value: &mut Option<PerPage>, usual: &str) {
    let counts = PerPage::ALL.map(|per_page| (Some(per_page), per_page.to_string()));
    choice(ui, options::PER_PAGE.label, value, [(None, usual.into())].into_iter().chain(counts));
}
