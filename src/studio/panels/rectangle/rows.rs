//! A Sudoku from its first rows: judged as they are typed, and completed step by step.

use egui::{Button, CentralPanel, Frame, Panel, ScrollArea, Slider, TextEdit, TextStyle, Ui};

use super::picture::Picture;
use crate::engine::{
    BoxShape, Cell, CluePosition, Edit, EditOptions, Grid, Lock, Partial, Rng, fresh_seed,
};
use crate::files::Entry;
use crate::files::formats::rows::{RowError, Typed, box_for, rows_in, write_rows};
use crate::genres::SUDOKU;
use crate::solver::sudoku::rectangle::{
    Attempt, MAX_BOX, Rectangle, Stage, counterexample, failing_heights, random_rectangle,
};
use crate::studio::job::{Job, Query, take_finished};
use crate::studio::model::Tone;
use crate::studio::theme::Colours;
use crate::studio::widgets::{bold, hint, notice, primary, section, segmented, with_fixed_ids};
use crate::text::{cell_list, rectangles, words};

pub struct RectangleView {
    shape: BoxShape,
    text: String,
    /// What `text` says.
    typed: Result<Typed, RowError>,
    /// Chooses among the completions.
    seed: u64,
    attempt: Query<(Rectangle, u64), Attempt>,
    /// How many steps are shown. `None` is all of them.
    step: Option<usize>,
    /// Rows that are being made for the field.
    example: Option<Job<Option<Rectangle>>>,
    /// The setter's own text, while an example stands in its place.
    set_aside: Option<(BoxShape, String)>,
}

impl Default for RectangleView {
    fn default() -> Self {
        let shape = BoxShape { height: 3, width: 3 };
        Self {
            shape,
            text: String::new(),
            typed: Typed::read("", shape),
            seed: 0,
            attempt: Query::default(),
            step: None,
            example: None,
            set_aside: None,
        }
    }
}

impl RectangleView {
    /// A Sudoku for the bank, when the setter asks for it.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Entry> {
        if let Some(Ok(Some(rectangle))) = take_finished(&mut self.example) {
            let own = std::mem::replace(&mut self.text, write_rows(rectangle.rows(), self.shape));
            self.set_aside.get_or_insert((self.shape, own));
            self.read();
        }
        let side = Panel::left("rows").resizable(false).exact_size(372.0).show(ui, |ui| {
            let page = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.edit_rows(ui);
                let entry = self.verdict(ui);
                with_fixed_ids(ui, "examples", |ui| self.examples(ui));
                entry
            });
            page.inner
        });
        let attempt = self.typed.as_ref().ok().and_then(|typed| {
            self.attempt.answer(&(typed.rectangle.clone(), self.seed))?.as_ref().ok()
        });
        let typed = self.typed.as_ref().ok();
        let attempt = attempt.filter(|_| typed.is_some_and(is_judged));
        Panel::bottom("stages").resizable(false).exact_size(104.0).show(ui, |ui| {
            stepper(ui, attempt, &mut self.step);
        });
        let desk = Frame::new().fill(Colours::of(ui).desk).inner_margin(20);
        CentralPanel::default().frame(desk).show(ui, |ui| self.board(ui, attempt));
        side.inner
    }

    fn size(&self) -> usize {
        self.shape.height * self.shape.width
    }

    fn read(&mut self) {
        self.typed = Typed::read(&self.text, self.shape);
        self.step = None;
    }

    fn edit_rows(&mut self, ui: &mut Ui) {
        section(ui, "Size");
        let sizes = (0..=MAX_BOX * MAX_BOX).filter_map(|n| Some((box_for(n)?, n.to_string())));
        let choice = ui.scope(|ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            segmented(ui, &mut self.shape, sizes)
        });
        if choice.inner {
            self.example = None;
            self.read();
        }
        let label = section(ui, "First rows");
        let help =
            if self.size() <= 9 { "One row to a line" } else { "One row to a line, with spaces" };
        let before = self.text.len();
        let field = ScrollArea::both()
            .max_width(ui.available_width() - 4.0)
            .max_height(190.0)
            .show(ui, |ui| {
                let font = TextStyle::Monospace.resolve(ui.style());
                let colour = Colours::of(ui).text;
                let mut unwrapped = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| {
                    ui.painter().layout_no_wrap(text.as_str().into(), font.clone(), colour)
                };
                let field = TextEdit::multiline(&mut self.text).font(TextStyle::Monospace);
                let field = field.layouter(&mut unwrapped).desired_rows(9).hint_text(help);
                ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id)
            });
        if field.inner.changed() {
            // Pasted rows say their own size; the first few keys of a typed row must not.
            if self.text.len().abs_diff(before) > self.size()
                && let Some(Ok(pasted)) = rows_in(&self.text)
            {
                self.shape = pasted.shape();
            }
            self.example = None;
            self.set_aside.take_if(|(_, own)| own.is_empty());
            self.read();
        }
        if let Some((shape, own)) = self.set_aside.as_ref().filter(|(_, own)| !own.is_empty())
            && ui.button("Back to my rows").on_hover_text("Put back what you typed").clicked()
        {
            (self.shape, self.text) = (*shape, own.clone());
            self.set_aside = None;
            self.read();
        }
    }

    fn verdict(&mut self, ui: &mut Ui) -> Option<Entry> {
        let typed = match &self.typed {
            Ok(typed) => typed,
            Err(fault) => return said(ui, Tone::Bad, &fault.text),
        };
        let rectangle = &typed.rectangle;
        if !typed.unfinished.is_empty() {
            let clashes = rectangle.houses().clashes(&digits_of(typed));
            let missing = words::count(rectangle.size() - typed.unfinished.len(), "more number");
            return match clashes.as_slice() {
                [] => said(
                    ui,
                    Tone::Plain,
                    &format!("Row {} needs {missing}.", rectangle.rows().len() + 1),
                ),
                _ => said(ui, Tone::Bad, &format!("The numbers in {} clash.", cell_list(&clashes))),
            };
        }
        if rectangle.rows().is_empty() {
            hint(
                ui,
                "Type the rows that your Sudoku should start with. Each is judged as you finish it.",
            );
            return None;
        }
        let key = (rectangle.clone(), self.seed);
        let grid = match self.attempt.ask(ui.ctx(), &key, |(rows, seed), _| rows.complete(*seed)) {
            None => return said(ui, Tone::Plain, "Completing…"),
            Some(Err(crash)) => return said(ui, Tone::Bad, &crash.to_string()),
            Some(Ok(Attempt { result: Err(obstacle), .. })) => {
                return said(ui, Tone::Bad, &format!("These rows cannot be completed. {obstacle}"));
            }
            Some(Ok(Attempt { result: Ok(grid), .. })) => grid,
        };
        notice(ui, Tone::Good, "These rows can be completed.");
        hint(ui, rectangles::outlook(rectangle));
        let buttons = ui.horizontal_wrapped(|ui| {
            let sizes = SUDOKU.sizes;
            let add = ui
                .add_enabled(sizes.contains(&grid.size()), primary(ui, "Add to bank"))
                .on_hover_text(
                    "Go on setting: your rows are locked givens, and this grid is the answer",
                )
                .on_disabled_hover_text(format!("Puzzles are set at sizes {}", words::and(sizes)));
            let is_open = rectangle.rows().len() < grid.size();
            let another = ui.add_enabled(is_open, Button::new("Another grid"));
            if another.on_hover_text("Complete the same rows differently").clicked() {
                self.seed += 1;
            }
            if ui.button("Copy").on_hover_text("Copy the whole grid as text").clicked() {
                ui.ctx().copy_text(write_rows(&grid.to_rows(), rectangle.shape()));
            }
            add.clicked().then(|| entry(rectangle, grid))
        });
        buttons.inner
    }

    fn examples(&mut self, ui: &mut Ui) {
        section(ui, "Dead ends");
        let (k, size) = (self.shape.width, self.size());
        let heights = if self.shape.height == k { failing_heights(k) } else { Vec::new() };
        if heights.is_empty() {
            hint(ui, format!("At size {size}, any rows that break no rule can be completed."));
            return;
        }
        hint(ui, "Only these numbers of rows can fail. Choose one to see an example.");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for &height in &heights {
                if ui.button(format!("{height} rows")).clicked() {
                    self.example = Some(Job::spawn(ui.ctx(), move |_| counterexample(k, height)));
                }
            }
        });
        let height = heights[0];
        let random = ui.button(format!("Try {height} random rows"));
        if random.on_hover_text("Rows that may or may not complete").clicked() {
            let draw = move |_: &_| Some(random_rectangle(k, height, &mut Rng::new(fresh_seed())));
            self.example = Some(Job::spawn(ui.ctx(), draw));
        }
    }

    fn board(&self, ui: &Ui, attempt: Option<&Attempt>) {
        let size = self.size();
        let (digits, settled, lit, tone) = match (&self.typed, attempt) {
            (Err(fault), _) => {
                (self.digits_before_fault(), size, Vec::from_iter(fault.cell), Tone::Bad)
            }
            (Ok(typed), None) => {
                let digits = digits_of(typed);
                let clashes = typed.rectangle.houses().clashes(&digits);
                (digits, size, clashes, Tone::Bad)
            }
            (Ok(typed), Some(attempt)) => {
                let (digits, settled) = attempt.after(self.step.unwrap_or(usize::MAX));
                let (lit, tone) = match (self.step, &attempt.result) {
                    (None, Err(obstacle)) => (obstacle.cells(), Tone::Bad),
                    (None | Some(0), _) => (Vec::new(), Tone::Plain),
                    (Some(taken), _) => {
                        let step = &attempt.steps[taken - 1];
                        let houses = typed.rectangle.houses();
                        let cells = houses
                            .geometry
                            .iter()
                            .filter(|(house, _)| *house == step.house)
                            .flat_map(|(_, cells)| cells);
                        (
                            cells.filter(|cell| step.rows.contains(&cell.row())).collect(),
                            Tone::Plain,
                        )
                    }
                };
                (digits, settled, lit, tone)
            }
        };
        let typed = match (&self.typed, attempt) {
            (Ok(typed), Some(_)) => typed.rectangle.rows().len(),
            _ => size,
        };
        let picture =
            Picture { shape: self.shape, digits: &digits, typed, settled, lit: (&lit, tone) };
        picture.paint(ui, ui.max_rect());
    }

    /// The rows above the line that cannot be read.
    fn digits_before_fault(&self) -> Partial {
        let ends: Vec<usize> = self.text.match_indices('\n').map(|(end, _)| end).collect();
        let read = |&end: &usize| Typed::read(&self.text[..end], self.shape);
        let good = ends.partition_point(|end| read(end).is_ok());
        let typed = ends[..good].last().and_then(|end| read(end).ok());
        typed.map_or(Partial::filled(self.size(), None), |typed| digits_of(&typed))
    }
}

fn is_judged(typed: &Typed) -> bool {
    typed.unfinished.is_empty() && !typed.rectangle.rows().is_empty()
}

fn said(ui: &mut Ui, tone: Tone, text: &str) -> Option<Entry> {
    notice(ui, tone, text);
    None
}

fn digits_of(Typed { rectangle, unfinished }: &Typed) -> Partial {
    let mut digits = rectangle.givens();
    for (col, &digit) in unfinished.iter().enumerate() {
        digits[Cell::new(rectangle.rows().len(), col)] = Some(digit);
    }
    digits
}

/// The rows as givens that no task may move, over the whole grid as the answer.
fn entry(rectangle: &Rectangle, grid: &Grid) -> Entry {
    let givens = rectangle.givens();
    let locks = givens
        .known()
        .flat_map(|(cell, _)| [Lock::Clue(CluePosition::Cell(cell)), Lock::Digit(cell)]);
    let locked = locks.fold(super::sudoku(rectangle.shape(), &givens, grid), |puzzle, lock| {
        puzzle.apply(&Edit::ToggleLock(lock), EditOptions::default()).unwrap_or(puzzle)
    });
    Entry::new(locked)
}

/// `step` runs from the rows as typed, through each step taken, to the outcome, which is `None`.
fn stepper(ui: &mut Ui, attempt: Option<&Attempt>, step: &mut Option<usize>) {
    ui.add_space(8.0);
    let Some(attempt) = attempt else {
        hint(ui, "Once the rows are whole, you can step through their completion here.");
        return;
    };
    let outcome = attempt.steps.len() + 1;
    let mut at = step.map_or(outcome, |step| step.min(outcome));
    ui.horizontal(|ui| {
        for (name, tip, to) in [
            ("Start", "Show the rows as typed", 0),
            ("Previous", "Take one step back", at.saturating_sub(1)),
            ("Next", "Take one step", (at + 1).min(outcome)),
            ("End", "Show the outcome", outcome),
        ] {
            if ui.add_enabled(to != at, Button::new(name)).on_hover_text(tip).clicked() {
                at = to;
            }
        }
        let label = ui.label("Step");
        ui.spacing_mut().slider_width = (ui.available_width() - 16.0).max(40.0);
        ui.add(Slider::new(&mut at, 0..=outcome).show_value(false)).labelled_by(label.id);
    });
    *step = (at < outcome).then_some(at);
    let (head, text) = caption(attempt, *step);
    ui.label(bold(head));
    hint(ui, text);
}

fn caption(attempt: &Attempt, step: Option<usize>) -> (String, String) {
    let steps = attempt.steps.len();
    let (head, text) = match (step, &attempt.result) {
        (Some(taken @ 1..), _) => {
            let step = &attempt.steps[taken - 1];
            let stage = match step.stage {
                Stage::Matching => "matching",
                Stage::Colouring => "edge colouring",
            };
            return (format!("Step {taken} of {steps}: {stage}"), step.to_string());
        }
        (Some(_), _) => (
            "Your rows",
            "Each band of boxes takes two stages: numbers to columns, then into rows.",
        ),
        (None, Ok(_)) => ("Completed, with no backtracking", "Press Start, then Next, to see how."),
        (None, Err(_)) => ("A dead end", "No way of filling the outlined cells keeps the rules."),
    };
    (head.into(), text.into())
}
