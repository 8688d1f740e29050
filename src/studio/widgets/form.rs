//! The rows of a form.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{ComboBox, DragValue, Response, TextEdit, Ui};

use super::notice;
use crate::studio::model::Tone;
use crate::text::words;

/// A row of a form. The control is handed the id of its label.
pub fn field<T>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui, egui::Id) -> T) -> T {
    const LABEL_WIDTH: f32 = 112.0;
    let row = ui.horizontal(|ui| {
        let label = ui.label(name);
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        control(ui, label.id)
    });
    row.inner
}

/// A row with a drop-down list.
pub fn choice<T: PartialEq + Clone>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    let choices: Vec<(T, String)> = choices.into_iter().collect();
    let chosen = choices.iter().find(|(choice, _)| choice == value).map_or("", |(_, text)| text);
    field(ui, name, |ui, label| {
        let list = ComboBox::from_id_salt(name)
            .selected_text(chosen)
            .width(ui.available_width().min(160.0))
            .height(320.0);
        let shown = list.show_ui(ui, |ui| {
            for (choice, text) in &choices {
                ui.selectable_value(value, choice.clone(), text);
            }
        });
        shown.response.labelled_by(label);
    });
}

/// A row with a number.
pub fn number<T: Numeric>(ui: &mut Ui, name: &str, value: &mut T, range: RangeInclusive<T>) {
    field(ui, name, |ui, label| {
        ui.add(DragValue::new(value).range(range).speed(0.2)).labelled_by(label);
    });
}

/// A row with a number that can be switched off. Switching it on gives `start`.
pub fn limit<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    [when_off, when_on]: [&str; 2],
    most: &mut Option<T>,
    start: T,
    range: RangeInclusive<T>,
) {
    field(ui, name, |ui, label| {
        let mut is_limited = most.is_some();
        let text = if is_limited { when_on } else { when_off };
        if ui.checkbox(&mut is_limited, text).changed() {
            *most = is_limited.then_some(start);
        }
        if let Some(most) = most {
            let value = DragValue::new(most).range(range).clamp_existing_to_range(false);
            ui.add(value.speed(0.2)).labelled_by(label);
        }
    });
}

/// Says what is wrong with a typed value.
pub fn complain(ui: &mut Ui, fault: &str) {
    notice(ui, Tone::Bad, &format!("{}.", words::capitalised(fault.trim_end_matches('.'))));
}

/// A row with a line of text.
pub fn line(ui: &mut Ui, name: &str, text: &mut String, example: &str) -> Response {
    let edit = TextEdit::singleline(text).hint_text(example).desired_width(f32::INFINITY);
    field(ui, name, |ui, label| ui.add(edit).labelled_by(label))
}

/// A box of at least so many rows, under its name.
pub fn lines(ui: &mut Ui, name: &str, text: &mut String, example: &str, rows: usize) -> Response {
    let label = ui.label(name);
    let edit = TextEdit::multiline(text).hint_text(example).desired_rows(rows);
    ui.add(edit.desired_width(f32::INFINITY)).labelled_by(label.id)
}
