//! The one table from which menus, shortcuts, tooltips, the palette and the list of keys are made.

use std::sync::LazyLock;

use egui::{Key, KeyboardShortcut, Modifiers, ThemePreference};

use crate::engine::{FURTHER_TYPES, FurtherType, Grade, Symmetry, Task, Transform};
use crate::files::formats::TextFormat;
use crate::studio::model::{Action, Locked, Pen, Purpose, Screen, Side, Tab, ZoomStep};

pub struct Menu {
    pub title: &'static str,
    pub groups: &'static [Group],
}

/// Rows between two rules of a menu or, with a title, in a submenu.
pub struct Group {
    pub title: Option<&'static str>,
    pub rows: &'static [Row],
}

pub struct Row {
    pub action: Action,
    /// A genre supplies the names and hints of its tasks.
    pub name: &'static str,
    pub hint: &'static str,
    /// The first is the one shown.
    pub keys: &'static [KeyboardShortcut],
}

pub fn rows() -> impl Iterator<Item = &'static Row> {
    // These stand in the palette of clues, and in no menu.
    static CLUES: LazyLock<Vec<Row>> = LazyLock::new(|| {
        let row = |it: &&'static FurtherType| Row {
            action: Action::Clue(it),
            name: it.name,
            hint: it.meaning,
            keys: &[],
        };
        FURTHER_TYPES.iter().map(row).collect()
    });
    MENUS.iter().flat_map(|menu| menu.groups).flat_map(|group| group.rows).chain(&*CLUES)
}

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const BOTH: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

macro_rules! menus {
    ($($title:literal {
        $($($sub:literal)? [$($action:expr, $name:literal, $hint:literal $(, $held:ident + $key:ident)*;)*])*
    })*) => {
        &[$(Menu { title: $title, groups: &[$(Group {
            title: menus!(@title $($sub)?),
            rows: &[$(Row {
                action: $action,
                name: $name,
                hint: $hint,
                keys: &[$(KeyboardShortcut::new($held, Key::$key)),*],
            }),*],
        }),*] }),*]
    };
    (@title) => { None };
    (@title $sub:literal) => { Some($sub) };
}

pub const MENUS: &[Menu] = menus! {
    "File" {
        [
            Action::NewBank, "New bank", "Start an empty bank", BOTH + N;
            Action::Open, "Open…", "Open a bank, or a puzzle in any form", CTRL + O;
            Action::AddFromFile, "Add from a file…", "Add a file's puzzles to this bank", BOTH + O;
        ]
        [
            Action::Save, "Save", "Save the bank", CTRL + S;
            Action::SaveAs, "Save as…", "Save the bank under another name", BOTH + S;
        ]
        [
            Action::Publish(Purpose::Export), "Export…", "Write the bank, or the selection, as pages to print or play, or as RON, JSON or CSV", CTRL + E;
            Action::Publish(Purpose::Print), "Print…", "Write the open puzzle, or the selection, as a PDF to print", CTRL + P;
            Action::Publish(Purpose::Book), "Make a book…", "From a recipe to a PDF for the printer, or edit and reprint this bank's book";
            Action::Publish(Purpose::Daily), "Make a daily…", "A dated puzzle for each day, as blocks for a newspaper's column";
            Action::Publish(Purpose::Next), "Next volume or month…", "New puzzles in this bank's design, in a file of their own";
            Action::Publish(Purpose::ClassSet), "Make a class set…", "A worksheet for each pupil at their group's level, with a key, a lesson and a page for tablets";
            Action::Publish(Purpose::NextWeek), "Next week…", "New sheets for the class that last had some, with no puzzle repeated";
            Action::Publish(Purpose::Picture), "Save as a picture…", "Write this board alone as PNG, SVG or PDF";
        ]
        [Action::Quit, "Quit", "Close Cagewright", CTRL + Q;]
    }
    "Edit" {
        [
            Action::Undo, "Undo", "Take back the last change", CTRL + Z;
            Action::Redo, "Redo", "Make the undone change again", BOTH + Z, CTRL + Y;
        ]
        [
            Action::Copy(TextFormat::Text), "Copy as text", "Copy the puzzle as text", CTRL + C;
            Action::Copy(TextFormat::Link), "Copy a link to play", "Copy an address at which anyone can play it", CTRL + L;
            Action::Copy(TextFormat::FPuzzles), "Copy an f-puzzles link", "Copy an address that f-puzzles and SudokuPad both open";
            Action::Copy(TextFormat::Keen), "Copy as a Keen ID", "Copy the puzzle for Simon Tatham's Keen";
            Action::CopyPicture, "Copy as a picture", "Copy the board as it prints";
            Action::Paste, "Paste a puzzle", "Add the puzzles on the clipboard, in any form", CTRL + V;
        ]
        [
            Action::Pen(Pen::Clues), "Type clues", "Typing on the board writes clues", NONE + C;
            Action::Pen(Pen::Digits), "Type digits", "Typing on the board writes your answer", NONE + D;
            Action::Pen(Pen::Regions), "Draw regions and diagonals", "Drag on the board to draw jigsaw regions, or add the diagonals", NONE + G;
        ]
        [
            Action::Hide, "Hide or show", "Hide or show what is printed at the selected place", NONE + H;
            Action::Lock(Locked::Shape), "Lock the shape", "No task may change this cage's shape", NONE + S;
            Action::Lock(Locked::Clue), "Lock the clue", "No task may change this clue", NONE + L;
            Action::Lock(Locked::Digit), "Lock the digit", "No task may change this digit", SHIFT + L;
            Action::ClearDigits, "Clear the digits", "Rub out the digits that are not locked, and keep the clues";
        ]
    }
    "Board" {
        [
            Action::NewBoard, "New board…", "Add a board of any genre and size", CTRL + N;
            Action::KeepVersion, "Keep this version", "Keep the board as it is now, on the Notes page", CTRL + M;
        ]
        [
            Action::Randomise, "Randomise", "Add a board like this one, drawn at random and with several answers", BOTH + R;
            Action::SeeWhy, "See why", "Show on the board why it has the answers that it has", NONE + W;
            Action::Run(Task::Repair), "Repair", "", CTRL + R;
        ]
        [
            Action::Run(Task::Tighten), "Tighten", "", CTRL + T;
            Action::Run(Task::Fill), "Keep my pattern", "", BOTH + K;
            Action::Run(Task::Theme), "Keep my numbers", "", BOTH + F;
            Action::Run(Task::FewestSigns), "Fewest signs", "";
            Action::Run(Task::FewestClues), "Fewest clues", "";
            Action::Run(Task::Make), "Watch a board being made", "";
            Action::AllowCages, "Allow cages", "Make this Sudoku a Killer whose cells need not all be in cages";
            Action::Limits, "Limits…", "The grades, cages and signs that tasks keep to";
        ]
        "New numbers or clues" [
            Action::Run(Task::RandomiseBoth), "Randomise both", "";
            Action::Run(Task::RandomiseAnswer), "Randomise the answer", "";
            Action::Run(Task::RandomiseClues), "Randomise the clues", "";
            Action::Run(Task::CompleteAnswer), "Complete the answer", "";
        ]
        [Action::HideSigns, "Hide signs", "Print the targets without their signs", SHIFT + H;]
        "Symmetry" [
            Action::Symmetry(Symmetry::None), "No symmetry", "Draw freely";
            Action::Symmetry(Symmetry::HalfTurn), "Half-turn", "Repeat what is drawn upside down";
            Action::Symmetry(Symmetry::QuarterTurn), "Quarter-turn", "Repeat what is drawn on all four sides";
            Action::Symmetry(Symmetry::Mirror), "Mirror left and right", "Repeat what is drawn across the upright axis";
            Action::Symmetry(Symmetry::MirrorTopBottom), "Mirror top and bottom", "Repeat what is drawn across the level axis";
            Action::Symmetry(Symmetry::MirrorBackslash), "Mirror in the \\ diagonal", "Repeat what is drawn across the diagonal from the top left";
            Action::Symmetry(Symmetry::MirrorSlash), "Mirror in the / diagonal", "Repeat what is drawn across the diagonal from the top right";
        ]
        "Turn" [
            Action::Turn(Transform::QuarterTurn), "Rotate clockwise", "Turn the board a quarter to the right", NONE + R;
            Action::Turn(Transform::ThreeQuarterTurn), "Rotate anticlockwise", "Turn the board a quarter to the left", SHIFT + R;
            Action::Turn(Transform::MirrorLeftRight), "Reflect left to right", "Swap the left and the right";
            Action::Turn(Transform::MirrorTopBottom), "Reflect top to bottom", "Swap the top and the bottom";
            Action::Turn(Transform::Transpose), "Transpose", "Swap the rows and the columns";
        ]
    }
    "Bank" {
        [Action::Generate, "Generate…", "Make one puzzle, or a whole book's worth", CTRL + G;]
        [
            Action::FindPuzzle, "Find a puzzle…", "Search the titles, authors, numbers, tags and notes", CTRL + F;
            Action::Screen(Screen::Table), "Table", "The bank as a table to sort, with scores, hardest steps and tags", BOTH + B;
            Action::Previous, "Previous puzzle", "Open the puzzle above", NONE + PageUp;
            Action::Next, "Next puzzle", "Open the puzzle below", NONE + PageDown;
            Action::SelectNext, "Select the next too", "Add the puzzle below to the selection", SHIFT + PageDown;
            Action::SelectAll, "Select all", "Select every puzzle that the list shows", CTRL + A;
            Action::SelectDuplicates, "Select the duplicates", "Select every puzzle that repeats an earlier one, even turned or mirrored";
            Action::Compare, "Compare the two", "Show two selected puzzles side by side. Ctrl and a click selects the second";
        ]
        [
            Action::Duplicate, "Duplicate", "Copy the selected puzzles", CTRL + D;
            Action::Replace, "Replace with a new one", "Generate one like it, in the same place";
            Action::MoveUp, "Move up", "Move the selected puzzles up", CTRL + PageUp;
            Action::MoveDown, "Move down", "Move the selected puzzles down", CTRL + PageDown;
            Action::Delete, "Delete", "Take the selected puzzles out of the bank", CTRL + Delete;
        ]
        [Action::OrderByDifficulty, "Order by difficulty", "Renumber the bank from easiest to hardest";]
    }
    "View" {
        [
            Action::Tab(Tab::Why), "Why", "The reasons for the verdict, and the fixes", CTRL + Num1;
            Action::Tab(Tab::Build), "Build", "True candidates, and the clues that fit", CTRL + Num2;
            Action::Tab(Tab::Path), "Path", "The solving path, step by step", CTRL + Num3;
            Action::Tab(Tab::KeyClues), "Key clues", "Which clues and signs are needed, and which carry the solve", CTRL + Num4;
            Action::Tab(Tab::Solve), "Solve", "Test-solve the board", CTRL + Num5;
            Action::Tab(Tab::Notes), "Notes", "The title, the tags, your note and the versions", CTRL + Num6;
        ]
        [
            Action::ShowDigits, "Show the answer", "Draw the answer's digits on the board", NONE + A;
            Action::Candidates, "True candidates", "Draw in each cell the values that it takes in some answer", NONE + T;
            Action::Counts, "Answers left", "Show how many answers each true candidate leaves", SHIFT + T;
            Action::Motion, "Motion", "Animate the steps of a task";
        ]
        "What logic gets" [
            Action::Logic(None), "No logic", "Draw nothing of what a solver can deduce";
            Action::Logic(Some(Grade::Easy)), "Easy steps", "Draw the candidates that easy steps leave";
            Action::Logic(Some(Grade::Medium)), "Steps up to medium", "Draw the candidates that they leave";
            Action::Logic(Some(Grade::Hard)), "Steps up to hard", "Draw the candidates that they leave";
            Action::Logic(Some(Grade::Expert)), "Steps up to expert", "Draw the candidates that they leave";
        ]
        [
            Action::Zoom(ZoomStep::In), "Zoom in", "Enlarge the board; the wheel then moves it", NONE + Z;
            Action::Zoom(ZoomStep::Out), "Zoom out", "Make the board smaller", SHIFT + Z;
            Action::Zoom(ZoomStep::Fit), "Fit the board", "Show the whole board", NONE + F;
        ]
        [
            Action::Show(Side::Bank), "Bank panel", "Show or hide the list of puzzles", NONE + F2;
            Action::Show(Side::Foot), "Clue panel", "Show or hide the choices below the board", NONE + F3;
            Action::Show(Side::Inspector), "Verdict panel", "Show or hide the verdict and its pages", NONE + F4;
        ]
        "Theme" [
            Action::Theme(ThemePreference::System), "System theme", "Follow the desktop";
            Action::Theme(ThemePreference::Light), "Light theme", "Dark on light";
            Action::Theme(ThemePreference::Dark), "Dark theme", "Light on dark";
        ]
        [
            Action::Screen(Screen::Board), "Back to the board", "The bank and its puzzles", CTRL + B;
            Action::Screen(Screen::Rectangles), "Sudoku rectangles", "Complete a Sudoku from its first rows";
            Action::Screen(Screen::Census), "4×4 census", "Every 4×4 Sudoku, and minimal puzzles from them";
            Action::Screen(Screen::Lab), "Lab", "Experiments on Latin squares";
        ]
    }
    "Help" {
        [
            Action::Palette, "Find a command…", "Search all the commands by name", CTRL + K, BOTH + P;
            Action::Shortcuts, "Keyboard shortcuts", "Every key, for the menus and the board", NONE + F1;
            Action::Rules, "Rules of the genres", "How each kind of puzzle is solved";
        ]
        [
            Action::Welcome, "What to try", "The page of the first start";
            Action::Sample, "Open a board with two answers", "A sample on which to try the fixes";
        ]
    }
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_action_name_or_shortcut_stands_twice() {
        let rows: Vec<&Row> = rows().collect();
        for (index, row) in rows.iter().enumerate() {
            for other in &rows[..index] {
                assert!(row.action != other.action && row.name != other.name, "{}", row.name);
                assert!(row.keys.iter().all(|key| !other.keys.contains(key)), "{}", row.name);
            }
        }
    }
}
