//! A square of entries, and what it may be.

use std::collections::BTreeSet;

use crate::engine::{BoxShape, Cell, MAX_CAGED_SIZE, Number};
use crate::files::formats::account::{Piece, Taken};
use crate::files::formats::lines::Line;
use crate::files::formats::sheet::is_blank;
use crate::files::formats::sketch::groups;
use crate::files::formats::sudoku::is_empty_cell;

#[derive(Clone)]
pub struct TypedGrid<'a> {
    pub size: usize,
    /// In reading order. The top rows of a Sudoku may stand for all of it.
    pub entries: Vec<&'a str>,
    /// That of each row.
    pub lines: Vec<Line<'a>>,
    /// The boxes that rules or spacers mark out.
    pub boxes: Option<BoxShape>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Equal labels mark a cage or a region.
    Map,
    /// A Latin square.
    Answer,
    /// Givens or, beside a map that has no other clues, the clues of its cages.
    Entries,
}

impl<'a> TypedGrid<'a> {
    pub fn of_rows(size: usize, rows: impl IntoIterator<Item = (Line<'a>, Vec<&'a str>)>) -> Self {
        let (lines, rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        Self { size, entries: rows.concat(), lines, boxes: None }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, &'a str)> {
        Cell::all(self.size).zip(self.entries.iter().copied())
    }

    pub fn taken_as(&self, piece: Piece) -> Taken {
        Taken::new(piece, self.lines[0], self.lines[self.lines.len() - 1])
    }

    /// `expects_map`: there are clues that need one, so less is asked of it.
    pub fn role(&self, expects_map: bool) -> Role {
        let is_full = self.entries.len() == self.size * self.size
            && !self.entries.iter().any(|entry| is_blank(entry));
        if is_full && self.is_latin() {
            return Role::Answer;
        } else if !is_full || !self.entries.iter().all(|it| it.chars().all(char::is_alphanumeric)) {
            return Role::Entries;
        }
        // Among givens, only the mark for an empty cell stands beside its like.
        let doubled = Vec::from_iter(self.cells().filter(|&it| self.touches_its_like(it)));
        let labels = BTreeSet::from_iter(doubled.iter().map(|&(_, label)| label));
        let is_no_digit = |entry: &&str| {
            !is_empty_cell(entry) && !entry.parse::<usize>().is_ok_and(|it| it <= self.size)
        };
        let is_mostly_doubled = 2 * doubled.len() > self.entries.len();
        let is_map = match expects_map {
            true => !labels.is_empty() || self.entries.iter().any(is_no_digit),
            false => labels.len() > 1 && (is_mostly_doubled || labels.iter().any(is_no_digit)),
        };
        if is_map && self.size <= 2 * MAX_CAGED_SIZE { Role::Map } else { Role::Entries }
    }

    fn touches_its_like(&self, (cell, entry): (Cell, &str)) -> bool {
        let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
        let mut neighbours = steps.filter_map(|(down, right)| cell.offset(down, right, self.size));
        !is_empty_cell(entry) && neighbours.any(|it| self.entries[it.index(self.size)] == entry)
    }

    fn is_latin(&self) -> bool {
        let symbols = BTreeSet::from_iter(&self.entries[..self.size]);
        let holds_all =
            |line: &mut dyn Iterator<Item = &&str>| BTreeSet::from_iter(line) == symbols;
        symbols.len() == self.size
            && self.entries.chunks(self.size).all(|row| holds_all(&mut row.iter()))
            && (0..self.size)
                .all(|col| holds_all(&mut self.entries[col..].iter().step_by(self.size)))
    }

    /// The cells of each label, if those are as many and as large as a jigsaw's regions.
    pub fn regions(&self) -> Option<Vec<Vec<Cell>>> {
        let regions = groups(self.size, &self.entries).into_iter().map(|(_, cells)| cells);
        Some(Vec::from_iter(regions)).filter(|all| all.iter().all(|it| it.len() == self.size))
    }

    pub fn has_letters(&self) -> bool {
        self.entries.iter().any(|it| it.contains(char::is_alphabetic) && !is_empty_cell(it))
    }

    /// Whether every entry is empty, or one of the numbers from 1 to the size.
    pub fn could_be_givens(&self) -> bool {
        let is_digit = |entry: &str| entry.parse::<usize>().is_ok_and(|it| it <= self.size);
        self.entries.iter().all(|entry| is_empty_cell(entry) || is_digit(entry))
    }

    pub fn numbers(&self) -> Option<Vec<Number>> {
        self.entries.iter().map(|entry| entry.replace('−', "-").parse().ok()).collect()
    }
}
