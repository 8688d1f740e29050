//! The small pieces from which every panel and dialog is built.

mod buttons;
mod choices;
mod form;
mod menus;
mod sentence;

pub use buttons::{centred, chip, glyph, icon, icon_button, primary, with_icon};
pub use choices::{Segment, Switch, TabLabel, segmented, segments, tab_row, tabs};
pub use form::{choice, complain, field, limit, line, lines, number};
pub use lucide_icons::Icon;
pub use menus::{close_menu, dress_menu, drop_down, menu_heading, popover};
pub use sentence::{SentenceLabel, take_pointed_name};

use egui::{
    Align, AsIdSalt, Color32, Context, CursorIcon, Frame, Id, Label, LayerId, Layout, Margin,
    Modal, ProgressBar, Response, RichText, Role, Sense, Slider, Ui, UiBuilder, WidgetInfo,
};

use super::job::Progress;
use super::model::Tone;
use super::theme::{BODY, Colours, HEADING, RADIUS, SMALL, font, icon_font};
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

    /// In its colour. Screen readers pass over it, as the words beside it say as much.
    pub fn icon(self, ui: &mut Ui, size: f32) {
        let icon = match self {
            Self::Plain => Icon::Info,
            Self::Good => Icon::CircleCheck,
            Self::Warning => Icon::TriangleAlert,
            Self::Bad => Icon::CircleX,
        };
        let label = ui.label(glyph(icon).font(icon_font(size)).color(self.colour(ui)));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_hidden());
    }

    /// A short line in the tone's colour, after its icon.
    pub fn line(self, ui: &mut Ui, text: &str) {
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.horizontal(|ui| {
                self.icon(ui, SMALL);
                ui.add(Label::new(RichText::new(text).small().color(self.colour(ui))).truncate());
            });
        });
    }
}

pub fn bold(text: impl Into<String>) -> RichText {
    RichText::new(text).font(font(BODY, Weight::Bold))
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

/// A sentence in a card, after its tone's icon.
pub fn notice(ui: &mut Ui, tone: Tone, text: &str) -> Response {
    notice_with(ui, tone, Label::new(text).wrap())
}

pub fn notice_with(ui: &mut Ui, tone: Tone, text: impl egui::Widget) -> Response {
    card(ui, tone, |ui| {
        let row = ui.horizontal_top(|ui| {
            tone.icon(ui, 15.0);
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
            tone.icon(ui, HEADING + 1.0);
            announce(&ui.add(Label::new(large(heading)).truncate()));
        });
        ui.add(Label::new(detail).truncate());
    });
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

/// Gives a dialog's usual control the focus unless another has it, so that Enter goes there.
pub fn focus_by_default(control: &Response) {
    if control.ctx.memory(|memory| memory.focused().is_none()) {
        control.request_focus();
    }
}

/// The buttons at the foot of a dialog, from the right: the primary one first.
pub fn button_row<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
}

/// Buttons and a slider that move `at` between 0 and `last`.
pub fn stepper(ui: &mut Ui, noun: &str, at: &mut usize, last: usize) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if icon_button(ui, Icon::ChevronLeft, &format!("Previous {noun}"), *at > 0) {
            *at -= 1;
        }
        if icon_button(ui, Icon::ChevronRight, &format!("Next {noun}"), *at < last) {
            *at += 1;
        }
        ui.add_space(6.0);
        ui.spacing_mut().slider_width = (ui.available_width() - 4.0).max(20.0);
        ui.add(Slider::new(at, 0..=last).show_value(false)).accessible_name(capitalised(noun));
    });
}

pub fn progress_bar(ui: &mut Ui, doing: &str, progress: Progress) {
    let text = match progress {
        Progress { total: 0, .. } => format!("{doing}…"),
        Progress { done, total } => format!("{doing}: {done} of {total}"),
    };
    ui.add(ProgressBar::new(progress.fraction()).text(text));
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

/// Gives the controls ids that follow from `name` alone. Other ids go by the order of drawing, so a
/// click or the focus passes to a neighbour when a job's news adds a control before them.
pub fn with_fixed_ids<T>(
    ui: &mut Ui,
    name: impl AsIdSalt,
    controls: impl FnOnce(&mut Ui) -> T,
) -> T {
    ui.scope_builder(UiBuilder::new().scope_id(ui.scope_id().with(name)), controls).inner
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
