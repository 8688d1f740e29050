//! Regions while they are being drawn. A board holds only whole layouts, so the strokes that lead
//! from one to the next are kept here.

use serde::{Deserialize, Serialize};

use crate::engine::{
    BadRegions, BoxShape, Cell, Geometry, Jigsaw, Layout, Puzzle, Regions, Setting, Square,
};

/// The number of each cell's region. A region may be of any size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<usize>>", into = "Vec<Vec<usize>>")]
pub struct RegionMap(Square<usize>);

impl From<RegionMap> for Vec<Vec<usize>> {
    fn from(map: RegionMap) -> Self {
        map.0.to_rows()
    }
}

impl TryFrom<Vec<Vec<usize>>> for RegionMap {
    type Error = &'static str;

    fn try_from(rows: Vec<Vec<usize>>) -> Result<Self, Self::Error> {
        let is_sound = |map: &Square<usize>| map.values().iter().all(|&it| it < map.size());
        Square::from_rows(rows).filter(is_sound).map(Self).ok_or("this is no map of regions")
    }
}

impl RegionMap {
    /// Whether the board's regions or diagonals can be changed.
    pub fn suits(puzzle: &Puzzle) -> bool {
        puzzle.kind.reads(Setting::Jigsaw) && puzzle.size() <= Geometry::LARGEST_SOLVED
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self::of_layout(puzzle.houses().geometry.layout(), puzzle.size())
    }

    fn of_layout(layout: &Layout, size: usize) -> Self {
        Self(Square::from_fn(size, |cell| layout.region_at(cell).unwrap_or(cell.row())))
    }

    pub fn region_at(&self, cell: Cell) -> usize {
        self.0[cell]
    }

    /// With these cells in the region of the first.
    pub fn extended(&self, cells: &[Cell]) -> Self {
        let mut numbers = self.0.clone();
        for &cell in cells {
            numbers[cell] = self.0[cells[0]];
        }
        Self(numbers)
    }

    /// The cells of each region, in reading order.
    pub fn groups(&self) -> Vec<Vec<Cell>> {
        let mut groups = vec![Vec::new(); self.0.size()];
        for (cell, region) in self.0.iter() {
            groups[region].push(cell);
        }
        groups
    }

    /// As a board holds them. Regions that are the usual boxes are called so.
    pub fn regions(&self) -> Result<Regions, BadRegions> {
        let size = self.0.size();
        let jigsaw = Jigsaw::new(size, &self.groups())?;
        let are_the_same = |&shape: &BoxShape| {
            let boxes = Self::of_layout(&Layout::boxed(shape), size);
            Jigsaw::new(size, &boxes.groups()).as_ref() == Ok(&jigsaw)
        };
        Ok(BoxShape::usual(size)
            .filter(are_the_same)
            .map_or(Regions::Jigsaw(jigsaw), Regions::Boxes))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RegionDraft {
    /// The board's place in the bank, and its regions before the first stroke.
    start: (usize, RegionMap),
    /// The regions after each stroke.
    pub strokes: Vec<RegionMap>,
}

impl RegionDraft {
    pub fn new(row: usize, puzzle: &Puzzle, strokes: Vec<RegionMap>) -> Self {
        Self { start: (row, RegionMap::of(puzzle)), strokes }
    }

    /// Whether it has strokes, and they were made on this board.
    pub fn goes_on(&self, row: usize, puzzle: &Puzzle) -> bool {
        let fits = |map: &RegionMap| map.0.size() == puzzle.size();
        !self.strokes.is_empty()
            && self.strokes.iter().all(fits)
            && self.start == (row, RegionMap::of(puzzle))
    }
}
