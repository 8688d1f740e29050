//! Rows, columns and boxes, and what each must hold.

use std::fmt;

use super::{Cell, Digit, Digits, Grid, Partial};
use crate::text::words;

/// The symbol for a blocked cell, in genres that have them.
pub const BLOCK: Digit = 0;

/// The height and width of a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoxShape {
    pub height: usize,
    pub width: usize,
}

/// One row, column or box, counted from 0. Boxes count in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    Row(usize),
    Column(usize),
    Box(usize),
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {}", number + 1),
            Self::Column(number) => write!(f, "column {}", number + 1),
            Self::Box(number) => write!(f, "box {}", number + 1),
        }
    }
}

/// "rows 1, 2 and 4", for houses of one kind.
pub fn name_houses(houses: &[House]) -> String {
    let number =
        |&(House::Row(index) | House::Column(index) | House::Box(index)): &House| index + 1;
    let kind = match houses {
        [only] => return only.to_string(),
        [House::Row(_), ..] => "rows",
        [House::Column(_), ..] => "columns",
        _ => "boxes",
    };
    format!("{kind} {}", words::and(houses.iter().map(number)))
}

/// The houses of a board. Each holds `blocks` blocks and the digits from 1 up, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Houses {
    pub size: usize,
    pub boxes: Option<BoxShape>,
    pub blocks: usize,
}

impl Houses {
    pub const fn latin(size: usize) -> Self {
        Self { size, boxes: None, blocks: 0 }
    }

    /// Rows, then columns, then any boxes.
    pub fn all(self) -> impl Iterator<Item = House> {
        let boxes = if self.boxes.is_some() { self.size } else { 0 };
        (0..self.size)
            .map(House::Row)
            .chain((0..self.size).map(House::Column))
            .chain((0..boxes).map(House::Box))
    }

    /// The house's cell at `place`, in reading order.
    #[inline]
    pub fn cell(self, house: House, place: usize) -> Cell {
        match (house, self.boxes) {
            (House::Row(row), _) | (House::Box(row), None) => Cell::new(row, place),
            (House::Column(col), _) => Cell::new(place, col),
            (House::Box(number), Some(BoxShape { height, width })) => Cell::new(
                number / height * height + place / width,
                number % height * width + place % width,
            ),
        }
    }

    pub fn cells(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        (0..self.size).map(move |place| self.cell(house, place))
    }

    /// The houses that a cell is in.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = House> {
        let its_box = self.boxes.map(|BoxShape { height, width }| {
            House::Box(cell.row() / height * height + cell.col() / width)
        });
        [House::Row(cell.row()), House::Column(cell.col())].into_iter().chain(its_box)
    }

    pub const fn highest_digit(self) -> Digit {
        (self.size - self.blocks) as Digit
    }

    /// Every symbol that a cell can hold. Only for sizes below 32.
    pub const fn symbols(self) -> Digits {
        Digits::between(if self.blocks > 0 { BLOCK } else { 1 }, self.highest_digit())
    }

    /// How often a house holds the symbol.
    pub const fn quota(self, symbol: Digit) -> usize {
        match symbol {
            BLOCK => self.blocks,
            _ => (symbol <= self.highest_digit()) as usize,
        }
    }

    /// The cells whose symbol stands too often in one of their houses, in reading order.
    pub fn clashes(self, digits: &Partial) -> Vec<Cell> {
        let mut clashing = Vec::new();
        for house in self.all() {
            let mut seen = [0_u8; 256];
            let held = self.cells(house).filter_map(|cell| Some((cell, digits[cell]?)));
            held.clone().for_each(|(_, digit)| seen[usize::from(digit)] += 1);
            clashing.extend(
                held.filter(|&(_, digit)| {
                    usize::from(seen[usize::from(digit)]) > self.quota(digit)
                })
                .map(|(cell, _)| cell),
            );
        }
        clashing.sort_unstable();
        clashing.dedup();
        clashing
    }

    /// Whether every house holds just what it must.
    pub fn admit(self, grid: &Grid) -> bool {
        grid.size() == self.size && self.clashes(&grid.to_partial()).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_in_the_houses_around_it() {
        let boxes = Some(BoxShape { height: 2, width: 3 });
        let houses = Houses { size: 6, boxes, blocks: 0 };
        for cell in Cell::all(6) {
            let holding: Vec<House> =
                houses.all().filter(|&house| houses.cells(house).any(|c| c == cell)).collect();
            assert_eq!(holding, houses.around(cell).collect::<Vec<_>>());
        }
    }

    #[test]
    fn only_a_third_block_clashes() {
        let houses = Houses { size: 4, boxes: None, blocks: 2 };
        let mut digits = Partial::filled(4, None);
        digits[Cell::new(0, 0)] = Some(BLOCK);
        digits[Cell::new(0, 1)] = Some(BLOCK);
        assert_eq!(houses.clashes(&digits), []);
        digits[Cell::new(0, 3)] = Some(BLOCK);
        assert_eq!(houses.clashes(&digits).len(), 3);
    }
}
