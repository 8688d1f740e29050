//! What is said about the puzzle and the bank.

use egui::{Id, TextEdit, Ui};

use super::Page;
use super::versions::Versions;
use crate::engine::Grade;
use crate::files::{self, Notes};
use crate::studio::actions::Controls;
use crate::studio::model::{Command, UndoGroup};
use crate::studio::widgets::{choice, hint};
use crate::text::words::capitalised;

#[derive(Default)]
pub struct NotesForm {
    /// The field being typed in, and its entry. One visit to a field is one step to undo.
    typing: Option<((Id, usize), UndoGroup)>,
    /// A date that is not whole yet, and its entry.
    typed_date: Option<(usize, String)>,
    /// The tags as they were typed, commas and all.
    typed_tags: String,
}

impl NotesForm {
    pub(super) fn show(&mut self, ui: &mut Ui, page: &mut Page, versions: &mut Versions) {
        let document = page.controls.now.document;
        self.fields(ui, page.controls);
        if let Some(notes) = document.notes() {
            versions.show(ui, page, notes);
        }
        ui.separator();
        let mut title = document.bank().title.clone();
        let row = document.selection().current;
        let group = self.field(ui, "Title of the bank", TextEdit::singleline(&mut title), row);
        page.controls.queue.extend(group.map(|group| Command::SetTitle(title, group)));
        page.rules(ui);
    }

    /// Those of the open puzzle.
    pub fn fields(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let document = controls.now.document;
        let Some(mut notes) = document.notes().cloned() else { return };
        let (row, mut group) = (document.selection().current, None);
        for (name, note) in [
            ("Title", &mut notes.title),
            ("Author", &mut notes.author),
            ("Source", &mut notes.source),
        ] {
            let mut text = note.clone().unwrap_or_default();
            if let Some(typing) = self.field(ui, name, TextEdit::singleline(&mut text), row) {
                (*note, group) = (Some(text).filter(|text| !text.is_empty()), Some(typing));
            }
        }
        group = self.tags_field(ui, &mut notes, row).or(group);
        let mut text = notes.note.clone().unwrap_or_default();
        let field = TextEdit::multiline(&mut text).desired_rows(3).hint_text("It is never printed");
        if let Some(typing) = self.field(ui, "Note", field, row) {
            (notes.note, group) = (Some(text).filter(|text| !text.is_empty()), Some(typing));
        }
        if notes.date.is_some() || !document.bank().publication.column.is_empty() {
            group = self.date_field(ui, &mut notes, row).or(group);
        }
        own_grade(ui, controls);
        if let Some(seed) = notes.seed {
            hint(ui, format!("Generated from seed {seed}."));
        }
        controls.queue.extend(group.map(|group| Command::set_notes(notes, group)));
    }

    fn tags_field(&mut self, ui: &mut Ui, notes: &mut Notes, row: usize) -> Option<UndoGroup> {
        let mut text = std::mem::take(&mut self.typed_tags);
        if files::read_tags(&text) != notes.tags {
            text = notes.tags.join(", ");
        }
        let field = TextEdit::singleline(&mut text).hint_text("With commas between them");
        let group = self.field(ui, "Tags", field, row);
        self.typed_tags = text;
        if group.is_some() {
            notes.tags = files::read_tags(&self.typed_tags);
        }
        group
    }

    fn date_field(&mut self, ui: &mut Ui, notes: &mut Notes, row: usize) -> Option<UndoGroup> {
        let typed = self.typed_date.take().filter(|(of, _)| *of == row).map(|(_, text)| text);
        let mut text = typed.or(notes.date.map(|date| date.to_string())).unwrap_or_default();
        let group = self.field(ui, "Date", TextEdit::singleline(&mut text), row);
        let date = (!text.trim().is_empty()).then(|| files::read_date(&text)).transpose();
        // "2027-03-1" is a date already, but more may be on its way.
        let is_tidy = date.as_ref().is_ok_and(|date| date.is_none_or(|it| it.to_string() == text));
        self.typed_date = (!is_tidy).then_some((row, text));
        match date {
            Ok(date) => {
                notes.date = date;
                group
            }
            Err(why) => {
                hint(ui, format!("{why}."));
                None
            }
        }
    }

    /// The undo group to which a change belongs, if the text has changed.
    fn field(&mut self, ui: &mut Ui, name: &str, field: TextEdit, row: usize) -> Option<UndoGroup> {
        let label = ui.weak(name);
        ui.add_space(-3.0);
        let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        let place = (field.id, row);
        self.typing
            .take_if(|(known, _)| field.gained_focus() || (field.changed() && *known != place));
        field.changed().then(|| self.typing.get_or_insert_with(|| (place, UndoGroup::fresh())).1)
    }
}

/// The setter's own grade for the open puzzle.
pub fn own_grade(ui: &mut Ui, controls: &mut Controls) {
    let Some(notes) = controls.now.document.notes() else { return };
    let grades = Grade::ALL.map(|grade| (Some(grade), capitalised(grade.key())));
    let mut own_grade = notes.own_grade;
    choice(ui, "Your grade", &mut own_grade, [(None, "None".into())].into_iter().chain(grades));
    if own_grade != notes.own_grade {
        controls
            .queue
            .push(Command::set_notes(Notes { own_grade, ..notes.clone() }, UndoGroup::fresh()));
    }
}
