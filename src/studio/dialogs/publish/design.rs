//! The controls for a `Style`.

use std::path::PathBuf;

use egui::{Context, TextEdit, Ui};

use crate::engine::{Kind, Notation, Op, Setting};
use crate::print::{DocumentKind, OwnFont, Paper, PerPage, PrintedRules, Style};
use crate::studio::dialogs::generator::picked;
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::{choice, field, hint, notice, number, section, segmented};
use crate::text::words;

const FORMS: [(DocumentKind, &str); 4] = [
    (DocumentKind::Sheets, "Sheets"),
    (DocumentKind::Book, "Book"),
    (DocumentKind::ClassSet, "Class set"),
    (DocumentKind::Pictures, "Pictures"),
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
    picker: Option<Picker>,
    reading_font: Option<Job<Result<OwnFont, String>>>,
    font_path: PathBuf,
    font_fault: Option<String>,
}

impl Design {
    pub fn new(form: DocumentKind) -> Self {
        let usual = Style::new(form);
        Self {
            style: Style {
                paper: if form == DocumentKind::Book { Paper::TRADE } else { usual.paper },
                ..usual
            },
            trim: None,
            picker: None,
            reading_font: None,
            font_path: PathBuf::new(),
            font_fault: None,
        }
    }

    /// False while the pages would not be what the controls say.
    pub fn is_settled(&self) -> bool {
        self.reading_font.is_none() && self.trim.as_ref().is_none_or(|t| t.parse::<Paper>().is_ok())
    }

    pub fn ui(&mut self, ui: &mut Ui, kinds: &[Kind]) {
        section(ui, "Layout");
        if segmented(ui, &mut self.style.kind, FORMS) {
            let usual = Style::new(self.style.kind);
            (self.style.answers, self.style.rules) = (usual.answers, usual.rules);
        }
        let has_pages = self.style.kind != DocumentKind::Pictures;
        if has_pages {
            self.paper(ui);
            let usual =
                if self.style.kind == DocumentKind::ClassSet { "One" } else { "As many as fit" };
            let counts =
                PerPage::ALL.map(|per_page| (Some(per_page), per_page.count().to_string()));
            choice(
                ui,
                "To a page",
                &mut self.style.per_page,
                [(None, usual.into())].into_iter().chain(counts),
            );
        }
        if let (DocumentKind::ClassSet, Some(each @ 2..)) =
            (self.style.kind, self.style.per_page.map(PerPage::count))
        {
            hint(
                ui,
                format!("The puzzles are dealt round the class: 30 sheets take {}.", 30 * each),
            );
        }
        ui.checkbox(&mut self.style.large_print, "Large print")
            .on_hover_text("No type under 16 pt");
        if has_pages {
            self.words(ui, kinds);
        }
        section(ui, "Include");
        ui.checkbox(&mut self.style.answers, "Answers");
        if has_pages {
            let style = &mut self.style;
            ui.checkbox(&mut style.grades, "Grades");
            ui.checkbox(&mut style.page_numbers, "Page numbers");
            ui.checkbox(&mut style.qr_codes, "QR codes of play links");
            choice(ui, "Rules", &mut style.rules, RULES.map(|(rules, name)| (rules, name.into())));
            number(ui, "Steps of hints", &mut style.hints, 0..=Style::MOST_HINTS);
            number(ui, "First number", &mut style.first_number, 0..=Style::LAST_FIRST_NUMBER);
        }
        if kinds.iter().any(|kind| kind.reads(Setting::Ops)) {
            let name = |it: Notation| {
                (it, format!("{} and {}", it.sign(Op::Multiply), it.sign(Op::Divide)))
            };
            choice(ui, "Signs", &mut self.style.notation, Notation::ALL.map(name));
        }
        if has_pages {
            self.font(ui);
        }
    }

    fn paper(&mut self, ui: &mut Ui) {
        let mut chosen = self.trim.is_none().then_some(self.style.paper);
        let named = Paper::NAMED.map(|(name, paper)| (Some(paper), name.to_owned()));
        choice(ui, "Paper", &mut chosen, named.into_iter().chain([(None, "Another trim".into())]));
        if let Some(paper) = chosen {
            (self.style.paper, self.trim) = (paper, None);
            return;
        }
        let trim = self.trim.get_or_insert_with(|| "5.5x8.5".into());
        line(ui, "Width x height", trim, "5.5x8.5 or 170x240mm");
        match trim.parse() {
            Ok(paper) => self.style.paper = paper,
            Err::<_, String>(fault) => {
                notice(ui, Tone::Bad, &format!("{}.", words::capitalised(&fault)));
            }
        }
    }

    fn words(&mut self, ui: &mut Ui, kinds: &[Kind]) {
        let style = &mut self.style;
        section(ui, "Words");
        line(ui, "Title", &mut style.title, "The genre's name");
        if style.kind == DocumentKind::Book {
            line(ui, "Subtitle", &mut style.subtitle, "What the book holds");
            line(ui, "Author", &mut style.author, "");
        }
        for &kind in kinds {
            let (usual, mut name) =
                (kind.name, style.names.get(&kind).cloned().unwrap_or_default());
            if line(ui, &format!("Call {usual}"), &mut name, usual) {
                style.names.insert(kind, name);
            }
        }
    }

    fn font(&mut self, ui: &mut Ui) {
        section(ui, "Font");
        if self.style.font.is_some() {
            let name = self.font_path.file_name().unwrap_or_default().to_string_lossy();
            hint(ui, format!("Characters that the bundled font lacks come from {name}."));
        }
        let choose = ui.button("Supply a font…");
        if choose.on_hover_text("For characters that the bundled font lacks").clicked() {
            self.picker = Some(Picker::to_open("Supply a font", None, &["ttf", "otf", "ttc"]));
        }
        if let Some(fault) = &self.font_fault {
            notice(ui, Tone::Bad, fault);
        }
    }

    /// The dialog for a font. Call this after the dialog that holds the controls.
    pub fn show_picker(&mut self, ctx: &Context) {
        if let Some(Picked::Path(path)) = picked(&mut self.picker, ctx) {
            self.font_path.clone_from(&path);
            self.reading_font = Some(Job::spawn(ctx, move |_| OwnFont::read(&path)));
        }
        if let Some(result) = take_finished(&mut self.reading_font) {
            let result = result.unwrap_or_else(|crash| Err(crash.to_string()));
            (self.style.font, self.font_fault) = (result.clone().ok(), result.err());
        }
    }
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
