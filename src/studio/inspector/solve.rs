//! Test-solving: the board as a solver meets it. Nothing here touches the document.

use std::time::Duration;

use egui::{Align, Button, Layout, RichText, Ui, vec2};

use super::{Page, awaited, mistakes, path};
use crate::engine::genre::Spot;
use crate::engine::grid::{Candidates, Cell, Digit, Digits, Partial, name_cells};
use crate::engine::scene::Weight;
use crate::engine::solve::{Budget, Step, Verdict};
use crate::genres::puzzle::Puzzle;
use crate::studio::board::symbol;
use crate::studio::command::Command;
use crate::studio::job::Query;
use crate::studio::theme::{HEADING, font};
use crate::studio::view::Memo;
use crate::studio::widgets::{Tone, card, centred, hint, icon_button, notice, segmented};

/// A longer gap between two frames means that the page was out of sight.
const LONGEST_TICK: f64 = 2.0;
/// A set of pencil marks holds no higher digit.
const LARGEST: usize = 31;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A key, which may be the second of a number.
    Type(Cell, Digit),
    Put(Cell, Digit),
    Erase(Cell),
    SwitchPen,
    Undo,
}

#[derive(Default)]
pub struct TestSolve {
    attempt: Memo<Puzzle, Attempt>,
    hint: Query<(Puzzle, Partial), Vec<Step>>,
}

#[derive(Clone, PartialEq)]
struct Sheet {
    /// The givens too.
    digits: Partial,
    marks: Candidates,
}

struct Attempt {
    sheet: Sheet,
    earlier: Vec<Sheet>,
    in_pencil: bool,
    /// Where a 1 has just been typed, which may be the start of 10 to 16, and the moves before it.
    after_one: Option<(Cell, usize)>,
    /// How many steps of the hint have been asked for.
    hints: usize,
    clock: Clock,
}

/// Runs from the first move, while the page is in sight.
#[derive(Default)]
struct Clock {
    seconds: f64,
    is_running: bool,
    last_seen: Option<f64>,
}

impl Attempt {
    fn of(puzzle: &Puzzle) -> Self {
        let sheet = Sheet {
            digits: puzzle.givens(),
            marks: Candidates::filled(puzzle.size(), Digits::NONE),
        };
        Self {
            sheet,
            earlier: Vec::new(),
            in_pencil: false,
            after_one: None,
            hints: 0,
            clock: Clock::default(),
        }
    }

    fn play(&mut self, puzzle: &Puzzle, made: Move) {
        let (digits, after_one) = (self.sheet.digits.clone(), self.after_one.take());
        match (made, after_one) {
            (Move::SwitchPen, _) => self.in_pencil ^= true,
            (Move::Undo, _) => self.go_back_to(self.earlier.len().saturating_sub(1)),
            (Move::Type(cell, digit), Some((at, moves)))
                if at == cell && puzzle.houses().symbols().contains(10 + digit) =>
            {
                self.go_back_to(moves);
                self.write(puzzle, cell, Some(10 + digit));
            }
            (Move::Type(cell, digit), _) => {
                self.after_one = (digit == 1).then_some((cell, self.earlier.len()));
                self.write(puzzle, cell, Some(digit));
            }
            (Move::Put(cell, digit), _) => self.write(puzzle, cell, Some(digit)),
            (Move::Erase(cell), _) => self.write(puzzle, cell, None),
        }
        if self.sheet.digits != digits {
            self.hints = 0;
        }
    }

    fn go_back_to(&mut self, moves: usize) {
        if let Some(sheet) = self.earlier.drain(moves..).next() {
            self.sheet = sheet;
        }
    }

    fn write(&mut self, puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) {
        let is_foreign = digit.is_some_and(|digit| !puzzle.houses().symbols().contains(digit));
        if is_foreign || puzzle.givens()[cell].is_some() {
            return;
        }
        let before = self.sheet.clone();
        let Sheet { digits, marks } = &mut self.sheet;
        match digit.map(Digits::only) {
            Some(mark) if self.in_pencil && marks[cell].meets(mark) => marks[cell] -= mark,
            Some(mark) if self.in_pencil => marks[cell] |= mark,
            None if digits[cell].is_none() => marks[cell] = Digits::NONE,
            _ => digits[cell] = digit,
        }
        if self.sheet != before {
            self.earlier.push(before);
            self.clock.is_running = true;
        }
    }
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
        self.attempt.peek(puzzle).is_some_and(|attempt| !attempt.earlier.is_empty())
    }

    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page) {
        let puzzle = page.puzzle;
        if puzzle.size() > LARGEST {
            hint(ui, format!("Boards up to {LARGEST}×{LARGEST} can be test-solved."));
            return;
        }
        let attempt = self.attempt.get(puzzle, Attempt::of);
        let digits = attempt.sheet.digits.clone();
        let is_solved = digits.complete().is_some_and(|grid| puzzle.holds(&grid));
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
            notice(ui, Tone::Warning, &format!("Look again at {}.", name_cells(&wrong)));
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
                card(ui, Tone::Plain, |ui| ui.label(format!("Hint: {}", step.sentence)));
                earlier.iter().rev().for_each(|step| _ = hint(ui, &step.sentence));
            }
            None => {
                _ = notice(ui, Tone::Warning, "No step follows by reasoning from what is written.")
            }
        }
    }
}

fn keypad(ui: &mut Ui, page: &mut Page) {
    let cell = match page.controls.now.cursor {
        Some(Spot::Cell(cell)) => Some(cell),
        _ => None,
    };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for digit in page.puzzle.houses().symbols().into_iter().map(Some).chain([None]) {
            let sign = digit.map_or("⌫".into(), symbol);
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
        notice(ui, Tone::Bad, &format!("{} clash.", name_cells(&clashes)));
    }
    page.overlay.frame(&clashes, Tone::Bad);
    for clue in page.puzzle.broken(digits) {
        notice(ui, Tone::Bad, &format!("{} at {} is broken.", clue.text, clue.spot));
        page.overlay.light(&clue.cells, Tone::Bad);
    }
}
