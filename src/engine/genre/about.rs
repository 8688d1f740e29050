//! A genre described as data, from which the front ends build their controls.

use super::Task;

#[derive(Debug)]
pub struct About {
    /// The `kind` in files and on the command line.
    pub key: &'static str,
    pub name: &'static str,
    /// The sizes that can be generated and started blank. Files may hold others.
    pub sizes: &'static [usize],
    pub usual_size: usize,
    /// The options that this genre reads, beyond size, difficulty and symmetry.
    pub settings: &'static [Setting],
    pub tasks: &'static [TaskLabel],
    /// Each `Step::rung`, and what a setter would call it.
    pub rungs: &'static [(&'static str, &'static str)],
    /// What dragging across cells does, as an instruction.
    pub drag_hint: &'static str,
    /// What to type as a clue, as an instruction.
    pub clue_hint: &'static str,
    /// The heading over `Genre::worth`.
    pub worth_title: &'static str,
    /// `Gesture::Wall` means something.
    pub has_walls: bool,
    /// `Spot::Row` and `Spot::Column` exist, left of and above the grid.
    pub has_line_clues: bool,
}

impl About {
    /// A rung in plain words.
    pub fn rung_phrase(&self, rung: &'static str) -> &'static str {
        self.rungs.iter().find(|&&(name, _)| name == rung).map_or(rung, |&(_, phrase)| phrase)
    }
}

/// A field of `Options` that not every genre reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    MaxCage,
    MaxGivens,
    Ops,
    Signs,
    LongMinusDivide,
    MaxTarget,
    DropSums,
}

/// What a genre calls a task.
#[derive(Clone, Copy, Debug)]
pub struct TaskLabel {
    pub task: Task,
    pub label: &'static str,
    pub hint: &'static str,
}
