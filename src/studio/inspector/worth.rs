//! What each sign or clue is worth, and which of them uniqueness needs.

use egui::{RichText, Ui};

use super::{Page, awaited};
use crate::engine::genre::{Task, Worth};
use crate::engine::solve::{Budget, Verdict};
use crate::genres::puzzle::Puzzle;
use crate::studio::actions::Action;
use crate::studio::board::Badge;
use crate::studio::job::Query;
use crate::studio::widgets::{Tone, bold, hint};

const NEEDED: Badge = Badge { sign: "★", tone: Tone::Warning, meaning: "needed" };
const SPARE: Badge = Badge { sign: "○", tone: Tone::Good, meaning: "can go" };

#[derive(Default)]
pub struct Worths(Query<Puzzle, Vec<Worth>>);

impl Worths {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page) {
        ui.label(bold(page.puzzle.about().worth_title));
        let worths = self.0.ask(ui.ctx(), page.puzzle, |puzzle, worker| {
            puzzle.worth(&mut worker.budget(Budget::THOROUGH))
        });
        let Some(worths) = awaited(ui, worths, "Weighing each clue…") else { return };
        if worths.is_empty() {
            hint(ui, "There is nothing to weigh yet. Put some clues on the board.");
        } else if page.verdict.is_some_and(Verdict::is_unique) {
            legend(ui, worths);
            page.controls.button(ui, Action::Run(Task::FewestSigns));
        } else {
            hint(ui, "Once the board has one answer, those that it needs are marked.");
        }
        for worth in worths {
            let (clue, badge) = (&worth.clue, badge(worth));
            page.overlay.badges.extend(badge.map(|badge| (clue.spot, badge)));
            let row = ui.vertical(|ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 18.0;
                ui.horizontal(|ui| {
                    ui.label(bold(&clue.text));
                    ui.label(format!("at {}", clue.spot));
                    badge.map(|badge| ui.label(badged(ui, badge, badge.meaning)))
                });
                hint(ui, &worth.detail);
            });
            if row.response.contains_pointer() {
                page.overlay.frame(&clue.cells, Tone::Plain);
            }
        }
    }
}

fn badge(worth: &Worth) -> Option<Badge> {
    worth.needed.map(|is_needed| if is_needed { NEEDED } else { SPARE })
}

fn badged(ui: &Ui, badge: Badge, text: &str) -> RichText {
    RichText::new(format!("{} {text}", badge.sign)).color(badge.tone.colour(ui))
}

fn legend(ui: &mut Ui, worths: &[Worth]) {
    ui.horizontal(|ui| {
        for kind in [NEEDED, SPARE] {
            let count = worths.iter().filter(|worth| badge(worth) == Some(kind)).count();
            ui.label(badged(ui, kind, &format!("{count} {}", kind.meaning)));
        }
    });
    hint(ui, "Each is judged alone: once one has gone, another may be needed.");
}
