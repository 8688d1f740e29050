//! Finds a command by a few of its words.

use egui::{Button, Context, Event, Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};

use super::table::rows;
use super::{Controls, MENUS};
use crate::studio::model::{Action, AppState, Command};
use crate::studio::widgets::{dialog, hint, is_covered};

const LIST_HEIGHT: f32 = 320.0;

struct Match {
    action: Action,
    name: String,
    hint: &'static str,
}

#[derive(Default)]
pub struct Palette {
    typed: String,
    chosen: usize,
    /// Keys that came before the field could take them.
    early: Vec<Event>,
    has_focus: bool,
}

impl Palette {
    /// A palette, if its shortcut is among this frame's keys. It takes the keys after that.
    pub fn summoned(ctx: &Context) -> Option<Self> {
        let summons = |event: &Event| Action::of_event(event) == Some(Action::Palette);
        let from = ctx.input(|input| input.events.iter().position(summons));
        let mut palette = Self::default();
        palette.take_keys(ctx, from.filter(|_| !is_covered(ctx))?);
        Some(palette)
    }

    /// Keeps keys from the board and the shortcuts, until the field has the focus.
    pub fn take_keys(&mut self, ctx: &Context, from: usize) {
        let is_key = |event: &mut Event| {
            matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_))
        };
        if self.has_focus {
            ctx.input_mut(|input| {
                input.events.splice(..0, self.early.drain(..));
            });
        } else {
            ctx.input_mut(|input| self.early.extend(input.events.extract_if(from.., is_key)));
        }
    }

    /// True once the dialog is closed.
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) -> bool {
        let mut picked = None;
        let dismissed = dialog(ctx, "Find a command", 460.0, |ui| {
            let pressed =
                |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
            let field = TextEdit::singleline(&mut self.typed).hint_text("repair, link, dark…");
            let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name("Command");
            self.has_focus = field.has_focus() && ui.is_visible() && !ui.is_sizing_pass();
            field.request_focus();
            if !self.early.is_empty() {
                ctx.request_repaint();
            }
            let found = commands(&self.typed.trim().to_lowercase(), ctx, &controls.now);
            let moved = if field.changed() { 0 } else { (self.chosen + down).saturating_sub(up) };
            let before =
                std::mem::replace(&mut self.chosen, moved.min(found.len().saturating_sub(1)));
            let list =
                ScrollArea::vertical().min_scrolled_height(LIST_HEIGHT).max_height(LIST_HEIGHT);
            picked = list.auto_shrink(false).show(ui, |ui| self.list(ui, &found, before)).inner;
            match found.get(self.chosen) {
                Some(chosen) => {
                    hint(ui, chosen.hint);
                    picked = picked.or((enter > 0).then_some(chosen.action));
                }
                None => {
                    hint(ui, "No command that can be given now has those words.");
                }
            }
        });
        controls.queue.extend(picked.map(Command::Do));
        dismissed || picked.is_some()
    }

    fn list(&self, ui: &mut Ui, found: &[Match], before: usize) -> Option<Action> {
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut clicked = None;
        for (index, Match { action, name, .. }) in found.iter().enumerate() {
            let row = Button::selectable(index == self.chosen, name)
                .shortcut_text(action.shortcut(ui.ctx()).unwrap_or_default())
                .truncate()
                .min_size(vec2(ui.available_width(), 26.0));
            let row = ui.add(row).accessible_name(name);
            if index == self.chosen && index != before {
                row.scroll_to_me(None);
            }
            if row.clicked() {
                clicked = Some(*action);
            }
        }
        clicked
    }
}

/// Both are in lower case.
fn has_words(text: &str, typed: &str) -> bool {
    typed.split_whitespace().all(|word| text.contains(word))
}

/// The commands that have every typed word: first those with the words in their names.
fn commands(typed: &str, ctx: &Context, now: &AppState) -> Vec<Match> {
    let mut ranked = Vec::new();
    for row in rows().filter(|row| row.action != Action::Palette) {
        let Some(status) = row.action.status(ctx, now).filter(|status| status.is_enabled) else {
            continue;
        };
        let name = status.name.to_lowercase();
        let all =
            [&name, row.name, status.hint, submenu_of(row.action).unwrap_or_default()].join(" ");
        let fits = [
            name == typed,
            name.starts_with(typed),
            has_words(&name, typed),
            has_words(&all.to_lowercase(), typed),
        ];
        if let Some(rank) = fits.iter().position(|&fits| fits) {
            ranked.push((rank, Match { action: row.action, name: status.name, hint: status.hint }));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, found)| found).collect()
}

fn submenu_of(action: Action) -> Option<&'static str> {
    let mut groups = MENUS.iter().flat_map(|menu| menu.groups);
    groups.find(|group| group.rows.iter().any(|row| row.action == action))?.title
}
