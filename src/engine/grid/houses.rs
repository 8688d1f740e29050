//! The rule that all genres share: every house holds the alphabet.

use std::sync::Arc;

use super::{Alphabet, BoxShape, Cell, Digit, Geometry, Grid, House, Layout, Partial};

/// The houses of a board, and what each must hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Houses {
    pub geometry: Arc<Geometry>,
    pub alphabet: Alphabet,
}

impl Houses {
    /// Rows and columns of 1 to `size`.
    pub fn latin(size: usize) -> Self {
        Self { geometry: Geometry::of(size, Layout::default()), alphabet: Alphabet::counting(size) }
    }

    /// The houses of a Sudoku.
    pub fn boxed(shape: BoxShape) -> Self {
        let size = shape.height * shape.width;
        Self {
            geometry: Geometry::of(size, Layout::boxed(shape)),
            alphabet: Alphabet::counting(size),
        }
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.geometry.size()
    }

    /// The same alphabet in other houses.
    pub fn with_layout(&self, layout: Layout) -> Self {
        Self { geometry: Geometry::of(self.size(), layout), ..self.clone() }
    }

    /// Each digit that stands too often in a house, and where.
    pub fn repeats(&self, digits: &Partial) -> Vec<(House, Digit, Vec<Cell>)> {
        let (mut repeats, mut held) = (Vec::new(), Vec::new());
        for (index, &house) in self.geometry.houses().iter().enumerate() {
            let members = self.geometry.members(index).iter();
            held.clear();
            held.extend(members.filter_map(|&cell| Some((digits.values()[cell]?, cell))));
            held.sort_unstable();
            for alike in held.chunk_by(|a, b| a.0 == b.0) {
                if alike.len() > self.alphabet.quota(alike[0].0) {
                    let cells = self.geometry.cells(alike.iter().map(|&(_, cell)| cell));
                    repeats.push((house, alike[0].0, cells));
                }
            }
        }
        repeats
    }

    /// The cells of all `repeats`, in reading order.
    pub fn clashes(&self, digits: &Partial) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            self.repeats(digits).into_iter().flat_map(|repeat| repeat.2).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Whether every house holds just what it must.
    pub fn admit(&self, grid: &Grid) -> bool {
        grid.size() == self.size() && self.repeats(&grid.to_partial()).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::grid::BLOCK;

    #[test]
    fn only_a_third_block_clashes() {
        let houses = Houses { alphabet: Alphabet::new([1, 2], 2), ..Houses::latin(4) };
        let mut digits = Partial::filled(4, None);
        digits[Cell::new(0, 0)] = Some(BLOCK);
        digits[Cell::new(0, 1)] = Some(BLOCK);
        assert_eq!(houses.clashes(&digits), []);
        digits[Cell::new(0, 3)] = Some(BLOCK);
        assert_eq!(houses.clashes(&digits).len(), 3);
    }
}
