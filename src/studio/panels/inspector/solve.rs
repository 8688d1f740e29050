//! The page for test-solving.

use std::time::Duration;

use egui::{Button, Grid, RichText, Ui, vec2};

use super::notes::own_grade;
use super::{Cell, Page, awaited, path};
use crate::engine::{Budget, Candidates, Partial, Puzzle, Step, Stop, Verdict, Weight};
use crate::files;
use crate::solver::{Hint, Hinter};
use crate::studio::job::Query;
use crate::studio::model::{
    Attempt, Attempts, Clock, Command, Move, Sheet, Tone, Tool, UndoGroup, keys,
};
use crate::studio::panels::board::symbol;
use crate::studio::theme::{Colours, HEADING, PAINTS, font};
use crate::studio::widgets::{
    Icon, SentenceLabel, card, centred, glyph, hint, icon_button, notice, notice_with, section,
    segmented,
};
use crate::text::words::{clock_time, count};
use crate::text::{Explainer, HintWords, cell_list, paced, placed_clues, sentence};

/// A longer gap between two frames means that the page was out of sight.
const LONGEST_TICK: f64 = 2.0;
/// A set of pencil marks holds no higher digit.
const LARGEST: usize = 31;

#[derive(Default)]
pub struct TestSolve {
    attempts: Attempts,
    hint: Query<(Puzzle, Partial, Candidates), Result<Hint, Stop>>,
    /// The hint on show has no further stage.
    is_hint_complete: bool,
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
        let (icon, name) = if self.is_running {
            (Icon::Pause, "Pause the timer")
        } else {
            (Icon::Play, "Start the timer")
        };
        self.is_running ^= icon_button(ui, icon, name, !is_solved);
        ui.label(RichText::new(self.reading()).font(font(HEADING, Weight::Regular)));
    }

    fn reading(&self) -> String {
        clock_time(self.seconds as u32)
    }
}

impl TestSolve {
    pub fn play(&mut self, puzzle: &Puzzle, cells: &[Cell], made: Move) {
        if puzzle.size() <= LARGEST {
            self.attempts.open(puzzle).play(puzzle, cells, made);
        }
    }

    pub fn has_moves(&self, puzzle: &Puzzle) -> bool {
        self.attempts.get(puzzle).is_some_and(Attempt::has_moves)
    }

    /// In the middle of a test-solve, another page shows the solver's digits and not the answer.
    pub(super) fn keep_answer_secret(&self, page: &mut Page) {
        let Some(attempt) = self.attempts.get(page.puzzle) else { return };
        if attempt.has_moves() && !attempt.is_kept && page.overlay.preview.is_none() {
            page.overlay.digits = Some(attempt.sheet.digits());
            page.overlay.sheet = Some(attempt.sheet.clone());
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page) {
        let puzzle = page.puzzle;
        if puzzle.size() > LARGEST {
            hint(ui, format!("Boards up to {LARGEST}×{LARGEST} can be test-solved."));
            return;
        }
        let attempt = self.attempts.open(puzzle);
        let digits = attempt.sheet.digits();
        let is_solved = digits.complete().is_some_and(|grid| puzzle.is_solution(&grid));
        segmented(
            ui,
            &mut attempt.tool,
            Tool::ALL.into_iter().zip(["Digit", "Centre", "Corner", "Colour"]),
        );
        keypad(ui, page, attempt.tool);
        ui.horizontal(|ui| {
            let name = if attempt.hints == 0 { "Hint" } else { "More of the hint" };
            let has_more = attempt.hints == 0 || !self.is_hint_complete;
            let button = ui.add_enabled(!is_solved && has_more, Button::new(name));
            if button.on_hover_text("Where to look, then why, then the digit").clicked() {
                attempt.hints_taken += u32::from(attempt.hints == 0);
                attempt.hints += 1;
            }
            if ui
                .button("Start again")
                .on_hover_text("Rub out everything, and reset the timer")
                .clicked()
            {
                attempt.play(puzzle, &[], Move::StartAgain);
            }
        });
        ui.horizontal(|ui| attempt.clock.show(ui, is_solved));
        if is_solved {
            notice(ui, Tone::Good, &format!("Solved in {}.", attempt.clock.reading()));
        }
        if is_solved && attempt.has_just_written && !attempt.is_kept {
            attempt.is_kept = true;
            let (seconds, hints) = (attempt.clock.seconds as u32, attempt.hints_taken);
            let solve = files::TestSolve { seconds, hints, board: puzzle.printed_hash() };
            change_solves(page, |solves| solves.push(solve));
        }
        let (sheet, hints) = (attempt.sheet.clone(), attempt.hints);
        let is_hint_complete = hints > 0 && self.hint(ui, page, &sheet, hints);
        if self.is_hint_complete != is_hint_complete {
            self.is_hint_complete = is_hint_complete;
            ui.ctx().request_repaint();
        }
        page.overlay.sheet = Some(sheet);
        conflicts(ui, page, &digits);
        page.overlay.digits = Some(digits);
        ui.push_id("kept", |ui| kept_solves(ui, page));
        page.rules(ui);
    }

    /// Says whether all of the hint has been told.
    fn hint(&mut self, ui: &mut Ui, page: &mut Page, sheet: &Sheet, asked: usize) -> bool {
        let answer = match page.verdict {
            Some(Verdict::Unique(answer)) => Some(answer.clone()),
            Some(_) => None,
            None => return false,
        };
        let key = (page.puzzle.clone(), sheet.digits(), sheet.centre_marks());
        let found = self.hint.ask(ui.ctx(), &key, move |(puzzle, digits, marks), worker| {
            let budget = &mut worker.budget(Budget::THOROUGH);
            let mut hinter = Hinter::new(puzzle, answer.as_ref(), budget)?;
            Ok(match hinter.hint(digits, Some(marks), budget)? {
                Hint::Next(steps) => Hint::Next(paced(puzzle, steps)),
                other => other,
            })
        });
        match awaited(ui, found, "Looking for the next step…") {
            Some(Ok(Hint::Wrong(cells))) => {
                let words = sentence!("Look again at {}.", cell_list(cells));
                notice_with(ui, Tone::Warning, SentenceLabel::new(words));
                page.overlay.frame(cells, Tone::Warning);
            }
            Some(Ok(Hint::Next(steps))) => return show_stage(ui, page, steps, asked - 1),
            Some(Ok(Hint::Nothing)) => {
                notice(ui, Tone::Warning, "No digit follows by reasoning from what is written.");
            }
            Some(Err(_)) => {
                notice(ui, Tone::Warning, "The next step is too much work to find.");
            }
            None => return false,
        }
        true
    }
}

fn change_solves(page: &mut Page, change: impl FnOnce(&mut Vec<files::TestSolve>)) {
    if let Some(mut notes) = page.controls.now.document.notes().cloned() {
        change(&mut notes.test_solves);
        page.controls.queue.push(Command::set_notes(notes, UndoGroup::fresh()));
    }
}

fn kept_solves(ui: &mut Ui, page: &mut Page) {
    let Some(notes) = page.controls.now.document.notes() else { return };
    section(ui, "Test-solves");
    if notes.test_solves.is_empty() {
        hint(ui, "When you finish, your time is kept in the bank.");
    }
    let current = notes.test_solves_of(page.puzzle);
    for (index, solve) in notes.test_solves.iter().enumerate() {
        let hints =
            if solve.hints == 0 { "no hint".into() } else { count(solve.hints as usize, "hint") };
        let board = if current.contains(solve) { "" } else { ", on an earlier board" };
        ui.horizontal(|ui| {
            ui.label(format!("{}, with {hints}{board}", clock_time(solve.seconds)));
            if icon_button(ui, Icon::X, &format!("Forget test-solve {}", index + 1), true) {
                change_solves(page, |solves| {
                    solves.remove(index);
                });
            }
        });
    }
    own_grade(ui, page.controls);
}

/// Where to look comes first, then each step of why, and the digit last. True at that stage.
fn show_stage(ui: &mut Ui, page: &mut Page, steps: &[Step], stage: usize) -> bool {
    let HintWords { look, cells, why, digit } = Explainer::new(page.puzzle).hint(steps);
    let last_stage = why.len() + 1;
    let stage = stage.min(last_stage);
    match stage.checked_sub(1) {
        None => page.overlay.frame(&cells, Tone::Plain),
        Some(step) if step == why.len() => path::light(&steps[steps.len() - 1], page.overlay),
        Some(step) if step + 1 == steps.len() => {
            page.overlay.frame(&steps[step].evidence, Tone::Plain)
        }
        Some(step) => path::light(&steps[step], page.overlay),
    }
    let mut told = Vec::from_iter([look].into_iter().chain(why).chain([digit]).take(stage + 1));
    if let Some(latest) = told.pop() {
        card(ui, Tone::Plain, |ui| ui.add(SentenceLabel::new(sentence!("Hint: {}", latest))));
    }
    for earlier in told.into_iter().rev() {
        ui.add(SentenceLabel::new(earlier).weak());
    }
    stage == last_stage
}

/// In rows of equal length, with the key that rubs out at the end of the last.
fn keypad(ui: &mut Ui, page: &mut Page, tool: Tool) {
    const MOST_IN_A_ROW: usize = 7;
    const GAP: f32 = 4.0;
    let all = Vec::from_iter(keys(page.puzzle, tool).into_iter().map(Some).chain([None]));
    let columns = all.len().div_ceil(all.len().div_ceil(MOST_IN_A_ROW));
    let size = vec2(((ui.available_width() + GAP) / columns as f32 - GAP).floor(), 32.0);
    Grid::new("keypad").min_col_width(0.0).spacing([GAP, GAP]).show(ui, |ui| {
        for (place, &digit) in all.iter().enumerate() {
            if place > 0 && place % columns == 0 {
                ui.end_row();
            }
            let button = |sign: &str| centred(sign.to_owned(), size);
            let (key, name) = match digit {
                None => (centred(glyph(Icon::Delete), size), "Rub out".into()),
                Some(digit) if tool == Tool::Colour => {
                    let (name, paint) = PAINTS[usize::from(digit) - 1];
                    (
                        button(&digit.to_string())
                            .fill(Colours::of(ui).sheet.lerp_to_gamma(paint, 0.5)),
                        format!("Paint {name}"),
                    )
                }
                Some(digit) => {
                    let sign = symbol(page.puzzle, digit);
                    (button(&sign), format!("Write {sign}"))
                }
            };
            let key = ui.add_enabled(page.controls.now.cursor.is_some(), key).accessible_name(name);
            if key.on_disabled_hover_text("Select a cell first").clicked() {
                page.controls
                    .queue
                    .push(Command::Solve(None, digit.map_or(Move::Erase, Move::Put)));
            }
        }
    });
}

fn conflicts(ui: &mut Ui, page: &mut Page, digits: &Partial) {
    let clashes = page.puzzle.houses().clashes(digits);
    if !clashes.is_empty() {
        notice_with(ui, Tone::Bad, SentenceLabel::new(sentence!("{} clash.", cell_list(&clashes))));
    }
    page.overlay.frame(&clashes, Tone::Bad);
    for clue in page.puzzle.violated_clues(digits) {
        notice_with(
            ui,
            Tone::Bad,
            SentenceLabel::new(
                sentence!("{} is broken.", placed_clues(std::slice::from_ref(&clue))).capitalised(),
            ),
        );
        if !clue.kind.is_further() {
            page.overlay.light(&clue.cells, Tone::Bad);
        }
    }
    page.overlay.light(&page.puzzle.cells_breaking_further(digits), Tone::Bad);
}
