//! The clues that fit the selected place.

use std::cmp::Reverse;

use egui::{Button, RichText, Ui, vec2};

use super::Page;
use crate::engine::{Budget, Error, Grade, Options, Outcome, Puzzle};
use crate::setter::{Fit, Place};
use crate::studio::job::{Progress, Query};
use crate::studio::model::{Command, Tone};
use crate::studio::panels::board::Overlay;
use crate::studio::widgets::{bold, hint, notice, section, segmented, with_fixed_ids};
use crate::text::labels;
use crate::text::words::count;

#[derive(Default)]
pub struct Fits {
    /// Keyed by the board without the clue, so that placing one of them keeps the list.
    query: Query<(Puzzle, Place, Options), Result<(), Error>, Fit>,
    /// The board for which the question was asked.
    asked_of: Option<Puzzle>,
    is_in_order: bool,
}

impl Fits {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page) {
        let now = page.controls.now;
        let (place, name) = match (now.site(), now.cursor, now.type_in_hand()) {
            (Some((site, cells)), ..) => (Place::Site(site, cells.into()), labels::place(cells)),
            (None, Some(position), None) => {
                let position = page.puzzle.anchor_of(position);
                (Place::Position(position), position.to_string())
            }
            (None, _, in_hand) => {
                section(ui, "Clues that fit");
                let placing = "Place a clue, or right-click its place, to list all that leave an answer there.";
                hint(
                    ui,
                    in_hand.map_or(labels::instructions(page.puzzle.kind).fitting, |_| placing),
                );
                return page.rules(ui);
            }
        };
        section(ui, &format!("Clues that fit at {name}"));
        let is_from_list = self.query.parts().iter().any(|fit| fit.board == *page.puzzle)
            && self.query.key().is_some_and(|(_, asked, _)| *asked == place);
        let asked_of =
            self.asked_of.take().filter(|_| is_from_list).unwrap_or_else(|| page.puzzle.clone());
        let key =
            (self.asked_of.insert(asked_of).clone(), place, page.controls.now.view.options.clone());
        let ended = self.query.ask(ui.ctx(), &key, |(puzzle, place, options), worker| {
            puzzle.fits(
                place,
                options,
                &mut worker.budget(Budget::THOROUGH),
                &mut |done, total, fit| {
                    worker.report(done, total);
                    if let Some(fit) = fit {
                        worker.send(fit);
                    }
                },
            )
        });
        match ended.cloned() {
            Some(Ok(Err(refusal))) => {
                notice(ui, Tone::Warning, &refusal.to_string());
                return;
            }
            Some(Err(crash)) => {
                notice(ui, Tone::Bad, &crash.to_string());
                return;
            }
            ended => self.status(ui, ended.is_some()),
        }
        let mut fits = Vec::from_iter(self.query.parts().iter().enumerate());
        if !self.is_in_order {
            fits.sort_by_key(|(_, fit)| {
                (fit.outcome, fit.grade, Reverse((fit.forces.len(), fit.removes)))
            });
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for (arrival, fit) in fits {
            with_fixed_ids(ui, ("fit", arrival), |ui| row(ui, page, &name, fit));
        }
    }

    fn status(&mut self, ui: &mut Ui, has_ended: bool) {
        let (found, Progress { done, total }) = (self.query.parts().len(), self.query.progress());
        ui.horizontal(|ui| {
            segmented(ui, &mut self.is_in_order, [(false, "Strongest first"), (true, "In order")]);
            ui.weak(if has_ended { count(found, "clue") } else { format!("{done} of {total}…") });
        });
        if has_ended && done < total {
            hint(
                ui,
                format!(
                    "Only the first {done} of {total} were tried. Fewer operations in Limits give fewer."
                ),
            );
        } else if has_ended && found == 0 {
            hint(ui, "No clue here leaves an answer and keeps to the limits.");
        } else {
            hint(ui, "Point to preview, click to place.");
        }
    }
}

fn row(ui: &mut Ui, page: &mut Page, place: &str, fit: &Fit) {
    let ((tone, effect), label) = (effect(fit), labels::among_alternatives(&fit.clue));
    let words = RichText::new(&effect).small();
    let button = Button::selectable(fit.board == *page.puzzle, bold(&label))
        .right_text(tone.map_or(words.clone(), |tone| words.color(tone.colour(ui))))
        .frame_when_inactive(true)
        .min_size(vec2(ui.available_width(), 24.0));
    let shown = ui.add(button).accessible_name(format!("Place {label}: {effect}"));
    if shown.hovered() || shown.has_focus() {
        *page.overlay = Overlay { preview: Some(fit.board.clone()), ..Overlay::default() };
        page.overlay.true_candidates(&fit.candidates);
        page.overlay.light(&fit.forces, Tone::Good);
    }
    if shown.clicked() {
        page.controls
            .queue
            .push(Command::set_puzzle(format!("Clue at {place}"), fit.board.clone()));
    }
}

fn effect(fit: &Fit) -> (Option<Tone>, String) {
    let at_least = if fit.candidates.is_complete() { "" } else { "at least " };
    let removes = format!("rules out {at_least}{}", fit.removes);
    match (fit.outcome, fit.grade, fit.forces.len()) {
        (Outcome::Unique, Some(Grade::Guess), _) => {
            (Some(Tone::Warning), "✓ finishes it, but takes a guess".into())
        }
        (Outcome::Unique, Some(grade), _) => (Some(Tone::Good), format!("✓ finishes it · {grade}")),
        (Outcome::Unique, None, _) => (Some(Tone::Good), "✓ finishes it".into()),
        (Outcome::Undecided, ..) if !fit.candidates.has_answer() => {
            (Some(Tone::Warning), "⚠ undecided".into())
        }
        (_, _, 0) => (None, removes),
        (_, _, cells) => (None, format!("forces {}, {removes}", count(cells, "cell"))),
    }
}
