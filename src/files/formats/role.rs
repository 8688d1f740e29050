//! What a square of entries is for, told by the entries alone.

use std::collections::BTreeSet;

use super::sheet::{is_blank, is_empty_cell};
use crate::engine::{Cell, MAX_CAGED_SIZE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Equal labels mark a cage or a region.
    Map,
    /// A Latin square.
    Answer,
    /// Givens or, beside a map that has no other clues, the clues of its cages.
    Entries,
}

impl Role {
    /// The entries are in reading order. `expects_map`: there are clues that need one, so less is
    /// asked of it.
    pub fn of(entries: &[&str], size: usize, expects_map: bool) -> Self {
        let is_full = entries.len() == size * size && !entries.iter().any(|entry| is_blank(entry));
        if is_full && is_latin(entries, size) {
            Self::Answer
        } else if is_full && is_map(entries, size, expects_map) {
            Self::Map
        } else {
            Self::Entries
        }
    }
}

fn is_latin(entries: &[&str], size: usize) -> bool {
    let symbols = BTreeSet::from_iter(&entries[..size]);
    symbols.len() == size
        && entries.chunks(size).all(|row| BTreeSet::from_iter(row) == symbols)
        && (0..size).all(|col| BTreeSet::from_iter(entries[col..].iter().step_by(size)) == symbols)
}

fn is_map(entries: &[&str], size: usize, expects_map: bool) -> bool {
    let are_labels = entries.iter().all(|entry| entry.chars().all(char::is_alphanumeric));
    if !are_labels || size > 2 * MAX_CAGED_SIZE {
        return false;
    }
    // Among givens, only the mark for an empty cell stands beside its like.
    let doubled = Vec::from_iter(Cell::all(size).filter(|&it| touches_its_like(it, entries, size)));
    let labels = BTreeSet::from_iter(doubled.iter().map(|cell| entries[cell.index(size)]));
    let is_no_given = |entry: &&str| !could_be_given(entry, size);
    if expects_map {
        return !labels.is_empty() || entries.iter().any(is_no_given);
    }
    let is_mostly_doubled = 2 * doubled.len() > entries.len();
    labels.len() > 1 && (is_mostly_doubled || labels.iter().any(is_no_given))
}

/// Whether the entry is empty, or one of the numbers from 1 to the size.
pub fn could_be_given(entry: &str, size: usize) -> bool {
    is_empty_cell(entry) || entry.parse::<usize>().is_ok_and(|number| number <= size)
}

fn touches_its_like(cell: Cell, entries: &[&str], size: usize) -> bool {
    let entry = entries[cell.index(size)];
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
    let mut neighbours = steps.filter_map(|(down, right)| cell.offset(down, right, size));
    !is_empty_cell(entry) && neighbours.any(|other| entries[other.index(size)] == entry)
}
