//! Small changes that would mend the board, each with where it leads.

use egui::Ui;

use super::{Page, awaited};
use crate::engine::{Budget, Grade, Options, Outcome, Puzzle, Verdict};
use crate::setter::RankedFix;
use crate::studio::job::Query;
use crate::studio::model::{Command, Tone};
use crate::studio::panels::board::Overlay;
use crate::studio::widgets::{SentenceLabel, hint, section, tile};
use crate::text;
use crate::text::words::count;

#[derive(Default)]
pub struct Fixes(Query<(Puzzle, Options), Vec<RankedFix>>);

impl Fixes {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, verdict: &Verdict) {
        section(ui, "Fixes: point to preview, click to apply");
        let options =
            Options { size: page.puzzle.size(), ..page.controls.now.view.options.clone() };
        let verdict = verdict.clone();
        let before = page.controls.now.document.earlier_puzzles().next().cloned();
        let fixes = self.0.ask(
            ui.ctx(),
            &(page.puzzle.clone(), options),
            move |(puzzle, options), worker| {
                let mut latest = puzzle.clues();
                let earlier = before.map_or_else(|| latest.clone(), |before| before.clues());
                latest.retain(|clue| !earlier.contains(clue));
                puzzle.ranked_fixes(
                    &verdict,
                    &latest,
                    options,
                    &mut worker.budget(Budget::BRIEF * 3),
                )
            },
        );
        let Some(fixes) = awaited(ui, fixes, "Trying small changes…") else { return };
        if fixes.is_empty() {
            hint(ui, "No one small change was found that helps. Try Repair, or change a clue.");
        }
        for ranked in fixes {
            let (fix, (tone, result)) =
                (&ranked.fix, result(ranked, page.controls.now.view.options.ceiling));
            let label = fix.change.to_string();
            let shown = tile(ui, &format!("Fix: {label}. {result}"), false, |ui| {
                ui.add(SentenceLabel::new(&fix.change));
                if let Some(new) = text::new_clues(&fix.change, page.puzzle, &fix.board) {
                    ui.add(SentenceLabel::new(new).weak());
                }
                tone.line(ui, &result);
            });
            if shown.hovered() || shown.has_focus() {
                *page.overlay = Overlay { preview: Some(fix.board.clone()), ..Overlay::default() };
                page.overlay.frame(&fix.change.cells(), Tone::Plain);
            }
            if shown.clicked() {
                page.controls.queue.push(Command::set_puzzle(label, fix.board.clone()));
            }
        }
    }
}

fn result(ranked: &RankedFix, ceiling: Grade) -> (Tone, String) {
    match (ranked.outcome, ranked.grade) {
        (Outcome::Unique, Some(grade)) if grade > ceiling => {
            (Tone::Warning, format!("Makes it unique · {grade}, beyond the limits"))
        }
        (Outcome::Unique, Some(grade)) => (Tone::Good, format!("Makes it unique · {grade}")),
        (Outcome::Unique, None) => (Tone::Good, "Makes it unique".into()),
        _ if ranked.answers < RankedFix::COUNTED => {
            (Tone::Warning, format!("Leaves {} answers", ranked.answers))
        }
        _ if ranked.settles > 0 => (
            Tone::Warning,
            format!("Leaves several answers, and settles {}", count(ranked.settles, "more cell")),
        ),
        _ => (Tone::Warning, "Leaves several answers".into()),
    }
}
