//! What is said about the puzzle and the bank, and the rules as they print.

use egui::{Id, TextEdit, Ui};

use super::Page;
use super::versions::Versions;
use crate::studio::model::{Command, UndoGroup};
use crate::studio::widgets::{hint, section};
use crate::text;

#[derive(Default)]
pub struct NotesForm {
    /// The field being typed in, and its entry. One visit to a field is one step to undo.
    typing: Option<((Id, usize), UndoGroup)>,
    versions: Versions,
}

impl NotesForm {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page) {
        let document = page.controls.now.document;
        let Some(mut notes) = document.notes().cloned() else { return };
        let (row, mut group) = (document.selection().current, None);
        for (name, note) in [
            ("Title", &mut notes.title),
            ("Author", &mut notes.author),
            ("Source", &mut notes.source),
        ] {
            let mut text = note.clone().unwrap_or_default();
            if let Some(typing) = self.field(ui, name, &mut text, row) {
                (*note, group) = (Some(text).filter(|text| !text.is_empty()), Some(typing));
            }
        }
        if let Some(seed) = notes.seed {
            hint(ui, format!("Generated from seed {seed}."));
        }
        self.versions.show(ui, page, &notes);
        page.controls.queue.extend(group.map(|group| Command::SetNotes(notes, group)));
        ui.separator();
        let mut title = document.bank().title.clone();
        let group = self.field(ui, "Title of the bank", &mut title, row);
        page.controls.queue.extend(group.map(|group| Command::SetTitle(title, group)));
        section(ui, "The rules, as they print for this board");
        for rule in text::rules(page.puzzle) {
            ui.label(rule);
        }
    }

    /// The undo group to which a change belongs, if the text has changed.
    fn field(
        &mut self,
        ui: &mut Ui,
        name: &str,
        text: &mut String,
        row: usize,
    ) -> Option<UndoGroup> {
        let label = ui.weak(name);
        let field =
            ui.add(TextEdit::singleline(text).desired_width(f32::INFINITY)).labelled_by(label.id);
        let place = (field.id, row);
        self.typing
            .take_if(|(known, _)| field.gained_focus() || (field.changed() && *known != place));
        field.changed().then(|| self.typing.get_or_insert_with(|| (place, UndoGroup::fresh())).1)
    }
}
