//! The bars above and below the board: its name, the pens, and the tasks.

use egui::{Align, Label, Layout, RichText, Ui};

use super::palette::palette;
use crate::engine::{Puzzle, Setting, Symmetry, Task, Transform, Weight};
use crate::recipe::options::{OPTIONS, OptionSpec, Value};
use crate::studio::actions::Controls;
use crate::studio::model::{Action, Command, Pen, ZoomStep};
use crate::studio::panels::summary;
use crate::studio::theme::font;
use crate::studio::widgets::{Icon, chip, drop_down, menu_heading, segments};

pub fn title_bar(ui: &mut Ui, puzzle: &Puzzle, is_zoomed: bool, controls: &mut Controls) {
    let document = controls.now.document;
    let Some(entry) = document.entry() else { return };
    let [title, sort] = summary::name(document.selection().current, entry);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            controls.with_icon(ui, Action::Limits, Icon::SlidersHorizontal, false);
            if is_zoomed || puzzle.size() > 9 {
                ui.spacing_mut().item_spacing.x = 0.0;
                controls.icon(ui, Action::Zoom(ZoomStep::In), Icon::ZoomIn);
                controls.icon(ui, Action::Zoom(ZoomStep::Out), Icon::ZoomOut);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 10.0;
                let name = RichText::new(&title).font(font(15.0, Weight::Bold));
                ui.add(Label::new(name).truncate());
                if ui.available_width() > 30.0 {
                    ui.add(Label::new(RichText::new(sort).weak()).truncate());
                }
            });
        });
    });
    limits_in_force(ui, puzzle, controls);
}

/// A limit hides clues and stops tasks, so each is in sight. The symmetry shows on its own menu.
fn limits_in_force(ui: &mut Ui, puzzle: &Puzzle, controls: &mut Controls) {
    let options = &controls.now.view.options;
    let is_in_force = |spec: &&OptionSpec| {
        spec.setting != Setting::Symmetry
            && puzzle.kind.reads(spec.setting)
            && (spec.get)(options) != spec.usual()
    };
    let limits = Vec::from_iter(OPTIONS.iter().filter(is_in_force));
    ui.push_id("limits", |ui| {
        if limits.is_empty() {
            return;
        }
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal_wrapped(|ui| {
            for spec in limits {
                let label =
                    if spec.setting == Setting::Difficulty { "Wanted grade" } else { spec.label };
                let words = match (spec.get)(options) {
                    Value::On => label.into(),
                    value => format!("{label}: {value}"),
                };
                if chip(ui, &words, &format!("Lift the limit {words}")) {
                    let mut lifted = options.clone();
                    (spec.set)(&mut lifted, spec.usual());
                    controls.queue.push(Command::SetOptions(lifted));
                }
            }
        });
    });
}

pub fn tool_bar(ui: &mut Ui, controls: &mut Controls) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        segments(ui, |ui| {
            for (pen, name) in
                [(Pen::Clues, "Clues"), (Pen::Digits, "Digits"), (Pen::Regions, "Regions")]
            {
                controls.segment(ui, Action::Pen(pen), name);
            }
        });
        palette(ui, controls);
        symmetry_menu(ui, controls);
        controls.named(ui, Action::ShowDigits, "Answer");
        controls.button(ui, Action::HideSigns);
    });
}

fn symmetry_menu(ui: &mut Ui, controls: &mut Controls) {
    let symmetry = controls.now.view.options.symmetry;
    let name = match symmetry {
        Symmetry::None => "Symmetry",
        Symmetry::HalfTurn | Symmetry::QuarterTurn => Action::Symmetry(symmetry).name(),
        Symmetry::Mirror => "Mirror |",
        Symmetry::MirrorTopBottom => "Mirror —",
        Symmetry::MirrorBackslash => "Mirror \\",
        Symmetry::MirrorSlash => "Mirror /",
    };
    let items = |ui: &mut Ui| {
        for symmetry in Symmetry::ALL {
            controls.item(ui, Action::Symmetry(symmetry));
        }
    };
    drop_down(ui, name, symmetry != Symmetry::None, items)
        .on_hover_text("Drawing and tasks keep this symmetry");
}

const MORE: [(&str, &[Action]); 5] = [
    ("Make it unique", &[Action::Run(Task::Fill), Action::Run(Task::Theme)]),
    (
        "Take away what is spare",
        &[
            Action::Run(Task::Tighten),
            Action::Run(Task::FewestSigns),
            Action::Run(Task::FewestClues),
        ],
    ),
    (
        "Change this board",
        &[
            Action::Run(Task::CompleteAnswer),
            Action::Run(Task::RandomiseAnswer),
            Action::Run(Task::RandomiseClues),
            Action::Run(Task::RandomiseBoth),
            Action::ClearDigits,
        ],
    ),
    ("Turn it", &[Action::Turn(Transform::QuarterTurn), Action::Turn(Transform::MirrorLeftRight)]),
    ("On a new board", &[Action::Run(Task::Make)]),
];

/// Randomise, see why and repair, with the one that the board calls for standing out. The other
/// tasks are in More, and the usual two of them also beside it as far as there is room.
pub fn task_bar(ui: &mut Ui, next_step: Option<Action>, controls: &mut Controls) {
    const BESIDE_MORE: [(Task, f32); 2] = [(Task::Tighten, 72.0), (Task::Fill, 128.0)];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for (action, icon) in [
            (Action::Randomise, Icon::Dices),
            (Action::SeeWhy, Icon::Lightbulb),
            (Action::Run(Task::Repair), Icon::Wrench),
        ] {
            controls.with_icon(ui, action, icon, next_step == Some(action));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            drop_down(ui, "More", false, |ui| {
                for (title, actions) in MORE {
                    menu_heading(ui, title);
                    for &action in actions {
                        controls.item(ui, action);
                    }
                }
            });
            for (task, width) in BESIDE_MORE {
                if ui.available_width() >= width {
                    controls.button(ui, Action::Run(task));
                }
            }
        });
    });
}
