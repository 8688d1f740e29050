//! `cagewright generate`.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::destination::Destination;
use super::pages::Pages;
use super::request::PuzzleFlags;
use super::terminal::{after_writing, progress_bar};
use super::{Ending, Failure, interrupt, tell};
use crate::engine::{Cancel, fresh_seed};
use crate::files::{self, Bank, disk};
use crate::print::PerPage;
use crate::recipe::{self, Line};

#[derive(Args)]
pub struct Generate {
    /// The ending picks the form: .ron, .json, .pdf, .png, .svg or .html
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Also keep the puzzles as a .ron or .json bank, when OUT is pages
    #[arg(long, value_name = "FILE")]
    save_bank: Option<PathBuf>,
    /// The same options and seed give the same bytes [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,
    /// Earlier volumes, none of whose puzzles may come again
    #[arg(long, value_name = "FILE", num_args = 1..)]
    avoid: Vec<PathBuf>,
    /// Order the puzzles by rising difficulty
    #[arg(long)]
    sort: bool,
    /// Replace a .ron or .json that exists, or one of the files read
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    request: PuzzleFlags,
    #[command(flatten)]
    pages: Pages,
}

impl Generate {
    pub fn run(self) -> Result<Ending, Failure> {
        const MOST_THREADS: usize = 256;
        if let Some(threads) = self.threads {
            let threads = threads.get().min(MOST_THREADS);
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
        }
        let style = self.pages.style(&Bank::default())?;
        let lines = self
            .request
            .lines(style.pupil_names().len() * style.per_page.map_or(1, PerPage::count))?;
        let destinations = self.destinations()?;
        let avoid = self.earlier_volumes()?;
        let cancel = interrupt::watch();
        let (bank, mut ending) = self.make(&lines, &avoid, &cancel);
        let mut is_saved = false;
        for destination in destinations {
            // An empty bank is never worth the file that it would replace, and Ctrl-C is what
            // people press on seeing that they named the wrong file.
            let spares_file = cancel.is_cancelled() && destination.is_taken();
            let is_worthless = bank.entries.is_empty()
                && (destination.is_for_print() || destination.path().exists());
            let written = if is_worthless || (spares_file && is_saved) {
                tell(format_args!("Nothing was written to {}.", destination.path().display()));
                Ok(Ending::FellShort)
            } else if spares_file {
                destination.save_beside(&bank)
            } else {
                destination.write(&bank)
            };
            let written = if is_saved { after_writing(written) } else { written? };
            if written == Ending::FellShort {
                ending = Ending::FellShort;
            }
            is_saved = true;
        }
        // The system takes back the memory of a large bank far sooner than we could.
        std::mem::forget(bank);
        Ok(ending)
    }

    /// The bank first, so that it is safe whatever becomes of the pages.
    fn destinations(&self) -> Result<Vec<Destination>, Failure> {
        if let Some(path) = self.save_bank.as_ref().filter(|p| files::Syntax::of_path(p).is_none())
        {
            return Err(format!("--save-bank {} must end in .ron or .json", path.display()).into());
        }
        self.pages.check_cover(Some(&self.output))?;
        let inputs = || self.avoid.iter().map(PathBuf::as_path).chain(self.request.recipe_file());
        let destination = |path: &PathBuf| {
            if !self.force && inputs().any(|input| disk::same_file(input, path)) {
                let path = path.display();
                return Err(format!("{path} is also an input; give --force to replace it").into());
            }
            Destination::new(path, &self.pages, self.force)
        };
        let paths = self.save_bank.iter().chain([&self.output]);
        let destinations: Vec<Destination> =
            paths.map(destination).collect::<Result<_, Failure>>()?;
        let outputs = Vec::from_iter(destinations.iter().map(Destination::output));
        self.pages.refuse_idle_flags(&outputs, true)?;
        Ok(destinations)
    }

    fn earlier_volumes(&self) -> Result<HashSet<u64>, Failure> {
        let mut avoid = HashSet::new();
        for path in &self.avoid {
            let volume = recipe::Volume::open(path)?;
            volume.caveat.iter().for_each(tell);
            avoid.extend(volume.fingerprints);
        }
        Ok(avoid)
    }

    fn make(&self, lines: &[Line], avoid: &HashSet<u64>, cancel: &Cancel) -> (Bank, Ending) {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        if self.seed.is_none() && io::stderr().is_terminal() {
            tell(format_args!("--seed {seed} makes these puzzles again"));
        }
        let bar = progress_bar("Generating", lines.iter().map(|line| line.count).sum());
        let make = if self.pages.class_set { recipe::make_even } else { recipe::make };
        let mut batch = make(lines, seed, avoid, cancel, &|made| bar.set_position(made as u64));
        drop(bar);
        if self.sort || self.request.is_book() {
            batch.sort_rising(cancel);
        }
        batch.shortfalls.iter().for_each(tell);
        let is_met = batch.shortfalls.is_empty() && !cancel.is_cancelled();
        let title = self.pages.title().unwrap_or_default().to_owned();
        let recipe = lines.iter().map(Line::to_string).collect();
        let ending = if is_met { Ending::AllWell } else { Ending::FellShort };
        (Bank { title, recipe, entries: batch.made, ..Bank::default() }, ending)
    }
}
