//! What is said about the puzzle and the bank, and the rules as they print.

use egui::{Id, TextEdit, Ui};

use super::Page;
use crate::studio::command::Command;
use crate::studio::document::Run;
use crate::studio::widgets::{hint, section};

/// The field being typed in, and its entry. One visit to a field is one step to undo.
#[derive(Default)]
pub struct NotesForm(Option<((Id, usize), Run)>);

impl NotesForm {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page) {
        let document = page.controls.now.document;
        let Some(mut notes) = document.notes().cloned() else { return };
        let (row, mut run) = (document.selection().current, None);
        for (name, note) in [
            ("Title", &mut notes.title),
            ("Author", &mut notes.author),
            ("Source", &mut notes.source),
        ] {
            let mut text = note.clone().unwrap_or_default();
            if let Some(typing) = self.field(ui, name, &mut text, row) {
                (*note, run) = (Some(text).filter(|text| !text.is_empty()), Some(typing));
            }
        }
        if let Some(seed) = notes.seed {
            hint(ui, format!("Generated from seed {seed}."));
        }
        page.controls.queue.extend(run.map(|run| Command::SetNotes(notes, run)));
        ui.separator();
        let mut title = document.bank().title.clone();
        let run = self.field(ui, "Title of the bank", &mut title, row);
        page.controls.queue.extend(run.map(|run| Command::SetTitle(title, run)));
        section(ui, "The rules, as they print for this board");
        for rule in page.puzzle.rules() {
            ui.label(rule);
        }
    }

    /// The run to which a change belongs, if the text has changed.
    fn field(&mut self, ui: &mut Ui, name: &str, text: &mut String, row: usize) -> Option<Run> {
        let label = ui.weak(name);
        let field =
            ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY)).labelled_by(label.id);
        let place = (field.id, row);
        self.0.take_if(|(known, _)| field.gained_focus() || (field.changed() && *known != place));
        field.changed().then(|| self.0.get_or_insert_with(|| (place, Run::fresh())).1)
    }
}
