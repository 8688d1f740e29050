//! Where on a board a clue can sit.

use std::collections::BTreeSet;

use crate::engine::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A rule of the whole board, which lists no cells.
    Whole,
    Cell,
    /// Two cells that share an edge.
    Edge,
    /// The four cells around a corner.
    Corner,
    /// A whole row, column or diagonal, from the side of the grid on which the clue stands.
    Outside,
    /// Cells in order, each touching the last by an edge or a corner.
    Line,
    /// Any cells.
    Region,
}

impl Site {
    /// The narrowest first.
    const ALL: [Self; 7] = [
        Self::Whole,
        Self::Cell,
        Self::Edge,
        Self::Corner,
        Self::Outside,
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
            Self::Outside => crosses_the_board(cells, size),
            Self::Line => cells.len() > 1 && cells.windows(2).all(|two| are_near(two[0], two[1])),
            Self::Region => !cells.is_empty(),
        }
    }
}

/// Whether the cells are a king's move apart at most.
fn are_near(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) <= 1 && a.col().abs_diff(b.col()) <= 1
}

/// Whether the cells run straight from one side of the board to another.
fn crosses_the_board(cells: &[Cell], size: usize) -> bool {
    let &[first, second, ..] = cells else { return false };
    let down = second.row() as isize - first.row() as isize;
    let right = second.col() as isize - first.col() as isize;
    let run = std::iter::successors(Some(first), |cell| cell.offset(down, right, size));
    are_near(first, second)
        && first.offset(-down, -right, size).is_none()
        && run.eq(cells.iter().copied())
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
        assert_eq!(site(&[(2, 3), (2, 2), (2, 1), (2, 0)]), Some(Site::Outside));
        assert_eq!(site(&[(3, 1), (2, 2), (1, 3)]), Some(Site::Outside));
        assert_eq!(site(&[(2, 2), (2, 1), (2, 0)]), Some(Site::Line));
        assert_eq!(site(&[(0, 0), (2, 0)]), Some(Site::Region));
        assert_eq!(site(&[(0, 0), (0, 1), (0, 0)]), None);
    }
}
