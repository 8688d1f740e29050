//! Copies the open puzzle as text or as a link.

use egui::Context;

use super::Studio;
use crate::engine::{Budget, Outcome, Verdict};
use crate::files::formats::{self, TextFormat};
use crate::studio::model::{Command, Tone};
use crate::text::{labels, words};

impl Studio {
    pub(super) fn copy_text(&mut self, ctx: &Context, text: String) {
        ctx.copy_text(text);
        self.tell(ctx, Tone::Good, "Copied to the clipboard.");
    }

    pub(super) fn copy(&mut self, ctx: &Context, format: TextFormat) {
        let Some((puzzle, notes)) = self.document.puzzle().zip(self.document.notes()) else {
            return;
        };
        match formats::write(puzzle, notes, format) {
            Ok(text) => {
                let outcome = self.panels.inspector.outcome(puzzle);
                self.copy_text(ctx, text);
                if let Some(outcome) = outcome.filter(|&outcome| outcome != Outcome::Unique) {
                    self.tell(
                        ctx,
                        Tone::Warning,
                        format!("Copied, but this puzzle has {}.", labels::outcome(outcome)),
                    );
                }
            }
            Err(why) => self.tell(ctx, Tone::Warning, words::capitalised(&why)),
        }
    }

    /// A link publishes its puzzle, so it is made only for one that is proved unique.
    pub(super) fn copy_link(&mut self, ctx: &Context, form: TextFormat) {
        let Some(entry) = self.document.entry().cloned() else { return };
        self.status.send(ctx, "Proving the puzzle for its link…", move |worker| {
            let link = entry.finished().and_then(|(puzzle, notes)| {
                match puzzle.verdict(&mut worker.budget(Budget::THOROUGH)) {
                    Verdict::Unique(answer) => formats::link(puzzle, notes, Some(&answer), form),
                    other => Err(format!(
                        "No link was copied: this puzzle has {}.",
                        labels::outcome(other.outcome())
                    )),
                }
            });
            link.map_or_else(|why| Command::tell(Tone::Warning, why), Command::Copy)
        });
    }
}
