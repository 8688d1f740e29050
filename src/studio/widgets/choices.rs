//! Controls that show a state: a switch, a row of choices and a tab. Each has a look of its own.

use egui::{
    Atom, Button, Color32, Frame, IdSalt, Response, RichText, Role, Stroke, Ui, Widget, WidgetInfo,
    lerp, pos2, vec2,
};

use crate::studio::theme::Colours;

/// Something that is on or off: a sliding knob beside its name.
pub struct Switch {
    pub name: String,
    pub is_on: bool,
}

impl Widget for Switch {
    fn ui(self, ui: &mut Ui) -> Response {
        let (Self { name, is_on }, colours) = (self, Colours::of(ui));
        let track_id = IdSalt::new("track");
        let button = Button::new((Atom::custom(track_id, vec2(24.0, 14.0)), &name)).gap(5.0);
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 4.0);
        let shown = button.frame_when_inactive(false).atom_ui(ui);
        ui.spacing_mut().button_padding.x = padding;
        if let Some(track) = shown.rect(track_id) {
            let travel = ui.ctx().animate_bool(shown.response.id, is_on);
            let off = colours.border.lerp_to_gamma(colours.weak, 0.45);
            ui.painter().rect_filled(track, 7, off.lerp_to_gamma(colours.accent, travel));
            let x = lerp(track.left() + 7.0..=track.right() - 7.0, travel);
            ui.painter().circle_filled(pos2(x, track.center().y), 5.0, colours.sheet);
        }
        let info = || WidgetInfo::selected(Role::Switch, ui.is_enabled(), is_on, &name);
        shown.response.widget_info(info);
        shown.response
    }
}

/// One of the choices inside `segments`.
pub struct Segment {
    pub name: String,
    pub is_on: bool,
}

impl Widget for Segment {
    fn ui(self, ui: &mut Ui) -> Response {
        let colours = Colours::of(ui);
        let text = RichText::new(self.name);
        let button = Button::selectable(self.is_on, text).corner_radius(4);
        ui.add(if self.is_on { button.fill(colours.raised) } else { button })
    }
}

/// The sunken track that holds choices of which one is on.
pub fn segments<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let track = Frame::new().fill(Colours::of(ui).control).corner_radius(6).inner_margin(2);
    let shown = track.show(ui, |ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.button_padding) = (vec2(1.0, 1.0), vec2(8.0, 2.0));
        spacing.interact_size.y = 22.0;
        ui.horizontal_wrapped(contents).inner
    });
    shown.inner
}

/// A row of choices, of which one is on. True when the choice has changed.
pub fn segmented<T: PartialEq, S: Into<String>>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, S)>,
) -> bool {
    segments(ui, |ui| {
        let mut changed = false;
        for (choice, name) in choices {
            let is_on = *value == choice;
            if ui.add(Segment { name: name.into(), is_on }).clicked() && !is_on {
                (*value, changed) = (choice, true);
            }
        }
        changed
    })
}

/// The name of a page, underlined while that is open.
pub struct TabLabel {
    pub name: String,
    pub is_on: bool,
}

impl Widget for TabLabel {
    fn ui(self, ui: &mut Ui) -> Response {
        let (Self { name, is_on }, colours) = (self, Colours::of(ui));
        let text = RichText::new(&name).color(if is_on { colours.text } else { colours.weak });
        let button = Button::new(text).fill(Color32::TRANSPARENT).stroke(Stroke::NONE);
        let response = ui.add(button.min_size(vec2(0.0, 30.0)));
        if is_on || response.hovered() || response.has_focus() {
            let line = response.rect.with_min_y(response.rect.bottom() - 2.0);
            let is_lit = is_on || response.has_focus();
            ui.painter().rect_filled(line, 1, if is_lit { colours.accent } else { colours.border });
        }
        response.widget_info(|| WidgetInfo::selected(Role::Tab, ui.is_enabled(), is_on, &name));
        response
    }
}

/// A row of tabs over a rule. True when another page has been opened.
pub fn tabs<T: PartialEq>(
    ui: &mut Ui,
    page: &mut T,
    all: impl IntoIterator<Item = (T, &'static str)>,
) -> bool {
    tab_row(ui, |ui| {
        let mut changed = false;
        for (each, name) in all {
            let is_on = *page == each;
            if ui.add(TabLabel { name: name.into(), is_on }).clicked() && !is_on {
                (*page, changed) = (each, true);
            }
        }
        changed
    })
}

/// Sets `TabLabel`s side by side, over a rule as wide as the panel.
pub fn tab_row<T>(ui: &mut Ui, labels: impl FnOnce(&mut Ui) -> T) -> T {
    let across = ui.available_rect_before_wrap().x_range();
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        labels(ui)
    });
    ui.painter().hline(across, row.response.rect.bottom(), (1.0, Colours::of(ui).border));
    ui.add_space(2.0);
    row.inner
}
