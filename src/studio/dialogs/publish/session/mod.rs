//! The export dialog while it is open.

mod controls;
mod data;
mod keeping;
mod saving;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::calendar::CalendarEditor;
use super::class::ClassEditor;
use super::classes::{Classes, WantedClass};
use super::design::Design;
use super::files::Saved;
use super::outline::{Outline, Place};
use super::pipeline::{ExportPipeline, ProvedPuzzles, Same, Source, Wait};
use super::preview::Preview;
use super::save_flow::SaveFlow;
use crate::engine::Cancel;
use crate::files::{Bank, Entry, Syntax};
use crate::print::{Document, DocumentKind, Format, Issue, Style, USUAL_DPI};
use crate::recipe::{self, Recipe};
use crate::studio::dialogs::generator::{Editor, Request};
use crate::studio::dialogs::help::starter;
use crate::studio::model::{Purpose, Queue, UndoGroup};
use crate::studio::widgets::dialog;

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileType {
    Pdf,
    Png,
    Svg,
    Html,
    Json,
    Ron,
    Csv,
}

impl FileType {
    fn has_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Svg | Self::Html)
    }

    /// That of a bank.
    fn syntax(self) -> Option<Syntax> {
        match self {
            Self::Json => Some(Syntax::Json),
            Self::Ron => Some(Syntax::Ron),
            _ => None,
        }
    }
}

/// The puzzles that were last exported, and are in the bank.
pub struct Exported {
    entries: Vec<Arc<Entry>>,
    /// They lay side by side. Any that lie between them now are edits or replacements.
    is_block: bool,
    /// They were all that the bank held.
    is_whole: bool,
}

impl Exported {
    pub fn rows_in(&self, bank: &Bank) -> Option<Vec<usize>> {
        let known: HashSet<*const Entry> = self.entries.iter().map(Arc::as_ptr).collect();
        let all = 0..bank.entries.len();
        let rows = Vec::from_iter(
            all.clone().filter(|&row| known.contains(&Arc::as_ptr(&bank.entries[row]))),
        );
        let (first, last) = (*rows.first()?, *rows.last()?);
        Some(match (self.is_whole && all.len() <= self.entries.len(), self.is_block) {
            (true, _) => all.collect(),
            (false, true) => (first..=last).collect(),
            (false, false) => rows,
        })
    }
}

/// Some of the bank's entries, and what they are called.
pub type Choice = (Same<Vec<usize>>, String);

/// How far the work has come in this frame.
#[derive(Default)]
struct Stages {
    proved: Option<Same<ProvedPuzzles>>,
    document: Option<Same<Document>>,
    issues: Option<Arc<[Issue]>>,
    wait: Option<Wait>,
}

pub struct Session {
    pub purpose: Purpose,
    pub design: Design,
    bank: Arc<Bank>,
    bank_path: Option<PathBuf>,
    choices: Vec<Choice>,
    /// An index into the choices, or none for new puzzles.
    source: Option<usize>,
    pub editor: Editor,
    calendar: CalendarEditor,
    class: ClassEditor,
    /// Another class than this, which the teacher has chosen.
    pub wanted_class: Option<WantedClass>,
    pub exported: Option<Exported>,
    keeps_new_puzzles: bool,
    /// The bank holds nothing of the setter's, so new puzzles can take its place.
    is_bank_spare: bool,
    /// Some of its puzzles have dates.
    is_dated: bool,
    /// Which of the bank's designs the controls hold, if any.
    pub saved: Option<Saved>,
    /// A publication's design before the edits that no bank holds yet.
    baseline: Option<Style>,
    /// All the edits of one visit are one step to undo.
    undo_group: UndoGroup,
    /// About words that closing would lose.
    is_asking: bool,
    outline: Outline,
    file_type: FileType,
    dpi: u32,
    /// The puzzles that the setter will publish although they are not fit.
    overridden: Option<Same<ProvedPuzzles>>,
    /// The pages that the setter will have although they are spoilt.
    accepted: Option<Same<Document>>,
    pipeline: ExportPipeline,
    preview: Preview,
    sample: data::Sample,
    /// What the findings took in the last frame.
    findings_height: f32,
    save_flow: Option<(SaveFlow, Same<ProvedPuzzles>)>,
    pub fault: Option<String>,
    pub is_over: bool,
    /// What to tell once the bank that has just been written is open.
    pub news: Option<String>,
}

impl Session {
    pub fn new(
        purpose: Purpose,
        design: Design,
        editor: Editor,
        bank: &Arc<Bank>,
        (choices, source): (Vec<Choice>, Option<usize>),
        bank_path: Option<&Path>,
    ) -> Self {
        Self {
            purpose,
            design,
            bank: Arc::clone(bank),
            bank_path: bank_path.map(Path::to_owned),
            choices,
            source,
            editor,
            calendar: CalendarEditor::default(),
            class: ClassEditor::of(bank),
            wanted_class: None,
            exported: None,
            keeps_new_puzzles: true,
            is_bank_spare: starter::is_spare(bank),
            is_dated: recipe::day_after(bank).is_some(),
            saved: None,
            baseline: None,
            undo_group: UndoGroup::fresh(),
            is_asking: false,
            outline: Outline::new(match purpose {
                _ if purpose.takes_the_bank() && source.is_some() => Place::Design,
                Purpose::ClassSet if source.is_none() => Place::Pupils,
                _ => Place::Puzzles,
            }),
            file_type: if purpose == Purpose::Picture { FileType::Png } else { FileType::Pdf },
            dpi: USUAL_DPI,
            overridden: None,
            accepted: None,
            pipeline: ExportPipeline::default(),
            preview: Preview::default(),
            sample: Default::default(),
            findings_height: 0.0,
            save_flow: None,
            fault: None,
            is_over: false,
            news: None,
        }
    }

    pub fn show(&mut self, ctx: &Context, classes: &mut Classes) -> Queue {
        self.follow_bank(ctx);
        self.editor.set_form(self.design.style.kind);
        let mut stages = Stages::default();
        stages.wait = self.advance(ctx, &mut stages).err();
        if let Some(document) = &stages.document {
            self.outline.follow(document, &mut self.preview);
        }
        let width =
            (ctx.content_rect().width() - 100.0).min(if self.is_book() { 1400.0 } else { 1240.0 });
        if dialog(ctx, self.purpose.title(), width, |ui| self.contents(ui, &stages, classes)) {
            self.is_asking = self.has_unkept_words();
            self.is_over = !self.is_asking;
        }
        self.ask_about_words(ctx, &stages);
        self.editor.show_picker(ctx);
        self.design.attachments.show_picker(ctx, &mut self.design.style);
        self.class.follow(ctx, &mut self.design.style.pupils);
        if self.source.is_none() {
            self.class.seat(&mut self.design.style.pupils);
        }
        // A form that has only just been chosen is not yet the bank's own.
        self.follow_bank(ctx);
        let mut commands = Queue::from_iter(self.keep_edits());
        commands.extend(self.finish_saving(ctx, classes).into_iter().flatten());
        commands
    }

    pub fn writing(&self) -> Option<Cancel> {
        self.save_flow.as_ref()?.0.writing()
    }

    /// Whether the pages are those of a book.
    fn is_book(&self) -> bool {
        self.design.style.kind == DocumentKind::Book && self.is_printed()
    }

    fn is_class(&self) -> bool {
        self.design.style.kind == DocumentKind::ClassSet
    }

    fn is_printed(&self) -> bool {
        matches!(self.file_type, FileType::Pdf | FileType::Png | FileType::Svg)
    }

    fn advance(&mut self, ctx: &Context, stages: &mut Stages) -> Result<(), Wait> {
        let source = match self.source {
            Some(index) => Source::Bank(self.choices[index].0.clone()),
            None => {
                if self.is_class() && self.design.attachments.is_reading() {
                    return Err(Wait::Busy("Reading", Default::default()));
                }
                let request = self.request().map_err(Wait::Failed)?;
                Source::Fresh(request, self.would_follow_bank())
            }
        };
        let proved = stages.proved.insert(self.pipeline.proved(ctx, &self.bank, &source)?);
        if !self.file_type.has_pages() {
            return Ok(());
        } else if self.design.attachments.is_reading() {
            return Err(Wait::Busy("Reading", Default::default()));
        }
        let document = self.pipeline.document(
            ctx,
            proved.clone(),
            self.design.style.clone().for_format(self.format()),
        )?;
        stages.issues = Some(self.pipeline.issues(ctx, stages.document.insert(document))?);
        Ok(())
    }

    /// For new puzzles.
    fn request(&self) -> Result<Request, String> {
        let style = &self.design.style;
        let request = match style.kind {
            DocumentKind::Newspaper => {
                let calendar = self.calendar.calendar.clone().ok();
                calendar.and_then(|it| self.editor.request_for(Recipe::Dated(Box::new(it))))
            }
            DocumentKind::ClassSet => self
                .editor
                .request_for(Recipe::Grouped(self.class.class(&style.pupils, style.per_sheet())?)),
            _ => self.editor.request(),
        };
        request.ok_or_else(|| "The recipe is not ready.".into())
    }

    /// That of the pages, if there are to be any.
    fn format(&self) -> Format {
        match self.file_type {
            FileType::Png => Format::Png { dpi: self.dpi },
            FileType::Svg => Format::Svg,
            FileType::Html => Format::Html,
            FileType::Pdf | FileType::Json | FileType::Ron | FileType::Csv => Format::Pdf,
        }
    }

    /// Pages can go only once they have been checked.
    fn is_ready(&self, stages: &Stages) -> bool {
        if !self.file_type.has_pages() {
            return stages.proved.is_some();
        }
        stages.issues.is_some()
            && self.design.is_settled()
            && (self.class.fault.is_none() || !self.is_class())
    }
}
