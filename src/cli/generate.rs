//! `cagewright generate`.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;

use super::destination::Destination;
use super::pages::Pages;
use super::request::PuzzleFlags;
use super::terminal::{after_writing, ending, progress_bar, use_threads};
use super::{Ending, Failure, interrupt, tell};
use crate::engine::{Cancel, fresh_seed};
use crate::files::{self, Bank, disk};
use crate::print::{Chapters, DocumentKind, Style};
use crate::recipe::{self, Order, Sorting};

#[derive(Args)]
pub struct Generate {
    /// The ending picks the form: .ron, .json, .csv, .pdf, .png, .svg or .html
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
    /// The volume after this bank's book: its design and recipe, no ISBN, and no puzzle of any earlier volume
    #[arg(long, value_name = "BANK", groups = ["bound", "saved"], conflicts_with_all = ["class_set", "lesson", "picture", "newspaper"])]
    next_volume: Option<PathBuf>,
    /// The dailies after this bank's: its design and recipe, its numbers run on, and its last answer
    #[arg(long, value_name = "BANK", groups = ["daily", "saved", "artwork"], conflicts_with_all = ["book", "class_set", "lesson", "picture", "next_volume", "cover"])]
    after: Option<PathBuf>,
    /// The class set after this bank's: its pupils, levels and design, and no puzzle of any earlier week
    #[arg(long, value_name = "BANK", groups = ["class", "saved"], conflicts_with_all = ["book", "lesson", "picture", "newspaper", "next_volume", "after", "cover", "to_date"])]
    next_week: Option<PathBuf>,
    /// Order the puzzles by rising difficulty; in a book, within each section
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
    pub fn run(mut self) -> Result<Ending, Failure> {
        use_threads(self.threads)?;
        self.pages.implied = (self.next_volume.as_ref().map(|_| DocumentKind::Book))
            .or(self.after.as_ref().map(|_| DocumentKind::Newspaper))
            .or(self.next_week.as_ref().map(|_| DocumentKind::ClassSet));
        let earlier = self.earlier_path().map(files::open).transpose()?.map(|opened| opened.bank);
        let style = self.style(earlier.as_ref())?;
        let order = self.order(&style, earlier.as_ref())?;
        let destinations = self.destinations(&style)?;
        let avoid = self.earlier_puzzles(earlier.as_ref())?;
        let cancel = interrupt::watch();
        let (mut bank, made) = make(&order, &avoid, &cancel);
        bank.title.clone_from(&style.title);
        if style.kind.is_publication() {
            bank.publication.remember(&avoid).unwrap_or_else(tell);
        }
        if let Some(last_week) = earlier.as_ref().filter(|_| self.next_week.is_some()) {
            bank.publication.pupils.clone_from(&last_week.publication.pupils);
        }
        bank.publication.previous =
            earlier.filter(|_| self.after.is_some()).and_then(|it| it.last_to_run());
        let written = write_each(&destinations, &bank, &cancel)?;
        // The system takes back the memory of a large bank far sooner than we could.
        std::mem::forget(bank);
        Ok(made.max(written))
    }

    /// The bank that this one follows.
    fn earlier_path(&self) -> Option<&Path> {
        self.next_volume.as_deref().or(self.after.as_deref()).or(self.next_week.as_deref())
    }

    fn style(&self, earlier: Option<&Bank>) -> Result<Style, Failure> {
        let mut style = self.pages.saved_style(earlier.unwrap_or(&Bank::default()))?;
        if let Some(bank) = earlier {
            let was_numbered = style.volume > 0;
            style.advance_past(bank);
            if self.pages.title().is_some() && !was_numbered {
                // The new title tells the volumes apart.
                style.volume = 0;
            }
            style.adopt_files(self.earlier_path());
        }
        self.pages.restyled(style)
    }

    fn order(&self, style: &Style, earlier: Option<&Bank>) -> Result<Order, Failure> {
        let recipe = self.request.recipe(style, earlier)?;
        let is_ready_made = self.request.is_book() || self.next_volume.is_some();
        let sorting = match style.kind {
            _ if !self.sort && !is_ready_made => Sorting::AsMade,
            DocumentKind::Book if style.chapters == Chapters::Topics => Sorting::RisingInSections,
            _ if self.sort || self.next_volume.is_some() => Sorting::Rising,
            _ => Sorting::RisingInSections,
        };
        let seed = self.seed.unwrap_or_else(fresh_seed);
        if self.seed.is_none() && io::stderr().is_terminal() {
            tell(format_args!("--seed {seed} makes these puzzles again"));
        }
        Ok(Order { recipe, seed, sorting })
    }

    /// The bank first, so that it is safe whatever becomes of the pages.
    fn destinations(&self, style: &Style) -> Result<Vec<Destination>, Failure> {
        if let Some(path) = self.save_bank.as_ref().filter(|p| files::Syntax::of_path(p).is_none())
        {
            return Err(format!("--save-bank {} must end in .ron or .json", path.display()).into());
        }
        self.pages.check_cover(Some(&self.output))?;
        let inputs = || {
            self.avoid
                .iter()
                .map(PathBuf::as_path)
                .chain(self.request.recipe_file())
                .chain(self.earlier_path())
        };
        let destination = |path: &PathBuf| {
            if !self.force && inputs().any(|input| disk::same_file(input, path)) {
                let path = path.display();
                return Err(format!("{path} is also an input; give --force to replace it").into());
            }
            let mut destination = Destination::new(path, &self.pages, self.force)?;
            destination.style.clone_from(style);
            Ok(destination)
        };
        let paths = self.save_bank.iter().chain([&self.output]);
        let destinations: Vec<Destination> =
            paths.map(destination).collect::<Result<_, Failure>>()?;
        let outputs = Vec::from_iter(destinations.iter().map(Destination::output));
        self.pages.refuse_idle_flags(style, &outputs, true)?;
        Ok(destinations)
    }

    fn earlier_puzzles(&self, followed: Option<&Bank>) -> Result<HashSet<u64>, Failure> {
        let mut avoid = followed.map(recipe::published).unwrap_or_default();
        for path in &self.avoid {
            let volume = recipe::Volume::open(path)?;
            if let Some(caveat) = &volume.caveat {
                tell(caveat);
            }
            avoid.extend(volume.printed_hashes);
        }
        Ok(avoid)
    }
}

fn make(order: &Order, avoid: &HashSet<u64>, cancel: &Cancel) -> (Bank, Ending) {
    let bar = progress_bar("Generating", order.recipe.total());
    let batch = order.make(avoid, cancel, &|made| bar.set_position(made as u64));
    drop(bar);
    for shortfall in &batch.shortfalls {
        tell(shortfall);
    }
    let is_met = batch.shortfalls.is_empty() && !cancel.is_cancelled();
    (
        Bank { recipe: order.recipe.written(), entries: batch.made, ..Bank::default() },
        ending(is_met),
    )
}

fn write_each(
    destinations: &[Destination],
    bank: &Bank,
    cancel: &Cancel,
) -> Result<Ending, Failure> {
    let mut worst = Ending::AllWell;
    for (index, destination) in destinations.iter().enumerate() {
        let is_saved = index > 0;
        // An empty bank is never worth the file that it would replace, and Ctrl-C is what
        // people press on seeing that they named the wrong file.
        let spares_file = cancel.is_cancelled() && destination.is_taken();
        let is_worthless =
            bank.entries.is_empty() && (destination.is_for_print() || destination.path().exists());
        let written = if is_worthless || (spares_file && is_saved) {
            tell(format_args!("Nothing was written to {}.", destination.path().display()));
            Ok(Ending::FellShort)
        } else if spares_file {
            destination.save_beside(bank)
        } else {
            destination.write(bank)
        };
        worst = worst.max(if is_saved { after_writing(written) } else { written? });
    }
    Ok(worst)
}
