//! The live verdict.

use egui::Ui;

use crate::engine::{AnswerCount, Budget, Grade, Puzzle, Rating, Stop, Verdict};
use crate::studio::job::{Crash, Query};
use crate::studio::model::Tone;
use crate::studio::panels::board::Sketch;
use crate::studio::widgets::headed_card;
use crate::text::labels;
use crate::text::words::capitalised;

/// The rating is asked for apart, so that a slow one does not hold up the verdict.
#[derive(Default)]
pub struct VerdictCard {
    verdict: Query<Puzzle, Verdict>,
    rating: Query<Puzzle, Result<Rating, Stop>>,
    count: Query<Puzzle, AnswerCount>,
    /// As it was last shown.
    pub heading: &'static str,
}

impl VerdictCard {
    pub fn verdict(&self, puzzle: &Puzzle) -> Option<&Verdict> {
        self.verdict.answer(puzzle)?.as_ref().ok()
    }

    pub fn show(&mut self, ui: &mut Ui, puzzle: &Puzzle, sketch: &Sketch) {
        let verdict = self.verdict.ask(ui.ctx(), puzzle, |puzzle, worker| {
            puzzle.verdict(&mut worker.budget(Budget::THOROUGH))
        });
        let mut count = || {
            let count = self.count.ask(ui.ctx(), puzzle, |puzzle, worker| {
                puzzle.count_answers(&mut worker.budget(Budget::BRIEF / 4))
            });
            count
                .and_then(|it| it.as_ref().ok())
                .filter(|it| it.found() > 1)
                .map_or("several answers".into(), ToString::to_string)
        };
        let (tone, heading, detail) = match verdict {
            None => (Tone::Plain, "Checking…", "Looking for answers.".into()),
            Some(Err(crash)) => (Tone::Bad, "Not checked", crash.to_string()),
            Some(Ok(Verdict::None)) => {
                (Tone::Bad, "No answer", "The clues contradict each other.".into())
            }
            Some(Ok(Verdict::Undecided)) => (
                Tone::Warning,
                "Undecided",
                format!("{}.", capitalised(&labels::why_undecided(puzzle))),
            ),
            Some(Ok(Verdict::Several(..))) if !sketch.is_finished() => {
                (Tone::Plain, "Unfinished", format!("So far it has {}.", count()))
            }
            Some(Ok(Verdict::Unique(_))) if !sketch.is_finished() => {
                (Tone::Good, "One answer", "But it is unfinished.".into())
            }
            Some(Ok(Verdict::Several(..))) => {
                (Tone::Warning, "Several answers", format!("It has {}.", count()))
            }
            Some(Ok(Verdict::Unique(_))) => {
                let rating = self.rating.ask(ui.ctx(), puzzle, |puzzle, worker| {
                    puzzle.rate(&mut worker.budget(Budget::THOROUGH))
                });
                (Tone::Good, "One answer", describe(rating))
            }
        };
        headed_card(ui, tone, heading, &detail);
        self.heading = heading;
    }
}

fn describe(rating: Option<&Result<Result<Rating, Stop>, Crash>>) -> String {
    match rating {
        None => "Grading…".into(),
        Some(Err(crash)) => crash.to_string(),
        Some(Ok(Err(_))) => "Too much work to grade.".into(),
        Some(Ok(Ok(Rating { grade: Grade::Guess, .. }))) => {
            "But a solver would have to guess.".into()
        }
        Some(Ok(Ok(Rating { grade, hardest: None, .. }))) => capitalised(grade.key()),
        Some(Ok(Ok(Rating { grade, hardest: Some(hardest), .. }))) => {
            format!("{} · hardest step: {}", capitalised(grade.key()), labels::technique(*hardest))
        }
    }
}
