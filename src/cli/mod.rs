//! The command line.

mod candidates;
mod check;
mod complete;
mod destination;
mod explain;
mod export;
mod fill;
mod generate;
mod input;
mod interrupt;
mod judgement;
mod lab;
mod options;
mod pages;
mod repair;
mod request;
mod rewrite;
mod terminal;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::terminal::{Ending, Failure, tell};

/// Set, prove, grade and print Calcudoku, Killer, Sudoku and Doppelblock.
///
/// With no command, opens the studio.
#[derive(Parser)]
// Without `bin_name`, Windows would print usage with ".exe".
#[command(
    name = "cagewright",
    bin_name = "cagewright",
    version,
    args_conflicts_with_subcommands = true
)]
struct Cli {
    /// A bank or a puzzle to open in the studio
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Make new puzzles, each with one answer, as a bank or straight to pages
    Generate(Box<generate::Generate>),
    /// Print a bank as PDF, PNG, SVG or HTML, or convert it to another form
    Export(Box<export::Export>),
    /// Give a verdict on every puzzle, and say why one is not unique
    Check(check::Check),
    /// List the values that each cell takes in some answer, also on half-drawn boards
    Candidates(candidates::Candidates),
    /// Make each puzzle unique, keeping its stored solution where it has one
    Repair(repair::Repair),
    /// Keep the cage shapes, and find numbers and clues that make them unique
    Fill(fill::Fill),
    /// Print the solving path in words
    Explain(explain::Explain),
    /// Complete a Sudoku whose first rows are filled, or show why it cannot be done
    ///
    /// FILE holds a Sudoku up to size 100 whose givens fill its first rows, or just those rows,
    /// one to a line.
    Complete(complete::Complete),
    /// Run an experiment; with no name, list them
    Lab(lab::Lab),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

impl Command {
    fn writes_files(&self) -> bool {
        matches!(self, Self::Generate(_) | Self::Export(_) | Self::Repair(_) | Self::Fill(_))
    }
}

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    refuse_mistyped_command();
    let Cli { file, command } = Cli::parse();
    if command.as_ref().is_some_and(Command::writes_files) {
        interrupt::listen();
    }
    let result = match command {
        None => open_studio(file),
        Some(Command::Generate(command)) => command.run(),
        Some(Command::Export(command)) => command.run(),
        Some(Command::Check(command)) => command.run(),
        Some(Command::Candidates(command)) => command.run(),
        Some(Command::Repair(command)) => command.run(),
        Some(Command::Fill(command)) => command.run(),
        Some(Command::Explain(command)) => command.run(),
        Some(Command::Complete(command)) => command.run(),
        Some(Command::Lab(command)) => command.run(),
        Some(Command::Completions { shell }) => completions(shell),
    };
    match result {
        Ok(Ending::AllWell) => ExitCode::SUCCESS,
        Ok(Ending::FellShort) => ExitCode::from(1),
        // Whoever read our output has what they wanted, as `head` does.
        Err(failure) if is_broken_pipe(&failure) => ExitCode::from(1),
        Err(failure) => {
            tell(failure);
            ExitCode::from(2)
        }
    }
}

/// A bare word that names no file was meant as a command, and is corrected as one.
fn refuse_mistyped_command() {
    let is_word = |arg: &str| {
        arg.starts_with(char::is_alphabetic) && arg.chars().all(|c| c.is_alphabetic() || c == '-')
    };
    let first = std::env::args_os().nth(1).and_then(|arg| arg.into_string().ok());
    if let Some(word) = first.filter(|arg| is_word(arg))
        && !Command::has_subcommand(&word)
        && word != "help"
        && !Path::new(&word).exists()
    {
        Command::augment_subcommands(clap::Command::new("cagewright")).get_matches();
    }
}

fn is_broken_pipe(failure: &Failure) -> bool {
    failure
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(feature = "gui")]
fn open_studio(file: Option<PathBuf>) -> Result<Ending, Failure> {
    crate::studio::open(file)?;
    Ok(Ending::AllWell)
}

#[cfg(not(feature = "gui"))]
fn open_studio(_file: Option<PathBuf>) -> Result<Ending, Failure> {
    Err("this build has no window; `cagewright --help` lists the commands".into())
}

fn completions(shell: clap_complete::Shell) -> Result<Ending, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "cagewright", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Ending::AllWell)
}
