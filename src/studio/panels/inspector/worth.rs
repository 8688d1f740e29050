//! What each sign or clue is worth, and which of them uniqueness needs.

use egui::{RichText, Ui};

use super::{Page, awaited};
use crate::engine::{Budget, ClueValue, Puzzle, Task, Verdict};
use crate::studio::job::Query;
use crate::studio::model::{Action, Tone};
use crate::studio::panels::board::Badge;
use crate::studio::widgets::{SentenceLabel, bold, hint, segmented};
use crate::text::{labels, sentence};

const NEEDED: Badge = Badge { sign: "★", tone: Tone::Warning, meaning: "needed" };
const SPARE: Badge = Badge { sign: "○", tone: Tone::Good, meaning: "can go" };

#[derive(Default)]
pub struct ClueValues(Query<(Puzzle, bool), Vec<ClueValue>>);

impl ClueValues {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, rates_signs: &mut bool) {
        match page.puzzle.kind.tasks.contains(&Task::FewestSigns) {
            true => drop(segmented(ui, rates_signs, [(false, "Whole clues"), (true, "Signs")])),
            false => *rates_signs = false,
        }
        let values = self.0.ask(
            ui.ctx(),
            &(page.puzzle.clone(), *rates_signs),
            |(puzzle, rates_signs), worker| {
                let budget = &mut worker.budget(Budget::THOROUGH);
                if *rates_signs { puzzle.sign_values(budget) } else { puzzle.clue_values(budget) }
            },
        );
        let Some(values) = awaited(ui, values, "Weighing each clue…") else { return };
        if values.is_empty() {
            hint(ui, "There is nothing to weigh yet. Put some clues on the board.");
        } else if page.verdict.is_some_and(Verdict::is_unique) {
            legend(ui, values);
            page.controls.button(
                ui,
                Action::Run(if *rates_signs { Task::FewestSigns } else { Task::FewestClues }),
            );
        } else {
            hint(ui, "Once the board has one answer, those that it needs are marked.");
        }
        for worth in values {
            let (clue, badge) = (&worth.clue, badge(worth));
            badge.into_iter().for_each(|badge| page.overlay.badge(clue, badge));
            let row = ui.vertical(|ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 18.0;
                ui.horizontal(|ui| {
                    ui.label(bold(clue.kind.to_string()));
                    match (clue.kind.is_further(), clue.cells.is_empty()) {
                        (false, _) => {
                            _ = ui.add(SentenceLabel::new(sentence!("at {}", clue.position)))
                        }
                        (true, false) => _ = ui.label(labels::place(&clue.cells)),
                        (true, true) => {}
                    }
                    badge.map(|badge| ui.label(badged(ui, badge, badge.meaning)))
                });
                hint(ui, worth.contribution.to_string());
            });
            if row.response.contains_pointer() {
                page.overlay.frame(&clue.cells, Tone::Plain);
            }
        }
    }
}

fn badge(worth: &ClueValue) -> Option<Badge> {
    worth.needed.map(|is_needed| if is_needed { NEEDED } else { SPARE })
}

fn badged(ui: &Ui, badge: Badge, text: &str) -> RichText {
    RichText::new(format!("{} {text}", badge.sign)).color(badge.tone.colour(ui))
}

fn legend(ui: &mut Ui, values: &[ClueValue]) {
    ui.horizontal(|ui| {
        for kind in [NEEDED, SPARE] {
            let count = values.iter().filter(|worth| badge(worth) == Some(kind)).count();
            ui.label(badged(ui, kind, &format!("{count} {}", kind.meaning)));
        }
    });
    hint(ui, "Each is judged alone: once one has gone, another may be needed.");
}
