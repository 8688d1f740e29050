//! How large the grids of a table may be, since its empty cells show no edges.

use std::collections::BTreeSet;

use super::table::{Table, TableRow, is_entry};
use crate::engine::{BoxShape, Geometry};
use crate::files::formats::heading::Heading;
use crate::genres::SUDOKU;

pub struct Sizes {
    /// The side of a grid that has an entry in every cell, if one seems to be there.
    full: Option<usize>,
    /// How many different numbers above 0 there are, and the largest.
    numbers: usize,
    largest: usize,
    /// That of the table, and that from its first filled column to its last.
    width: usize,
    extent: usize,
}

impl Sizes {
    pub fn of(table: &Table, filled_columns: &[bool]) -> Self {
        let rows = table.rows.iter().filter(|row| !row.is_title);
        let longest_run =
            |row: &TableRow| row.fields.split(|it| !is_entry(it)).map(<[_]>::len).max();
        let runs = Vec::from_iter(rows.clone().filter_map(longest_run).filter(|&run| run > 0));
        let longest = runs.iter().copied().max().unwrap_or_default();
        let is_square = |alike: &[usize]| alike[0] == longest && alike.len() >= longest;
        let numbers = rows.flat_map(|row| &row.fields).filter_map(|it| it.parse::<u8>().ok());
        let numbers = BTreeSet::from_iter(numbers.filter(|&it| it > 0));
        let first = filled_columns.iter().position(|&it| it);
        let last = filled_columns.iter().rposition(|&it| it);
        Self {
            full: runs.chunk_by(usize::eq).any(is_square).then_some(longest),
            numbers: numbers.len(),
            largest: numbers.last().copied().map_or(0, usize::from),
            width: table.width,
            extent: first.zip(last).map_or(0, |(first, last)| last + 1 - first),
        }
    }

    /// All the digits of a 9x9 or a 16x16 leave no doubt. Otherwise a stray empty row would make
    /// a 10x10 of it.
    pub fn certain(&self) -> Option<usize> {
        let has_all = self.numbers == self.largest && self.full.is_none_or(|side| side < 4);
        Some(self.largest).filter(|size| has_all && [9, 16].contains(size))
    }

    /// The likeliest first.
    pub fn likely(&self, heading: &Heading) -> Vec<usize> {
        let &Self { full, numbers, largest, width, extent } = self;
        let mut sizes = Vec::from_iter(heading.size);
        if let Some(size) = self.certain() {
            sizes.push(size);
        } else {
            // A smaller full square may be a box between spacers.
            sizes.extend(full.filter(|&side| side > 4));
            // A bare 9x9 with no 9 is likelier than an 8x8 with a margin.
            sizes.extend(Some(width).filter(|&it| it.isqrt().pow(2) == it && it == largest + 1));
            // A Sudoku with one answer lacks at most one of its digits.
            let suits_digits =
                |&size: &usize| BoxShape::usual(size).is_some() && numbers + 1 >= size;
            sizes.extend([largest, largest + 1].into_iter().filter(suits_digits));
            sizes.extend(full);
            sizes.extend([width, extent].into_iter().filter(|&it| it > 3));
        }
        // A very large grid could lie in too many places to try, unless it is the whole table.
        let is_whole = |size: usize| size == width && size <= *SUDOKU.readable_sizes.end();
        sizes.retain(|&size| size > 2 && (size <= Geometry::LARGEST_SOLVED || is_whole(size)));
        sizes
    }
}
