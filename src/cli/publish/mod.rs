//! The commands that make banks and pages.

mod destination;
mod export;
mod generate;
mod interrupt;
mod pages;
mod request;

use clap::Subcommand;

pub(super) use destination::Destination;
pub(super) use request::{grade_parser, signs_parser};

use super::{Ending, Failure};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Make new puzzles, each with one answer, as a bank or straight to pages
    Generate(Box<generate::Generate>),
    /// Print a bank as PDF, PNG or SVG, or convert it to another form
    Export(Box<export::Export>),
}

impl Command {
    pub(super) fn run(self) -> Result<Ending, Failure> {
        match self {
            Self::Generate(generate) => generate.run(),
            Self::Export(export) => export.run(),
        }
    }
}
