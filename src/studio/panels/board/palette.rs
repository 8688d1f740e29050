//! The palette of further clues, beside the pens.

use egui::{Button, Grid, Rect, Ui, Vec2, vec2};

use crate::engine::{FURTHER_TYPES, FurtherType, Look, Site};
use crate::studio::actions::Controls;
use crate::studio::model::Action;
use crate::studio::paint::{self, Inks};
use crate::studio::widgets::drop_down;

const SAMPLE: Vec2 = vec2(54.0, 20.0);
const BUTTON: Vec2 = vec2(186.0, 26.0);

/// Its button names the type in hand.
pub fn palette(ui: &mut Ui, controls: &mut Controls) {
    if !controls.now.shown().is_some_and(|puzzle| puzzle.takes_further_clues()) {
        return;
    }
    let in_hand = controls.now.type_in_hand();
    let name = in_hand.map_or("Other", |clue_type| clue_type.name);
    drop_down(ui, name, in_hand.is_some(), |ui| contents(ui, controls))
        .accessible_name("Other clues")
        .on_hover_text("Dots, lines, outside clues and rules of the whole board");
}

fn contents(ui: &mut Ui, controls: &mut Controls) {
    let is_offered =
        |it: &&'static FurtherType| Action::Clue(it).status(ui.ctx(), &controls.now).is_some();
    let mut types = Vec::from_iter(FURTHER_TYPES.iter().copied().filter(is_offered));
    types.sort_by_key(|clue_type| clue_type.site);
    let (rules, drawn): (Vec<_>, Vec<_>) = types.into_iter().partition(|it| it.site == Site::Whole);
    Grid::new("clues").spacing(vec2(4.0, 2.0)).show(ui, |ui| {
        let (left, right) = drawn.split_at(drawn.len().div_ceil(2));
        for (row, &first) in left.iter().enumerate() {
            button(ui, first, controls);
            if let Some(second) = right.get(row) {
                button(ui, second, controls);
            }
            ui.end_row();
        }
    });
    ui.separator();
    for rule in rules {
        controls.item(ui, Action::Clue(rule));
    }
    controls.item(ui, Action::AllowCages);
}

fn button(ui: &mut Ui, clue_type: &'static FurtherType, controls: &mut Controls) {
    let added = controls.add_as(ui, Action::Clue(clue_type), clue_type.name, |_, status| {
        Button::new(status.name.clone())
            .right_text("")
            .selected(status.is_on == Some(true))
            .min_size(BUTTON)
    });
    let Some(rect) = added.map(|it| it.rect) else { return };
    let room =
        Rect::from_center_size(rect.right_center() - vec2(SAMPLE.x / 2.0 + 4.0, 0.0), SAMPLE);
    let sample = clue_type.sample(&Look { min_line: 0.03, ..Look::default() });
    paint::scene(ui.painter(), &sample, room, &Inks::themed(ui));
}
