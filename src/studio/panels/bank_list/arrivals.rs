//! What is told of puzzles that have been added from a file or the clipboard.

use std::collections::BTreeMap;
use std::ops::Range;

use super::survey::Duplicates;
use crate::files::Bank;
use crate::studio::model::{Action, Notice, Offer, Tone};
use crate::text::words::{and, count};

/// "Added 20 puzzles, as 301 to 320: 12 Calcudoku and 8 Killer. 3 of them are duplicates."
pub fn report(bank: &Bank, rows: Range<usize>, duplicates: &Duplicates) -> Notice {
    let mut genres: BTreeMap<&str, usize> = BTreeMap::new();
    for entry in &bank.entries[rows.clone()] {
        *genres.entry(entry.puzzle().map_or("not read", |it| it.genre().name)).or_default() += 1;
    }
    let genres = and(genres.into_iter().map(|(name, number)| format!("{number} {name}")));
    let added = match rows.len() {
        0 => return Notice::new(Tone::Warning, "There was no puzzle to add."),
        1 => format!("Added {genres}, as puzzle {}.", rows.end),
        all => format!(
            "Added {}, as {} to {}: {genres}.",
            count(all, "puzzle"),
            rows.start + 1,
            rows.end
        ),
    };
    let repeated = match Vec::from_iter(duplicates.range(rows))[..] {
        [] => return Notice::new(Tone::Good, format!("{added} There is no duplicate.")),
        [(row, first)] => format!("Puzzle {} is a duplicate of {}.", row + 1, first + 1),
        ref several => format!("{} of them are duplicates.", several.len()),
    };
    let offer = Some(Offer::Do(Action::SelectDuplicates));
    Notice { offer, ..Notice::new(Tone::Warning, format!("{added} {repeated}")) }
}
