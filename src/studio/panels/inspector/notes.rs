//! What is said about the puzzle and the bank, and the rules as they print.

use egui::{Id, TextEdit, Ui};

use super::Page;
use super::versions::Versions;
use crate::files::{self, Notes};
use crate::studio::model::{Command, UndoGroup};
use crate::studio::widgets::{hint, section};
use crate::text;

#[derive(Default)]
pub struct NotesForm {
    /// The field being typed in, and its entry. One visit to a field is one step to undo.
    typing: Option<((Id, usize), UndoGroup)>,
    /// A date that is not whole yet, and its entry.
    typed_date: Option<(usize, String)>,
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
        if notes.date.is_some() || !document.bank().publication.column.is_empty() {
            group = self.date_field(ui, &mut notes, row).or(group);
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

    fn date_field(&mut self, ui: &mut Ui, notes: &mut Notes, row: usize) -> Option<UndoGroup> {
        let typed = self.typed_date.take().filter(|(of, _)| *of == row).map(|(_, text)| text);
        let mut text = typed.or(notes.date.map(|date| date.to_string())).unwrap_or_default();
        let group = self.field(ui, "Date", &mut text, row);
        let date = (!text.trim().is_empty()).then(|| files::read_date(&text)).transpose();
        // "2027-03-1" is a date already, but more may be on its way.
        let is_tidy = date.as_ref().is_ok_and(|date| date.is_none_or(|it| it.to_string() == text));
        self.typed_date = (!is_tidy).then_some((row, text));
        notes.date = date.inspect_err(|why| _ = hint(ui, format!("{why}."))).ok()?;
        group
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
