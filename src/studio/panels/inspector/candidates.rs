//! True candidates and those that logic leaves, on the board.

use std::time::{Duration, Instant};

use egui::{Context, Ui};

use crate::engine::{AnswerCount, Budget, Candidates, Digits, Grade, Puzzle, Stop, TrueCandidates};
use crate::solver::CandidateCounts;
use crate::studio::actions::Controls;
use crate::studio::job::{Crash, Query};
use crate::studio::model::{Action, View};
use crate::studio::panels::board::Overlay;
use crate::studio::widgets::{drop_down, hint};
use crate::text::words::{capitalised, count};

/// What is known so far is sent no more often than this.
const INTERVAL: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct CandidateMarks {
    true_ones: Query<Puzzle, Result<TrueCandidates, Stop>, TrueCandidates>,
    counts: Query<Puzzle, Result<CandidateCounts, Stop>, CandidateCounts>,
    logic: Query<(Puzzle, Grade), Result<Candidates, Stop>>,
}

/// Each is `None` while it is switched off, or nothing is known yet.
pub struct Marks<'m> {
    true_ones: Option<&'m TrueCandidates>,
    is_proving: bool,
    counts: Option<&'m CandidateCounts>,
    logic: Option<&'m Candidates>,
}

impl CandidateMarks {
    pub fn ask(&mut self, ctx: &Context, puzzle: &Puzzle, view: &View) -> Marks<'_> {
        let logic = view.logic.and_then(|grade| {
            self.logic.ask(ctx, &(puzzle.clone(), grade), |(puzzle, grade), worker| {
                puzzle.fixpoint(*grade, &mut worker.budget(Budget::THOROUGH))
            })
        });
        let logic = found(logic);
        if !view.shows_candidates {
            (self.true_ones, self.counts) = Default::default();
            return Marks { true_ones: None, is_proving: false, counts: None, logic };
        }
        self.true_ones.ask(ctx, puzzle, |puzzle, worker| {
            puzzle.true_candidates(
                &mut worker.budget(Budget::THOROUGH),
                &mut now_and_then(|it| worker.send(it)),
            )
        });
        let ended = self.true_ones.answer(puzzle);
        let whole = found(ended);
        if let Some(whole) = whole.filter(|_| view.shows_counts) {
            let possible = whole.possible.clone();
            self.counts.ask(ctx, puzzle, move |puzzle, worker| {
                let report = &mut now_and_then(|counts| worker.send(counts));
                puzzle.candidate_counts(&possible, &mut worker.budget(Budget::THOROUGH), report)
            });
        } else {
            self.counts = Query::default();
        }
        let counted = found(self.counts.answer(puzzle));
        Marks {
            counts: counted.or(self.counts.parts().last()),
            true_ones: whole.or(self.true_ones.parts().last()),
            is_proving: ended.is_none(),
            logic,
        }
    }
}

/// A query's answer, unless its job is under way, was stopped or has crashed.
fn found<T>(answer: Option<&Result<Result<T, Stop>, Crash>>) -> Option<&T> {
    answer?.as_ref().ok()?.as_ref().ok()
}

/// Passes on a copy of what it is given, but no more often than `INTERVAL`.
fn now_and_then<T: Clone>(send: impl Fn(T)) -> impl FnMut(&T) {
    let mut sent = Instant::now();
    move |so_far| {
        if sent.elapsed() > INTERVAL {
            sent = Instant::now();
            send(so_far.clone());
        }
    }
}

impl Marks<'_> {
    pub fn draw(&self, overlay: &mut Overlay) {
        overlay.counts = self.counts.cloned();
        match (self.true_ones, self.logic) {
            (Some(true_ones), None) => overlay.true_candidates(true_ones),
            (None, Some(logic)) => overlay.candidates(logic.clone()),
            (Some(true_ones), Some(logic)) => {
                overlay.candidates(logic.clone());
                overlay.undecided = Some(true_ones.undecided.clone());
                let false_ones =
                    logic.iter().map(|(cell, left)| (cell, left - true_ones.allowed(cell)));
                overlay.struck.extend(false_ones);
            }
            (None, None) => {}
        }
    }

    /// The switches, and what the board then shows.
    pub fn controls(&self, ui: &mut Ui, controls: &mut Controls) {
        let view = controls.now.view;
        ui.horizontal_wrapped(|ui| {
            controls.button(ui, Action::Candidates);
            let name = view.logic.map_or("Logic: off".into(), |grade| format!("Logic: {grade}"));
            let menu = drop_down(ui, &name, view.logic.is_some(), |ui| {
                for grade in [None].into_iter().chain(Grade::FAIR.map(Some)) {
                    controls.item(ui, Action::Logic(grade));
                }
            });
            menu.accessible_name("Logic").on_hover_text("What a solver can deduce so far");
            controls.button(ui, Action::Counts);
        });
        let total = |all: &Candidates| all.values().iter().map(|it| it.len()).sum::<usize>();
        let forced = self.true_ones.map(|found| match total(&found.undecided) {
            0 if !found.has_answer() => "No answer, so no candidates.".into(),
            0 => format!("{} forced.", cells_are(found.forced().known().count())),
            left if self.is_proving => {
                format!("Proving… {} in rings to go.", count(left, "candidate"))
            }
            left => format!("The search left {} undecided, in rings.", count(left, "candidate")),
        });
        let settled = self.logic.zip(view.logic).map(|(left, grade)| {
            let settled = left.values().iter().copied().filter_map(Digits::single).count();
            let crossed = if view.shows_candidates {
                " What is crossed out is false, but survives them."
            } else {
                ""
            };
            format!(
                "{} steps settle {}.{crossed}",
                capitalised(grade.key()),
                count(settled, "cell")
            )
        });
        let finishing = self.counts.map(|counts| {
            let open = counts.values().iter().filter(|cell| cell.len() > 1).flatten();
            match open.filter(|(_, left)| *left == AnswerCount::Exactly(1)).count() {
                0 => "Point at a cell to see how many answers each leaves.".into(),
                some => format!("{} would finish it, in green.", count(some, "candidate")),
            }
        });
        // One line at least, so that nothing below moves while a search starts.
        let lines = Vec::from_iter(forced.into_iter().chain(finishing).chain(settled)).join(" ");
        hint(ui, if lines.is_empty() && self.is_proving { "Proving…".into() } else { lines });
    }
}

fn cells_are(cells: usize) -> String {
    format!("{} {}", count(cells, "cell"), if cells == 1 { "is" } else { "are" })
}
