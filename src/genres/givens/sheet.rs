//! The part of a board that is printed cells, and what the setter keeps beside them.

use std::collections::BTreeSet;

use super::Value;
use crate::engine::genre::{Clue, Draft, Placement, Remark, Spot, check_cell, partial_from};
use crate::engine::grid::{
    BLOCK, BoxShape, Cell, Digit, House, Houses, Partial, Transform, name_cells,
};
use crate::text::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub houses: Houses,
    /// They may clash: that is a puzzle with no answer.
    pub givens: Partial,
    pub draft: Draft,
    /// The spots that must stay as they are, printed or empty.
    pub locked: BTreeSet<Spot>,
}

impl Sheet {
    pub fn new(houses: Houses, givens: Partial) -> Self {
        Self { houses, givens, draft: Draft::empty(houses.size), locked: BTreeSet::new() }
    }

    pub fn blank(houses: Houses) -> Self {
        Self::new(houses, Partial::filled(houses.size, None))
    }

    /// From a record's `givens` and `locked_givens`.
    pub fn from_fields(
        houses: Houses,
        givens: &[Placement],
        locked: &[Cell],
        draft: Draft,
    ) -> Result<Self, String> {
        let givens = partial_from(houses, givens).map_err(|why| format!("givens: {why}"))?;
        for &cell in locked {
            check_cell(cell, houses.size).map_err(|why| format!("locked_givens: {why}"))?;
        }
        Ok(Self { houses, givens, draft, locked: locked.iter().copied().map(Spot::Cell).collect() })
    }

    pub fn locked_cells(&self) -> Vec<Cell> {
        let cell = |spot: &Spot| if let Spot::Cell(cell) = *spot { Some(cell) } else { None };
        self.locked.iter().filter_map(cell).collect()
    }

    pub fn count(&self) -> usize {
        self.givens.values().iter().flatten().count()
    }

    pub fn describe(&self, spot: Spot, value: Value) -> Clue {
        let text = match (spot, value) {
            (Spot::Cell(_), 0) => "■".into(),
            _ => value.to_string(),
        };
        Clue { spot, cells: cells_of(&[spot], self.houses.size), text }
    }

    /// The givens over which something else is written.
    pub fn overwritten(&self, digits: &Partial) -> Vec<Clue> {
        let differs =
            |&(cell, given): &(Cell, Digit)| digits[cell].is_some_and(|digit| digit != given);
        let clue = |(cell, given): (Cell, Digit)| self.describe(Spot::Cell(cell), given.into());
        self.givens.known().filter(differs).map(clue).collect()
    }

    /// Each symbol that is printed too often in a house.
    pub fn clashes(&self) -> Vec<Remark> {
        let mut remarks = Vec::new();
        for house in self.houses.all() {
            let mut held: Vec<(Digit, Cell)> = self
                .houses
                .cells(house)
                .filter_map(|cell| Some((self.givens[cell]?, cell)))
                .collect();
            held.sort_unstable();
            for alike in held.chunk_by(|a, b| a.0 == b.0) {
                let (symbol, cells) =
                    (alike[0].0, alike.iter().map(|held| held.1).collect::<Vec<_>>());
                if cells.len() > self.houses.quota(symbol) {
                    let excess = match symbol {
                        BLOCK => "more than two blocks".into(),
                        digit => format!("more than one {digit}"),
                    };
                    let text = format!("{house} has {excess}: {}.", name_cells(&cells));
                    remarks.push(Remark::at(words::capitalised(&text), cells));
                }
            }
        }
        remarks
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let size = self.houses.size;
        let keeps_rows = matches!(image(Spot::Row(0), transform, size), Spot::Row(_));
        let turned = |shape: BoxShape| {
            if keeps_rows { shape } else { BoxShape { height: shape.width, width: shape.height } }
        };
        Self {
            houses: Houses { boxes: self.houses.boxes.map(turned), ..self.houses },
            givens: self.givens.transformed(transform),
            draft: self.draft.transformed(transform),
            locked: self.locked.iter().map(|&spot| image(spot, transform, size)).collect(),
        }
    }
}

/// Where the spot lands.
pub fn image(spot: Spot, transform: Transform, size: usize) -> Spot {
    let ends = match spot {
        Spot::Cell(cell) => return Spot::Cell(transform.apply(cell, size)),
        Spot::Row(row) => [Cell::new(row, 0), Cell::new(row, 1)],
        Spot::Column(col) => [Cell::new(0, col), Cell::new(1, col)],
    };
    let [first, second] = ends.map(|cell| transform.apply(cell, size));
    if first.row() == second.row() { Spot::Row(first.row()) } else { Spot::Column(first.col()) }
}

/// The cells that the clues at these spots speak of.
pub fn cells_of(spots: &[Spot], size: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    for &spot in spots {
        match spot {
            Spot::Cell(cell) => cells.push(cell),
            Spot::Row(row) => cells.extend(Houses::latin(size).cells(House::Row(row))),
            Spot::Column(col) => cells.extend(Houses::latin(size).cells(House::Column(col))),
        }
    }
    cells
}

/// "3" or "a block".
pub fn symbol_name(symbol: Digit) -> String {
    if symbol == BLOCK { "a block".into() } else { symbol.to_string() }
}
