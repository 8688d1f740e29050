//! What panels ask for. They change nothing themselves: `Studio::dispatch` does, after the frame.

use std::path::PathBuf;
use std::sync::{Arc, Weak};

use super::action::Action;
use super::attempt::Move;
use super::document::{Selection, UndoGroup};
use super::new_board::NewBoard;
use super::tone::Tone;
use super::view::{Pen, Speed};
use crate::engine::{
    Cell, Choice, Edit, Error, ErrorKind, Layout, Lock, Options, Puzzle, Site, Switch,
};
use crate::files::{Bank, Entry, Notes, Publication};
use crate::text::{Sentence, labels, sentence};

pub type Queue = Vec<Command>;

pub enum Command {
    Do(Action),
    /// On the current puzzle, under the symmetry in force.
    Edit(Edit),
    SetPuzzle {
        label: String,
        puzzle: Puzzle,
        group: Option<UndoGroup>,
    },
    /// Finishes the edit of that group. Ignored if the open puzzle is no longer the old one.
    Amend {
        old: Puzzle,
        new: Puzzle,
        group: UndoGroup,
    },
    /// A stroke of the pen for regions.
    ExtendRegion(Vec<Cell>),
    RandomRegions,
    /// Ignored if the open puzzle is no longer this one.
    SetLayout(Puzzle, Layout),
    SetNotes(Box<Notes>, UndoGroup),
    /// For all the selected puzzles.
    AddTags(Vec<String>),
    SetTitle(String, UndoGroup),
    SetPublication(Box<Publication>, UndoGroup),
    SetOptions(Options),
    SetSpeed(Speed),
    SetPen(Pen),
    SelectSite(Option<(Site, Vec<Cell>)>),
    Select(Selection),
    /// Moves the selected entries to the gap above this one.
    MoveBefore(usize),
    NewBoard(NewBoard),
    Append {
        label: String,
        entries: Vec<Arc<Entry>>,
        recipe: Vec<String>,
    },
    /// What Randomise has made.
    AddRough(Puzzle),
    /// New puzzles that have just been exported. They take the place of an untouched starter bank.
    KeepPublished(Box<Bank>),
    /// Ignored if the old entry has meanwhile left the bank.
    Replace {
        old: Arc<Entry>,
        new: Arc<Entry>,
    },
    /// Ignored if the bank has meanwhile changed.
    Reorder {
        of: Weak<Bank>,
        entries: Vec<Arc<Entry>>,
    },
    OpenRecent(PathBuf),
    /// In these cells or, with none, in those that are selected.
    Solve(Option<Vec<Cell>>, Move),
    /// To the clipboard.
    Copy(String),
    ClosePlayback,
    Tell(Notice),
}

impl Command {
    pub fn set_puzzle(label: impl Into<String>, puzzle: Puzzle) -> Self {
        Self::SetPuzzle { label: label.into(), puzzle, group: None }
    }

    pub fn set_notes(notes: Notes, group: UndoGroup) -> Self {
        Self::SetNotes(Box::new(notes), group)
    }

    pub fn append(label: &str, entries: impl IntoIterator<Item: Into<Arc<Entry>>>) -> Self {
        let entries = entries.into_iter().map(Into::into).collect();
        Self::Append { label: label.into(), entries, recipe: Vec::new() }
    }

    pub fn edits_the_board(&self) -> bool {
        matches!(
            self,
            Self::Edit(_)
                | Self::SetPuzzle { .. }
                | Self::SetNotes(..)
                | Self::AddTags(_)
                | Self::ExtendRegion(_)
                | Self::Solve(..)
        )
    }

    pub fn tell(tone: Tone, text: impl ToString) -> Self {
        Self::Tell(Notice::new(tone, text))
    }
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        let advice = match *error.kind {
            ErrorKind::NoSignToHide => {
                " To draw cages without signs, set Signs to Hidden in Limits."
            }
            _ => "",
        };
        let offer = if let ErrorKind::SignNotInUse(_, edit) = &*error.kind {
            Some(Offer::AddSign(Box::new(edit.clone())))
        } else {
            None
        };
        Self {
            tone: Tone::Warning,
            text: sentence!("{}{}", error, advice),
            cells: error.cells,
            offer,
        }
    }
}

impl From<Error> for Command {
    fn from(error: Error) -> Self {
        Self::Tell(error.into())
    }
}

/// A line for the status bar, and the cells to light while it stands.
#[derive(Clone, Debug)]
pub struct Notice {
    pub tone: Tone,
    pub text: Sentence,
    pub cells: Vec<Cell>,
    /// A button that stands beside the text.
    pub offer: Option<Offer>,
}

#[derive(Clone, Debug)]
pub enum Offer {
    /// The edit that puts a refused sign in use.
    AddSign(Box<Edit>),
    Do(Action),
}

impl Notice {
    pub fn new(tone: Tone, text: impl ToString) -> Self {
        Self { tone, text: text.to_string().into(), cells: Vec::new(), offer: None }
    }
}

/// What Undo calls an edit.
pub fn undo_label(edit: &Edit) -> String {
    match edit {
        Edit::Drag(_) => "Draw".into(),
        Edit::Wall(a, b) => format!("Wall between {a} and {b}"),
        Edit::Place(clue_type, _) | Edit::PlaceTyped(clue_type, ..) => clue_type.name.into(),
        Edit::Clear(_, cells) => format!("Erase at {}", labels::place(cells)),
        Edit::AllowCages => "Allow cages".into(),
        Edit::Layout(_) => "Regions and diagonals".into(),
        Edit::Clue(position, _) | Edit::ClueWithNewSign(position, _) => {
            format!("Clue at {position}")
        }
        Edit::Digit(cell, _) => format!("Digit in {cell}"),
        Edit::ClearDigits => "Clear the digits".into(),
        Edit::Erase(position) => format!("Erase at {position}"),
        Edit::ToggleHidden(position) => format!("Hide or show at {position}"),
        Edit::ToggleLock(Lock::Shape(_)) => "Shape lock".into(),
        Edit::ToggleLock(Lock::Clue(_) | Lock::Further(_)) => "Clue lock".into(),
        Edit::ToggleLock(Lock::Digit(_)) => "Digit lock".into(),
        Edit::HideOnly(_) => "Show the signs".into(),
        Edit::Switch(Switch::HideSigns, false) => "Show the signs".into(),
        Edit::Switch(switch, is_on) => labels::choice(Choice::Switch(*switch, *is_on)).name,
    }
}
