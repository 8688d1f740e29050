//! The studio, used as a setter uses it.

mod advice;
mod bank;
#[cfg(target_os = "linux")]
mod classes;
mod drawing;
mod editing;
mod forwards;
mod further;
mod headline;
mod importing;
mod look;
mod looking;
mod making;
mod monkey;
mod playback;
#[cfg(target_os = "linux")]
mod publishing;
mod solving;
mod tasks;
mod variants;
mod window;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::epaint::TextShape;
use egui::{Event, Key, Modifiers, Pos2, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::app::Studio;
use super::dialogs::help::starter;
use super::files::{Settings, type_path};
use super::harness::{self, Drive, is_enabled};
use super::theme::Colours;
use crate::engine::{Budget, Cell, Edit, EditOptions, Grade, Grid, Kind, Options, Puzzle};
use crate::files::{Bank, Entry};
use crate::genres::CALCUDOKU;

type Window = Harness<'static, Studio>;

const CTRL: Modifiers = Modifiers::COMMAND;

fn open_bank(bank: Arc<Bank>) -> Window {
    harness::builder().build_eframe(|creation| Studio::unattached(&creation.egui_ctx, bank))
}

fn open_all(entries: impl IntoIterator<Item = Entry>) -> Window {
    open_bank(Arc::new(Bank {
        entries: entries.into_iter().map(Arc::new).collect(),
        ..Bank::default()
    }))
}

fn open(puzzle: Puzzle) -> Window {
    open_all([Entry::new(puzzle)])
}

/// On 100,000 copies of the sample.
fn open_huge_bank() -> Window {
    let entries = std::iter::repeat_n(Arc::new(Entry::new(sample())), 100_000).collect();
    open_bank(Arc::new(Bank { entries, ..Bank::default() }))
}

/// As the program starts it, with its settings in the folder. It waits for the first file, whose
/// arrival would undo whatever had been done to the window before.
fn start(state: &Path, file: Option<PathBuf>) -> Window {
    let settings = Settings::load(Some(state.into()));
    let mut window = harness::builder()
        .build_eframe(|creation| Studio::new(&creation.egui_ctx, settings, file, 1));
    window.wait_until("the first file", |window| !window.shows("Opening…"));
    window
}

fn wait_for_rows(window: &mut Window, numbers: &[usize]) {
    let wanted: Vec<String> = numbers.iter().map(|number| format!("Puzzle {number}")).collect();
    window.wait_until(&wanted.join(", "), |window| {
        let rows = window.query_all_by_role(egui::Role::Row);
        rows.filter_map(|row| row.accesskit_node().label()).eq(wanted.iter().cloned())
    });
}

fn click_with(window: &mut Window, modifiers: Modifiers, label: &str) {
    window.get_by_label(label).click_modifiers(modifiers);
    window.run_steps(3);
}

/// Clicks the line between two cells.
fn click_between(window: &mut Window, a: impl Display, b: impl Display) {
    let edge = window.place(&a.to_string()).lerp(window.place(&b.to_string()), 0.5);
    window.sweep(&[edge]);
}

/// For a test that puts several keys into one frame.
fn key_down(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

/// From the open export dialog. It waits until the pages have been checked, and then written.
fn export(window: &mut Window, path: PathBuf) -> PathBuf {
    // The menu bar has a button of the same name as the dialog's.
    window.wait_until("the proofs", |window| {
        window.get_all_by_label("Export…").all(|button| is_enabled(&button))
    });
    window.press("Export…");
    type_path(window, &path);
    window.wait_for(&format!("to {}", path.with_extension("").display()));
    path
}

fn sample() -> Puzzle {
    starter::sample().puzzle().unwrap().clone()
}

fn generated(kind: Kind, size: usize, seed: u64) -> Puzzle {
    kind.generate(&Options::new(size), seed, &mut Budget::thorough()).unwrap().0
}

/// A Calcudoku of just this grade.
fn graded(size: usize, grade: Grade) -> Puzzle {
    let options = Options { difficulty: Some(grade), ..Options::new(size) };
    CALCUDOKU.generate(&options, 1, &mut Budget::thorough()).unwrap().0
}

fn edited(mut puzzle: Puzzle, edits: impl IntoIterator<Item = Edit>) -> Puzzle {
    for edit in edits {
        puzzle = puzzle.apply(&edit, EditOptions::default()).unwrap();
    }
    puzzle
}

/// With each of its first so many rows as one cage.
fn with_rows_caged(puzzle: Puzzle, rows: usize) -> Puzzle {
    let size = puzzle.size();
    let cage = |row| Edit::Drag((0..size).map(|col| Cell::new(row, col)).collect());
    edited(puzzle, (0..rows).map(cage))
}

/// A Calcudoku with no cages over a square that is all intercalates.
fn square() -> Puzzle {
    let rows = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]].map(Vec::from);
    CALCUDOKU.blank(4).with_answer(&Grid::from_rows(rows.into()).unwrap())
}

/// What a setter does that only the whole studio knows of. Spots go by their names, as `r1c2`.
trait Setter {
    fn puzzle(&self) -> Puzzle;
    /// Each clue with its place: "3+ r1c1".
    fn clues(&self) -> Vec<String>;
    /// What a screen reader says of a spot.
    fn said_of(&self, position: &str) -> String;
    /// The cells of which a screen reader says these words.
    fn cells_with(&self, words: &str) -> usize;
    fn place(&self, label: &str) -> Pos2;
    fn sweep(&mut self, places: &[Pos2]);
    fn drag(&mut self, positions: &str);
    fn keys(&mut self, modifiers: Modifiers, keys: &[Key]);
    fn write(&mut self, text: &str);
    /// Waits for the first control whose label holds the text, and gives that label.
    fn find(&mut self, text: &str) -> String;
    /// Gives a command through the palette.
    fn command(&mut self, name: &str);
    fn verdict_is(&mut self, heading: &str);
    /// Starts a task by name, and lets it play to its end.
    fn run_task(&mut self, task: &str);
    /// The texts that were painted in the last frame.
    fn texts(&self) -> Vec<TextShape>;
    /// Waits until the jobs are over and the window asks for no further frame.
    fn wait_for_rest(&mut self);

    fn key(&mut self, key: Key) {
        self.keys(Modifiers::NONE, &[key]);
    }

    fn click(&mut self, label: &str) {
        self.sweep(&[self.place(label)]);
    }
}

impl Setter for Window {
    fn run_task(&mut self, task: &str) {
        self.command(task);
        self.wait_for("Close the timeline");
        self.run_steps(2);
    }

    fn texts(&self) -> Vec<TextShape> {
        let text =
            |shape: &Shape| if let Shape::Text(text) = shape { Some(text.clone()) } else { None };
        self.output().shapes.iter().filter_map(|it| text(&it.shape)).collect()
    }

    fn wait_for_rest(&mut self) {
        self.settle();
        self.wait_until("rest", |window| {
            window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay == Duration::MAX
        });
    }

    fn puzzle(&self) -> Puzzle {
        self.state().document().puzzle().unwrap().clone()
    }

    fn clues(&self) -> Vec<String> {
        self.puzzle()
            .clues()
            .iter()
            .map(|clue| format!("{} {}", clue.kind, clue.position))
            .collect()
    }

    fn said_of(&self, position: &str) -> String {
        self.get_by_role_and_label(egui::Role::GridCell, position).value().unwrap_or_default()
    }

    fn cells_with(&self, words: &str) -> usize {
        let said = self
            .query_all_by_role(egui::Role::GridCell)
            .filter_map(|cell| cell.accesskit_node().value());
        said.filter(|said| said.contains(words)).count()
    }

    fn place(&self, label: &str) -> Pos2 {
        self.get_all_by_label(label).last().unwrap().rect().center()
    }

    fn sweep(&mut self, places: &[Pos2]) {
        self.hover_at(places[0]);
        self.drag_at(places[0]);
        for &place in &places[1..] {
            self.hover_at(place);
        }
        self.drop_at(places[places.len() - 1]);
        self.run_steps(3);
    }

    fn drag(&mut self, positions: &str) {
        self.sweep(&positions.split(' ').map(|position| self.place(position)).collect::<Vec<_>>());
    }

    fn keys(&mut self, modifiers: Modifiers, keys: &[Key]) {
        for &key in keys {
            self.key_press_modifiers(modifiers, key);
        }
        self.run_steps(3);
    }

    fn write(&mut self, text: &str) {
        for typed in text.chars() {
            self.event(Event::Text(typed.into()));
        }
        self.run_steps(3);
    }

    fn find(&mut self, text: &str) -> String {
        self.wait_for(text);
        let node = self.get_all_by_label_contains(text).next().unwrap().accesskit_node();
        node.label().or_else(|| node.value()).unwrap()
    }

    fn command(&mut self, name: &str) {
        self.keys(CTRL, &[Key::K]);
        self.write(name);
        self.key(Key::Enter);
    }

    fn verdict_is(&mut self, heading: &str) {
        self.wait_until(heading, |window| window.query_by_label(heading).is_some());
    }
}
