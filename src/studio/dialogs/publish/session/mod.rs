//! The export dialog while it is open.

mod controls;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::Event;
use super::design::Design;
use super::files::SavedBook;
use super::pipeline::{ExportPipeline, ProvedPuzzles, Same, Source, Wait};
use super::preview::Preview;
use super::save_flow::{Ending, Output, SaveFlow};
use crate::engine::Cancel;
use crate::files::{Bank, BookSettings, Entry, Syntax};
use crate::print::{Document, DocumentKind, Format, Issue, USUAL_DPI};
use crate::studio::dialogs::generator::Editor;
use crate::studio::dialogs::help::starter;
use crate::studio::model::Purpose;
use crate::studio::widgets::dialog;
use crate::text::words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Puzzles,
    Pages,
}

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
    pub exported: Option<Exported>,
    keeps_new_puzzles: bool,
    /// The bank holds nothing of the setter's, so new puzzles can take its place.
    is_bank_spare: bool,
    /// New puzzles are being made in the design of the bank's own book.
    pub is_new_volume: bool,
    tab: Tab,
    file_type: FileType,
    dpi: u32,
    /// The puzzles that the setter will publish although they are not fit.
    overridden: Option<Same<ProvedPuzzles>>,
    /// The pages that the setter will have although they are spoilt.
    accepted: Option<Same<Document>>,
    pipeline: ExportPipeline,
    preview: Preview,
    save_flow: Option<(SaveFlow, Same<ProvedPuzzles>)>,
    fault: Option<String>,
    pub is_over: bool,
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
            exported: None,
            keeps_new_puzzles: true,
            is_bank_spare: bank.entries.is_empty() || *bank == starter::bank(),
            is_new_volume: false,
            tab: if source.is_none() || matches!(purpose, Purpose::Book | Purpose::ClassSet) {
                Tab::Puzzles
            } else {
                Tab::Pages
            },
            file_type: if purpose == Purpose::Picture { FileType::Png } else { FileType::Pdf },
            dpi: USUAL_DPI,
            overridden: None,
            accepted: None,
            pipeline: ExportPipeline::default(),
            preview: Preview::default(),
            save_flow: None,
            fault: None,
            is_over: false,
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Event> {
        self.keep_volumes_apart();
        let mut stages = Stages::default();
        stages.wait = self.advance(ctx, &mut stages).err();
        let width = (ctx.content_rect().width() - 100.0).min(1240.0);
        self.is_over = dialog(ctx, self.purpose.title(), width, |ui| self.contents(ui, &stages));
        self.editor.show_picker(ctx);
        self.design.show_picker(ctx);
        self.deliver(ctx)
    }

    pub fn writing(&self) -> Option<Cancel> {
        self.save_flow.as_ref()?.0.writing()
    }

    /// A new volume starts from the design of the bank's book, without its ISBN. Going back to the
    /// bank's puzzles brings back that book as it was saved.
    fn keep_volumes_apart(&mut self) {
        let is_book = self.design.style.kind == DocumentKind::Book && !self.bank.book.is_empty();
        let has_own_puzzles = self.source.is_some();
        if is_book && !has_own_puzzles {
            self.is_new_volume = true;
            let isbn = &mut self.design.style.isbn;
            if self.bank.book.texts.get("isbn") == Some(isbn) {
                isbn.clear();
            }
        } else if has_own_puzzles && std::mem::take(&mut self.is_new_volume) {
            self.design.saved = SavedBook::of(&self.bank, self.bank_path.as_deref());
        }
    }

    /// New puzzles with their title and, if they are printed as a book, its settings.
    fn as_bank(&self, new: &ProvedPuzzles) -> Bank {
        let title = self.design.style.title.clone();
        let book = self.book_settings(&title).unwrap_or_default();
        Bank { title, book, ..new.bank.clone() }
    }

    /// `None` unless a book is being printed.
    fn book_settings(&self, bank_title: &str) -> Option<BookSettings> {
        let is_printed = matches!(self.file_type, FileType::Pdf | FileType::Png | FileType::Svg);
        let style = &self.design.style;
        (is_printed && style.kind == DocumentKind::Book).then(|| style.saved(bank_title))
    }

    /// A book is a whole bank, so new puzzles neither join one nor make one of other puzzles.
    fn needs_own_bank(&self) -> bool {
        let is_book = self.design.style.kind == DocumentKind::Book;
        self.source.is_none() && !self.is_bank_spare && (is_book || !self.bank.book.is_empty())
    }

    fn advance(&mut self, ctx: &Context, stages: &mut Stages) -> Result<(), Wait> {
        let source = match self.source {
            Some(index) => Source::Bank(self.choices[index].0.clone()),
            None => {
                let order = self.editor.order();
                let mut order =
                    order.ok_or_else(|| Wait::Failed("The recipe is not ready.".into()))?;
                order.is_even = self.design.style.kind == DocumentKind::ClassSet;
                Source::Fresh(order)
            }
        };
        let proved = stages.proved.insert(self.pipeline.proved(ctx, &self.bank, &source)?);
        if self.file_type.syntax().is_some() {
            return Ok(());
        }
        let document = self.pipeline.document(
            ctx,
            proved.clone(),
            self.design.style.clone().for_format(self.format()),
        )?;
        stages.issues = Some(self.pipeline.issues(ctx, stages.document.insert(document))?);
        Ok(())
    }

    fn deliver(&mut self, ctx: &Context) -> Option<Event> {
        let ending = self.save_flow.as_mut()?.0.show(ctx)?;
        let (_, proved) = self.save_flow.take()?;
        match ending {
            Ending::Written(news) => {
                self.is_over = true;
                let rows = self.source.map(|index| &*self.choices[index].0);
                // Some of a bank's puzzles are not its book, and leave that as it is.
                let is_part = rows.is_some_and(|rows| rows.len() < self.bank.entries.len());
                let book = self
                    .book_settings(&self.bank.title)
                    .filter(|_| !is_part || self.bank.book.is_empty());
                if self.needs_own_bank() {
                    // The next export is another volume.
                    self.editor.reseed();
                    self.design.style.isbn.clear();
                    return Some(Event::Notice(news));
                } else if rows.is_none() && !self.keeps_new_puzzles {
                    return Some(Event::Notice(news));
                }
                let entries = proved.bank.entries.clone();
                self.exported = Some(Exported {
                    is_block: rows
                        .is_none_or(|rows| rows.windows(2).all(|pair| pair[0] + 1 == pair[1])),
                    is_whole: rows.is_none_or(|rows| rows.len() == self.bank.entries.len()),
                    entries,
                });
                if rows.is_some() {
                    return Some(Event::Exported { generated: None, book, notice: news });
                }
                self.editor.reseed();
                let bank = self.as_bank(&proved);
                let notice = format!(
                    "{news} The bank now holds the {}.",
                    words::count(bank.entries.len(), "puzzle")
                );
                Some(Event::Exported { generated: Some(bank), book: None, notice })
            }
            Ending::Failed(fault) => {
                self.fault = Some(fault);
                None
            }
            Ending::Cancelled => None,
        }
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
    fn output(&self, stages: &Stages) -> Option<Output> {
        if let Some(syntax) = self.file_type.syntax() {
            return Some(Output::Bank {
                proved: stages.proved.clone()?,
                title: self.design.style.title.clone(),
                syntax,
            });
        }
        let is_ready = stages.issues.is_some() && self.design.is_settled();
        let proved =
            stages.proved.clone().filter(|_| self.needs_own_bank() && self.keeps_new_puzzles);
        let own_bank = proved.map(|proved| Box::new(self.as_bank(&proved)));
        Some(Output::Pages {
            document: stages.document.clone().filter(|_| is_ready)?,
            format: self.format(),
            own_bank,
        })
    }

    /// Beside the bank, and named after the title as far as a file can be.
    fn stem(&self) -> PathBuf {
        let words = self.design.style.title.split(|c: char| !c.is_alphanumeric());
        let name = words.filter(|word| !word.is_empty()).take(8).collect::<Vec<_>>().join("-");
        let name: String = name.chars().take(60).collect();
        let folder = self.bank_path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        folder.join(if name.is_empty() { "puzzles" } else { &name })
    }
}
