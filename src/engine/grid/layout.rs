//! The houses that a board has beyond its rows and columns.

use super::{Cell, House, Square, Transform};
use crate::engine::bits::Ones;
use crate::engine::rng::Rng;

/// The height and width of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoxShape {
    pub height: usize,
    pub width: usize,
}

impl BoxShape {
    /// The squarest box that tiles the board, lying on its long side.
    pub fn usual(size: usize) -> Option<Self> {
        let height = (2..=size.isqrt()).rev().find(|height| size.is_multiple_of(*height))?;
        Some(Self { height, width: size / height })
    }

    fn number_at(self, cell: Cell) -> usize {
        cell.row() / self.height * self.height + cell.col() / self.width
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Regions {
    #[default]
    None,
    Boxes(BoxShape),
    Jigsaw(Jigsaw),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layout {
    pub regions: Regions,
    pub has_diagonals: bool,
}

impl Layout {
    pub fn boxed(shape: BoxShape) -> Self {
        Self { regions: Regions::Boxes(shape), has_diagonals: false }
    }

    pub fn is_jigsaw(&self) -> bool {
        matches!(self.regions, Regions::Jigsaw(_))
    }

    /// Whether it has diagonals or jigsaw regions.
    pub fn is_variant(&self) -> bool {
        self.has_diagonals || self.is_jigsaw()
    }

    /// The number of the cell's box or region.
    pub fn region_at(&self, cell: Cell) -> Option<usize> {
        match &self.regions {
            Regions::None => None,
            Regions::Boxes(shape) => Some(shape.number_at(cell)),
            Regions::Jigsaw(Jigsaw(numbers)) => Some(numbers[cell].into()),
        }
    }

    /// Rows, columns, regions and diagonals, each with its cells in reading order.
    pub(super) fn houses(&self, size: usize) -> Vec<(House, Vec<Cell>)> {
        let house = |house, holds: &dyn Fn(Cell) -> bool| {
            (house, Vec::from_iter(Cell::all(size).filter(|&cell| holds(cell))))
        };
        let region = if self.is_jigsaw() { House::Region } else { House::Box };
        let mut houses =
            Vec::from_iter((0..size).map(|n| house(House::Row(n), &|cell| cell.row() == n)));
        houses.extend((0..size).map(|n| house(House::Column(n), &|cell| cell.col() == n)));
        if self.regions != Regions::None {
            houses.extend(
                (0..size).map(|n| house(region(n), &|cell| self.region_at(cell) == Some(n))),
            );
        }
        if self.has_diagonals {
            houses.push(house(House::Diagonal(0), &|cell| cell.row() == cell.col()));
            houses.push(house(House::Diagonal(1), &|cell| cell.row() + cell.col() == size - 1));
        }
        houses
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let [a, b] = [0, 1].map(|col| transform.apply(Cell::new(0, col), 2));
        let regions = match self.regions {
            Regions::Boxes(BoxShape { height, width }) if a.row() != b.row() => {
                Regions::Boxes(BoxShape { height: width, width: height })
            }
            Regions::Jigsaw(Jigsaw(ref numbers)) => {
                Regions::Jigsaw(Jigsaw::renumbered(&numbers.transformed(transform)))
            }
            ref same => same.clone(),
        };
        Self { regions, ..*self }
    }
}

/// As many regions as the board is wide, each of as many cells. They are numbered in the reading
/// order of their first cells.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jigsaw(Square<u8>);

/// Why some groups of cells are not the regions of a board. Groups count from 0, as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadRegions {
    Count { count: usize, size: usize },
    Size { region: usize, cells: usize, size: usize },
    Outside(Cell),
    Twice(Cell),
}

impl Jigsaw {
    /// The sizes at which regions can be drawn.
    pub const SIZES: &[usize] = &[4, 5, 6, 7, 8, 9];

    pub fn new(size: usize, regions: &[Vec<Cell>]) -> Result<Self, BadRegions> {
        if regions.len() != size {
            return Err(BadRegions::Count { count: regions.len(), size });
        }
        let mut numbers = Square::filled(size, None);
        for (region, cells) in regions.iter().enumerate() {
            if cells.len() != size {
                return Err(BadRegions::Size { region, cells: cells.len(), size });
            }
            for &cell in cells {
                if !cell.is_within(size) {
                    return Err(BadRegions::Outside(cell));
                } else if numbers[cell].replace(region as u8).is_some() {
                    return Err(BadRegions::Twice(cell));
                }
            }
        }
        Ok(Self::renumbered(&numbers.map(|number| number.unwrap_or_default())))
    }

    fn renumbered(numbers: &Square<u8>) -> Self {
        let mut seen = Vec::new();
        Self(numbers.map(|number| {
            seen.iter().position(|known| known == number).unwrap_or_else(|| {
                seen.push(*number);
                seen.len() - 1
            }) as u8
        }))
    }

    /// Regions that each hang together, at one of `SIZES`. They may leave no answer. From boxes or
    /// rows, two regions trade a cell each, again and again.
    pub fn random(size: usize, rng: &mut Rng) -> Self {
        let bit = |cell: Cell| 1_u128 << (cell.row() * (size + 1) + cell.col());
        // Each row has a spare bit after it, so that no shift wraps round an edge.
        let around = |set: u128| set << 1 | set >> 1 | set << (size + 1) | set >> (size + 1);
        let is_connected = |set: u128| {
            let mut reached = set & set.wrapping_neg();
            while around(reached) & set & !reached != 0 {
                reached |= around(reached) & set;
            }
            reached == set
        };
        let start = BoxShape::usual(size).unwrap_or(BoxShape { height: 1, width: size });
        let mut regions = vec![0; size];
        for cell in Cell::all(size) {
            regions[start.number_at(cell)] |= bit(cell);
        }
        for _ in 0..2 * size.pow(3) {
            let (a, b) = (rng.below(size), rng.below(size));
            let mut border = |from: usize, to: usize| {
                let cells = regions[from] & around(regions[to]);
                if cells == 0 {
                    return None;
                }
                Ones(cells).nth(rng.below(cells.count_ones() as usize)).map(|cell| 1_u128 << cell)
            };
            if a != b
                && let Some((one, other)) = border(a, b).zip(border(b, a))
                && [a, b].iter().all(|&region| is_connected(regions[region] ^ one ^ other))
            {
                regions[a] ^= one ^ other;
                regions[b] ^= one ^ other;
            }
        }
        let number =
            |cell| regions.iter().position(|region| region & bit(cell) != 0).unwrap_or_default();
        Self::renumbered(&Square::from_fn(size, |cell| number(cell) as u8))
    }
}
