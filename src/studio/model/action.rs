//! The commands that have a name. `actions` gives them their menus and keys.

use egui::ThemePreference;

use super::view::{Pen, Screen, Side, Tab};
use crate::engine::{FurtherType, Grade, Symmetry, Task, Transform};
use crate::files::formats::TextFormat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewBank,
    Open,
    AddFromFile,
    Save,
    SaveAs,
    Publish(Purpose),
    Quit,
    Undo,
    Redo,
    Copy(TextFormat),
    CopyPicture,
    Paste,
    Pen(Pen),
    /// Takes up a type of clue or, for a rule of the whole board, switches it.
    Clue(&'static FurtherType),
    AllowCages,
    Hide,
    Lock(Locked),
    ClearDigits,
    NewBoard,
    Run(Task),
    /// Adds a board with several answers, to look into and repair.
    Randomise,
    SeeWhy,
    Limits,
    HideSigns,
    Symmetry(Symmetry),
    Turn(Transform),
    Generate,
    Previous,
    Next,
    SelectNext,
    SelectAll,
    SelectDuplicates,
    Compare,
    Duplicate,
    Replace,
    MoveUp,
    MoveDown,
    Delete,
    OrderByDifficulty,
    Tab(Tab),
    ShowDigits,
    Candidates,
    Counts,
    Logic(Option<Grade>),
    KeepVersion,
    Show(Side),
    Zoom(ZoomStep),
    Motion,
    Theme(ThemePreference),
    Screen(Screen),
    Palette,
    FindPuzzle,
    Shortcuts,
    Rules,
    Welcome,
    Sample,
}

/// A kind of lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locked {
    Shape,
    Clue,
    Digit,
}

/// What the export dialog is opened for. It only picks the first settings shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    Export,
    /// The selected puzzles, as sheets.
    Print,
    Book,
    Daily,
    /// The volume, the month or the week after the bank's own.
    Next,
    ClassSet,
    /// For the class that last had sheets, whichever bank is open.
    NextWeek,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomStep {
    In,
    Out,
    Fit,
}
