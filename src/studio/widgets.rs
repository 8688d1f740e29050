//! The small pieces from which every panel and dialog is built.

use egui::{
    Align, Button, Color32, Context, Frame, Id, Label, Layout, Margin, Modal, Response, RichText,
    Ui,
};

use super::theme::{BODY, Colours, RADIUS, SMALL, font};
use crate::scene::Weight;

/// How a piece of news should be taken. Each has a sign, so that colour never says it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
    Bad,
}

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
    card(ui, tone, |ui| {
        let row = ui.horizontal_top(|ui| {
            ui.label(bold(tone.sign()).color(tone.colour(ui)));
            ui.add(Label::new(text).wrap())
        });
        row.inner
    })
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
    // A stray click beside a dialog must not throw away what was set in it.
    !shown.backdrop_response.clicked() && shown.should_close()
}

/// The buttons at the foot of a dialog, from the right: the primary one first.
pub fn button_row<T>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(10.0);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), buttons).inner).inner
}
