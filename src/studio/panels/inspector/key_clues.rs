//! Which clues and signs uniqueness needs, and which carry the solve.

use std::cmp::Reverse;

use egui::{RichText, Ui};

use super::{Page, awaited};
use crate::engine::{
    Budget, Clue, ClueValue, Contribution, Grade, Puzzle, Task, Technique, Verdict,
};
use crate::studio::job::{Query, Worker};
use crate::studio::model::{Action, Tone};
use crate::studio::panels::board::Badge;
use crate::studio::widgets::{SentenceLabel, bold, hint, segmented};
use crate::text::words::count;
use crate::text::{Explainer, Subject, labels, paced, sentence};

const NEEDED: Badge = Badge { sign: "★", tone: Tone::Warning, meaning: "needed" };
const CARRIES: Badge = Badge { sign: "◆", tone: Tone::Plain, meaning: "carries the solve" };
const SPARE: Badge = Badge { sign: "○", tone: Tone::Good, meaning: "can go" };

#[derive(Default)]
pub struct KeyClues(Query<(Puzzle, bool), Vec<Weighed>>);

struct Weighed {
    value: ClueValue,
    part: Part,
}

/// What a clue does on the way that a person would take.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Part {
    is_in_bottleneck: bool,
    is_in_break_in: bool,
    /// The steps that use it.
    steps: usize,
}

impl Part {
    fn words(self) -> Option<String> {
        let landmark = match (self.is_in_break_in, self.is_in_bottleneck) {
            (true, true) => ", with the break-in and the hardest",
            (true, false) => ", with the break-in",
            (false, true) => ", with the hardest",
            (false, false) => "",
        };
        (self.steps > 0).then(|| format!("Used in {}{landmark}", count(self.steps, "step")))
    }
}

impl Weighed {
    fn carries_the_solve(&self) -> bool {
        let is_in_landmark = self.part.is_in_break_in || self.part.is_in_bottleneck;
        is_in_landmark || matches!(self.value.contribution, Contribution::Eases(_))
    }

    fn badge(&self) -> Option<Badge> {
        if self.value.needed? {
            return Some(NEEDED);
        }
        Some(if self.carries_the_solve() { CARRIES } else { SPARE })
    }

    /// The greater, the more the solve would change without the clue.
    fn weight(&self) -> impl Ord + use<> {
        let without = match self.value.contribution {
            Contribution::Eases([_, without]) => Some(without),
            _ => None,
        };
        (self.value.needed, self.carries_the_solve(), without, self.part)
    }
}

/// Signs come in the order of the board, and whole clues with the weightiest first.
fn weigh((puzzle, rates_signs): &(Puzzle, bool), worker: &Worker) -> Vec<Weighed> {
    let budget = &mut worker.budget(Budget::THOROUGH);
    let values = if *rates_signs { puzzle.sign_values(budget) } else { puzzle.clue_values(budget) };
    let unused = |value| Weighed { value, part: Part::default() };
    let mut weighed = Vec::from_iter(values.into_iter().map(unused));
    if !rates_signs && weighed.iter().any(|it| it.value.needed.is_some()) {
        note_parts(puzzle, &mut weighed, &mut worker.budget(Budget::BRIEF));
        weighed.sort_by_key(|it| Reverse(it.weight()));
    }
    weighed
}

fn note_parts(puzzle: &Puzzle, weighed: &mut [Weighed], budget: &mut Budget) {
    let Ok(mut path) = puzzle.short_path(None, budget) else { return };
    path.steps = paced(puzzle, path.steps);
    // On an easy board no step stands out.
    let bottleneck = path.bottleneck().filter(|_| path.rating.grade > Grade::Easy);
    let (break_in, explainer) = (path.break_in(), Explainer::new(puzzle));
    for (index, step) in path.steps.iter().enumerate() {
        let sentence = explainer.step(step);
        // A step that adds up whole houses names none of their cages.
        let adds_cages = matches!(step.difficulty.technique, Technique::Innies | Technique::Totals);
        let uses = |clue: &Clue| {
            if adds_cages
                && clue.kind.is_cage()
                && clue.cells.iter().all(|it| step.evidence.contains(it))
            {
                return true;
            }
            let mut subjects = sentence.spans().iter().flat_map(|span| &span.subject);
            subjects.any(|subject| matches!(subject, Subject::Clue(named) if named == clue))
        };
        for Weighed { part, .. } in weighed.iter_mut().filter(|it| uses(&it.value.clue)) {
            part.steps += 1;
            part.is_in_break_in |= break_in == Some(index);
            part.is_in_bottleneck |= bottleneck == Some(index);
        }
    }
}

impl KeyClues {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, rates_signs: &mut bool) {
        if page.puzzle.kind.tasks.contains(&Task::FewestSigns) {
            segmented(ui, rates_signs, [(false, "Whole clues"), (true, "Signs")]);
        } else {
            *rates_signs = false
        }
        let weighed = self.0.ask(ui.ctx(), &(page.puzzle.clone(), *rates_signs), weigh);
        let Some(weighed) = awaited(ui, weighed, "Weighing each clue…") else { return };
        if weighed.is_empty() {
            hint(ui, "There is nothing to weigh yet. Put some clues on the board.");
        } else if page.verdict.is_some_and(Verdict::is_unique) {
            legend(
                ui,
                weighed,
                if *rates_signs { &[NEEDED, SPARE] } else { &[NEEDED, CARRIES, SPARE] },
            );
            let task = if *rates_signs { Task::FewestSigns } else { Task::FewestClues };
            page.controls.button(ui, Action::Run(task));
        } else {
            hint(ui, "Once the board has one answer, those that it needs are marked.");
        }
        for it in weighed {
            row(ui, page, it);
        }
    }
}

fn row(ui: &mut Ui, page: &mut Page, weighed: &Weighed) {
    let (clue, badge) = (&weighed.value.clue, weighed.badge());
    if let Some(badge) = badge {
        page.overlay.badge(clue, badge);
    }
    let row = ui.vertical(|ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 18.0;
        ui.horizontal(|ui| {
            ui.label(bold(clue.kind.to_string()));
            if !clue.kind.is_further() {
                ui.add(SentenceLabel::new(sentence!("at {}", clue.position)));
            } else if !clue.cells.is_empty() {
                ui.label(labels::place(&clue.cells));
            }
            if let Some(badge) = badge {
                ui.label(badged(ui, badge, badge.meaning));
            }
        });
        if let Some(words) = weighed.part.words() {
            ui.label(words);
        }
        hint(ui, weighed.value.contribution.to_string());
    });
    if row.response.contains_pointer() {
        page.overlay.frame(&clue.cells, Tone::Plain);
    }
}

fn badged(ui: &Ui, badge: Badge, text: &str) -> RichText {
    RichText::new(format!("{} {text}", badge.sign)).color(badge.tone.colour(ui))
}

fn legend(ui: &mut Ui, weighed: &[Weighed], badges: &[Badge]) {
    ui.horizontal_wrapped(|ui| {
        for &badge in badges {
            let count = weighed.iter().filter(|it| it.badge() == Some(badge)).count();
            let meaning =
                if badge == CARRIES && count != 1 { "carry the solve" } else { badge.meaning };
            ui.label(badged(ui, badge, &format!("{count} {meaning}")));
        }
    });
    hint(ui, "Each is judged alone: once one has gone, another may be needed.");
}
