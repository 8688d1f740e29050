//! The controls for `Options`, built from their declarations.

use egui::{Button, CollapsingHeader, Grid, TextEdit, Ui};

use crate::engine::{
    FurtherType, Grade, Kind, Mixture, Ops, Options, Setting, Symmetry, Technique,
};
use crate::recipe::options::{Domain, OPTIONS, OptionSpec, Value};
use crate::studio::model::Action;
use crate::studio::model::Tone;
use crate::studio::widgets::{choice, field, limit, notice, popover};
use crate::text::labels;
use crate::text::words::{capitalised, count, sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fields {
    All,
    /// For work on a board that exists: no size, and no exact grade.
    ForBoard,
}

pub fn options_form(ui: &mut Ui, kind: Kind, options: &mut Options, fields: Fields) {
    if fields == Fields::All {
        variants(ui, kind, options);
        options.fit_size(kind);
        let sizes = kind.sizes_for(options).iter().map(|&size| (size, sides(size)));
        choice(ui, "Size", &mut options.size, sizes);
    }
    for spec in OPTIONS {
        let is_shown = match spec.setting {
            Setting::Difficulty | Setting::Needs => fields == Fields::All,
            Setting::MinGivens | Setting::Table => {
                fields == Fields::All && kind.reads(spec.setting)
            }
            Setting::AllMarked => {
                let has_marks = options.clues.all_marked() != options.clues;
                options.all_marked &= has_marks;
                has_marks && kind.reads(Setting::AllMarked)
            }
            Setting::Ceiling => fields == Fields::ForBoard || options.difficulty.is_none(),
            setting => kind.reads(setting) && !Setting::RULES.contains(&setting),
        };
        if is_shown {
            option_control(ui, kind, spec, spec.label, options);
        }
    }
}

/// The rules of a new board, folded away until they are wanted.
pub fn variants(ui: &mut Ui, kind: Kind, options: &mut Options) {
    let specs = Setting::RULES.into_iter().filter(|&it| kind.reads(it)).map(OptionSpec::of);
    if specs.clone().next().is_some() {
        let is_used = specs.clone().any(|spec| (spec.get)(options) != spec.usual());
        CollapsingHeader::new("Variants").default_open(is_used).show(ui, |ui| {
            for spec in specs {
                option_control(ui, kind, spec, spec.label, options);
            }
        });
    }
}

pub fn option_control(
    ui: &mut Ui,
    kind: Kind,
    spec: &OptionSpec,
    label: &str,
    options: &mut Options,
) {
    let mut value = (spec.get)(options);
    match spec.domain {
        Domain::Switch => {
            let mut is_on = value == Value::On;
            ui.checkbox(&mut is_on, label).on_hover_text(spec.help);
            value = Value::switch(is_on);
        }
        Domain::Keys(keys) => {
            let name = |key: &str| match Grade::from_key(key) {
                Some(Grade::Guess) => "Uniqueness alone".into(),
                _ if spec.setting == Setting::Symmetry
                    && let Some(&it) = Symmetry::ALL[1..].iter().find(|it| it.key() == key) =>
                {
                    Action::Symmetry(it).name().into()
                }
                _ => capitalised(&key.replace('-', " ")),
            };
            let any = (spec.usual() == Value::Unset).then(|| (Value::Unset, "Any".into()));
            let mut keys = Vec::from_iter(keys().into_iter().map(|it| (Value::Key(it), name(it))));
            if spec.setting == Setting::Needs {
                let named =
                    |&it: &Technique| (Value::Key(it.key()), capitalised(labels::technique(it)));
                let own = Technique::ALL.iter().filter(|it| kind.techniques.contains(it));
                keys = own.map(named).collect();
            }
            choice(ui, label, &mut value, any.into_iter().chain(keys));
        }
        Domain::Cells => {
            let is_allowed = |(cells, _): &(Value, String)| {
                let mut tried = Options::new(kind.usual_size);
                (spec.set)(&mut tried, cells.clone());
                kind.validate(&tried).is_ok()
            };
            let all = (1..=16).map(|cells| (Value::Number(cells as u64), count(cells, "cell")));
            choice(ui, label, &mut value, all.filter(is_allowed));
        }
        Domain::Limit { least, start, checkbox } => {
            let mut most = value.number();
            limit(ui, label, checkbox, &mut most, start(kind, options.size), least..=u64::MAX);
            value = most.map_or(Value::Unset, Value::Number);
        }
        Domain::Numbers(_) => list(ui, spec, label, &mut value),
        Domain::Clues => {
            let mut mixture = value.mixture();
            field(ui, label, |ui, _| clue_types(ui, kind, &mut mixture, options.size));
            value = Value::clues(mixture);
        }
        Domain::Ops => {
            if let Value::Ops(ops) = &mut value {
                field(ui, label, |ui, _| operations(ui, ops));
            }
        }
    }
    (spec.set)(options, value);
}

/// A button that names the types chosen, and opens a list of all that suit the genre.
fn clue_types(ui: &mut Ui, kind: Kind, mixture: &mut Mixture, size: usize) {
    let name = |key: &str| FurtherType::by_key(key).map_or("Windoku", |it| it.name);
    let chosen = match mixture.keys()[..] {
        [] => "Choose types…".into(),
        [only] => name(only).into(),
        ref several => count(several.len(), "type"),
    };
    popover(ui, &chosen, !mixture.is_empty(), |ui| {
        let mut keys = mixture.keys();
        let suits = |key: &&str| {
            let clues = Mixture::of(&[key]);
            keys.contains(key) || kind.validate(&Options { clues, ..Options::new(size) }).is_ok()
        };
        let offered = Vec::from_iter(Mixture::all_keys().filter(suits));
        Grid::new("types").show(ui, |ui| {
            for row in offered.chunks(3) {
                for &key in row {
                    let mut is_on = keys.contains(&key);
                    ui.checkbox(&mut is_on, name(key));
                    keys.retain(|&other| other != key);
                    keys.extend(is_on.then_some(key));
                }
                ui.end_row();
            }
        });
        *mixture = Mixture::of(&keys);
    });
}

fn operations(ui: &mut Ui, ops: &mut Ops) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for op in Ops::SIGNED.iter() {
        let button = Button::selectable(ops.contains(op), op.sign());
        let button = button.frame_when_inactive(true).min_size(egui::vec2(28.0, 0.0));
        // The last operation cannot be switched off.
        if ui.add(button).on_hover_text(labels::operation(op)).clicked()
            && ops.toggled(op) != Ops::NONE
        {
            *ops = ops.toggled(op);
        }
    }
}

/// The text is kept as typed for as long as it means the value, or means nothing yet.
fn list(ui: &mut Ui, spec: &OptionSpec, label: &str, value: &mut Value) {
    let id = ui.make_persistent_id(spec.flag);
    let kept: Option<(String, Value)> = ui.data(|data| data.get_temp(id));
    let mut typed =
        kept.filter(|(_, meant)| meant == value).map_or(value.to_string(), |(typed, _)| typed);
    field(ui, label, |ui, name| {
        let example = if spec.setting == Setting::Digits { "such as 0..5" } else { "any" };
        let edit = TextEdit::singleline(&mut typed).hint_text(example).desired_width(152.0);
        ui.add(edit).labelled_by(name).on_hover_text(spec.help);
    });
    match spec.domain.read_numbers(&typed) {
        Ok(read) => *value = read,
        Err(why) => {
            notice(ui, Tone::Warning, &format!("{}.", capitalised(&why)));
        }
    }
    ui.data_mut(|data| data.insert_temp(id, (typed, value.clone())));
}
