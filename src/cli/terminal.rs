//! What commands show on the terminal, and how they end.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::in_order;
use crate::files::Entry;
use crate::text::words::printable;

/// How a command that ran has ended, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    /// Exit 0.
    AllWell,
    /// Exit 1: a puzzle is not unique, or a request was not fully met.
    FellShort,
}

/// Bad input or usage: exit 2, with the cause on standard error.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Says something on standard error, where a user's text can do no harm.
pub fn tell(message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "cagewright: {}", printable(&message.to_string()));
}

/// A bar on standard error, drawn only when that is a terminal.
pub fn progress_bar(doing: &'static str, total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {eta}")
        .expect("the template is valid");
    ProgressBar::new(total as u64)
        .with_style(style)
        .with_message(doing)
        .with_finish(indicatif::ProgressFinish::AndClear)
}

pub fn ending(all_well: bool) -> Ending {
    if all_well { Ending::AllWell } else { Ending::FellShort }
}

/// Exit 2 says that nothing was written, so a failure that comes after a file is exit 1.
pub fn after_writing(result: Result<Ending, Failure>) -> Ending {
    result.unwrap_or_else(|failure| {
        tell(failure);
        Ending::FellShort
    })
}

/// Standard output, shared with a progress bar.
pub struct Printer<'a> {
    out: BufWriter<io::Stdout>,
    /// The bar, if both may be on one terminal.
    bar: Option<&'a ProgressBar>,
}

impl<'a> Printer<'a> {
    pub fn new(bar: &'a ProgressBar) -> Self {
        Self { out: BufWriter::new(io::stdout()), bar: io::stdout().is_terminal().then_some(bar) }
    }

    pub fn line(&mut self, text: &str) -> io::Result<()> {
        let text = printable(text);
        match self.bar {
            Some(bar) => bar.suspend(|| writeln!(io::stdout(), "{text}")),
            None => writeln!(self.out, "{text}"),
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Obeys `--threads`. Call it before any work in parallel.
pub fn use_threads(threads: Option<NonZeroUsize>) -> Result<(), Failure> {
    const MOST_THREADS: usize = 256;
    if let Some(threads) = threads {
        let threads = threads.get().min(MOST_THREADS);
        rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    }
    Ok(())
}

/// Prints the text that `report` gives for each entry. It falls short if any entry does.
pub fn print_each(
    doing: &'static str,
    entries: &[Arc<Entry>],
    report: impl Fn(usize, &Arc<Entry>) -> (Ending, String) + Sync,
) -> Result<Ending, Failure> {
    let bar = progress_bar(doing, entries.len());
    let (mut printer, mut worst) = (Printer::new(&bar), Ending::AllWell);
    for_each_entry(entries, &bar, report, |(ending, text)| {
        worst = worst.max(ending);
        printer.line(&text)
    })?;
    printer.finish()?;
    Ok(worst)
}

/// `parallel::in_order` over entries, with a bar. `work` is given the entry's number, from 1.
pub fn for_each_entry<T: Send>(
    entries: &[Arc<Entry>],
    bar: &ProgressBar,
    work: impl Fn(usize, &Arc<Entry>) -> T + Sync,
    take: impl FnMut(T) -> io::Result<()> + Send,
) -> io::Result<()> {
    let counted = |(entry, number)| {
        let result = work(number, entry);
        bar.inc(1);
        result
    };
    in_order(entries.iter().zip(1..), counted, take)
}
