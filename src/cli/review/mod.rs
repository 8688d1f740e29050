//! The commands that judge, mend and explain puzzles.

mod check;
mod explain;
mod finding;
mod mend;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::{Arc, mpsc};
use std::thread;

use clap::Subcommand;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{Ending, Failure};
use crate::files::bank::Entry;
use crate::text::words::printable;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Give a verdict on every puzzle, and say why one is not unique
    Check(check::Check),
    /// Make each puzzle unique, keeping its stored solution where it has one
    Repair(mend::Repair),
    /// Keep the cage shapes, and find numbers and clues that make them unique
    Fill(mend::Fill),
    /// Print the solving path in words
    Explain(explain::Explain),
}

impl Command {
    pub(super) fn run(self) -> Result<Ending, Failure> {
        match self {
            Self::Check(check) => check.run(),
            Self::Repair(repair) => repair.run(),
            Self::Fill(fill) => fill.run(),
            Self::Explain(explain) => explain.run(),
        }
    }
}

fn ending(all_well: bool) -> Ending {
    if all_well { Ending::AllWell } else { Ending::FellShort }
}

/// Works on every entry, on all cores, and hands the results over in order as soon as it can.
/// `work` is given the entry's number, from 1.
fn in_order<T: Send>(
    entries: &[Arc<Entry>],
    bar: &ProgressBar,
    work: impl Fn(usize, &Arc<Entry>) -> T + Sync,
    mut take: impl FnMut(T) -> io::Result<()>,
) -> io::Result<()> {
    let (send, results) = mpsc::sync_channel(1024);
    let work = &work;
    thread::scope(|scope| {
        scope.spawn(move || {
            let numbered = entries.iter().zip(1..).par_bridge();
            numbered.try_for_each(|(entry, number)| send.send((number, work(number, entry))).ok())
        });
        let (mut early, mut next) = (BTreeMap::new(), 1);
        for (number, result) in results {
            bar.inc(1);
            early.insert(number, result);
            while let Some(result) = early.remove(&next) {
                take(result)?;
                next += 1;
            }
        }
        Ok(())
    })
}

/// Standard output, shared with a progress bar.
struct Printer<'a> {
    out: BufWriter<io::Stdout>,
    /// The bar, if both may be on one terminal.
    bar: Option<&'a ProgressBar>,
}

impl<'a> Printer<'a> {
    fn new(bar: &'a ProgressBar) -> Self {
        Self { out: BufWriter::new(io::stdout()), bar: io::stdout().is_terminal().then_some(bar) }
    }

    fn line(&mut self, text: &str) -> io::Result<()> {
        let text = printable(text);
        match self.bar {
            Some(bar) => bar.suspend(|| writeln!(io::stdout(), "{text}")),
            None => writeln!(self.out, "{text}"),
        }
    }

    fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}
