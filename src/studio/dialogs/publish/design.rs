//! The controls for a `Style`.

use egui::{CollapsingHeader, Context, TextEdit, Ui};

use super::files::{Attachments, SavedBook};
use crate::engine::{Kind, Notation, Op, Setting};
use crate::files::formats::class_list;
use crate::print::{
    Attachment, Column, DocumentKind, Format, Paper, PerPage, PrintedRules, Stock, Style, Theme,
    check_isbn,
};
use crate::studio::model::Tone;
use crate::studio::widgets::{choice, field, hint, notice, number, section, segmented};
use crate::text::{Language, Translation, words};

const FORMS: [(DocumentKind, &str); 5] = [
    (DocumentKind::Sheets, "Sheets"),
    (DocumentKind::Book, "Book"),
    (DocumentKind::ClassSet, "Class set"),
    (DocumentKind::Pictures, "Pictures"),
    (DocumentKind::Newspaper, "Column"),
];

const RULES: [(PrintedRules, &str); 3] = [
    (PrintedRules::All, "All the rules"),
    (PrintedRules::Unusual, "Only unusual ones"),
    (PrintedRules::None, "No rules"),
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
                ui.checkbox(&mut self.style.answers, "Answers").on_hover_text(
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
                "To a page",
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
            choice(
                ui,
                "Theme",
                &mut self.style.theme,
                Theme::ALL.map(|it| (it, words::capitalised(it.key()))),
            );
        }
        ui.checkbox(&mut self.style.large_print, "Large print")
            .on_hover_text("No type under 16 pt");
        if format != Format::Pdf {
            ui.checkbox(&mut self.style.transparent, "Transparent ground");
        }
        if !form.has_pages() {
            ui.checkbox(&mut self.style.names_by_puzzle, "Name the files by puzzle")
                .on_hover_text("NAME-007.png, NAME-007-answer.png");
        }
    }

    fn paper(&mut self, ui: &mut Ui) {
        let is_named =
            self.trim.is_none() && Paper::NAMED.iter().any(|it| it.1 == self.style.paper);
        let mut chosen = is_named.then_some(self.style.paper);
        let named = Paper::NAMED.map(|(name, paper)| (Some(paper), name.to_owned()));
        choice(ui, "Paper", &mut chosen, named.into_iter().chain([(None, "Another trim".into())]));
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
        let mut base = style.language.base();
        choice(ui, "Language", &mut base, Translation::ALL.map(|it| (it, it.name.into())));
        if base != style.language.base() {
            style.language =
                Language::new(base, style.language.own()).unwrap_or_else(|_| Language::of(base));
        }
        line(ui, "Title", &mut style.title, "The genre's name");
        if form == DocumentKind::Book {
            line(ui, "Subtitle", &mut style.subtitle, "What the book holds");
            line(ui, "Author", &mut style.author, "");
        } else if form == DocumentKind::Newspaper {
            line(ui, "Caption", &mut style.caption, "");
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
                let name = |it: Notation| {
                    (it, format!("{} and {}", it.sign(Op::Multiply), it.sign(Op::Divide)))
                };
                choice(ui, "Printed signs", &mut style.notation, Notation::ALL.map(name));
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui) {
        let style = &mut self.style;
        section(ui, "Include");
        ui.checkbox(&mut style.answers, "Answers");
        if style.kind != DocumentKind::Pictures {
            ui.checkbox(&mut style.grades, "Grades");
            number(ui, "First number", &mut style.first_number, 0..=Style::LAST_FIRST_NUMBER);
        }
        choice(ui, "Rules", &mut style.rules, RULES.map(|(rules, name)| (rules, name.into())));
        if style.kind.has_pages() {
            number(ui, "Steps of hints", &mut style.hints, 0..=Style::MOST_HINTS);
            ui.checkbox(&mut style.page_numbers, "Page numbers");
            ui.checkbox(&mut style.qr_codes, "QR codes of play links");
        }
    }

    fn book(&mut self, ui: &mut Ui) {
        let (style, attachments) = (&mut self.style, &mut self.attachments);
        CollapsingHeader::new("Imprint and your own pages").show(ui, |ui| {
            line(ui, "Year", &mut style.year, "");
            line(ui, "Publisher", &mut style.publisher, "");
            line(ui, "ISBN", &mut style.isbn, "");
            checked(ui, check_isbn(&style.isbn));
            attachments.button(ui, style, Attachment::FrontMatter);
            attachments.button(ui, style, Attachment::BackMatter);
        });
        ui.checkbox(&mut style.has_cover, "A cover")
            .on_hover_text("Back, spine and front, written beside the book as NAME-cover.pdf");
        if style.has_cover {
            choice(
                ui,
                "Paper stock",
                &mut style.stock,
                Stock::ALL.map(|it| (it, words::capitalised(it.key()))),
            );
            lines(ui, "Blurb", &mut style.blurb, "For the back");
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
