//! The parts of a board that every genre draws alike.

use super::{Align, Area, DIGIT_HEIGHT, Ink, Point, Scene, Text, Weight, point};
use crate::engine::grid::{Cell, Layout, Partial};
use crate::engine::op::Notation;

/// How to draw a board. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    /// Written into the cells that print nothing there.
    pub digits: Option<&'a Partial>,
    /// Below 1, those digits are smaller, so that the clues stand out.
    pub answer_scale: f32,
    /// Small answer grids and thumbnails leave the clues out.
    pub clues: bool,
    /// Text is no smaller than this wherever it can be made to fit.
    pub min_text: f32,
    pub min_line: f32,
    pub notation: Notation,
}

impl Default for Look<'_> {
    fn default() -> Self {
        Self {
            digits: None,
            answer_scale: 1.0,
            clues: true,
            min_text: 0.0,
            min_line: 0.0,
            notation: Notation::Usual,
        }
    }
}

impl Look<'_> {
    pub fn thin(&self) -> f32 {
        self.min_line.max(0.014)
    }

    pub fn thick(&self) -> f32 {
        (self.min_line * 2.4).max(0.06)
    }
}

impl Scene {
    /// The room below a grid for a list of its numbers.
    pub const LIST_HEIGHT: f32 = 0.62;

    /// An empty scene for a board, with `margin` cells of room above and to the left.
    pub fn for_board(size: usize, margin: f32, look: &Look) -> Self {
        let overhang = look.thick() / 2.0;
        let start = margin.max(overhang);
        let side = start + size as f32 + overhang;
        Self::new(Area::new(-start, -start, side, side))
    }

    /// The thin grid, the frame, and a wall between each two neighbours that are `parted`.
    pub fn grid(&mut self, size: usize, look: &Look, parted: impl Fn(Cell, Cell) -> bool) {
        type Way = (fn(usize, usize) -> Cell, fn(usize, usize) -> Point);
        let across: Way = (Cell::new, |line, along| point(along as f32, line as f32));
        let down: Way =
            (|line, along| Cell::new(along, line), |line, along| point(line as f32, along as f32));
        for (_, corner) in [across, down] {
            for line in 1..size {
                self.line(corner(line, 0), corner(line, size), look.thin(), Ink::Soft);
            }
        }
        for (cell, corner) in [across, down] {
            for line in 0..=size {
                let walled = |along| {
                    line == 0 || line == size || parted(cell(line - 1, along), cell(line, along))
                };
                let mut from = 0;
                while from < size {
                    let to = (from..size).find(|&along| !walled(along)).unwrap_or(size);
                    if to > from {
                        self.line(corner(line, from), corner(line, to), look.thick(), Ink::Strong);
                    }
                    from = to + 1;
                }
            }
        }
    }

    /// The grid with walls round its boxes or regions, and any diagonals shaded.
    pub fn houses(&mut self, layout: &Layout, size: usize, look: &Look) {
        let is_diagonal =
            |cell: &Cell| cell.row() == cell.col() || cell.row() + cell.col() == size - 1;
        for cell in Cell::all(size).filter(|cell| layout.has_diagonals && is_diagonal(cell)) {
            self.fill(Area::of_cell(cell), Ink::Shade);
        }
        self.grid(size, look, |a, b| layout.region_at(a) != layout.region_at(b));
    }

    /// A number centred on a point.
    pub fn number(
        &mut self,
        number: impl ToString,
        centre: Point,
        size: f32,
        weight: Weight,
        ink: Ink,
    ) {
        let at = point(centre.x, centre.y + size * DIGIT_HEIGHT / 2.0);
        self.text(Text::on_board(number.to_string(), at, size, weight, Align::Centre, ink));
    }
}

impl Area {
    pub const fn of_cell(cell: Cell) -> Self {
        Self::new(cell.col() as f32, cell.row() as f32, 1.0, 1.0)
    }

    pub const fn centre(self) -> Point {
        point((self.min.x + self.max.x) / 2.0, (self.min.y + self.max.y) / 2.0)
    }
}
