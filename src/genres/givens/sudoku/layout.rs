//! Tables of which cells and houses belong together, made once for each shape of box.

use std::sync::OnceLock;

use super::board::MAX_SOLVED;
use crate::engine::grid::{BoxShape, Cell, House, Houses};

/// Cells are numbered in reading order, and houses as `Houses::all` gives them.
pub struct Layout {
    pub houses: Houses,
    pub size: usize,
    members: Vec<usize>,
    /// The row, column and box of each cell.
    pub homes: Vec<[u8; 3]>,
    /// The cells of each house, as a set of `words` words.
    pub house_sets: Vec<u64>,
    /// The other cells of each cell's houses, likewise.
    pub peer_sets: Vec<u64>,
}

/// The words in a set of cells.
pub const fn words(size: usize) -> usize {
    match size {
        ..=6 => 1,
        7..=9 => 2,
        10..=16 => 4,
        _ => 10,
    }
}

impl Layout {
    /// `None` for a board that is too large to solve.
    pub fn of(shape: BoxShape) -> Option<&'static Self> {
        static MADE: [[OnceLock<Box<Layout>>; MAX_SOLVED]; MAX_SOLVED] =
            [const { [const { OnceLock::new() }; MAX_SOLVED] }; MAX_SOLVED];
        let BoxShape { height, width } = shape;
        (height * width <= MAX_SOLVED)
            .then(|| &**MADE[height - 1][width - 1].get_or_init(|| Box::new(Self::new(shape))))
    }

    fn new(shape: BoxShape) -> Self {
        let size = shape.height * shape.width;
        let houses = Houses { size, boxes: Some(shape), blocks: 0 };
        let members: Vec<usize> = houses
            .all()
            .flat_map(|house| houses.cells(house))
            .map(|cell| cell.index(size))
            .collect();
        let mut homes = vec![[0; 3]; size * size];
        for (house, cells) in members.chunks(size).enumerate() {
            cells.iter().for_each(|&cell| homes[cell][house / size] = house as u8);
        }
        let mut layout =
            Self { houses, size, members, homes, house_sets: Vec::new(), peer_sets: Vec::new() };
        layout.house_sets = (0..3 * size)
            .flat_map(|house| layout.set(layout.members(house).iter().copied()))
            .collect();
        layout.peer_sets =
            (0..size * size).flat_map(|cell| layout.set(layout.peers(cell))).collect();
        layout
    }

    fn set(&self, cells: impl Iterator<Item = usize>) -> Vec<u64> {
        let mut set = vec![0; words(self.size)];
        cells.for_each(|cell| set[cell / 64] |= 1 << (cell % 64));
        set
    }

    #[inline]
    pub fn members(&self, house: usize) -> &[usize] {
        &self.members[house * self.size..][..self.size]
    }

    /// Those that share two houses with the cell come twice.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.homes[cell]
            .into_iter()
            .flat_map(|house| self.members(house.into()))
            .copied()
            .filter(move |&other| other != cell)
    }

    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.peer_sets[cell * words(self.size) + other / 64] >> (other % 64) & 1 == 1
    }

    pub fn house(&self, house: usize) -> House {
        [House::Row, House::Column, House::Box][house / self.size](house % self.size)
    }

    pub fn cell(&self, cell: usize) -> Cell {
        Cell::at(cell, self.size)
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }
}
