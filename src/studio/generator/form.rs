//! The controls for `Options`, built from what the genre says that it reads.

use std::ops::RangeInclusive;

use egui::emath::Numeric;
use egui::{Button, ComboBox, DragValue, Ui};

use crate::engine::genre::{Op, Ops, Options, Setting, Signs};
use crate::engine::grid::Symmetry;
use crate::engine::solve::Grade;
use crate::genres::puzzle::Kind;
use crate::text::words::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fields {
    All,
    /// For work on a board that exists: no size, and no exact grade.
    ForBoard,
}

/// True when an option has changed.
pub fn options_form(ui: &mut Ui, kind: Kind, options: &mut Options, fields: Fields) -> bool {
    let before = options.clone();
    if fields == Fields::All {
        let sizes = kind.about().sizes.iter().map(|&size| (size, format!("{size}×{size}")));
        choice(ui, "Size", &mut options.size, sizes);
        let grades = Grade::FAIR.map(|grade| (Some(grade), capitalised(grade.key())));
        choice(
            ui,
            "Grade",
            &mut options.difficulty,
            [(None, "Any".into())].into_iter().chain(grades),
        );
    }
    if fields == Fields::ForBoard || options.difficulty.is_none() {
        let name = |grade| match grade {
            Grade::Guess => "Uniqueness alone".into(),
            _ => capitalised(grade.key()),
        };
        choice(ui, "No harder than", &mut options.ceiling, Grade::ALL.map(|g| (g, name(g))));
    }
    let symmetries = Symmetry::ALL.map(|s| (s, capitalised(&s.key().replace('-', " "))));
    choice(ui, "Symmetry", &mut options.symmetry, symmetries);
    for &setting in kind.about().settings {
        control(ui, kind, setting, options);
    }
    *options != before
}

fn control(ui: &mut Ui, kind: Kind, setting: Setting, options: &mut Options) {
    let cells = options.size * options.size;
    match setting {
        Setting::MaxCage => {
            let is_allowed = |&max_cage: &usize| {
                kind.vet(&Options { max_cage, ..Options::new(kind.about().usual_size) }).is_ok()
            };
            let sizes = (1..=16)
                .filter(is_allowed)
                .map(|most| (most, crate::text::words::count(most, "cell")));
            choice(ui, "Largest cage", &mut options.max_cage, sizes);
        }
        Setting::MaxGivens => {
            // Where the givens are the only clues, none at all is no place to start.
            let start = if kind.about().settings.len() == 1 { cells / 2 } else { 0 };
            limit(ui, "Most givens", &mut options.max_givens, start, 0..=cells);
        }
        Setting::MaxTarget => {
            limit(ui, "Largest target", &mut options.max_target, 20, 1..=u64::MAX)
        }
        Setting::Ops => field(ui, "Operations", |ui, _| operations(ui, &mut options.ops)),
        Setting::Signs => {
            choice(ui, "Signs", &mut options.signs, Signs::ALL.map(|s| (s, capitalised(s.key()))));
        }
        Setting::LongMinusDivide => {
            ui.checkbox(&mut options.long_minus_divide, "Minus and divide on long cages")
                .on_hover_text("The largest number minus, or divided by, all the rest");
        }
        Setting::DropSums => {
            ui.checkbox(&mut options.drop_sums, "Leave out the sums that are not needed");
        }
    }
}

/// A row of a form. The control is handed the id of its label.
pub fn field(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui, egui::Id)) {
    const LABEL_WIDTH: f32 = 112.0;
    ui.horizontal(|ui| {
        let label = ui.label(name);
        ui.add_space((LABEL_WIDTH - label.rect.width()).max(0.0));
        control(ui, label.id);
    });
}

/// A row with a drop-down list.
pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, String)>,
) {
    let choices: Vec<(T, String)> = choices.into_iter().collect();
    let chosen = choices.iter().find(|(choice, _)| choice == value).map_or("", |(_, text)| text);
    field(ui, name, |ui, label| {
        let list = ComboBox::from_id_salt(name).selected_text(chosen).width(160.0).height(320.0);
        let shown = list.show_ui(ui, |ui| {
            for (choice, text) in &choices {
                ui.selectable_value(value, *choice, text);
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

fn limit<T: Numeric>(
    ui: &mut Ui,
    name: &str,
    most: &mut Option<T>,
    start: T,
    range: RangeInclusive<T>,
) {
    field(ui, name, |ui, label| {
        let mut is_limited = most.is_some();
        let text = if is_limited { "Limit to" } else { "Set a limit" };
        if ui.checkbox(&mut is_limited, text).changed() {
            *most = is_limited.then_some(start);
        }
        if let Some(most) = most {
            let value = DragValue::new(most).range(range).clamp_existing_to_range(false);
            ui.add(value.speed(0.2)).labelled_by(label);
        }
    });
}

fn operations(ui: &mut Ui, ops: &mut Ops) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for (op, name) in
        Op::ALL.into_iter().zip(["Addition", "Subtraction", "Multiplication", "Division"])
    {
        let button = Button::selectable(ops.contains(op), op.sign().to_string());
        let button = button.frame_when_inactive(true).min_size(egui::vec2(37.0, 0.0));
        // The last operation cannot be switched off.
        if ui.add(button).on_hover_text(name).clicked() && ops.toggled(op) != Ops::NONE {
            *ops = ops.toggled(op);
        }
    }
}
