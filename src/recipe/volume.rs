//! Earlier volumes, whose puzzles must not come again, and the recipe of the next.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;
use rayon::prelude::*;

use super::Line;
use crate::engine::{Grade, Options, Puzzle};
use crate::files::{self, Bank, Entry, ReadError, Topic};
use crate::text::{grouped, words};

/// What `make` needs in order to avoid these puzzles.
pub fn printed_hashes(entries: &[Arc<Entry>]) -> HashSet<u64> {
    entries.par_iter().filter_map(|entry| Some(entry.puzzle()?.printed_hash())).collect()
}

/// Those of the bank's puzzles, and of all the volumes before it.
pub fn published(bank: &Bank) -> HashSet<u64> {
    let mut hashes = printed_hashes(&bank.entries);
    hashes.extend(bank.publication.earlier.iter());
    hashes
}

#[derive(Clone, Debug)]
pub struct Volume {
    /// With those of the volumes before it.
    pub printed_hashes: HashSet<u64>,
    /// Says how many of its entries cannot be avoided, if any.
    pub caveat: Option<String>,
}

impl Volume {
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        let bank = files::open(path)?.bank;
        let unread = bank.entries.iter().filter(|entry| entry.puzzle().is_none()).count();
        let caveat = (unread > 0).then(|| {
            format!("{}: {unread} of its entries cannot be read, or avoided.", path.display())
        });
        Ok(Self { printed_hashes: published(&bank), caveat })
    }
}

/// The bank's own recipe or, if it was set by hand, one for as many puzzles of each topic.
pub fn for_next_volume(bank: &Bank) -> String {
    let mut recipe = bank.recipe.clone();
    if day_after(bank).is_some() {
        // Spare puzzles that were added to a daily are no part of its week.
        recipe.retain(|line| line.contains(':'));
    }
    if !recipe.is_empty() {
        return recipe.join("\n");
    }
    let understood = bank.entries.iter().filter_map(|entry| entry.understood().ok());
    let by_topic = grouped(understood.map(|(puzzle, notes)| {
        (Topic::of(puzzle, notes.grade.filter(|&grade| grade != Grade::Guess)), puzzle)
    }));
    let line = |(topic, puzzles): (Topic, Vec<&Puzzle>)| Line {
        count: puzzles.len(),
        kind: puzzles[0].kind,
        options: Options { difficulty: topic.grade, ..puzzles[0].options_like() },
    };
    words::joined(by_topic.into_iter().map(line), "\n")
}

/// The day after the bank's last date.
pub fn day_after(bank: &Bank) -> Option<Date> {
    bank.entries.iter().filter_map(|entry| entry.date()).max()?.tomorrow().ok()
}
