//! A square of entries, and the lines that it came from.

use crate::engine::{BoxShape, Cell, Number};
use crate::files::formats::account::{Piece, Taken};
use crate::files::formats::lines::Line;
use crate::files::formats::role::{Role, could_be_given};
use crate::files::formats::sheet::is_empty_cell;
use crate::files::formats::sketch::groups;

#[derive(Clone)]
pub struct TypedGrid<'a> {
    pub size: usize,
    /// In reading order. The top rows of a Sudoku may stand for all of it.
    pub entries: Vec<&'a str>,
    /// That of each row.
    pub lines: Vec<Line<'a>>,
    /// The boxes that rules or spacers mark out.
    pub boxes: Option<BoxShape>,
    /// Among empty rows or columns it could lie in several places, and only here has one answer.
    pub is_placed_by_solving: bool,
}

/// Grids that stand side by side, and the index of the line after them.
pub struct Grids<'a> {
    pub grids: Vec<TypedGrid<'a>>,
    pub next: usize,
}

impl<'a> TypedGrid<'a> {
    pub fn of_rows(size: usize, rows: impl IntoIterator<Item = (Line<'a>, Vec<&'a str>)>) -> Self {
        let (lines, rows): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        Self { size, entries: rows.concat(), lines, boxes: None, is_placed_by_solving: false }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, &'a str)> {
        Cell::all(self.size).zip(self.entries.iter().copied())
    }

    pub fn taken_as(&self, piece: Piece) -> Taken {
        Taken::new(piece, self.lines[0], self.lines[self.lines.len() - 1])
    }

    pub fn role(&self, expects_map: bool) -> Role {
        Role::of(&self.entries, self.size, expects_map)
    }

    /// The cells of each label, if those are as many and as large as a jigsaw's regions.
    pub fn regions(&self) -> Option<Vec<Vec<Cell>>> {
        let regions = groups(self.size, &self.entries).into_iter().map(|(_, cells)| cells);
        Some(Vec::from_iter(regions)).filter(|all| all.iter().all(|it| it.len() == self.size))
    }

    pub fn has_letters(&self) -> bool {
        self.entries.iter().any(|it| it.contains(char::is_alphabetic) && !is_empty_cell(it))
    }

    pub fn could_be_givens(&self) -> bool {
        self.entries.iter().all(|entry| could_be_given(entry, self.size))
    }

    pub fn numbers(&self) -> Option<Vec<Number>> {
        self.entries.iter().map(|entry| entry.replace('−', "-").parse().ok()).collect()
    }
}
