//! Controls that open something. They are flat, with a chevron.

use egui::containers::menu::{MenuButton, is_in_menu};
use egui::{Button, Popup, PopupCloseBehavior, Response, RichText, TextWrapMode, Ui};

use super::{Icon, glyph};
use crate::engine::Weight;
use crate::studio::theme::{BODY, Colours, SMALL, font, icon_font};

/// It is tinted while something that was chosen in it `is_in_force`.
fn opener(ui: &Ui, label: &str, is_in_force: bool) -> Button<'static> {
    let chevron = glyph(Icon::ChevronDown).font(icon_font(BODY)).color(Colours::of(ui).weak);
    let button = Button::new((label.to_owned(), chevron)).gap(3.0);
    if is_in_force {
        button.fill(ui.visuals().selection.bg_fill).stroke((1.0, ui.visuals().selection.bg_fill))
    } else {
        button.frame_when_inactive(false)
    }
}

pub fn drop_down(
    ui: &mut Ui,
    label: &str,
    is_in_force: bool,
    items: impl FnOnce(&mut Ui),
) -> Response {
    let (response, _) = MenuButton::from_button(opener(ui, label, is_in_force)).ui(ui, |ui| {
        dress_menu(ui);
        items(ui);
    });
    response.accessible_name(label)
}

/// A menu that stays open while the settings in it are changed.
pub fn popover(
    ui: &mut Ui,
    label: &str,
    is_in_force: bool,
    contents: impl FnOnce(&mut Ui),
) -> Response {
    let response = ui.add(opener(ui, label, is_in_force)).accessible_name(label);
    let popup = Popup::from_toggle_button_response(&response).gap(4.0);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(440.0);
        contents(ui);
    });
    response
}

/// Names a group of a menu's lines.
pub fn menu_heading(ui: &mut Ui, title: &str) {
    ui.add_space(5.0);
    ui.horizontal(|ui| {
        ui.add_space(ui.spacing().button_padding.x);
        ui.label(RichText::new(title).font(font(SMALL, Weight::Bold)).weak());
    });
}

/// Closes the menu that `ui` is in, if any. A click does so by itself, but a key does not.
pub fn close_menu(ui: &Ui) {
    if is_in_menu(ui) {
        ui.close();
    }
}

/// Spaces the lines of a menu, and lets it widen when they change.
pub fn dress_menu(ui: &mut Ui) {
    ui.set_min_width(220.0);
    let style = ui.style_mut();
    style.wrap_mode = Some(TextWrapMode::Extend);
    style.spacing.item_spacing.y = 1.0;
    style.spacing.interact_size.y = 24.0;
    style.spacing.button_padding.x = 8.0;
}
