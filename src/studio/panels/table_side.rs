//! Beside the table: the open puzzle with its notes, or what can be done to a selection.

use egui::{Key, Label, ScrollArea, TextEdit, Ui, Vec2};

use super::inspector::NotesForm;
use super::summary;
use crate::files::read_tags;
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Purpose};
use crate::studio::paint;
use crate::studio::widgets::{Icon, bold, hint, section};

#[derive(Default)]
pub struct TableSide {
    notes: NotesForm,
    typed_tags: String,
}

impl TableSide {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let document = controls.now.document;
        let Some(entry) = document.entry() else { return };
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let [title, sort] = summary::name(document.selection().current, entry);
            ui.add(Label::new(bold(title)).truncate());
            hint(ui, entry.understood().err().unwrap_or(sort));
            if let Some(puzzle) = entry.puzzle() {
                let (_, picture) = ui.allocate_space(Vec2::splat(ui.available_width()));
                paint::board(ui, puzzle, picture);
            }
            match document.selection().rows.len() {
                1 => self.notes.fields(ui, controls),
                selected => self.selection(ui, selected, controls),
            }
        });
    }

    fn selection(&mut self, ui: &mut Ui, selected: usize, controls: &mut Controls) {
        let label = section(ui, &format!("Add tags to all {selected}"));
        let field = TextEdit::singleline(&mut self.typed_tags).hint_text("march, checked");
        let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let tags = read_tags(&self.typed_tags);
        if ui.add_enabled(!tags.is_empty(), egui::Button::new("Add the tags")).clicked()
            || is_entered
        {
            controls.queue.push(Command::AddTags(tags));
            self.typed_tags.clear();
        }
        section(ui, "The selection");
        ui.horizontal_wrapped(|ui| {
            controls.with_icon(ui, Action::Publish(Purpose::Print), Icon::Printer, false);
            controls.with_icon(ui, Action::Compare, Icon::Columns2, false);
        });
    }
}
