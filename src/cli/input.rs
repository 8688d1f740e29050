//! Reading the FILE argument.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::TypedValueParser;

use super::options::keyed;
use super::{Failure, tell};
use crate::files::{self, Bank, Entry, Source, disk, formats, limits};
use crate::text::words;

#[derive(Args)]
pub struct Input {
    /// A bank or a puzzle in any form that we read; - is standard input
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// The genre or the format of FILE, for a text that could be read in two ways
    #[arg(long, value_name = "FORM", ignore_case = true, value_parser = source_parser())]
    from: Option<Source>,
}

fn source_parser() -> impl TypedValueParser<Value = Source> {
    keyed(Vec::from_iter(formats::sources()), |(name, _)| name).map(|(_, source)| source)
}

impl Input {
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        Some(self.file.as_path()).filter(|&file| file != "-")
    }

    /// Prints the warnings on standard error. Entries may be `Entry::Unparsed`.
    pub fn read(&self) -> Result<Bank, Failure> {
        self.parse(&self.text()?, Source::Any)
    }

    /// The file decoded, with `\n` at the end of its lines.
    pub fn text(&self) -> Result<String, Failure> {
        let bytes = match self.path() {
            Some(path) => disk::read(path, limits::MAX_BYTES)?,
            None => read_standard_input().map_err(|why| self.named(why))?,
        };
        let (text, note) = files::text_of(bytes).map_err(|why| self.named(why))?;
        if let Some(note) = note {
            tell(self.named(note));
        }
        Ok(text)
    }

    /// `usual` is what the text is taken for, unless `--from` says otherwise.
    pub fn parse(&self, text: &str, usual: Source) -> Result<Bank, Failure> {
        let opened =
            files::read_text(text, self.from.unwrap_or(usual)).map_err(|why| self.named(why))?;
        let first = opened.bank.entries.first().and_then(|entry| entry.puzzle());
        if let Some((account, first)) = opened.account.as_ref().zip(first) {
            tell(self.named(account.summary(first)));
        }
        for warning in &opened.warnings {
            tell(self.named(warning));
        }
        Ok(opened.bank)
    }

    /// The message after the name of the input.
    pub fn named(&self, message: impl Display) -> String {
        match self.path() {
            Some(path) => format!("{}: {message}", path.display()),
            None => format!("standard input: {message}"),
        }
    }

    /// The message after the name of the input and the number of a puzzle.
    pub fn at_puzzle(&self, number: usize, message: impl Display) -> String {
        self.named(format_args!("puzzle {number}: {message}"))
    }

    /// `number` counts from 1.
    pub fn check_number(&self, bank: &Bank, number: usize) -> Result<(), String> {
        if number <= bank.entries.len() {
            return Ok(());
        }
        let has = words::count(bank.entries.len(), "puzzle");
        Err(self.named(format!("there is no puzzle {number}; the bank has {has}")))
    }

    /// Refuses a bank in which `fault` finds anything, and names the first few puzzles.
    pub fn validate(
        &self,
        bank: &Bank,
        fault: impl Fn(&Entry) -> Option<String>,
    ) -> Result<(), Failure> {
        const NAMED: usize = 10;
        let numbered = bank.entries.iter().zip(1_usize..);
        let faults =
            numbered.filter_map(|(entry, number)| Some(self.at_puzzle(number, fault(entry)?)));
        let lines = words::first_few(faults, NAMED, |more| format!("and {more} more"));
        if lines.is_empty() { Ok(()) } else { Err(lines.join("\n").into()) }
    }

    /// Refuses an output that is the input itself, unless `--force` was given.
    pub fn protect(&self, output: &Path, force: bool) -> Result<(), Failure> {
        // Where there is a /dev/stdin, it leads to the file behind a `<`.
        if !force && disk::same_file(self.path().unwrap_or(Path::new("/dev/stdin")), output) {
            let output = output.display();
            return Err(format!("{output} is the input; give --force to replace it").into());
        }
        Ok(())
    }
}

fn read_standard_input() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
        tell(format_args!("type or paste a puzzle, then press {end}"));
    }
    disk::read_stream(io::stdin().lock(), limits::MAX_BYTES)
}
