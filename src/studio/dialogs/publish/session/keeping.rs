//! Keeps a publication with its bank: reads the bank's design, sends each edit back to it, and
//! asks before new words are thrown away.

use std::sync::Arc;

use egui::{Context, ViewportCommand};

use super::{Session, Stages};
use crate::files::Syntax;
use crate::print::{DocumentKind, Style};
use crate::studio::dialogs::generator::Editor;
use crate::studio::dialogs::publish::calendar::CalendarEditor;
use crate::studio::dialogs::publish::design::Design;
use crate::studio::dialogs::publish::files::Saved;
use crate::studio::dialogs::publish::save_flow::Output;
use crate::studio::model::Command;
use crate::studio::widgets::{button_row, dialog, primary};

impl Session {
    /// Whether new puzzles would be the volume, the month or the week after the bank's own.
    pub(super) fn would_follow_bank(&self) -> bool {
        let form = self.design.style.kind;
        self.bank.publication.design(form).is_some()
            || (form == DocumentKind::Newspaper && self.is_dated)
    }

    /// Takes the bank's own design whenever the form or the choice of puzzles comes to call for it.
    pub(super) fn follow_bank(&mut self, ctx: &Context) {
        let (form, is_next) = (self.design.style.kind, self.source.is_none());
        let is_saved = self.bank.publication.design(form).is_some();
        let wanted =
            (is_saved || (is_next && self.would_follow_bank())).then_some(Saved { form, is_next });
        if self.baseline.as_ref().is_some_and(|style| style.kind != form) {
            self.baseline = None;
        }
        let before = std::mem::replace(&mut self.saved, wanted);
        if before == wanted {
            return;
        }
        if is_saved {
            self.design = Design::new(form);
            self.design.attachments.read_saved(
                ctx,
                Saved { form, is_next },
                self.bank.clone(),
                self.bank_path.clone(),
            );
        } else if wanted.is_some() {
            self.design.style.advance_past(&self.bank);
        } else if before.is_some_and(|before| before.form == form) {
            self.design.style.first_number = 1;
        }
        (self.design.is_of_a_bank, self.baseline) = (true, None);
        if wanted.is_some() && is_next {
            (self.editor, self.calendar) =
                (Editor::after(&self.bank), CalendarEditor::after(&self.bank));
        }
    }

    /// The command that saves the design in the bank, if it has been edited since it last was.
    pub(super) fn keep_edits(&mut self) -> Option<Command> {
        let style = &self.design.style;
        if !style.kind.is_publication() || self.design.attachments.is_reading() {
            return None;
        }
        let has_changed = self.baseline.get_or_insert_with(|| style.clone()) != style;
        (has_changed && self.source.is_some()).then(|| self.keep_design())
    }

    pub(super) fn keep_design(&mut self) -> Command {
        let style = &self.design.style;
        let publication = style.saved_in(&self.bank);
        Arc::make_mut(&mut self.bank).publication = publication.clone();
        self.saved = Some(Saved { form: style.kind, is_next: false });
        (self.baseline, self.design.is_of_a_bank) = (Some(style.clone()), true);
        Command::SetPublication(Box::new(publication), self.undo_group)
    }

    /// Whether words or names have been typed for new puzzles that no bank holds yet.
    pub(super) fn has_unkept_words(&self) -> bool {
        let words = |style: &Style| {
            let texts = [
                &style.front_matter,
                &style.back_matter,
                &style.blurb,
                &style.copyright,
                &style.short_rules,
            ];
            (texts.map(String::clone), style.sections.clone(), style.pupils.clone())
        };
        self.source.is_none()
            && self.baseline.as_ref().is_some_and(|it| words(it) != words(&self.design.style))
    }

    /// Holds the dialog, and the window, open until the setter has said what becomes of those words.
    pub(super) fn ask_about_words(&mut self, ctx: &Context, stages: &Stages) {
        if ctx.input(|input| input.viewport().close_requested()) && self.has_unkept_words() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.is_asking = true;
        }
        if !self.is_asking {
            return;
        }
        let question = if self.is_class() { "Keep these pupils?" } else { "Keep these words?" };
        let is_answered = dialog(ctx, question, 440.0, |ui| {
            ui.label(
                "They are in no file yet. Save them with their puzzles, to go on another day.",
            );
            button_row(ui, |ui| {
                let save = ui.add_enabled(stages.proved.is_some(), primary(ui, "Save…"));
                if let Some(proved) = stages.proved.as_ref().filter(|_| save.clicked()) {
                    self.start_saving(
                        Output::Bank(Box::new(self.as_bank(proved)), Syntax::Ron),
                        proved,
                    );
                    ui.close();
                }
                if ui.button("Cancel").clicked() {
                    ui.close();
                }
                if ui.button("Discard").clicked() {
                    (self.design, self.is_over) = (Design::new(self.design.style.kind), true);
                }
            });
        });
        self.is_asking = !is_answered;
    }
}
