use std::sync::Arc;

use egui::Role;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::{ExperimentView, LabView};
use crate::engine::{Budget, Options};
use crate::files::{Bank, Entry};
use crate::genres::CALCUDOKU;
use crate::lab::{self, Settings};
use crate::studio::harness::{Drive, show};

fn open(view: LabView) -> Harness<'static, (LabView, Arc<Bank>)> {
    show((view, Arc::default()), |ui, (view, bank)| view.show(ui, bank))
}

/// A lab in which every experiment starts with so many draws, at its smallest usual size.
fn drawing(draws: usize) -> LabView {
    let views = lab::experiments().map(|experiment| {
        let size = experiment.sizes.as_ref().map(|sizes| *sizes.usual.start());
        let settings = Settings { size, draws: experiment.draws.map(|_| draws), seed: 1 };
        (experiment.name, ExperimentView { settings, trial: None })
    });
    LabView { views: views.collect(), ..LabView::default() }
}

#[test]
fn new_settings_mark_the_results_as_old_until_they_are_run() {
    let mut lab = open(LabView::default());
    lab.press("The census of Latin squares");
    lab.wait_for("16,942,080");
    // The first 6 is the order; the others are in the tables.
    lab.query_all_by_label("6").next().unwrap().click_accesskit();
    lab.wait_for("These results are for the earlier settings.");
    lab.press("Run");
    lab.wait_for("A square of order 6 has 8.3 intercalates");
    assert!(!lab.shows("16,942,080") && !lab.shows("earlier settings"));
}

#[test]
fn a_long_run_shows_its_stage_and_can_be_cancelled() {
    let mut lab = open(drawing(lab::MAX_DRAWS));
    lab.press("Three ways to draw a square");
    lab.wait_for(" at order 4");
    assert!(lab.query_by_role(Role::ProgressIndicator).is_some());
    lab.press("Cancel");
    assert!(lab.shows("Cancelled. Press Run"));
}

#[test]
fn my_bank_follows_the_open_bank() {
    let mut lab = open(LabView::default());
    lab.wait_for("The bank has no puzzles to measure.");
    let make = |seed| CALCUDOKU.generate(&Options::new(4), seed, &mut Budget::thorough());
    let entries = (0..12).map(|seed| Arc::new(Entry::new(make(seed).unwrap().0))).collect();
    lab.state_mut().1 = Arc::new(Bank { entries, ..Bank::default() });
    lab.wait_for("Intercalates at order 4");
    assert!(["Grades", "Cage sizes", "Operations"].iter().all(|title| lab.shows(title)));
}

#[test]
fn every_experiment_can_be_shown() {
    let mut lab = open(drawing(5));
    for experiment in lab::experiments() {
        lab.press(experiment.title);
        lab.wait_for("Copy as JSON");
        assert!(lab.shows(experiment.method));
    }
}
