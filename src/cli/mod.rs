//! The command line.

mod input;
mod publish;
mod review;
mod study;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};

use crate::text::words::printable;

/// Set, prove, grade and print Calcudoku, Doppelblock and Sudoku.
///
/// With no command, opens the studio.
#[derive(Parser)]
#[command(name = "cagewright", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// A bank or a puzzle to open in the studio
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Publish(publish::Command),
    #[command(flatten)]
    Review(review::Command),
    #[command(flatten)]
    Study(study::Command),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// How a command that ran has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    /// Exit 0.
    AllWell,
    /// Exit 1: a puzzle is not unique, or a request was not fully met.
    FellShort,
}

/// Bad input or usage: exit 2, with the cause on standard error.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Runs the program with the process's arguments.
pub fn main() -> ExitCode {
    refuse_mistyped_command();
    let Cli { file, command } = Cli::parse();
    let result = match command {
        None => open_studio(file),
        Some(Command::Publish(command)) => command.run(),
        Some(Command::Review(command)) => command.run(),
        Some(Command::Study(command)) => command.run(),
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

/// Says something on standard error, where a user's text can do no harm.
fn tell(message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "cagewright: {}", printable(&message.to_string()));
}

/// A bar on standard error, drawn only when that is a terminal.
fn progress_bar(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}")
        .expect("the template is valid");
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(doing)
        .with_finish(indicatif::ProgressFinish::AndClear)
}
