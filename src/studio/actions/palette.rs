//! Finds a command, or a puzzle of the bank, by a few of its words.

use egui::{Button, Context, Event, Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};

use super::table::{Row, rows};
use super::{Controls, MENUS};
use crate::studio::model::{Action, AppState, Command, Memo, Selection};
use crate::studio::widgets::{dialog, hint, is_covered};

const LIST_HEIGHT: f32 = 320.0;
/// More words narrow a longer list of puzzles.
const MOST_PUZZLES: usize = 50;

/// What a line of the list does.
#[derive(Clone, Copy)]
enum Pick {
    Action(Action),
    /// Opens the puzzle in this row of the bank.
    Puzzle(usize),
}

#[derive(Clone)]
struct Match {
    pick: Pick,
    name: String,
    hint: &'static str,
}

#[derive(Default)]
pub struct Palette {
    finds_puzzles: bool,
    /// A large bank is searched only when the words change.
    puzzles: Memo<String, Vec<Match>>,
    typed: String,
    chosen: usize,
    /// Keys that came before the field could take them.
    early: Vec<Event>,
    has_focus: bool,
}

impl Palette {
    /// The one that the action opens, if it opens one.
    pub fn of(action: Action) -> Option<Self> {
        let finds_puzzles = action == Action::FindPuzzle;
        (finds_puzzles || action == Action::Palette)
            .then(|| Self { finds_puzzles, ..Self::default() })
    }

    /// A palette, if its shortcut is among this frame's keys. It takes the keys after that.
    pub fn summoned(ctx: &Context) -> Option<Self> {
        let summons = |(place, event): (usize, &Event)| match *event {
            Event::Key { key, modifiers, pressed: true, .. } => {
                Some((place, Self::of(Action::of_key(key, modifiers)?)?))
            }
            _ => None,
        };
        let (from, mut palette) = ctx
            .input(|input| input.events.iter().enumerate().find_map(summons))
            .filter(|_| !is_covered(ctx))?;
        palette.take_keys(ctx, from);
        Some(palette)
    }

    /// Keeps keys from the board and the shortcuts, until the field has the focus.
    pub fn take_keys(&mut self, ctx: &Context, from: usize) {
        let is_key = |event: &mut Event| {
            matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_))
        };
        ctx.input_mut(|input| match self.has_focus {
            true => _ = input.events.splice(..0, self.early.drain(..)),
            false => self.early.extend(input.events.extract_if(from.., is_key)),
        });
    }

    /// True once the dialog is closed.
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) -> bool {
        let mut picked = None;
        let [title, label, example, nothing] = match self.finds_puzzles {
            true => [
                "Find a puzzle",
                "Puzzle to find",
                "a title, an author or a number",
                "No puzzle has those words.",
            ],
            false => [
                "Find a command",
                "Command",
                "repair, link, dark…",
                "No command that can be given now has those words.",
            ],
        };
        let dismissed = dialog(ctx, title, 460.0, |ui| {
            let pressed =
                |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
            let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
            let field = TextEdit::singleline(&mut self.typed).hint_text(example);
            let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(label);
            self.has_focus = field.has_focus() && ui.is_visible() && !ui.is_sizing_pass();
            field.request_focus();
            if !self.early.is_empty() {
                ctx.request_repaint();
            }
            let (typed, now) = (self.typed.trim().to_lowercase(), &controls.now);
            let found = match self.finds_puzzles {
                true => self.puzzles.get(&typed, |typed| puzzles(typed, now)).clone(),
                false => commands(&typed, ctx, now),
            };
            let moved = if field.changed() { 0 } else { (self.chosen + down).saturating_sub(up) };
            let before =
                std::mem::replace(&mut self.chosen, moved.min(found.len().saturating_sub(1)));
            let list =
                ScrollArea::vertical().min_scrolled_height(LIST_HEIGHT).max_height(LIST_HEIGHT);
            picked = list.auto_shrink(false).show(ui, |ui| self.list(ui, &found, before)).inner;
            match found.get(self.chosen) {
                Some(chosen) => {
                    hint(ui, chosen.hint);
                    picked = picked.or((enter > 0).then_some(chosen.pick));
                }
                None => _ = hint(ui, nothing),
            }
        });
        controls.queue.extend(picked.map(|pick| match pick {
            Pick::Action(action) => Command::Do(action),
            Pick::Puzzle(row) => Command::Select(Selection::only(row)),
        }));
        dismissed || picked.is_some()
    }

    fn list(&self, ui: &mut Ui, found: &[Match], before: usize) -> Option<Pick> {
        ui.spacing_mut().item_spacing.y = 1.0;
        let mut clicked = None;
        for (index, Match { pick, name, .. }) in found.iter().enumerate() {
            let keys = match pick {
                Pick::Action(action) => action.shortcut(ui.ctx()),
                Pick::Puzzle(_) => None,
            };
            let row = Button::selectable(index == self.chosen, name)
                .shortcut_text(keys.unwrap_or_default())
                .truncate()
                .min_size(vec2(ui.available_width(), 26.0));
            let row = ui.add(row).accessible_name(name);
            if index == self.chosen && index != before {
                row.scroll_to_me(None);
            }
            clicked = clicked.or(row.clicked().then_some(*pick));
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
    let title = |row: &Row| {
        let mut groups = MENUS.iter().flat_map(|menu| menu.groups);
        groups.find(|group| group.rows.iter().any(|it| it.action == row.action))?.title
    };
    let rows = rows().map(|row| (title(row), row));
    let ranked =
        rows.filter(|(_, row)| row.action != Action::Palette).filter_map(|(group, row)| {
            let status = row.action.status(ctx, now).filter(|status| status.is_enabled)?;
            let name = status.name.to_lowercase();
            let all = [&name, row.name, status.hint, group.unwrap_or_default()].join(" ");
            let fits = [
                name == typed,
                name.starts_with(typed),
                has_words(&name, typed),
                has_words(&all.to_lowercase(), typed),
            ];
            let found =
                Match { pick: Pick::Action(row.action), name: status.name, hint: status.hint };
            Some((fits.iter().position(|&fits| fits)?, found))
        });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, found)| found).collect()
}

/// The first puzzles that have every typed word in their number, genre, title or author.
fn puzzles(typed: &str, now: &AppState) -> Vec<Match> {
    let rows = now.document.bank().entries.iter().enumerate();
    let found = rows.filter_map(|(row, entry)| {
        let (puzzle, notes) = entry.understood().ok()?;
        let mut name = format!("{} · {}", row + 1, puzzle.genre().name);
        for note in [&notes.title, &notes.author].into_iter().flatten() {
            name += &format!(" · {note}");
        }
        let is_found = has_words(&name.to_lowercase(), typed);
        is_found.then_some(Match { pick: Pick::Puzzle(row), name, hint: "Open this puzzle" })
    });
    found.take(MOST_PUZZLES).collect()
}
