//! The small pieces from which every panel and dialog is built.

mod form;
mod sentence;

pub use form::{choice, field, limit, number};
pub use sentence::{SentenceLabel, take_pointed_name};

use egui::{
    Align, Atom, Button, Color32, Context, CursorIcon, Frame, Id, Label, LayerId, Layout, Margin,
    Modal, Popup, PopupCloseBehavior, Response, RichText, Role, Sense, Slider, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use super::model::Tone;
use super::theme::{BODY, Colours, HEADING, RADIUS, SMALL, font};
use crate::engine::Weight;
use crate::text::words::capitalised;

impl Tone {
    pub fn colour(self, ui: &Ui) -> Color32 {
        let colours = Colours::of(ui);
        match self {
            Self::Plain => colours.accent,
            Self::Good => colours.good,
            Self::Warning => colours.warning,
            Self::Bad => colours.bad,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Plain => "•",
            Self::Good => "✓",
            Self::Warning => "⚠",
            Self::Bad => "✗",
        }
    }
}

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(font(BODY, Weight::Bold))
}

/// The one button of a panel or dialog that most people want.
pub fn primary(ui: &Ui, text: &str) -> Button<'static> {
    let colours = Colours::of(ui);
    Button::new(bold(text).color(colours.on_accent)).fill(colours.accent)
}

/// A small heading over a group of controls.
pub fn section(ui: &mut Ui, title: &str) -> Response {
    ui.add_space(8.0);
    ui.label(RichText::new(title).font(font(SMALL, Weight::Bold)).weak())
}

/// Quiet text that says what to do next.
pub fn hint(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).weak()).wrap())
}

/// A tinted box as wide as the panel.
pub fn card<T>(ui: &mut Ui, tone: Tone, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(Colours::of(ui).wash(tone.colour(ui))).corner_radius(RADIUS);
    let filled = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui)
    };
    frame.inner_margin(Margin::symmetric(10, 8)).show(ui, filled).inner
}

/// A sentence in a card, after its tone's sign.
pub fn notice(ui: &mut Ui, tone: Tone, text: &str) -> Response {
    notice_with(ui, tone, Label::new(text).wrap())
}

pub fn notice_with(ui: &mut Ui, tone: Tone, text: impl egui::Widget) -> Response {
    card(ui, tone, |ui| {
        let row = ui.horizontal_top(|ui| {
            ui.label(bold(tone.sign()).color(tone.colour(ui)));
            ui.add(text)
        });
        row.inner
    })
}

/// A card with a large heading, which screen readers speak when it changes, and one line under it.
pub fn headed_card(ui: &mut Ui, tone: Tone, heading: &str, detail: &str) {
    card(ui, tone, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            let colour = tone.colour(ui);
            let large = |text| RichText::new(text).font(font(HEADING, Weight::Bold)).color(colour);
            ui.add_sized([18.0, 24.0], Label::new(large(tone.sign())));
            announce(&ui.add(Label::new(large(heading)).truncate()));
        });
        ui.add(Label::new(detail).truncate());
    });
}

/// A row of choices, of which one is on. True when the choice has changed.
pub fn segmented<T: PartialEq, S: Into<String>>(
    ui: &mut Ui,
    value: &mut T,
    choices: impl IntoIterator<Item = (T, S)>,
) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let mut changed = false;
        for (choice, name) in choices {
            let button = Button::selectable(*value == choice, name.into());
            if ui.add(button.frame_when_inactive(true)).clicked() && *value != choice {
                (*value, changed) = (choice, true);
            }
        }
        changed
    });
    row.inner
}

/// A dialog over the dimmed window. True when Escape, or `ui.close()` inside it, dismisses it.
pub fn dialog(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = Frame::window(&ctx.global_style()).inner_margin(18);
    let shown = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 64.0).max(0.0));
        ui.heading(title);
        ui.add_space(6.0);
        contents(ui);
    });
    keep_above_parent(ctx, shown.response.layer_id);
    // A stray click beside a dialog must not throw away what was set in it.
    !shown.backdrop_response.clicked() && shown.should_close()
}

/// The click that opens a second dialog raises the first too, which could then hide it.
fn keep_above_parent(ctx: &Context, dialog: LayerId) {
    let pass = ctx.cumulative_pass_nr();
    let key = Id::unique("dialog pass");
    let last_shown =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Option<u64>>(key).replace(pass));
    if last_shown == Some(pass) {
        ctx.move_to_top(dialog);
    }
}

/// The buttons at the foot of a dialog, from the right: the primary one first.
pub fn button_row<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
}

/// A small, quiet button that shows a sign. Give it an accessible name.
pub fn icon(sign: &str) -> Button<'static> {
    centred(sign, vec2(28.0, 26.0)).frame_when_inactive(false)
}

/// An `icon` with its name, which is also its tooltip. True when clicked.
pub fn icon_button(ui: &mut Ui, sign: &str, name: &str, is_enabled: bool) -> bool {
    ui.add_enabled(is_enabled, icon(sign)).accessible_name(name).on_hover_text(name).clicked()
}

/// Buttons and a slider that move `at` between 0 and `last`. True when they did.
pub fn stepper(ui: &mut Ui, noun: &str, at: &mut usize, last: usize) -> bool {
    let before = *at;
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        *at -= usize::from(icon_button(ui, "←", &format!("Previous {noun}"), *at > 0));
        *at += usize::from(icon_button(ui, "→", &format!("Next {noun}"), *at < last));
        ui.add_space(6.0);
        ui.spacing_mut().slider_width = (ui.available_width() - 4.0).max(20.0);
        ui.add(Slider::new(at, 0..=last).show_value(false)).accessible_name(capitalised(noun));
    };
    ui.horizontal(row);
    *at != before
}

/// A box as wide as the panel that acts as one button, called `name`.
pub fn tile(ui: &mut Ui, name: &str, is_chosen: bool, contents: impl FnOnce(&mut Ui)) -> Response {
    let shown = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let (colours, response) = (Colours::of(ui), ui.response());
        let is_lit = is_chosen || response.hovered() || response.has_focus();
        let frame = Frame::new()
            .fill(if is_chosen { colours.wash(colours.accent) } else { colours.sheet })
            .stroke((1.0, if is_lit { colours.accent } else { colours.border }))
            .corner_radius(RADIUS)
            .inner_margin(Margin::symmetric(10, 6));
        frame.show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 2.0;
            contents(ui);
        });
    });
    let response = shown.response.on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}

/// A menu that stays open while the settings in it are changed.
pub fn popover(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) -> Response {
    let response = ui.button(format!("{label} ▾")).accessible_name(label);
    let popup = Popup::from_toggle_button_response(&response).gap(4.0);
    popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(440.0);
        contents(ui);
    });
    response
}

/// Whether a dialog lies over the window, and so has the keyboard.
pub fn is_covered(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some())
        || ctx.data(|data| data.get_temp(Id::unique("covered")) == Some(true))
}

/// Says that a dialog is about to be shown. egui learns of it only a frame later.
pub fn set_covered(ctx: &Context, is_covered: bool) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("covered"), is_covered));
}

/// A tile with a name and a line about it. True when clicked.
pub fn choice_tile(ui: &mut Ui, name: &str, detail: &str) -> bool {
    let contents = |ui: &mut Ui| {
        ui.label(bold(name));
        hint(ui, detail);
    };
    tile(ui, &format!("{name}: {detail}"), false, contents).clicked()
}

/// A button of at least this size, with its text in the middle.
pub fn centred(text: &str, size: Vec2) -> Button<'static> {
    Button::new((Atom::grow(), text.to_owned(), Atom::grow())).gap(0.0).min_size(size)
}

/// Has screen readers speak a label whenever it changes.
pub fn announce(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
}

/// The foot of a dialog that has nothing to confirm.
pub fn close_button(ui: &mut Ui, name: &str) {
    if button_row(ui, |ui| ui.button(name).clicked()) {
        ui.close();
    }
}

/// Closes the menu that `ui` is in, if any. A click does so by itself, but a key does not.
pub fn close_menu(ui: &Ui) {
    if egui::containers::menu::is_in_menu(ui) {
        ui.close();
    }
}

/// Spaces the lines of a menu, and lets it widen when they change.
pub fn dress_menu(ui: &mut Ui) {
    ui.set_min_width(220.0);
    let style = ui.style_mut();
    style.wrap_mode = Some(egui::TextWrapMode::Extend);
    style.spacing.item_spacing.y = 1.0;
    style.spacing.button_padding.x = 8.0;
}
