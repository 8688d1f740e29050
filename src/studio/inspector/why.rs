//! The reasons for the verdict.

use egui::{Button, Ui};

use super::fixes::Fixes;
use super::{Page, awaited, mistakes};
use crate::engine::genre::advice::Conflict;
use crate::engine::genre::{Swap, Task};
use crate::engine::grid::{Candidates, Cell, Grid, Partial, name_cells};
use crate::engine::solve::{Answers, Budget, Verdict};
use crate::files::Form;
use crate::genres::puzzle::Puzzle;
use crate::studio::actions::Action;
use crate::studio::board::{self, Badge, Cycle, Overlay, symbol};
use crate::studio::command::Command;
use crate::studio::job::Query;
use crate::studio::view::Tab;
use crate::studio::widgets::{
    Tone, bold, choice_tile, hint, notice, section, segmented, stepper, tile,
};
use crate::text::words::{self, count};

const MOST_ANSWERS: usize = 1000;
/// Longer swaps are sought in so many of the nearest answers.
const NEAREST: usize = 12;
/// The fixes come below the list, so it starts short.
const LISTED_AT_FIRST: usize = 2;

const CONTRADICTS: Badge = Badge { sign: "✗", tone: Tone::Bad, meaning: "in the contradiction" };

#[derive(Default)]
pub struct Why {
    doubt: Query<Puzzle, Doubt>,
    conflict: Query<Puzzle, Conflict>,
    choice: Choice,
    fixes: Fixes,
}

/// How the several answers are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lens {
    #[default]
    Swaps,
    Spread,
    Answers,
}

#[derive(Default)]
struct Choice {
    swap: Option<usize>,
    answer: usize,
    lists_all: bool,
}

/// All that is known of a board's several answers.
struct Doubt {
    /// Two at least.
    answers: Answers,
    spread: Option<Candidates>,
    /// From the first answer: every flip that survives, then some longer swaps.
    swaps: Vec<Swap>,
    flips: usize,
}

impl Doubt {
    fn of(puzzle: &Puzzle, known: [Grid; 2], budget: &mut Budget) -> Self {
        let mut answers = puzzle.answers(MOST_ANSWERS, budget);
        if answers.found.len() < known.len() {
            answers = Answers { found: known.into(), ..Answers::default() };
        }
        let first = &answers.found[0];
        let mut swaps = puzzle.flips(first);
        let flips = swaps.len();
        let mut others: Vec<&Grid> = answers.found[1..].iter().collect();
        others.sort_by_cached_key(|other| first.differences(other).len());
        for swap in others.iter().take(NEAREST).flat_map(|other| puzzle.swaps_between(first, other))
        {
            if swaps.iter().all(|known| known.other != swap.other) {
                swaps.push(swap);
            }
        }
        Self { spread: answers.spread(), answers, swaps, flips }
    }

    fn cycle(&self, index: usize) -> Cycle {
        let mut cells = self.swaps[index].cells.clone();
        if index < self.flips && cells.len() == 4 {
            // From reading order to the way round.
            cells.swap(2, 3);
        }
        Cycle { cells, index }
    }

    /// Shows another answer, with what the first holds where they differ.
    fn compare(&self, other: &Grid, overlay: &mut Overlay) {
        let first = &self.answers.found[0];
        let changed = first.differences(other);
        overlay.digits = Some(other.to_partial());
        overlay.frame(&changed, Tone::Warning);
        overlay
            .footnotes
            .extend(changed.iter().map(|&cell| (cell, format!("({})", symbol(first[cell])))));
    }
}

impl Why {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, lens: &mut Lens) {
        let sketch = page.sketch;
        sketch.faults.iter().for_each(|fault| page.remark(ui, fault, Tone::Bad));
        sketch.gaps.iter().for_each(|gap| page.remark(ui, gap, Tone::Plain));
        match page.verdict {
            None => return,
            Some(Verdict::Unique(answer)) => unique(ui, page, answer),
            Some(Verdict::Several(..)) if !sketch.is_finished() => unfinished(ui, page),
            Some(verdict @ Verdict::Several(first, second)) => {
                self.several(ui, page, lens, [first.clone(), second.clone()]);
                self.fixes.show(ui, page, verdict);
            }
            Some(verdict @ Verdict::None) => {
                // A clue that fails alone has been named, and is reason enough.
                if sketch.faults.is_empty() {
                    self.none(ui, page);
                }
                self.fixes.show(ui, page, verdict);
            }
            Some(Verdict::Undecided) => {
                hint(
                    ui,
                    "That proves nothing either way. More clues, or smaller ones, make the search shorter.",
                );
            }
        }
        let switches = page.puzzle.offers(None);
        if !sketch.facts.is_empty() || !switches.is_empty() {
            section(ui, "This board");
            sketch.facts.iter().for_each(|fact| page.remark(ui, fact, Tone::Plain));
            ui.horizontal_wrapped(|ui| board::offers(ui, switches, page.controls));
        }
    }

    fn several(&mut self, ui: &mut Ui, page: &mut Page, lens: &mut Lens, known: [Grid; 2]) {
        let doubt = self.doubt.ask(ui.ctx(), page.puzzle, move |puzzle, worker| {
            Doubt::of(puzzle, known, &mut worker.budget(Budget::BRIEF / 4))
        });
        let Some(doubt) = awaited(ui, doubt, "Comparing the answers…") else { return };
        let choice = &mut self.choice;
        let found = &doubt.answers.found;
        let bound = if doubt.answers.exhaustive { "Exactly" } else { "At least" };
        ui.label(bold(format!("{bound} {}", count(found.len(), "answer"))));
        let lenses =
            [(Lens::Swaps, "Swaps"), (Lens::Spread, "Spread"), (Lens::Answers, "Each answer")];
        segmented(ui, lens, lenses);
        match (*lens, &doubt.spread) {
            (Lens::Spread, Some(spread)) => {
                let loose: Vec<Cell> =
                    spread.iter().filter(|(_, d)| d.is_open()).map(|(cell, _)| cell).collect();
                hint(
                    ui,
                    format!(
                        "Over these answers, {} take more than one value.",
                        count(loose.len(), "cell")
                    ),
                );
                page.overlay.candidates(spread.clone());
                page.overlay.frame(&loose, Tone::Warning);
            }
            (Lens::Answers, _) => {
                stepper(ui, "answer", &mut choice.answer, found.len() - 1);
                let answer = &found[choice.answer];
                let place = format!("Answer {} of {}", choice.answer + 1, found.len());
                hint(
                    ui,
                    match found[0].differences(answer).len() {
                        0 => format!("{place}."),
                        cells => format!(
                            "{place}: {cells} cells differ from the first, whose digits are in brackets."
                        ),
                    },
                );
                doubt.compare(answer, page.overlay);
                adopt(ui, page, answer);
            }
            _ => {
                let pointed = list_swaps(ui, page, doubt, choice);
                draw_swaps(page.overlay, doubt, choice.swap, pointed);
            }
        }
    }

    fn none(&mut self, ui: &mut Ui, page: &mut Page) {
        let conflict = self.conflict.ask(ui.ctx(), page.puzzle, |puzzle, worker| {
            puzzle.conflict(&mut worker.budget(Budget::BRIEF * 3))
        });
        let Some(conflict) = awaited(ui, conflict, "Looking for the clues at odds…") else {
            return;
        };
        let named = conflict.clues.iter().map(|clue| format!("{} at {}", clue.text, clue.spot));
        ui.label(bold(match conflict.clues.len() {
            1 => "This clue cannot be met".into(),
            clues => format!("These {clues} clues cannot all hold"),
        }));
        ui.label(format!("{}.", words::and(named)));
        if conflict.is_minimal && conflict.clues.len() > 1 {
            hint(ui, "Without any one of them, the others have an answer.");
        }
        for clue in &conflict.clues {
            page.overlay.light(&clue.cells, Tone::Bad);
            page.overlay.badges.push((clue.spot, CONTRADICTS));
        }
    }
}

/// Gives the swap that is pointed at.
fn list_swaps(ui: &mut Ui, page: &mut Page, doubt: &Doubt, choice: &mut Choice) -> Option<usize> {
    let first = &doubt.answers.found[0];
    if doubt.flips == 0 {
        hint(ui, "No flip of four cells gets past the clues, but a longer swap does.");
    }
    let listed = if choice.lists_all { doubt.swaps.len() } else { LISTED_AT_FIRST };
    let mut pointed = None;
    for (index, swap) in doubt.swaps.iter().enumerate().take(listed) {
        let is_chosen = choice.swap == Some(index);
        let mut held: Vec<_> = swap.cells.iter().map(|&cell| first[cell]).collect();
        held.sort_unstable();
        held.dedup();
        let what = if swap.cells.len() == 4 { "Flip" } else { "Swap" };
        let letter = doubt.cycle(index).name();
        let name = format!("{letter}. {what} {}", words::and(held.into_iter().map(symbol)));
        let shown = tile(ui, &format!("Swap {letter}"), is_chosen, |ui| {
            ui.label(bold(name));
            hint(ui, name_cells(&swap.cells));
            if is_chosen || (index == 0 && index < doubt.flips) {
                for reason in &swap.reasons {
                    ui.add_space(4.0);
                    page.remark(ui, reason, Tone::Plain);
                }
            }
        });
        if shown.clicked() {
            choice.swap = (!is_chosen).then_some(index);
        }
        pointed = pointed
            .or(shown.on_hover_text("Click to see the other answer").hovered().then_some(index));
    }
    if listed < doubt.swaps.len() {
        choice.lists_all = ui.button(format!("List all {} swaps", doubt.swaps.len())).clicked();
    }
    pointed
}

fn draw_swaps(overlay: &mut Overlay, doubt: &Doubt, chosen: Option<usize>, pointed: Option<usize>) {
    if let Some(chosen) = chosen {
        doubt.compare(&doubt.swaps[chosen].other, overlay);
        overlay.cycles.push(doubt.cycle(chosen));
        return;
    }
    // Every flip is drawn. A longer swap is, when there is no flip or it is pointed at.
    let drawn =
        pointed.map_or(0..doubt.flips.max(1).min(doubt.swaps.len()), |index| index..index + 1);
    overlay.cycles.extend(drawn.map(|index| doubt.cycle(index)));
    if overlay.cycles.len() <= board::MOST_BEADED {
        let first = &doubt.answers.found[0];
        let cells: Vec<Cell> =
            overlay.cycles.iter().flat_map(|cycle| cycle.cells.clone()).collect();
        overlay.lit.splice(..0, cells.iter().map(|&cell| (cell, Tone::Warning)));
        overlay.ghosts =
            Some(Partial::from_fn(first.size(), |cell| cells.contains(&cell).then(|| first[cell])));
    }
}

fn unique(ui: &mut Ui, page: &mut Page, answer: &Grid) {
    ui.label("The search has proved that there is no other answer.");
    if page.controls.now.view.shows_digits {
        page.overlay.ghosts = Some(answer.to_partial());
        let astray = mistakes(&page.puzzle.draft().digits, answer);
        if !astray.is_empty() {
            notice(
                ui,
                Tone::Warning,
                &format!("It differs from your digits at {}.", name_cells(&astray)),
            );
            page.overlay.frame(&astray, Tone::Warning);
        }
    }
    adopt(ui, page, answer);
    section(ui, "What next");
    ui.horizontal_wrapped(|ui| {
        page.controls.named(ui, Action::Tab(Tab::Path), "See it solved");
        page.controls.named(ui, Action::Tab(Tab::Solve), "Try it yourself");
        page.controls.button(ui, Action::Copy(Form::Link));
    });
}

fn unfinished(ui: &mut Ui, page: &mut Page) {
    let about = page.puzzle.about();
    section(ui, "By hand");
    ui.label(about.drag_hint);
    section(ui, "Or let the machine go on from here");
    let lacks_digits = page.puzzle.draft().digits.complete().is_none();
    let tasks =
        [Task::Repair, Task::Fill].into_iter().chain(lacks_digits.then_some(Task::CompleteAnswer));
    for label in tasks.filter_map(|task| about.tasks.iter().find(|label| label.task == task)) {
        if choice_tile(ui, label.label, label.hint) {
            page.controls.queue.push(Command::Do(Action::Run(label.task)));
        }
    }
}

/// Offers to make an answer the setter's own digits, which clues follow and repairs keep.
fn adopt(ui: &mut Ui, page: &mut Page, answer: &Grid) {
    let draft = page.puzzle.draft();
    if draft.digits == answer.to_partial() {
        return;
    }
    let is_free = draft.pinned().known().all(|(cell, digit)| answer[cell] == digit);
    let button = ui
        .add_enabled(is_free, Button::new("Make this my answer"))
        .on_hover_text("Write it in as your digits. Clues that you draw then follow from it.")
        .on_disabled_hover_text("It differs from a locked digit.");
    if button.clicked() {
        let puzzle = page.puzzle.with_draft(draft.with_answer(answer));
        page.controls.queue.push(Command::set_puzzle("Take an answer", puzzle));
    }
}
