//! The reasons for the verdict.

use egui::{Button, Ui};

use super::fixes::Fixes;
use super::notes::own_grade;
use super::swaps::{self, Selected};
use super::{Page, awaited, mistakes};
use crate::engine::{Budget, Edit, Error, ErrorKind, Grid, Note, Puzzle, Switch, Task, Verdict};
use crate::files::formats::TextFormat;
use crate::solver::{Ambiguity, Conflict};
use crate::studio::job::Query;
use crate::studio::model::{Action, Command, Notice, Purpose, Tab, Tone};
use crate::studio::panels::bank_list::Column;
use crate::studio::panels::board::{self, Badge};
use crate::studio::panels::summary::{self, Summary};
use crate::studio::widgets::{
    Icon, SentenceLabel, bold, choice_tile, hint, notice_with, section, segmented, stepper,
};
use crate::text;
use crate::text::words::count;
use crate::text::{Worded, cell_list, labels, sentence};

const CONTRADICTS: Badge = Badge { sign: "✗", tone: Tone::Bad, meaning: "in the contradiction" };

#[derive(Default)]
pub struct Why {
    ambiguity: Query<Puzzle, Ambiguity>,
    conflict: Query<Puzzle, Conflict>,
    selected: Selected,
    fixes: Fixes,
    summary: Summary,
}

/// How the several answers are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AmbiguityView {
    #[default]
    Swaps,
    Answers,
}

impl Why {
    pub fn has_shown_swap(&self) -> bool {
        self.selected.has_shown_swap()
    }

    /// Answers See why: with a swap, with the way to the one answer, or with what is wrong.
    pub(super) fn demonstrate(&mut self, page: &mut Page) {
        let (sketch, tell) = (page.sketch, |tone, note: &Note| {
            Command::Tell(Notice {
                text: note.worded(),
                cells: note.cells.clone(),
                ..Notice::new(tone, "")
            })
        });
        let command =
            match (page.verdict, sketch.impossible_clues.first(), sketch.missing_parts.first()) {
                (_, Some(fault), _) => tell(Tone::Bad, fault),
                (Some(Verdict::None), ..) => {
                    Command::tell(Tone::Bad, "The clues that are marked ✗ cannot all hold.")
                }
                (Some(Verdict::Unique(_)), ..) => Command::Do(Action::Tab(Tab::Path)),
                (.., Some(missing)) => tell(Tone::Plain, missing),
                (Some(Verdict::Several(..)), ..) => {
                    return self.selected.demonstrate();
                }
                _ => Command::tell(Tone::Warning, "The search has proved nothing either way."),
            };
        page.controls.queue.push(command);
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        page: &mut Page,
        ambiguity_view: &mut AmbiguityView,
    ) {
        let sketch = page.sketch;
        for fault in &sketch.impossible_clues {
            page.note(ui, fault, Tone::Bad);
        }
        for missing in &sketch.missing_parts {
            page.note(ui, missing, Tone::Plain);
        }
        match page.verdict {
            None => return,
            Some(Verdict::Unique(answer)) => unique(ui, page, answer, &mut self.summary),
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
        let mut switches = page.puzzle.choices(None);
        let is_unique = page.verdict.is_some_and(Verdict::is_unique);
        // Call it finished does the same, and says why.
        switches.retain(|it| !(is_unique && it.edit == Edit::Switch(Switch::Sparse, true)));
        if !sketch.facts.is_empty() || !switches.is_empty() {
            section(ui, "This board");
            for fact in &sketch.facts {
                page.note(ui, fact, Tone::Plain);
            }
            ui.horizontal_wrapped(|ui| board::offers(ui, switches, page.controls));
        }
        if is_unique || !sketch.is_finished() {
            page.rules(ui);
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
                swaps::compare(page.puzzle, ambiguity, answer, page.overlay);
                offer_as_draft(ui, page, answer);
            }
            AmbiguityView::Swaps => swaps::show(ui, page, ambiguity, selected),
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

fn unique(ui: &mut Ui, page: &mut Page, answer: &Grid, summary: &mut Summary) {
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
        page.controls.with_icon(ui, Action::Publish(Purpose::Print), Icon::Printer, false);
        page.controls.named(ui, Action::Tab(Tab::Path), "See it solved");
        page.controls.named(ui, Action::Tab(Tab::Solve), "Try it yourself");
        page.controls.button(ui, Action::Copy(TextFormat::Link));
    });
    section(ui, "How hard it is");
    let document = page.controls.now.document;
    if let Some(entry) = document.entry() {
        let columns = [Column::Grade, Column::Score, Column::Hardest, Column::Time];
        summary::show(ui, &summary.lines(ui.ctx(), document.selection().current, entry, &columns));
    }
    own_grade(ui, page.controls);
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
