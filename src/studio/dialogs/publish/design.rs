//! The controls for a `Style`.

use egui::{CollapsingHeader, Context, TextEdit, Ui};

use super::files::{Attachments, SavedBook};
use crate::engine::{Kind, Setting};
use crate::files::formats::class_list;
use crate::print::options::{self, PageOption, Values};
use crate::print::{Attachment, Column, DocumentKind, Format, Paper, PerPage, Style, check_isbn};
use crate::studio::model::Tone;
use crate::studio::widgets::{choice, field, hint, notice, number, section, segmented};
use crate::text::words;

const FORMS: [(DocumentKind, &str); 5] = [
    (DocumentKind::Sheets, "Sheets"),
    (DocumentKind::Book, "Book"),
    (DocumentKind::ClassSet, "Class set"),
    (DocumentKind::Pictures, "Pictures"),
    (DocumentKind::Newspaper, "Column"),
];

pub struct Design {
    pub style: Style,
    /// A trim as typed, while none of the named papers is chosen.
    trim: Option<String>,
    column: String,
    attachments: Attachments,
    /// A bank's own book, until the reading of it has begun.
    pub saved: Option<SavedBook>,
}

impl Design {
    pub fn new(form: DocumentKind) -> Self {
        let usual = Style::new(form);
        let style = Style {
            paper: if form == DocumentKind::Book { Paper::TRADE } else { usual.paper },
            ..usual
        };
        Self {
            style,
            trim: None,
            column: Column::USUAL.into(),
            attachments: Attachments::default(),
            saved: None,
        }
    }

    /// False while the pages would not be what the controls say.
    pub fn is_settled(&self) -> bool {
        let is_typed_well = match self.style.kind {
            DocumentKind::Newspaper => self.column.parse::<Column>().is_ok(),
            DocumentKind::Book if check_isbn(&self.style.isbn).is_err() => false,
            DocumentKind::ClassSet if class_list::read(&self.style.pupils).is_err() => false,
            _ => self.trim.as_ref().is_none_or(|it| it.parse::<Paper>().is_ok()),
        };
        is_typed_well && self.saved.is_none() && !self.attachments.is_reading()
    }

    pub fn ui(&mut self, ui: &mut Ui, kinds: &[Kind], format: Format) {
        self.attachments.show_faults(ui);
        ui.add_enabled_ui(!self.attachments.is_reading(), |ui| {
            if format == Format::Html {
                hint(
                    ui,
                    "One file that plays in any browser, by touch or keyboard, with no network.",
                );
                self.words(ui, kinds, DocumentKind::Sheets);
                section(ui, "Include");
                ui.checkbox(&mut self.style.answers, options::ANSWERS.label).on_hover_text(
                    "Check can then mark wrong cells, and anyone who reads the file can find them",
                );
                return;
            }
            self.layout(ui, format);
            let form = self.style.kind;
            match form {
                DocumentKind::Pictures => self.genre_rows(ui, kinds, form),
                _ => self.words(ui, kinds, form),
            }
            match form {
                DocumentKind::Book => self.book(ui),
                DocumentKind::ClassSet => self.pupils(ui),
                _ => {}
            }
            self.contents(ui);
            if form != DocumentKind::Pictures {
                CollapsingHeader::new("Your own fonts").show(ui, |ui| {
                    for what in
                        [Attachment::Typeface, Attachment::BoldTypeface, Attachment::SpareFont]
                    {
                        self.attachments.button(ui, &mut self.style, what);
                    }
                });
            }
        });
    }

    fn layout(&mut self, ui: &mut Ui, format: Format) {
        section(ui, "Layout");
        let was = Style::new(self.style.kind);
        if segmented(ui, &mut self.style.kind, FORMS) {
            let usual = Style::new(self.style.kind);
            (self.style.answers, self.style.rules) = (usual.answers, usual.rules);
            self.style.theme =
                if self.style.theme == was.theme { usual.theme } else { self.style.theme };
        }
        let form = self.style.kind;
        if form.has_pages() {
            self.paper(ui);
            let usual = if form == DocumentKind::ClassSet { "One" } else { "As many as fit" };
            let counts =
                PerPage::ALL.map(|per_page| (Some(per_page), per_page.count().to_string()));
            choice(
                ui,
                options::PER_PAGE.label,
                &mut self.style.per_page,
                [(None, usual.into())].into_iter().chain(counts),
            );
        } else if form == DocumentKind::Newspaper {
            line(ui, "Width", &mut self.column, Column::USUAL);
            self.style.column = checked(ui, self.column.parse()).unwrap_or(self.style.column);
        }
        if let (DocumentKind::ClassSet, Some(each @ 2..)) =
            (form, self.style.per_page.map(PerPage::count))
        {
            hint(
                ui,
                format!("The puzzles are dealt round the class: 30 sheets take {}.", 30 * each),
            );
        }
        if form != DocumentKind::Pictures {
            control(ui, &mut self.style, &options::THEME);
        }
        control(ui, &mut self.style, &options::LARGE_PRINT);
        if format != Format::Pdf {
            control(ui, &mut self.style, &options::TRANSPARENT);
        }
        if !form.has_pages() {
            control(ui, &mut self.style, &options::NAMES_BY_PUZZLE);
        }
    }

    fn paper(&mut self, ui: &mut Ui) {
        let is_named =
            self.trim.is_none() && Paper::NAMED.iter().any(|it| it.1 == self.style.paper);
        let mut chosen = is_named.then_some(self.style.paper);
        let named = Paper::NAMED.map(|(name, paper)| (Some(paper), name.to_owned()));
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
        self.style.paper = checked(ui, trim.parse()).unwrap_or(self.style.paper);
    }

    fn words(&mut self, ui: &mut Ui, kinds: &[Kind], form: DocumentKind) {
        let style = &mut self.style;
        section(ui, "Words");
        control(ui, style, &options::LANGUAGE);
        control(ui, style, &options::TITLE);
        if form == DocumentKind::Book {
            control(ui, style, &options::SUBTITLE);
            control(ui, style, &options::AUTHOR);
        } else if form == DocumentKind::Newspaper {
            control(ui, style, &options::CAPTION);
        }
        self.genre_rows(ui, kinds, form);
        self.attachments.button(ui, &mut self.style, Attachment::Wording);
    }

    /// These come when the puzzles are ready. The scope keeps the ids of the controls below the
    /// same, so that one in use keeps the focus.
    fn genre_rows(&mut self, ui: &mut Ui, kinds: &[Kind], form: DocumentKind) {
        let style = &mut self.style;
        ui.scope(|ui| {
            for &kind in kinds.iter().filter(|_| form != DocumentKind::Pictures) {
                let mut name = style.names.get(&kind).cloned().unwrap_or_default();
                if line(ui, &format!("Call {}", kind.name), &mut name, &style.name(kind)) {
                    style.names.insert(kind, name);
                }
            }
            if kinds.iter().any(|kind| kind.reads(Setting::Ops)) {
                control(ui, style, &options::NOTATION);
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui) {
        let style = &mut self.style;
        section(ui, "Include");
        control(ui, style, &options::ANSWERS);
        if style.kind != DocumentKind::Pictures {
            control(ui, style, &options::GRADES);
            control(ui, style, &options::FIRST_NUMBER);
        }
        control(ui, style, &options::RULES);
        if style.kind.has_pages() {
            control(ui, style, &options::HINTS);
            control(ui, style, &options::PAGE_NUMBERS);
            control(ui, style, &options::QR_CODES);
        }
    }

    fn book(&mut self, ui: &mut Ui) {
        let (style, attachments) = (&mut self.style, &mut self.attachments);
        CollapsingHeader::new("Imprint and your own pages").show(ui, |ui| {
            control(ui, style, &options::YEAR);
            control(ui, style, &options::PUBLISHER);
            line(ui, options::ISBN.label, &mut style.isbn, "");
            checked(ui, check_isbn(&style.isbn));
            attachments.button(ui, style, Attachment::FrontMatter);
            attachments.button(ui, style, Attachment::BackMatter);
        });
        ui.checkbox(&mut style.has_cover, "A cover")
            .on_hover_text("Back, spine and front, written beside the book as NAME-cover.pdf");
        if style.has_cover {
            control(ui, style, &options::STOCK);
            lines(ui, options::BLURB.label, &mut style.blurb, "For the back");
            attachments.button(ui, style, Attachment::CoverPicture);
        }
    }

    fn pupils(&mut self, ui: &mut Ui) {
        CollapsingHeader::new("Pupils' names").show(ui, |ui| {
            lines(
                ui,
                "Names",
                &mut self.style.pupils,
                "One on each line, in the order of the sheets",
            );
            self.attachments.button(ui, &mut self.style, Attachment::Pupils);
            checked(ui, class_list::read(&self.style.pupils).map_err(|why| why.to_string()));
        });
    }

    /// The dialog for a file. Call this after the dialog that holds the controls.
    pub fn show_picker(&mut self, ctx: &Context) {
        if let Some(saved) = self.saved.take() {
            self.trim = None;
            self.attachments.read_book(ctx, saved, &self.style);
        }
        self.attachments.show_picker(ctx, &mut self.style);
    }
}

/// The usual control for an option, all of whose values are valid.
fn control(ui: &mut Ui, style: &mut Style, option: &PageOption) {
    let before = (option.get)(style);
    let after = match option.values {
        Values::Switch { .. } | Values::Either { .. } => {
            let mut is_on = before.parse().unwrap_or_default();
            ui.checkbox(&mut is_on, option.label).on_hover_text(option.help);
            is_on.to_string()
        }
        Values::Number { most, .. } => {
            let mut value: usize = before.parse().unwrap_or_default();
            number(ui, option.label, &mut value, 0..=most);
            value.to_string()
        }
        Values::Choice(choices) => {
            let mut key = before.as_str();
            choice(ui, option.label, &mut key, choices());
            key.to_owned()
        }
        Values::Text(_) => {
            let mut text = before.clone();
            line(ui, option.label, &mut text, &words::capitalised(option.default));
            text
        }
    };
    if after != before {
        checked(ui, (option.set)(style, &after));
    }
}

/// Shows what is wrong with a typed value.
fn checked<T>(ui: &mut Ui, value: Result<T, String>) -> Option<T> {
    value
        .inspect_err(|fault| _ = notice(ui, Tone::Bad, &format!("{}.", words::capitalised(fault))))
        .ok()
}

/// A row with a line of text. True when it has changed.
pub fn line(ui: &mut Ui, name: &str, text: &mut String, example: &str) -> bool {
    let mut has_changed = false;
    field(ui, name, |ui, label| {
        let edit = TextEdit::singleline(text).hint_text(example).desired_width(f32::INFINITY);
        has_changed = ui.add(edit).labelled_by(label).changed();
    });
    has_changed
}

fn lines(ui: &mut Ui, name: &str, text: &mut String, example: &str) {
    let label = ui.label(name);
    ui.add(
        TextEdit::multiline(text).hint_text(example).desired_rows(3).desired_width(f32::INFINITY),
    )
    .labelled_by(label.id);
}
