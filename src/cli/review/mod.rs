//! The commands that judge, mend and explain puzzles.

use clap::Subcommand;

use super::{Ending, Failure};

#[derive(Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self) -> Result<Ending, Failure> {
        match self {}
    }
}
