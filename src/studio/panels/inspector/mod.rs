//! The panel on the right: the verdict, and a page about the board.

mod candidates;
mod fits;
mod fixes;
mod key_clues;
mod notes;
mod path;
mod solve;
mod swaps;
mod verdict;
mod versions;
mod why;

pub use notes::NotesForm;

use egui::{ScrollArea, Ui};

use super::board::{Overlay, Sketch};
use super::playback::Playback;
use crate::engine::{Cell, Grid, Note, Outcome, Partial, Puzzle, Task, Verdict};
use crate::studio::actions::Controls;
use crate::studio::job::Crash;
use crate::studio::model::{Action, Memo, Tab, Tone};
use crate::studio::widgets::{
    SentenceLabel, TabLabel, hint, notice, notice_with, section, tab_row,
};
use crate::text;

#[derive(Default)]
pub struct Inspector {
    analysis: Memo<Puzzle, Analysis>,
    ambiguity_view: why::AmbiguityView,
    notes: NotesForm,
    versions: versions::Versions,
    fits: fits::Fits,
    rates_signs: bool,
    /// See why was asked for, and is waiting for the verdict.
    pub wants_why: bool,
    /// The step that the Path page shows, which outlasts edits of one entry.
    path_step: Memo<usize, usize>,
    pub solve: solve::TestSolve,
}

/// All that is known of one board. It goes with that board, which cancels the work on it.
struct Analysis {
    sketch: Sketch,
    judge: verdict::VerdictCard,
    why: why::Why,
    path: path::PathPage,
    key_clues: key_clues::KeyClues,
    marks: candidates::CandidateMarks,
}

impl Analysis {
    fn of(puzzle: &Puzzle) -> Self {
        Self {
            sketch: Sketch::of(puzzle),
            judge: Default::default(),
            why: Default::default(),
            path: Default::default(),
            key_clues: Default::default(),
            marks: Default::default(),
        }
    }
}

/// What each page is about, and where it puts what it wants done and drawn.
struct Page<'p, 'a, 'q> {
    puzzle: &'p Puzzle,
    sketch: &'p Sketch,
    /// `None` while it is being found.
    verdict: Option<&'p Verdict>,
    overlay: &'p mut Overlay,
    controls: &'p mut Controls<'a, 'q>,
}

impl Inspector {
    /// For a finished board with several answers: first to see why, and then to repair it.
    pub fn next_step(&self, puzzle: &Puzzle) -> Option<Action> {
        let Analysis { sketch, judge, why, .. } = self.analysis.peek(puzzle)?;
        let step = if why.has_shown_swap() { Action::Run(Task::Repair) } else { Action::SeeWhy };
        matches!(judge.verdict(puzzle)?, Verdict::Several(..) if sketch.is_finished())
            .then_some(step)
    }

    /// What has been proved of the board, if that is known yet.
    pub fn outcome(&self, puzzle: &Puzzle) -> Option<Outcome> {
        self.analysis.peek(puzzle)?.judge.verdict(puzzle).map(Verdict::outcome)
    }

    /// The verdict's heading, for when the panel is hidden.
    pub fn heading(&self, puzzle: &Puzzle) -> Option<&'static str> {
        Some(self.analysis.peek(puzzle)?.judge.heading)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        puzzle: &Puzzle,
        playback: Option<&mut Playback>,
        controls: &mut Controls,
    ) -> Overlay {
        let Analysis { sketch, judge, why, path, key_clues, marks } =
            self.analysis.get(puzzle, Analysis::of);
        let (mut overlay, tab) = (Overlay::default(), controls.now.view.tab);
        let playback = playback.filter(|it| it.shows_log());
        match &playback {
            Some(playback) if playback.frame().is_some() => playback.card(ui),
            _ => judge.show(ui, puzzle, sketch),
        }
        if playback.as_ref().is_none_or(|playback| playback.is_delivered()) {
            tabs(ui, playback.is_none(), controls);
        }
        if let Some(playback) = playback {
            playback.summary(ui, controls);
            ScrollArea::vertical()
                .id_salt("log")
                .auto_shrink(false)
                .show(ui, |ui| playback.log(ui));
            return playback.overlay();
        }
        let marks = (!matches!(tab, Tab::Path | Tab::Solve))
            .then(|| marks.ask(ui.ctx(), puzzle, controls.now.view));
        let step = self.path_step.get(&controls.now.document.selection().current, |_| 0);
        if tab != Tab::Build {
            self.fits = fits::Fits::default();
        }
        if tab == Tab::Build
            && let Some(marks) = &marks
        {
            marks.controls(ui, controls);
        }
        ScrollArea::vertical().id_salt(tab as u8).auto_shrink(false).show(ui, |ui| {
            let verdict = judge.verdict(puzzle);
            let page = &mut Page { puzzle, sketch, verdict, overlay: &mut overlay, controls };
            if verdict.is_some() && std::mem::take(&mut self.wants_why) {
                self.ambiguity_view = Default::default();
                why.demonstrate(page);
            }
            ui.push_id(tab as u8, |ui| match tab {
                Tab::Why => why.show(ui, page, &mut self.ambiguity_view),
                Tab::Build => self.fits.show(ui, page),
                Tab::Path => path.show(ui, page, step),
                Tab::KeyClues => key_clues.show(ui, page, &mut self.rates_signs),
                Tab::Solve => self.solve.show(ui, page),
                Tab::Notes => {
                    self.notes.show(ui, page, &mut self.versions);
                    self.solve.keep_answer_secret(page);
                }
            });
        });
        if overlay.digits.is_none()
            && overlay.preview.is_none()
            && let Some(marks) = &marks
        {
            marks.draw(&mut overlay);
        }
        if controls.now.view.shows_candidates || controls.now.view.logic.is_some() {
            // Neither the setter's digits nor one answer of many may pass for what is forced.
            overlay.ghosts = None;
            overlay.digits.get_or_insert_with(|| Partial::filled(puzzle.size(), None));
        }
        overlay
    }
}

fn tabs(ui: &mut Ui, is_open: bool, controls: &mut Controls) {
    /// What the names take together.
    const NAMES_WIDTH: f32 = 222.0;
    tab_row(ui, |ui| {
        let spare = (ui.available_width() - NAMES_WIDTH) / (2 * Tab::ALL.len()) as f32;
        ui.spacing_mut().button_padding.x = spare.floor().max(2.0);
        for tab in Tab::ALL {
            controls.add(ui, Action::Tab(tab), |_, status| TabLabel {
                name: status.name.clone(),
                is_on: is_open && status.is_on == Some(true),
            });
        }
    });
}

impl Page<'_, '_, '_> {
    fn rules(&self, ui: &mut Ui) {
        section(ui, "The rules, as they print for this board");
        for rule in text::rules(self.puzzle) {
            ui.label(rule);
        }
    }

    /// A sentence that lights its cells while it is pointed at.
    fn note(&mut self, ui: &mut Ui, note: &Note, tone: Tone) {
        let text = SentenceLabel::new(note);
        let line = if tone == Tone::Plain { ui.add(text) } else { notice_with(ui, tone, text) };
        if line.contains_pointer() {
            self.overlay.frame(&note.cells, tone);
        }
    }
}

/// A query's answer, or else a line that says why there is none yet.
fn awaited<'r, T>(
    ui: &mut Ui,
    answer: Option<&'r Result<T, Crash>>,
    meanwhile: &str,
) -> Option<&'r T> {
    match answer {
        Some(Ok(answer)) => return Some(answer),
        Some(Err(crash)) => notice(ui, Tone::Bad, &crash.to_string()),
        None => hint(ui, meanwhile),
    };
    None
}

fn mistakes(digits: &Partial, answer: &Grid) -> Vec<Cell> {
    digits.known().filter(|&(cell, digit)| answer[cell] != digit).map(|(cell, _)| cell).collect()
}
