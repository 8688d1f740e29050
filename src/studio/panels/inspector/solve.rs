//! The page for test-solving.

use std::time::Duration;

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::{Page, awaited, mistakes, path};
use crate::engine::{Budget, CluePosition, Partial, Puzzle, Step, Verdict, Weight};
use crate::studio::job::Query;
use crate::studio::model::{Attempt, Clock, Command, Memo, Move, Tone};
use crate::studio::panels::board::symbol;
use crate::studio::theme::{HEADING, font};
use crate::studio::widgets::{card, centred, hint, icon_button, notice, segmented};
use crate::text::{Explainer, cell_list};

/// A longer gap between two frames means that the page was out of sight.
const LONGEST_TICK: f64 = 2.0;
/// A set of pencil marks holds no higher digit.
const LARGEST: usize = 31;

#[derive(Default)]
pub struct TestSolve {
    attempt: Memo<Puzzle, Attempt>,
    hint: Query<(Puzzle, Partial), Vec<Step>>,
}

impl Clock {
    fn show(&mut self, ui: &mut Ui, is_solved: bool) {
        let now = ui.ctx().time();
        self.is_running &= !is_solved;
        let tick = self.last_seen.replace(now).map(|then| now - then);
        if self.is_running {
            self.seconds += tick.filter(|&tick| tick < LONGEST_TICK).unwrap_or_default();
            ui.ctx().request_repaint_after(Duration::from_secs_f64(1.05 - self.seconds.fract()));
        }
        let (sign, name) = if self.is_running {
            ("❚❚", "Pause the timer")
        } else {
            ("▶", "Start the timer")
        };
        self.is_running ^= icon_button(ui, sign, name, !is_solved);
        ui.label(RichText::new(self.reading()).font(font(HEADING, Weight::Regular)));
    }

    fn reading(&self) -> String {
        let seconds = self.seconds as u64;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

impl TestSolve {
    pub fn play(&mut self, puzzle: &Puzzle, made: Move) {
        if puzzle.size() <= LARGEST {
            self.attempt.get(puzzle, Attempt::of).play(puzzle, made);
        }
    }

    pub fn has_moves(&self, puzzle: &Puzzle) -> bool {
        self.attempt.peek(puzzle).is_some_and(Attempt::has_moves)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page) {
        let puzzle = page.puzzle;
        if puzzle.size() > LARGEST {
            hint(ui, format!("Boards up to {LARGEST}×{LARGEST} can be test-solved."));
            return;
        }
        let attempt = self.attempt.get(puzzle, Attempt::of);
        let digits = attempt.sheet.digits.clone();
        let is_solved = digits.complete().is_some_and(|grid| puzzle.is_solution(&grid));
        ui.horizontal(|ui| {
            segmented(ui, &mut attempt.in_pencil, [(false, "Pen"), (true, "Pencil")]);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                attempt.clock.show(ui, is_solved)
            });
        });
        keypad(ui, page);
        ui.horizontal(|ui| {
            let name = if attempt.hints == 0 { "Hint" } else { "More of the hint" };
            let button = ui.add_enabled(!is_solved, Button::new(name));
            attempt.hints += usize::from(button.on_hover_text("The easiest next step").clicked());
            if ui
                .button("Start again")
                .on_hover_text("Rub out everything, and reset the timer")
                .clicked()
            {
                *attempt = Attempt::of(puzzle);
            }
        });
        if is_solved {
            notice(ui, Tone::Good, &format!("Solved in {}.", attempt.clock.reading()));
        }
        page.overlay.marks = Some(attempt.sheet.marks.clone());
        let hints = attempt.hints;
        if hints > 0 {
            self.hint(ui, page, &digits, hints);
        }
        conflicts(ui, page, &digits);
        page.overlay.digits = Some(digits);
    }

    fn hint(&mut self, ui: &mut Ui, page: &mut Page, digits: &Partial, asked: usize) {
        let wrong = match page.verdict {
            Some(Verdict::Unique(answer)) => mistakes(digits, answer),
            Some(_) => Vec::new(),
            None => return,
        };
        if !wrong.is_empty() {
            notice(ui, Tone::Warning, &format!("Look again at {}.", cell_list(&wrong)));
            return page.overlay.frame(&wrong, Tone::Warning);
        }
        let steps = self.hint.ask(
            ui.ctx(),
            &(page.puzzle.clone(), digits.clone()),
            |(puzzle, digits), worker| {
                let Ok(mut path) = puzzle.path(Some(digits), &mut worker.budget(Budget::THOROUGH))
                else {
                    return Vec::new();
                };
                let writes =
                    |step: &Step| step.placed.iter().any(|&(cell, _)| digits[cell].is_none());
                path.steps.truncate(
                    path.steps.iter().position(writes).map_or(usize::MAX, |last| last + 1),
                );
                path.steps
            },
        );
        let Some(steps) = awaited(ui, steps, "Looking for the next step…") else { return };
        match steps[..asked.min(steps.len())].split_last() {
            Some((step, earlier)) => {
                path::light(step, page.overlay);
                let explainer = Explainer::new(page.puzzle);
                card(ui, Tone::Plain, |ui| ui.label(format!("Hint: {}", explainer.step(step))));
                earlier.iter().rev().for_each(|step| _ = hint(ui, explainer.step(step)));
            }
            None => {
                _ = notice(ui, Tone::Warning, "No step follows by reasoning from what is written.")
            }
        }
    }
}

fn keypad(ui: &mut Ui, page: &mut Page) {
    let cell = match page.controls.now.cursor {
        Some(CluePosition::Cell(cell)) => Some(cell),
        _ => None,
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for digit in page.puzzle.houses().alphabet.digits().into_iter().map(Some).chain([None]) {
            let sign = digit.map_or("⌫".into(), |digit| symbol(page.puzzle, digit));
            let name = if digit.is_some() { format!("Write {sign}") } else { "Rub out".into() };
            let key = ui
                .add_enabled(cell.is_some(), centred(&sign, vec2(39.0, 32.0)))
                .accessible_name(name);
            if let Some(cell) =
                cell.filter(|_| key.on_disabled_hover_text("Select a cell first").clicked())
            {
                let made = digit.map_or(Move::Erase(cell), |digit| Move::Put(cell, digit));
                page.controls.queue.push(Command::Solve(made));
            }
        }
    });
}

fn conflicts(ui: &mut Ui, page: &mut Page, digits: &Partial) {
    let clashes = page.puzzle.houses().clashes(digits);
    if !clashes.is_empty() {
        notice(ui, Tone::Bad, &format!("{} clash.", cell_list(&clashes)));
    }
    page.overlay.frame(&clashes, Tone::Bad);
    for clue in page.puzzle.violated_clues(digits) {
        notice(ui, Tone::Bad, &format!("{} at {} is broken.", clue.kind, clue.position));
        page.overlay.light(&clue.cells, Tone::Bad);
    }
}
