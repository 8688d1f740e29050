//! Where on a board a clue can sit.

use std::collections::BTreeSet;

use crate::engine::grid::{Cell, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Site {
    /// A rule of the whole board, which lists no cells.
    Whole,
    Cell,
    /// Two cells that share an edge.
    Edge,
    /// The four cells around a corner.
    Corner,
    /// A whole row or column, from the side of the grid on which the clue stands.
    Side,
    /// A diagonal of any length, from the clue's side. The shortest is one cell, in a corner.
    Diagonal,
    /// Cells in order, each touching the last by an edge or a corner.
    Line,
    /// Any cells.
    Region,
}

impl Site {
    /// The narrowest first.
    const ALL: [Self; 8] = [
        Self::Whole,
        Self::Cell,
        Self::Edge,
        Self::Corner,
        Self::Side,
        Self::Diagonal,
        Self::Line,
        Self::Region,
    ];

    /// The narrowest site that the cells make. They make none if one is listed twice.
    pub fn of(cells: &[Cell], size: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|site| site.fits(cells, size))
    }

    /// The cells must be on the board.
    pub fn fits(self, cells: &[Cell], size: usize) -> bool {
        if BTreeSet::from_iter(cells).len() < cells.len() {
            return false;
        }
        match self {
            Self::Whole => cells.is_empty(),
            Self::Cell => cells.len() == 1,
            Self::Edge => cells.len() == 2 && cells[0].touches(cells[1]),
            Self::Corner => {
                cells.len() == 4 && cells.iter().all(|&a| cells.iter().all(|&b| are_near(a, b)))
            }
            Self::Side | Self::Diagonal => cells.first().is_some_and(|&first| {
                let heading @ (down, right) = Self::heading(cells, size);
                (down != 0 && right != 0) == (self == Self::Diagonal)
                    && Self::run(first, heading, size).is_some_and(|run| run == cells)
            }),
            Self::Line => cells.len() > 1 && cells.windows(2).all(|two| are_near(two[0], two[1])),
            Self::Region => !cells.is_empty(),
        }
    }

    /// Whether two lists of cells that fit the site are one place on the board.
    pub fn is_same_place(self, a: &[Cell], b: &[Cell]) -> bool {
        match self {
            Self::Side | Self::Diagonal => a == b,
            Self::Line => a == b || a.iter().eq(b.iter().rev()),
            _ => a.len() == b.len() && a.iter().all(|cell| b.contains(cell)),
        }
    }

    /// The place and its images, each once.
    pub fn images(self, cells: &[Cell], symmetry: Symmetry, size: usize) -> Vec<Vec<Cell>> {
        let mut images: Vec<Vec<Cell>> = Vec::new();
        for transform in symmetry.transforms() {
            let image = Vec::from_iter(cells.iter().map(|&cell| transform.apply(cell, size)));
            if !images.iter().any(|known| self.is_same_place(known, &image)) {
                images.push(image);
            }
        }
        images
    }

    /// The step down and to the right from each cell of a side or a diagonal to the next.
    pub fn heading(cells: &[Cell], size: usize) -> (isize, isize) {
        let step = |from: usize, to: usize| (to as isize - from as isize).signum();
        match *cells {
            [first, second, ..] => {
                (step(first.row(), second.row()), step(first.col(), second.col()))
            }
            [corner] if corner.row() == size - 1 => (-1, if corner.col() == 0 { -1 } else { 1 }),
            [corner] => (1, if corner.col() == 0 { -1 } else { 1 }),
            [] => (1, 1),
        }
    }

    /// The cells straight across the board from one on its rim, if the heading comes from outside.
    pub fn run(first: Cell, (down, right): (isize, isize), size: usize) -> Option<Vec<Cell>> {
        let cells = std::iter::successors(Some(first), |cell| cell.offset(down, right, size));
        first.offset(-down, -right, size).is_none().then(|| cells.collect())
    }
}

/// Whether the cells are a king's move apart at most.
fn are_near(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) <= 1 && a.col().abs_diff(b.col()) <= 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_make_the_narrowest_site_that_they_fit() {
        let site = |cells: &[(u8, u8)]| {
            Site::of(&Vec::from_iter(cells.iter().copied().map(Cell::from)), 4)
        };
        assert_eq!(site(&[]), Some(Site::Whole));
        assert_eq!(site(&[(1, 1)]), Some(Site::Cell));
        assert_eq!(site(&[(1, 1), (0, 1)]), Some(Site::Edge));
        assert_eq!(site(&[(1, 1), (2, 2), (1, 2), (2, 1)]), Some(Site::Corner));
        assert_eq!(site(&[(2, 3), (2, 2), (2, 1), (2, 0)]), Some(Site::Side));
        assert_eq!(site(&[(3, 1), (2, 2), (1, 3)]), Some(Site::Diagonal));
        assert_eq!(site(&[(2, 2), (2, 1), (2, 0)]), Some(Site::Line));
        assert_eq!(site(&[(0, 0), (2, 0)]), Some(Site::Region));
        assert_eq!(site(&[(0, 0), (0, 1), (0, 0)]), None);
    }
}
