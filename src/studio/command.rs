//! What panels ask for. They change nothing themselves: `Studio::obey` does, after the frame.

use std::path::PathBuf;
use std::sync::{Arc, Weak};

use super::actions::Action;
use super::document::{Run, Selection};
use super::inspector::Move;
use super::new_board::Order;
use super::tape::Speed;
use super::widgets::Tone;
use crate::engine::genre::{Gesture, Lock, Options, Refusal};
use crate::engine::grid::Cell;
use crate::files::bank::{Bank, Entry, Notes};
use crate::genres::puzzle::Puzzle;

pub type Queue = Vec<Command>;

pub enum Command {
    Do(Action),
    /// On the current puzzle, under the symmetry in force.
    Gesture(Gesture),
    SetPuzzle {
        label: String,
        puzzle: Puzzle,
        run: Option<Run>,
    },
    SetNotes(Notes, Run),
    SetTitle(String, Run),
    SetOptions(Options),
    SetSpeed(Speed),
    Select(Selection),
    /// Moves the selected entries to the gap above this one.
    MoveBefore(usize),
    NewBoard(Order),
    Append {
        label: String,
        entries: Vec<Arc<Entry>>,
        recipe: Vec<String>,
    },
    /// Void if the old entry has meanwhile left the bank.
    Replace {
        old: Arc<Entry>,
        new: Entry,
    },
    /// Void if the bank has meanwhile changed.
    Reorder {
        of: Weak<Bank>,
        entries: Vec<Arc<Entry>>,
    },
    OpenRecent(PathBuf),
    Solve(Move),
    CloseTape,
    Tell(Notice),
}

impl Command {
    pub fn set_puzzle(label: impl Into<String>, puzzle: Puzzle) -> Self {
        Self::SetPuzzle { label: label.into(), puzzle, run: None }
    }

    pub fn append(label: &str, entries: impl IntoIterator<Item: Into<Arc<Entry>>>) -> Self {
        let entries = entries.into_iter().map(Into::into).collect();
        Self::Append { label: label.into(), entries, recipe: Vec::new() }
    }

    pub fn edits_the_board(&self) -> bool {
        matches!(
            self,
            Self::Gesture(_) | Self::SetPuzzle { .. } | Self::SetNotes(..) | Self::Solve(_)
        )
    }

    pub fn tell(tone: Tone, text: impl ToString) -> Self {
        Self::Tell(Notice { tone, text: text.to_string(), cells: Vec::new() })
    }
}

impl From<Refusal> for Command {
    fn from(Refusal { text, cells }: Refusal) -> Self {
        Self::Tell(Notice { tone: Tone::Warning, text, cells })
    }
}

/// A line for the status bar, and the cells to light while it stands.
#[derive(Clone, Debug)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
    pub cells: Vec<Cell>,
}

/// What Undo calls a gesture.
pub fn name_gesture(gesture: &Gesture) -> String {
    match gesture {
        Gesture::Drag(_) => "Draw".into(),
        Gesture::Wall(a, b) => format!("Wall between {a} and {b}"),
        Gesture::Clue(spot, _) => format!("Clue at {spot}"),
        Gesture::Digit(cell, _) => format!("Digit in {cell}"),
        Gesture::ClearDigits => "Clear the digits".into(),
        Gesture::Erase(spot) => format!("Erase at {spot}"),
        Gesture::ToggleHidden(spot) => format!("Hide or show at {spot}"),
        Gesture::ToggleLock(Lock::Shape(_)) => "Shape lock".into(),
        Gesture::ToggleLock(Lock::Clue(_)) => "Clue lock".into(),
        Gesture::ToggleLock(Lock::Digit(_)) => "Digit lock".into(),
        Gesture::Switch(name, is_on) => {
            format!("Switch {} {}", name.replace('-', " "), if *is_on { "on" } else { "off" })
        }
    }
}
