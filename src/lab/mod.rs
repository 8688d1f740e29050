//! Experiments that measure, on this engine, the claims that its methods rest on.

mod bank;
mod calcudoku;
mod doppelblock;
mod experiment;
mod report;
mod run;
mod squares;
mod stats;
mod sudoku;
#[cfg(test)]
mod tests;

pub use experiment::{Dimension, Experiment, MAX_DRAWS, Settings};
pub use report::{Figure, Plot, Report, Series, Style, Table};
pub use run::Progress;
#[cfg(any(test, feature = "bench"))]
pub use squares::census;
pub use sudoku::{SmallGrid, small_grids};

/// The experiments under their headings.
pub const TOPICS: &[(&str, &[Experiment])] = &[
    ("Your puzzles", &[bank::BANK]),
    ("Latin squares", squares::ALL),
    ("Calcudoku", calcudoku::ALL),
    ("Doppelblock", doppelblock::ALL),
    ("Sudoku", sudoku::ALL),
];

pub fn experiments() -> impl Iterator<Item = &'static Experiment> {
    TOPICS.iter().flat_map(|(_, experiments)| *experiments)
}

pub fn find(name: &str) -> Option<&'static Experiment> {
    experiments().find(|experiment| experiment.name.eq_ignore_ascii_case(name))
}
