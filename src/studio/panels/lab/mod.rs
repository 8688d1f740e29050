//! The lab: a list of experiments, their settings, and what they found.

mod chart;
mod findings;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Button, CentralPanel, Context, DragValue, Frame, Panel, ProgressBar, ScrollArea, Ui};

use crate::files::Bank;
use crate::lab::{self, Dimension, Error, Experiment, MAX_DRAWS, Progress, Report, Settings};
use crate::studio::job::Job;
use crate::studio::model::Tone;
use crate::studio::theme::Colours;
use crate::studio::widgets::{hint, notice, primary, section, segmented};
use crate::text::words;

pub struct LabView {
    chosen: &'static Experiment,
    /// By the experiment's name, for those that have been opened.
    views: HashMap<&'static str, ExperimentView>,
}

/// One experiment's settings, and its latest run.
#[derive(Default)]
struct ExperimentView {
    settings: Settings,
    trial: Option<Trial>,
}

/// A run, with what it was asked.
struct Trial {
    settings: Settings,
    bank: Arc<Bank>,
    state: State,
}

enum State {
    Running { job: Job<Result<Report, Error>, String>, stage: String },
    Done(Report),
    Cancelled,
    Failed(String),
}

impl Default for LabView {
    fn default() -> Self {
        let chosen = lab::experiments().next().expect("there are experiments");
        Self { chosen, views: HashMap::new() }
    }
}

impl LabView {
    pub fn show(&mut self, ui: &mut Ui, bank: &Arc<Bank>) {
        Panel::left("experiments").resizable(false).default_size(250.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.list(ui));
        });
        let experiment = self.chosen;
        let view = self.views.entry(experiment.name).or_default();
        CentralPanel::default().frame(Frame::new().fill(Colours::of(ui).panel)).show(ui, |ui| {
            let page = ScrollArea::vertical().id_salt(experiment.name).auto_shrink(false);
            page.content_margin(16).show(ui, |ui| view.show(ui, experiment, bank));
        });
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (topic, experiments) in lab::TOPICS {
            section(ui, topic);
            for experiment in *experiments {
                let is_chosen = experiment.name == self.chosen.name;
                let button = Button::selectable(is_chosen, experiment.title).right_text(());
                let button = button.min_size([ui.available_width(), 0.0].into());
                if ui.add(button).on_hover_text(experiment.method).clicked() && !is_chosen {
                    // A run that nobody is watching would only slow the next one.
                    if let Some(view) = self.views.get_mut(self.chosen.name) {
                        view.trial.take_if(|trial| trial.is_running());
                    }
                    self.chosen = experiment;
                }
            }
        }
    }
}

impl ExperimentView {
    fn show(&mut self, ui: &mut Ui, experiment: &'static Experiment, bank: &Arc<Bank>) {
        self.trial.take_if(|trial| experiment.reads_bank && !Arc::ptr_eq(&trial.bank, bank));
        let start = |ctx: &Context, settings| Trial::start(ctx, experiment, settings, bank);
        let trial = self.trial.get_or_insert_with(|| start(ui.ctx(), self.settings));
        trial.poll();

        ui.heading(experiment.title);
        hint(ui, experiment.method);
        edit_settings(ui, experiment, &mut self.settings);
        ui.horizontal(|ui| match &trial.state {
            State::Running { job, stage } => {
                let bar = ProgressBar::new(job.progress().fraction()).desired_width(200.0);
                let stage = stage.clone();
                if ui.button("Cancel").on_hover_text("Stop this run").clicked() {
                    trial.state = State::Cancelled;
                }
                ui.add(bar.desired_height(8.0).fill(Colours::of(ui).accent));
                ui.weak(stage);
            }
            state => {
                let is_fresh = matches!(state, State::Done(_)) && trial.settings == self.settings;
                if let State::Done(report) = state
                    && is_fresh
                {
                    copy_buttons(ui, experiment, trial.settings, report);
                } else if ui
                    .add(primary(ui, "Run"))
                    .on_hover_text("Run with these settings")
                    .clicked()
                {
                    *trial = start(ui.ctx(), self.settings);
                }
            }
        });
        ui.add_space(4.0);
        match &trial.state {
            State::Running { .. } => {}
            State::Cancelled => {
                hint(ui, "Cancelled. Press Run to start again.");
            }
            State::Failed(why) => {
                notice(ui, Tone::Bad, why);
            }
            State::Done(report) => {
                if trial.settings != self.settings {
                    let text =
                        "These results are for the earlier settings. Press Run for new ones.";
                    notice(ui, Tone::Warning, text);
                }
                findings::show(ui, report);
            }
        }
    }
}

impl Trial {
    fn start(
        ctx: &Context,
        experiment: &'static Experiment,
        settings: Settings,
        bank: &Arc<Bank>,
    ) -> Self {
        // An experiment that does not read the bank must not keep an old bank alive.
        let bank = if experiment.reads_bank { Arc::clone(bank) } else { Arc::default() };
        let measured = Arc::clone(&bank);
        let job = Job::spawn(ctx, move |worker| {
            let watcher = |Progress { stage, done, total }: Progress| {
                if done == 0 {
                    worker.send(stage.to_string());
                }
                worker.report(done, total);
            };
            experiment.run(settings, &measured, worker.cancel(), &watcher)
        });
        Self { settings, bank, state: State::Running { job, stage: "Starting".into() } }
    }

    fn is_running(&self) -> bool {
        matches!(self.state, State::Running { .. })
    }

    fn poll(&mut self) {
        let State::Running { job, stage } = &mut self.state else { return };
        if let Some(latest) = job.parts().last() {
            *stage = latest;
        }
        match job.finished() {
            None => {}
            Some(Ok(Ok(report))) => self.state = State::Done(report),
            Some(Ok(Err(refusal))) => self.state = State::Failed(refusal.to_string()),
            Some(Err(crash)) => self.state = State::Failed(crash.to_string()),
        }
    }
}

fn edit_settings(ui: &mut Ui, experiment: &Experiment, settings: &mut Settings) {
    if let Some(sizes) = &experiment.sizes {
        ui.horizontal(|ui| {
            ui.label(words::capitalised(sizes.dimension.key())).on_hover_text(
                match sizes.dimension {
                    Dimension::Order => "The side of the board",
                    Dimension::Box => "The side of a box: 3 for a 9x9 Sudoku",
                },
            );
            let (first, last) = (*sizes.usual.start(), *sizes.usual.end());
            let several = (first < last).then(|| (None, format!("{first} to {last}")));
            let choice = |size| (sizes.usual != (size..=size)).then_some(size);
            let single = sizes.allowed.clone().map(|size| (choice(size), size.to_string()));
            segmented(ui, &mut settings.size, several.into_iter().chain(single));
        });
    }
    let Some(usual) = experiment.draws else { return };
    ui.horizontal(|ui| {
        let mut draws = settings.draws.unwrap_or(usual);
        let label = ui.label("Draws");
        let field = DragValue::new(&mut draws).range(1..=MAX_DRAWS).speed(usual as f64 / 100.0);
        ui.add(field).labelled_by(label.id).on_hover_text("How many to draw at each size");
        settings.draws = (draws != usual).then_some(draws);
        let label = ui.label("Seed");
        let field = DragValue::new(&mut settings.seed).range(0..=u32::MAX).speed(0.1);
        ui.add(field).labelled_by(label.id).on_hover_text("The same seed gives the same figures");
    });
}

fn copy_buttons(ui: &mut Ui, experiment: &Experiment, settings: Settings, report: &Report) {
    let tip = "Copy the tables, with the command that repeats them";
    if ui.button("Copy as text").on_hover_text(tip).clicked() {
        ui.ctx().copy_text(format!("{}\n{report}", experiment.heading(settings)));
    }
    if ui.button("Copy as JSON").on_hover_text("Copy the figures for a script").clicked() {
        ui.ctx().copy_text(experiment.to_json(settings, report).to_string());
    }
}
