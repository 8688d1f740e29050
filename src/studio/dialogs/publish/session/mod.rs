//! The export dialog while it is open.

mod controls;
mod keeping;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::calendar::CalendarEditor;
use super::class::ClassEditor;
use super::classes::{Classes, WantedClass, next_in_series};
use super::design::Design;
use super::files::Saved;
use super::outline::{Outline, Place};
use super::pipeline::{ExportPipeline, ProvedPuzzles, Same, Source, Wait};
use super::preview::Preview;
use super::save_flow::{Ending, Output, SaveFlow, Written};
use crate::engine::Cancel;
use crate::files::{Bank, Entry, Syntax};
use crate::print::{Document, DocumentKind, Format, Issue, Style, USUAL_DPI};
use crate::recipe::{self, Recipe};
use crate::studio::dialogs::generator::{Editor, Request};
use crate::studio::dialogs::help::starter;
use crate::studio::model::{Command, Purpose, Queue, Tone, UndoGroup};
use crate::studio::widgets::dialog;
use crate::text::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum FileType {
    Pdf,
    Png,
    Svg,
    Html,
    Json,
    Ron,
}

impl FileType {
    /// That of a bank, for the types that have no pages.
    fn syntax(self) -> Option<Syntax> {
        match self {
            Self::Json => Some(Syntax::Json),
            Self::Ron => Some(Syntax::Ron),
            Self::Pdf | Self::Png | Self::Svg | Self::Html => None,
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
            is_bank_spare: bank.entries.is_empty() || *bank == starter::bank(),
            is_dated: recipe::day_after(bank).is_some(),
            saved: None,
            baseline: None,
            undo_group: UndoGroup::fresh(),
            is_asking: false,
            outline: Outline::new(match purpose {
                Purpose::Export | Purpose::Picture if source.is_some() => Place::Design,
                Purpose::ClassSet if source.is_none() => Place::Pupils,
                _ => Place::Puzzles,
            }),
            file_type: if purpose == Purpose::Picture { FileType::Png } else { FileType::Pdf },
            dpi: USUAL_DPI,
            overridden: None,
            accepted: None,
            pipeline: ExportPipeline::default(),
            preview: Preview::default(),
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

    /// The puzzles with their title and, if they are a publication, its design.
    fn as_bank(&self, proved: &ProvedPuzzles) -> Bank {
        let style = &self.design.style;
        let mut bank = match self.source {
            Some(index) => self.bank.part(&self.choices[index].0),
            None => proved.bank.clone(),
        };
        if !style.title.is_empty() {
            bank.title.clone_from(&style.title);
        }
        if self.source.is_none() {
            bank.publication = if style.kind.is_publication() {
                style.saved_in(&bank)
            } else {
                Default::default()
            };
        } else {
            // A copy of the bank's own puzzles is made to be handed on.
            bank.publication.pupils.clear();
        }
        bank
    }

    /// A publication is a whole bank, so new puzzles neither join one nor make one of other puzzles.
    /// A class is remembered by its file, so it always gets one.
    fn needs_own_bank(&self) -> bool {
        let is_publication =
            self.design.style.kind.is_publication() || self.bank.publication.form().is_some();
        self.source.is_none() && (self.is_class() || (!self.is_bank_spare && is_publication))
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
        if self.file_type.syntax().is_some() {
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

    fn start_saving(&mut self, output: Output, proved: &Same<ProvedPuzzles>) {
        self.fault = None;
        let flow = SaveFlow::new(output, self.stem(), self.bank_path.clone());
        self.save_flow = Some((flow, proved.clone()));
    }

    /// Carries the save on, and gives what follows from it once it has ended.
    fn finish_saving(&mut self, ctx: &Context, classes: &mut Classes) -> Option<Queue> {
        let ending = self.save_flow.as_mut()?.0.show(ctx)?;
        let (_, proved) = self.save_flow.take()?;
        match ending {
            Ending::Written(written) => {
                self.is_over = true;
                if let Some(bank) =
                    written.bank.clone().filter(|_| self.is_class() && self.source.is_none())
                {
                    let before = self.bank_path.as_deref().filter(|_| self.saved.is_some());
                    classes.note(&self.design.style.title, bank, before);
                }
                return Some(self.deliver(written, &proved));
            }
            Ending::Failed(fault) => self.fault = Some(fault),
            Ending::Cancelled => {}
        }
        None
    }

    fn deliver(&mut self, Written { news, bank: file }: Written, proved: &ProvedPuzzles) -> Queue {
        let tell = |news: &str| Command::tell(Tone::Plain, news);
        let is_publication = self.design.style.kind.is_publication();
        let Some(rows) = self.source.map(|index| self.choices[index].0.clone()) else {
            self.design.is_of_a_bank |= is_publication;
            if !self.keeps_new_puzzles && file.is_none() {
                return vec![tell(&news)];
            }
            self.editor.reseed();
            if let Some(file) = file.filter(|_| is_publication) {
                // The next volume must follow this one, so this one is opened.
                self.news = Some(news.clone());
                return vec![tell(&news), Command::OpenRecent(file)];
            } else if self.needs_own_bank() || !self.keeps_new_puzzles {
                return vec![tell(&news)];
            }
            let bank = self.as_bank(proved);
            self.exported =
                Some(Exported { is_block: true, is_whole: true, entries: bank.entries.clone() });
            let news = format!(
                "{news} The bank now holds the {}.",
                words::count(bank.entries.len(), "puzzle")
            );
            return vec![Command::KeepPublished(Box::new(bank)), tell(&news)];
        };
        self.exported = Some(Exported {
            is_block: rows.windows(2).all(|pair| pair[0] + 1 == pair[1]),
            is_whole: rows.len() == self.bank.entries.len(),
            entries: proved.bank.entries.clone(),
        });
        let is_first_printing = is_publication && self.is_printed() && self.saved.is_none();
        is_first_printing.then(|| self.keep_design()).into_iter().chain([tell(&news)]).collect()
    }

    /// That of the pages, if there are to be any.
    fn format(&self) -> Format {
        match self.file_type {
            FileType::Png => Format::Png { dpi: self.dpi },
            FileType::Svg => Format::Svg,
            FileType::Html => Format::Html,
            FileType::Pdf | FileType::Json | FileType::Ron => Format::Pdf,
        }
    }

    /// Pages can go only once they have been checked.
    fn is_ready(&self, stages: &Stages) -> bool {
        match self.file_type.syntax() {
            Some(_) => stages.proved.is_some(),
            None => {
                stages.issues.is_some()
                    && self.design.is_settled()
                    && (self.class.fault.is_none() || !self.is_class())
            }
        }
    }

    fn output(&self, stages: &Stages) -> Option<Output> {
        let bank = Box::new(self.as_bank(stages.proved.as_ref()?));
        Some(match self.file_type.syntax() {
            Some(syntax) => Output::Bank(bank, syntax),
            None => Output::Pages {
                document: stages.document.clone()?,
                format: self.format(),
                own_bank: (self.needs_own_bank() && self.keeps_new_puzzles).then_some(bank),
            },
        })
    }

    /// Beside the bank. A reprint and a class's next week are named after that, and all else after its
    /// title, as far as a file can be.
    fn stem(&self) -> PathBuf {
        let Style { title, volume, .. } = &self.design.style;
        let is_next = self.saved.is_some_and(|saved| saved.is_next);
        let is_reprint = self.saved.is_some() && !is_next && self.is_printed();
        if let Some(path) = self.bank_path.as_ref().filter(|_| is_reprint) {
            return path.with_extension("");
        } else if let Some(path) = self.bank_path.as_ref().filter(|_| self.is_class() && is_next) {
            return next_in_series(path);
        }
        let words = title.split(|c: char| !c.is_alphanumeric());
        let name = words.filter(|word| !word.is_empty()).take(8).collect::<Vec<_>>().join("-");
        let mut name: String =
            if name.is_empty() { "puzzles".into() } else { name.chars().take(60).collect() };
        if *volume > 0 && self.is_book() {
            name += &format!("-{volume}");
        } else if self.is_class() {
            name += "-1";
        }
        self.bank_path.as_deref().and_then(Path::parent).unwrap_or(Path::new("")).join(name)
    }
}
