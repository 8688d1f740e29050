//! The dialog that turns a recipe into puzzles for the bank.

mod editor;
mod form;
#[cfg(test)]
mod tests;

pub use editor::{Editor, Request};
pub use form::{Fields, option_control, options_form, variants};

use std::sync::Arc;

use egui::{Context, ProgressBar, ScrollArea, Ui};

use crate::engine::{Kind, Options};
use crate::files::{Bank, Entry};
use crate::recipe::{Batch, Line};
use crate::studio::files::{Picked, Picker};
use crate::studio::job::{Job, Progress, take_finished};
use crate::studio::model::Tone;
use crate::studio::widgets::{button_row, dialog, notice, primary};
use crate::text::words;

/// Puzzles to add to the end of the bank.
#[derive(Clone, Debug)]
pub struct Generated {
    pub entries: Vec<Arc<Entry>>,
    /// Lines to add to the bank's recipe.
    pub recipe: Vec<String>,
    pub notice: String,
}

impl Generated {
    pub(super) fn new(entries: Vec<Arc<Entry>>, recipe: Vec<String>) -> Self {
        let notice = format!("Added {} to the bank.", words::count(entries.len(), "puzzle"));
        Self { entries, recipe, notice }
    }
}

#[derive(Default)]
pub struct Generator {
    is_open: bool,
    /// Kept between openings, so that "more of the same" is two clicks.
    editor: Option<Editor>,
    /// The bank's recipe as we left it. With any other, the editor starts afresh.
    bank_recipe: Vec<String>,
    job: Option<Job<(Request, Batch)>>,
    /// What the last run fell short of.
    faults: Vec<String>,
}

impl Generator {
    /// Starts from the last recipe, or else the bank's, or else some puzzles of this sort.
    pub fn open(&mut self, bank: &Bank, kind: Kind, size: usize) {
        let size = if kind.sizes.contains(&size) { size } else { kind.usual_size };
        // The lines of a daily's week or a class's groups have their own dialogs.
        let text = match bank.recipe.is_empty() || bank.recipe.iter().any(|it| it.contains(':')) {
            true => Line { count: 20, kind, options: Options::new(size) }.to_string(),
            false => bank.recipe.join("\n"),
        };
        if bank.recipe.is_empty() || bank.recipe != self.bank_recipe {
            self.editor = Some(Editor::new(&text));
            self.bank_recipe.clone_from(&bank.recipe);
        }
        (self.is_open, self.faults) = (true, Vec::new());
    }

    pub fn show(&mut self, ctx: &Context, bank: &Arc<Bank>) -> Option<Generated> {
        let generated = self.collect();
        if self.is_open && dialog(ctx, "Generate puzzles", 720.0, |ui| self.contents(ui, bank)) {
            // Whatever is finished still comes, and is kept.
            self.job.iter().for_each(Job::cancel);
            self.is_open = false;
        }
        if let Some(editor) = &mut self.editor {
            editor.show_picker(ctx);
        }
        generated
    }

    fn collect(&mut self) -> Option<Generated> {
        let (request, batch) = match take_finished(&mut self.job)? {
            Ok(finished) => finished,
            Err(crash) => {
                self.faults = vec![crash.to_string()];
                return None;
            }
        };
        self.editor.iter_mut().for_each(Editor::reseed);
        let generated = Generated::new(batch.made, request.order.recipe.written());
        self.faults = batch.shortfalls.iter().map(ToString::to_string).collect();
        self.is_open &= !self.faults.is_empty();
        let generated = Some(generated).filter(|generated| !generated.entries.is_empty())?;
        self.faults.push(generated.notice.clone());
        self.bank_recipe.extend_from_slice(&generated.recipe);
        Some(generated)
    }

    fn contents(&mut self, ui: &mut Ui, bank: &Arc<Bank>) {
        let Some(editor) = &mut self.editor else { return };
        let height = ui.ctx().content_rect().height() - 190.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            if !self.faults.is_empty() {
                notice(ui, Tone::Warning, &self.faults.join("\n"));
            }
            ui.add_enabled_ui(self.job.is_none(), |ui| {
                ui.spacing_mut().item_spacing.x += 10.0;
                ui.columns_const(|[left, right]| {
                    editor.recipe_ui(left);
                    editor.batch_ui(left);
                    editor.line_ui(right);
                });
            });
        });
        let request = editor.request();
        button_row(ui, |ui| match &self.job {
            Some(job) => {
                if ui.button("Stop").on_hover_text("Keeps the puzzles that are finished").clicked()
                {
                    job.cancel();
                }
                progress_bar(ui, "Generating", job.progress());
            }
            None => {
                let go = ui.add_enabled(request.is_some(), primary(ui, "Generate"));
                if let Some(request) = request.filter(|_| go.clicked()) {
                    let bank = Arc::clone(bank);
                    self.faults.clear();
                    self.job = Some(Job::spawn(ui.ctx(), move |worker| {
                        let batch = request.make(&bank, worker);
                        (request, batch)
                    }));
                }
                if ui.button("Close").clicked() {
                    ui.close();
                }
            }
        });
    }
}

/// Shows the picker in the slot, and empties the slot once it has an answer.
pub(super) fn picked(slot: &mut Option<Picker>, ctx: &Context) -> Option<Picked> {
    slot.as_mut()?.show(ctx).inspect(|_| *slot = None)
}

pub(super) fn progress_bar(ui: &mut Ui, doing: &str, progress: Progress) {
    let text = match progress {
        Progress { total: 0, .. } => format!("{doing}…"),
        Progress { done, total } => format!("{doing}: {done} of {total}"),
    };
    ui.add(ProgressBar::new(progress.fraction()).text(text));
}
