//! The dialog that turns a recipe into puzzles for the bank.

mod editor;
mod form;
#[cfg(test)]
mod tests;

pub use editor::{Editor, Request};
pub use form::{Fields, option_control, options_form, variants};

use std::sync::Arc;

use egui::{Context, ScrollArea, Ui};

use crate::engine::{Kind, Options};
use crate::files::Bank;
use crate::recipe::{Batch, Line};

use crate::studio::job::{Job, take_finished};
use crate::studio::model::{Command, Queue, Tone};
use crate::studio::widgets::{button_row, dialog, notice, primary, progress_bar};
use crate::text::words;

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
        let text = if bank.recipe.is_empty() || bank.recipe.iter().any(|it| it.contains(':')) {
            Line { count: 20, kind, options: Options::new(size) }.to_string()
        } else {
            bank.recipe.join("\n")
        };
        if bank.recipe.is_empty() || bank.recipe != self.bank_recipe {
            self.editor = Some(Editor::new(&text));
            self.bank_recipe.clone_from(&bank.recipe);
        }
        (self.is_open, self.faults) = (true, Vec::new());
    }

    pub fn show(&mut self, ctx: &Context, bank: &Arc<Bank>) -> Queue {
        let commands = self.collect();
        if self.is_open && dialog(ctx, "Generate puzzles", 720.0, |ui| self.contents(ui, bank)) {
            // Whatever is finished still comes, and is kept.
            if let Some(job) = &self.job {
                job.cancel();
            }
            self.is_open = false;
        }
        if let Some(editor) = &mut self.editor {
            editor.show_picker(ctx);
        }
        commands
    }

    /// The commands that add the puzzles of a run that has just ended.
    fn collect(&mut self) -> Queue {
        let (request, batch) = match take_finished(&mut self.job) {
            None => return Queue::new(),
            Some(Ok(finished)) => finished,
            Some(Err(crash)) => {
                self.faults = vec![crash.to_string()];
                return Queue::new();
            }
        };
        if let Some(editor) = &mut self.editor {
            editor.reseed();
        }
        self.faults = batch.shortfalls.iter().map(ToString::to_string).collect();
        self.is_open &= !self.faults.is_empty();
        if batch.made.is_empty() {
            return Queue::new();
        }
        let news = format!("Added {} to the bank.", words::count(batch.made.len(), "puzzle"));
        let recipe = request.order.recipe.written();
        self.faults.push(news.clone());
        self.bank_recipe.extend_from_slice(&recipe);
        vec![
            Command::Append { label: "Generate".into(), entries: batch.made, recipe },
            Command::tell(Tone::Plain, news),
        ]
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
