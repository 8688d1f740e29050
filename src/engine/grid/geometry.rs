//! Which cells lie in which houses, as tables.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::{BoxShape, Cell, Digits, Grid, Layout, Regions};
use crate::engine::bits::Ones;

/// Counted from 0. Boxes and regions count in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    Row(usize),
    Column(usize),
    Box(usize),
    Region(usize),
    /// The first starts at the top left.
    Diagonal(usize),
}

/// The houses of a board. Solvers number the cells in reading order, and the houses as `houses`
/// lists them: rows, columns, any boxes or regions, and any diagonals.
#[derive(PartialEq, Eq)]
pub struct Geometry {
    size: usize,
    layout: Layout,
    houses: Vec<House>,
    /// The cells of each house in turn.
    members: Vec<usize>,
    /// For each cell, one bit for each of its houses. This table and those below are empty on a
    /// board wider than `LARGEST_SOLVED`.
    house_sets: Vec<u128>,
    /// For each house, its cells as a bitset of `words(size)` words.
    member_sets: Vec<u64>,
    /// For each cell, the other cells of its houses, likewise.
    peer_sets: Vec<u64>,
}

impl Geometry {
    pub const LARGEST_SOLVED: usize = 25;

    /// The tables of a layout that is no jigsaw are built only once.
    pub fn of(size: usize, layout: Layout) -> Arc<Self> {
        static BUILT: Mutex<BTreeMap<(usize, Layout), Arc<Geometry>>> = Mutex::new(BTreeMap::new());
        if layout.is_jigsaw() {
            return Arc::new(Self::new(size, layout));
        }
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        built
            .entry((size, layout.clone()))
            .or_insert_with(|| Arc::new(Self::new(size, layout)))
            .clone()
    }

    fn new(size: usize, layout: Layout) -> Self {
        let (houses, cells): (Vec<House>, Vec<Vec<Cell>>) = layout.houses(size).into_iter().unzip();
        let members = Vec::from_iter(cells.iter().flatten().map(|cell| cell.index(size)));
        let (house_sets, member_sets, peer_sets) = Default::default();
        let mut geometry =
            Self { size, layout, houses, members, house_sets, member_sets, peer_sets };
        if size <= Self::LARGEST_SOLVED {
            geometry.build_sets();
        }
        geometry
    }

    fn build_sets(&mut self) {
        let (size, words) = (self.size, Self::words(self.size));
        self.house_sets = vec![0; size * size];
        self.member_sets = vec![0; self.houses.len() * words];
        self.peer_sets = vec![0; size * size * words];
        for (house, cells) in self.members.chunks(size).enumerate() {
            for &cell in cells {
                self.house_sets[cell] |= 1 << house;
                self.member_sets[house * words + cell / 64] |= 1 << (cell % 64);
                for &peer in cells.iter().filter(|&&peer| peer != cell) {
                    self.peer_sets[peer * words + cell / 64] |= 1 << (cell % 64);
                }
            }
        }
    }

    /// The words in a bitset of cells. There are few widths, so that code can be compiled for each.
    #[inline]
    pub const fn words(size: usize) -> usize {
        match size {
            ..=6 => 1,
            7..=9 => 2,
            10..=16 => 4,
            _ => 10,
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn box_shape(&self) -> Option<BoxShape> {
        if let Regions::Boxes(shape) = self.layout.regions { Some(shape) } else { None }
    }

    /// The shape of the boxes, if the board has no other houses but rows and columns.
    pub fn plain_boxes(&self) -> Option<BoxShape> {
        self.box_shape().filter(|_| !self.layout.has_diagonals)
    }

    /// The cells of each box or region.
    pub fn regions(&self) -> impl Iterator<Item = Vec<Cell>> {
        let count = if self.layout.regions == Regions::None { 0 } else { self.size };
        (0..count).map(|region| self.cells_of(2 * self.size + region))
    }

    /// Whether there are any houses but rows and columns.
    #[inline]
    pub fn has_further_houses(&self) -> bool {
        self.houses.len() > 2 * self.size
    }

    /// Whether a Latin square also has each digit once in every further house.
    pub fn admits_latin(&self, square: &Grid) -> bool {
        let digits = |house| {
            Digits::from_iter(self.members(house).iter().map(|&cell| square.values()[cell]))
        };
        (2 * self.size..self.houses.len()).all(|house| digits(house).len() == self.size)
    }

    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub fn members(&self, house: usize) -> &[usize] {
        &self.members[house * self.size..][..self.size]
    }

    /// Every house, with its cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (House, Vec<Cell>)> {
        (0..self.houses.len()).map(|house| (self.houses[house], self.cells_of(house)))
    }

    pub fn cells_of(&self, house: usize) -> Vec<Cell> {
        self.cells(self.members(house).iter().copied())
    }

    pub fn index_of(&self, house: House) -> Option<usize> {
        self.houses().iter().position(|&other| other == house)
    }

    pub fn cell(&self, cell: usize) -> Cell {
        Cell::at(cell, self.size)
    }

    pub fn cells(&self, cells: impl IntoIterator<Item = usize>) -> Vec<Cell> {
        cells.into_iter().map(|cell| self.cell(cell)).collect()
    }

    /// The houses of a cell, one bit each.
    #[inline]
    pub fn house_set(&self, cell: usize) -> u128 {
        self.house_sets[cell]
    }

    #[inline]
    pub fn houses_of(&self, cell: usize) -> Ones<u128> {
        Ones(self.house_sets[cell])
    }

    /// The other cells of a cell's houses. Those that share two houses with it come twice.
    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> {
        let members = self.houses_of(cell).flat_map(|house| self.members(house));
        members.copied().filter(move |&other| other != cell)
    }

    /// Whether two different cells share a house.
    #[inline]
    pub fn are_peers(&self, cell: usize, other: usize) -> bool {
        cell != other && self.house_sets[cell] & self.house_sets[other] != 0
    }

    #[inline]
    pub fn member_set<const WORDS: usize>(&self, house: usize) -> [u64; WORDS] {
        self.member_sets.as_chunks().0[house]
    }

    /// The peer set of each cell in turn.
    pub fn peer_sets(&self) -> &[u64] {
        &self.peer_sets
    }

    #[inline]
    pub fn peer_set<const WORDS: usize>(&self, cell: usize) -> [u64; WORDS] {
        self.peer_sets.as_chunks().0[cell]
    }
}

impl fmt::Debug for Geometry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Geometry({}, {:?})", self.size, self.layout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_agree_with_each_other() {
        let geometry = Geometry::of(6, Layout::boxed(BoxShape { height: 2, width: 3 }));
        assert_eq!(geometry.members(13), [3, 4, 5, 9, 10, 11]);
        for cell in 0..36 {
            let holding = (0..18).filter(|&house| geometry.members(house).contains(&cell));
            assert!(holding.eq(geometry.houses_of(cell)));
            let [peers] = geometry.peer_set(cell);
            assert!(Ones(peers).eq((0..36).filter(|&other| geometry.are_peers(cell, other))));
        }
    }
}
