//! The export dialog while it is open.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, DragValue, ScrollArea, Ui, vec2};

use super::Event;
use super::design::{Design, line};
use super::pipeline::{ExportPipeline, ProvedPuzzles, Same, Source, Wait};
use super::preview::Preview;
use super::save_flow::{Ending, Output, SaveFlow};
use crate::engine::Cancel;
use crate::files::{Bank, Entry, Syntax};
use crate::print::{DPI_RANGE, Document, DocumentKind, Format, Issue, Severity, USUAL_DPI};
use crate::studio::dialogs::generator::{Editor, progress_bar};
use crate::studio::model::{Purpose, Tone};
use crate::studio::widgets::{button_row, dialog, hint, notice, primary, section, segmented};
use crate::text::words;

const CONTROLS_WIDTH: f32 = 364.0;
const FINDINGS_HEIGHT: f32 = 76.0;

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
    tab: Tab,
    file_type: FileType,
    dpi: u32,
    /// The puzzles that the setter will publish although they are not fit.
    overridden: Option<Same<ProvedPuzzles>>,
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
            tab: if source.is_none() || matches!(purpose, Purpose::Book | Purpose::ClassSet) {
                Tab::Puzzles
            } else {
                Tab::Pages
            },
            file_type: if purpose == Purpose::Picture { FileType::Png } else { FileType::Pdf },
            dpi: USUAL_DPI,
            overridden: None,
            pipeline: ExportPipeline::default(),
            preview: Preview::default(),
            save_flow: None,
            fault: None,
            is_over: false,
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Event> {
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
                let style = self.design.style.clone().for_format(self.format());
                let book = (style.kind == DocumentKind::Book && self.file_type.syntax().is_none())
                    .then(|| style.saved(&self.bank.title));
                if rows.is_none() && !self.keeps_new_puzzles {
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
                let (title, settings) = (style.title, book.clone().unwrap_or_default());
                let bank = Bank { title, book: settings, ..proved.bank.clone() };
                let notice = format!(
                    "{news} The bank now holds the {}.",
                    words::count(bank.entries.len(), "puzzle")
                );
                Some(Event::Exported { generated: Some(bank), book, notice })
            }
            Ending::Failed(fault) => {
                self.fault = Some(fault);
                None
            }
            Ending::Cancelled => None,
        }
    }

    fn contents(&mut self, ui: &mut Ui, stages: &Stages) {
        let height = (ui.ctx().content_rect().height() - 160.0).clamp(280.0, 860.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(CONTROLS_WIDTH);
                ui.set_height(height);
                ui.add_enabled_ui(self.save_flow.is_none(), |ui| self.controls(ui, stages));
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                if self.file_type.syntax().is_some() {
                    return self.about_data(ui, stages);
                }
                let size = vec2(ui.available_width(), height - FINDINGS_HEIGHT - 42.0);
                let is_bound = self.design.style.kind == DocumentKind::Book
                    && self.file_type != FileType::Html;
                self.preview.show(ui, size, stages.document.as_ref(), is_bound);
                let list = ScrollArea::vertical().id_salt("findings").auto_shrink(false);
                list.max_height(FINDINGS_HEIGHT).show(ui, |ui| self.issues(ui, stages));
            });
        });
        button_row(ui, |ui| match &self.save_flow {
            Some((save_flow, _)) => save_flow.ui(ui),
            None => self.buttons(ui, stages),
        });
    }

    fn controls(&mut self, ui: &mut Ui, stages: &Stages) {
        let has_pages = self.file_type.syntax().is_none();
        if has_pages {
            segmented(
                ui,
                &mut self.tab,
                [(Tab::Puzzles, "Which puzzles"), (Tab::Pages, "Page design")],
            );
        }
        let list = ScrollArea::vertical().id_salt(("controls", self.tab as u8)).auto_shrink(false);
        list.show(ui, |ui| {
            ui.set_max_width(CONTROLS_WIDTH - 14.0);
            match self.tab {
                _ if !has_pages => {
                    line(ui, "Title", &mut self.design.style.title, "The bank's title");
                    self.puzzles(ui);
                }
                Tab::Puzzles => self.puzzles(ui),
                Tab::Pages => {
                    // The dialog can open here, with the choice of puzzles out of sight.
                    if let Some(index) = self.source {
                        hint(ui, format!("Taking: {}", self.choices[index].1));
                    }
                    self.design.ui(
                        ui,
                        stages.proved.as_ref().map_or(&[], |s| &s.proofs.kinds),
                        self.format(),
                    )
                }
            }
        });
    }

    fn puzzles(&mut self, ui: &mut Ui) {
        section(ui, "Take");
        ui.radio_value(&mut self.source, None, "New puzzles, from a recipe");
        for (index, (_, name)) in self.choices.iter().enumerate() {
            ui.radio_value(&mut self.source, Some(index), name);
        }
        if self.source.is_none() {
            self.editor.recipe_ui(ui);
            ui.checkbox(&mut self.keeps_new_puzzles, "Add them to the bank on export");
            self.editor.line_ui(ui);
            self.editor.batch_ui(ui);
        }
    }

    /// Takes the place of the preview.
    fn about_data(&self, ui: &mut Ui, stages: &Stages) {
        ui.heading("The puzzles as data");
        hint(
            ui,
            match self.file_type {
                FileType::Ron => "A bank as the studio saves it, with answers, notes and locks.",
                _ => {
                    "A bank for other programs, with answers, notes and locks. The studio opens it too."
                }
            },
        );
        self.issues(ui, stages);
    }

    fn issues(&self, ui: &mut Ui, stages: &Stages) {
        let shortfalls = stages.proved.iter().flat_map(|proved| &proved.shortfalls);
        let mut notices: Vec<_> = self.fault.iter().map(|fault| (Tone::Bad, fault)).collect();
        notices.extend(shortfalls.map(|shortfall| (Tone::Warning, shortfall)));
        notices.extend(stages.issues.iter().flat_map(|all| all.iter()).map(|issue| {
            (
                if issue.severity == Severity::Blocks { Tone::Bad } else { Tone::Warning },
                &issue.text,
            )
        }));
        for (tone, text) in &notices {
            notice(ui, *tone, text);
        }
        match &stages.wait {
            Some(Wait::Busy(doing, progress)) => progress_bar(ui, doing, *progress),
            Some(Wait::Failed(fault)) => drop(hint(ui, fault)),
            None if notices.is_empty() && stages.issues.is_some() => {
                let news = "Ready to print: every puzzle has one answer, none is a duplicate, and \
                            all the type is large enough.";
                notice(ui, Tone::Good, news);
            }
            None => {}
        }
    }

    fn buttons(&mut self, ui: &mut Ui, stages: &Stages) {
        let blocked = stages
            .proved
            .as_ref()
            .filter(|proved| self.file_type.syntax().is_none() && proved.proofs.blocks());
        let mut is_overridden = self.overridden.is_some() && self.overridden == stages.proved;
        let output = self.output(stages).filter(|_| blocked.is_none() || is_overridden);
        let go = ui.add_enabled(output.is_some(), primary(ui, "Export…"));
        if let Some((output, proved)) = output.zip(stages.proved.clone()).filter(|_| go.clicked()) {
            self.fault = None;
            self.save_flow =
                Some((SaveFlow::new(output, self.stem(), self.bank_path.clone()), proved));
        }
        if ui.button("Close").clicked() {
            ui.close();
        }
        if let Some(proved) = blocked {
            if ui.checkbox(&mut is_overridden, "Publish although not unique").changed() {
                self.overridden = is_overridden.then(|| proved.clone());
            }
            let leave_out = ui.button("Leave those out");
            if leave_out.on_hover_text("Takes only the puzzles that have one answer").clicked() {
                let fit = proved.proofs.fit();
                let name = format!("Those with one answer ({})", words::count(fit.len(), "puzzle"));
                self.source = Some(self.choices.len());
                self.choices.push((Same(Arc::new(fit)), name));
            }
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| self.formats(ui));
    }

    fn formats(&mut self, ui: &mut Ui) {
        let outputs = [
            (FileType::Pdf, "PDF"),
            (FileType::Png, "PNG"),
            (FileType::Svg, "SVG"),
            (FileType::Html, "HTML"),
            (FileType::Ron, "RON"),
            (FileType::Json, "JSON"),
        ];
        segmented(ui, &mut self.file_type, outputs);
        if self.file_type == FileType::Png {
            let dpi = ui.add(DragValue::new(&mut self.dpi).range(DPI_RANGE));
            dpi.labelled_by(ui.label("DPI").id);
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
        Some(Output::Pages(stages.document.clone().filter(|_| is_ready)?, self.format()))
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
