//! Buttons, which do something at once. They are raised and have a border, unless they are a bare icon.

use egui::{Atom, Button, IntoAtoms, RichText, Stroke, Ui, Vec2, vec2};

use super::{Icon, bold};
use crate::studio::theme::{Colours, SMALL, icon_font};

const ICON_SIZE: f32 = 15.0;

/// An icon as text, in the colour of what it stands in.
pub fn glyph(icon: Icon) -> RichText {
    RichText::new(char::from(icon)).font(icon_font(ICON_SIZE))
}

/// The one button of a panel or dialog that most people want.
pub fn primary(ui: &Ui, text: &str) -> Button<'static> {
    let colours = Colours::of(ui);
    Button::new(bold(text).color(colours.on_accent))
        .fill(colours.accent)
        .stroke((1.0, colours.accent))
}

/// Give it an accessible name, or the icon is read out too.
pub fn with_icon(ui: &Ui, icon: Icon, text: &str, is_primary: bool) -> Button<'static> {
    let colours = Colours::of(ui);
    // The words keep their weight, so that nothing beside the button moves when it becomes primary.
    let ink = if is_primary { [colours.on_accent; 2] } else { [colours.weak, colours.text] };
    let button =
        Button::new((glyph(icon).color(ink[0]), RichText::new(text).color(ink[1]))).gap(5.0);
    if is_primary { button.fill(colours.accent).stroke((1.0, colours.accent)) } else { button }
}

/// A small, quiet button. Give it an accessible name.
pub fn icon(icon: Icon) -> Button<'static> {
    centred(glyph(icon), vec2(28.0, 26.0)).frame_when_inactive(false)
}

/// An `icon` with its name, which is also its tooltip. True when clicked.
pub fn icon_button(ui: &mut Ui, shown: Icon, name: &str, is_enabled: bool) -> bool {
    ui.add_enabled(is_enabled, icon(shown)).accessible_name(name).on_hover_text(name).clicked()
}

/// A button of at least this size, with its contents in the middle.
pub fn centred(contents: impl IntoAtoms<'static>, size: Vec2) -> Button<'static> {
    Button::new((Atom::grow(), contents, Atom::grow())).gap(0.0).min_size(size)
}

/// Something that is in force, with a cross that ends it. True when clicked.
pub fn chip(ui: &mut Ui, text: &str, name: &str) -> bool {
    let colours = Colours::of(ui);
    let cross = glyph(Icon::X).font(icon_font(SMALL));
    let button = Button::new((RichText::new(text).small(), cross)).small().truncate().gap(4.0);
    let button = button.fill(colours.wash(colours.warning)).stroke(Stroke::NONE).corner_radius(10);
    ui.add(button.min_size(vec2(0.0, 20.0))).accessible_name(name).on_hover_text(name).clicked()
}
