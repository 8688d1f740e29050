//! The commands for rectangles and experiments.

mod complete;
mod lab;

use clap::Subcommand;

use super::{Ending, Failure};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Complete a Sudoku whose first rows are filled, or show why it cannot be done
    ///
    /// FILE holds a Sudoku up to size 100 whose givens fill its first rows, or just those rows,
    /// one to a line.
    Complete(complete::Complete),
    /// Run an experiment; with no name, list them
    Lab(lab::Lab),
}

impl Command {
    pub(super) fn run(self) -> Result<Ending, Failure> {
        match self {
            Self::Complete(command) => command.run(),
            Self::Lab(command) => command.run(),
        }
    }
}
