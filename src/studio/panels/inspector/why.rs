//! The reasons for the verdict.

use egui::{Button, Ui};

use super::fixes::Fixes;
use super::{Page, awaited, mistakes};
use crate::engine::{Budget, Edit, Error, ErrorKind, Grid, Puzzle, Swap, Switch, Task, Verdict};
use crate::files::formats::TextFormat;
use crate::solver::{Ambiguity, Conflict};
use crate::studio::job::Query;
use crate::studio::model::{Action, Command, Tab, Tone};
use crate::studio::panels::board::{self, Badge, Cycle, Overlay, symbol};
use crate::studio::widgets::{
    SentenceLabel, bold, choice_tile, hint, notice_with, section, segmented, stepper, tile,
};
use crate::text;
use crate::text::words::{self, count};
use crate::text::{cell_list, labels, sentence};

/// The fixes come below the list, so it starts short.
const LISTED_AT_FIRST: usize = 2;

/// More flips than this would hide the board, however faintly they were drawn.
const MOST_DRAWN: usize = 12;
const CONTRADICTS: Badge = Badge { sign: "✗", tone: Tone::Bad, meaning: "in the contradiction" };

#[derive(Default)]
pub struct Why {
    ambiguity: Query<Puzzle, Ambiguity>,
    conflict: Query<Puzzle, Conflict>,
    selected: Selected,
    fixes: Fixes,
}

/// How the several answers are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AmbiguityView {
    #[default]
    Swaps,
    Answers,
}

#[derive(Default)]
struct Selected {
    swap: Option<usize>,
    answer: usize,
    lists_all: bool,
}

impl Why {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        ambiguity_view: &mut AmbiguityView,
    ) {
        let sketch = page.sketch;
        sketch.impossible_clues.iter().for_each(|fault| page.note(ui, fault, Tone::Bad));
        sketch.missing_parts.iter().for_each(|missing| page.note(ui, missing, Tone::Plain));
        match page.verdict {
            None => return,
            Some(Verdict::Unique(answer)) => unique(ui, page, answer),
            Some(Verdict::Several(..)) if !sketch.is_finished() => unfinished(ui, page),
            // The scopes keep the fixes' ids, and so their focus, when the explanation arrives.
            Some(verdict @ Verdict::Several(first, second)) => {
                let answers = [first.clone(), second.clone()];
                ui.scope(|ui| self.several(ui, page, ambiguity_view, answers));
                self.fixes.show(ui, page, verdict);
            }
            Some(verdict @ Verdict::None) => {
                // A clue that fails alone has been named, and is reason enough.
                if sketch.impossible_clues.is_empty() {
                    ui.scope(|ui| self.none(ui, page));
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
        let switches = page.puzzle.choices(None);
        if !sketch.facts.is_empty() || !switches.is_empty() {
            section(ui, "This board");
            sketch.facts.iter().for_each(|fact| page.note(ui, fact, Tone::Plain));
            ui.horizontal_wrapped(|ui| board::offers(ui, switches, page.controls));
        }
    }

    fn several(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        ambiguity_view: &mut AmbiguityView,
        known: [Grid; 2],
    ) {
        let ambiguity = self.ambiguity.ask(ui.ctx(), page.puzzle, move |puzzle, worker| {
            Ambiguity::of(puzzle, known, &mut worker.budget(Budget::BRIEF / 4))
        });
        let Some(ambiguity) = awaited(ui, ambiguity, "Comparing the answers…") else { return };
        let selected = &mut self.selected;
        let found = &ambiguity.answers.found;
        let bound = if ambiguity.answers.exhaustive { "Exactly" } else { "At least" };
        ui.label(bold(format!("{bound} {}", count(found.len(), "answer"))));
        let views = [(AmbiguityView::Swaps, "Swaps"), (AmbiguityView::Answers, "Each answer")];
        ui.horizontal(|ui| {
            segmented(ui, ambiguity_view, views);
            page.controls.named(ui, Action::Candidates, "Candidates");
        });
        match ambiguity_view {
            AmbiguityView::Answers => {
                stepper(ui, "answer", &mut selected.answer, found.len() - 1);
                let answer = &found[selected.answer];
                let place = format!("Answer {} of {}", selected.answer + 1, found.len());
                hint(
                    ui,
                    match found[0].differences(answer).len() {
                        0 => format!("{place}."),
                        cells => format!(
                            "{place}: {cells} cells differ from the first, whose digits are in brackets."
                        ),
                    },
                );
                compare(page.puzzle, ambiguity, answer, page.overlay);
                offer_as_draft(ui, page, answer);
            }
            AmbiguityView::Swaps => {
                let pointed = list_swaps(ui, page, ambiguity, selected);
                draw_swaps(page.puzzle, page.overlay, ambiguity, selected.swap, pointed);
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

        if conflict.clues.is_empty() {
            ui.label(bold(Error::from(ErrorKind::LayoutHasNoAnswer).to_string()));
            return;
        }
        ui.label(bold(match conflict.clues.len() {
            1 => "This clue cannot be met".into(),
            clues => format!("These {clues} clues cannot all hold"),
        }));
        ui.add(SentenceLabel::new(
            sentence!("{}.", text::placed_clues(&conflict.clues)).capitalised(),
        ));
        if conflict.is_minimal && conflict.clues.len() > 1 {
            hint(ui, "Without any one of them, the others have an answer.");
        }
        for clue in &conflict.clues {
            page.overlay.light(&clue.cells, Tone::Bad);
            page.overlay.badges.push((clue.position, CONTRADICTS));
        }
    }
}

/// Gives the swap that is pointed at.
fn list_swaps(
    ui: &mut Ui,
    page: &mut Page,
    ambiguity: &Ambiguity,
    selected: &mut Selected,
) -> Option<usize> {
    let first = &ambiguity.answers.found[0];
    if ambiguity.flips == 0 {
        hint(ui, "No flip of four cells gets past the clues, but a longer swap does.");
    }
    let listed = if selected.lists_all { ambiguity.swaps.len() } else { LISTED_AT_FIRST };
    let mut pointed = None;
    for (index, swap) in ambiguity.swaps.iter().enumerate().take(listed) {
        let is_chosen = selected.swap == Some(index);
        let mut held: Vec<_> = swap.cells.iter().map(|&cell| first[cell]).collect();
        held.sort_unstable();
        held.dedup();
        let what = if swap.cells.len() == 4 { "Flip" } else { "Swap" };
        let letter = cycle(ambiguity, index).name();
        let name = format!(
            "{letter}. {what} {}",
            words::and(held.into_iter().map(|digit| symbol(page.puzzle, digit)))
        );
        let shown = tile(ui, &format!("Swap {letter}"), is_chosen, |ui| {
            ui.label(bold(name));
            ui.add(SentenceLabel::new(cell_list(&swap.cells)).weak());
            if is_chosen || (index == 0 && index < ambiguity.flips) {
                for reason in &swap.reasons {
                    ui.add_space(4.0);
                    page.note(ui, reason, Tone::Plain);
                }
            }
        });
        if shown.clicked() {
            selected.swap = (!is_chosen).then_some(index);
        }
        pointed = pointed
            .or(shown.on_hover_text("Click to see the other answer").hovered().then_some(index));
    }
    if listed < ambiguity.swaps.len() {
        selected.lists_all =
            ui.button(format!("List all {} swaps", ambiguity.swaps.len())).clicked();
    }
    pointed
}

fn draw_swaps(
    puzzle: &Puzzle,
    overlay: &mut Overlay,
    ambiguity: &Ambiguity,
    chosen: Option<usize>,
    pointed: Option<usize>,
) {
    if let Some(chosen) = chosen {
        compare(puzzle, ambiguity, &ambiguity.swaps[chosen].other, overlay);
        overlay.cycles.push(cycle(ambiguity, chosen));
        return;
    }
    let strong = pointed.unwrap_or(0);
    let Some(Swap { cells, .. }) = ambiguity.swaps.get(strong) else { return };
    let others = (0..ambiguity.flips.min(MOST_DRAWN)).filter(|&index| index != strong);
    overlay
        .cycles
        .extend(others.map(|index| Cycle { is_strong: false, ..cycle(ambiguity, index) }));
    overlay.cycles.push(cycle(ambiguity, strong));
    overlay.lit.splice(..0, cells.iter().map(|&cell| (cell, Tone::Warning)));
    overlay.ghosts = Some(ambiguity.answers.found[0].only(cells));
}

fn unique(ui: &mut Ui, page: &mut Page, answer: &Grid) {
    ui.label("The search has proved that there is no other answer.");
    if page.controls.now.view.shows_digits {
        page.overlay.ghosts = Some(answer.to_partial());
        let astray = mistakes(&page.puzzle.draft.digits, answer);
        if !astray.is_empty() {
            notice_with(
                ui,
                Tone::Warning,
                SentenceLabel::new(sentence!(
                    "It differs from your digits at {}.",
                    cell_list(&astray)
                )),
            );
            page.overlay.frame(&astray, Tone::Warning);
        }
    }
    offer_as_draft(ui, page, answer);
    if page.sketch.missing_parts.iter().any(|gap| !gap.cells.is_empty())
        && choice_tile(
            ui,
            "Call it finished",
            "It then gets a grade, a page and a link, and its rules mention the gaps.",
        )
    {
        page.controls.queue.push(Command::Edit(Edit::Switch(Switch::Sparse, true)));
    }
    section(ui, "What next");
    ui.horizontal_wrapped(|ui| {
        page.controls.named(ui, Action::Tab(Tab::Path), "See it solved");
        page.controls.named(ui, Action::Tab(Tab::Solve), "Try it yourself");
        page.controls.button(ui, Action::Copy(TextFormat::Link));
    });
}

fn unfinished(ui: &mut Ui, page: &mut Page) {
    let kind = page.puzzle.kind;
    section(ui, "By hand");
    ui.label(labels::instructions(kind).dragging);
    page.controls.named(ui, Action::Tab(Tab::Build), "See what is forced, and which clues fit");
    section(ui, "Or let the machine go on from here");
    let lacks_digits = page.puzzle.draft.digits.complete().is_none();
    let tasks =
        [Task::Repair, Task::Fill].into_iter().chain(lacks_digits.then_some(Task::CompleteAnswer));
    for task in tasks.filter(|task| kind.tasks.contains(task)) {
        let label = labels::task(task, kind);
        if choice_tile(ui, &label.name, label.hint) {
            page.controls.queue.push(Command::Do(Action::Run(task)));
        }
    }
}

/// Offers to make an answer the setter's own digits, which clues follow and repairs keep.
fn offer_as_draft(ui: &mut Ui, page: &mut Page, answer: &Grid) {
    let draft = &page.puzzle.draft;
    if draft.digits == answer.to_partial() {
        return;
    }
    let is_free = draft.locked_digits().agrees_with(answer);
    let button = ui
        .add_enabled(is_free, Button::new("Make this my answer"))
        .on_hover_text("Write it in as your digits. Clues that you draw then follow from it.")
        .on_disabled_hover_text("It differs from a locked digit.");
    if button.clicked() {
        let puzzle = page.puzzle.with_answer(answer);
        page.controls.queue.push(Command::set_puzzle("Take an answer", puzzle));
    }
}

fn cycle(ambiguity: &Ambiguity, index: usize) -> Cycle {
    let mut cells = ambiguity.swaps[index].cells.clone();
    if index < ambiguity.flips && cells.len() == 4 {
        // From reading order to the way round.
        cells.swap(2, 3);
    }
    Cycle { cells, index, is_strong: true }
}

/// Shows another answer, with what the first holds where they differ.
fn compare(puzzle: &Puzzle, ambiguity: &Ambiguity, other: &Grid, overlay: &mut Overlay) {
    let first = &ambiguity.answers.found[0];
    let changed = first.differences(other);
    overlay.digits = Some(other.to_partial());
    overlay.frame(&changed, Tone::Warning);
    overlay.bracket(puzzle, first, &changed);
}
