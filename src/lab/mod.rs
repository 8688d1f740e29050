//! Experiments that measure, on this engine, the claims that its methods rest on.

mod bank;
mod calcudoku;
mod context;
mod doppelblock;
mod experiment;
mod left_out;
mod report;
mod squares;
mod stats;
mod sudoku;
#[cfg(test)]
mod tests;

pub use context::Progress;
pub use experiment::*;
pub use report::*;
pub use sudoku::{SmallGrid, small_grids};
#[cfg(feature = "internals")]
pub use {squares::census, stats::percentile};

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
