//! Makes controls for actions, each with its tooltip and enabled when it can act.

use egui::{Button, Context, Event, Key, Response, RichText, Ui, Widget};

use super::Status;
use crate::files::formats::TextFormat;
use crate::studio::model::{Action, AppState, Command, Queue};
use crate::studio::widgets::{self, Icon, Segment, Switch, close_menu, glyph, is_covered};

pub struct Controls<'a, 'q> {
    pub now: AppState<'a>,
    pub queue: &'q mut Queue,
}

impl Controls<'_, '_> {
    pub fn add<W: Widget>(
        &mut self,
        ui: &mut Ui,
        action: Action,
        make: impl FnOnce(&Ui, &Status) -> W,
    ) -> Option<Response> {
        let status = action.status(ui.ctx(), &self.now)?;
        let tip = match action.shortcut(ui.ctx()) {
            Some(keys) => format!("{} ({keys})", status.hint.trim_end_matches('.')),
            None => status.hint.into(),
        };
        let response = ui.add_enabled(status.is_enabled, make(ui, &status));
        if response.clicked() {
            self.queue.push(Command::Do(action));
            close_menu(ui);
        }
        Some(response.on_hover_text(&tip).on_disabled_hover_text(tip))
    }

    /// A switch if the action is on or off, and otherwise a button.
    pub fn button(&mut self, ui: &mut Ui, action: Action) {
        if let Some(status) = action.status(ui.ctx(), &self.now) {
            self.named(ui, action, &status.name);
        }
    }

    /// The same under another name.
    pub fn named(&mut self, ui: &mut Ui, action: Action, name: &str) {
        let is_on = action.status(ui.ctx(), &self.now).and_then(|status| status.is_on);
        match is_on.filter(|_| !matches!(action, Action::Tab(_))) {
            Some(is_on) => self.add(ui, action, |_, _| Switch { name: name.into(), is_on }),
            None => self.add(ui, action, |_, _| Button::new(name)),
        };
    }

    /// For a control whose words would be read out with its icon, or that has no words.
    pub fn add_as<W: Widget>(
        &mut self,
        ui: &mut Ui,
        action: Action,
        name: &str,
        make: impl FnOnce(&Ui, &Status) -> W,
    ) -> Option<Response> {
        Some(self.add(ui, action, make)?.accessible_name(name))
    }

    pub fn with_icon(&mut self, ui: &mut Ui, action: Action, icon: Icon, is_primary: bool) {
        let name = action.name();
        self.add_as(ui, action, name, |ui, _| widgets::with_icon(ui, icon, name, is_primary));
    }

    /// One of several choices, inside `widgets::segments`.
    pub fn segment(&mut self, ui: &mut Ui, action: Action, name: &str) {
        self.add(ui, action, |_, status| Segment {
            name: name.into(),
            is_on: status.is_on == Some(true),
        });
    }

    /// A button that shows an icon alone, and is read out by its name.
    pub fn icon(&mut self, ui: &mut Ui, action: Action, icon: Icon) {
        self.add_as(ui, action, action.name(), |_, _| widgets::icon(icon));
    }

    /// A line of a menu.
    pub fn item(&mut self, ui: &mut Ui, action: Action) {
        let Some(Status { name, is_on, .. }) = action.status(ui.ctx(), &self.now) else { return };
        let keys = RichText::new(action.shortcut(ui.ctx()).unwrap_or_default()).weak();
        let tick = if is_on == Some(true) { glyph(Icon::Check) } else { RichText::new("") };
        self.add_as(ui, action, &name, |_, _| Button::new(name.clone()).right_text((tick, keys)));
    }

    /// Gives the actions whose keys were pressed.
    pub fn shortcuts(&mut self, ctx: &Context) {
        let is_typing = ctx.text_edit_focused();
        let is_free = !is_covered(ctx);
        let pressed = |event: &Event| match *event {
            Event::Copy if !is_typing => Some(Action::Copy(TextFormat::Text)),
            Event::Key { key, modifiers, .. } => {
                // A text field keeps its letters, and its own ways to edit them.
                let edits_text =
                    !modifiers.command || matches!(key, Key::A | Key::Z | Key::Y | Key::Delete);
                // In a test-solve, Ctrl and a number write a centre mark.
                let marks = self.now.is_solving() && self.now.cursor.is_some();
                let is_taken = |action: &Action| {
                    (is_typing && edits_text) || (marks && matches!(action, Action::Tab(_)))
                };
                Action::of_event(event).filter(|action| !is_taken(action))
            }
            _ => None,
        };
        let actions: Vec<Action> =
            ctx.input(|input| input.events.iter().filter_map(pressed).collect());
        self.queue.extend(actions.into_iter().filter(|_| is_free).map(Command::Do));
    }
}
