//! Where there is room for another clue, so that none crosses or covers another.
//!
//! The board is seen as a finer grid of spots: the middle of each cell, edge and corner, and the
//! places outside. Each clue takes some spots, and no two take the same.

use smallvec::SmallVec;

use crate::engine::{Board, Cell, Further, Site, Square};

/// Half cells down and to the right of the cell outside the top left corner.
type Spot = (isize, isize);

/// Marks may lie on shading, so each has spots of its own.
#[derive(Clone, Copy)]
enum Layer {
    Marks,
    Shading,
}

#[derive(Clone)]
pub struct Room {
    size: usize,
    is_taken: Square<[bool; 2]>,
}

impl Room {
    pub fn on(board: &Board) -> Self {
        Self::beside(&board.clues.further, board.size())
    }

    pub fn beside<'c>(clues: impl IntoIterator<Item = &'c Further>, size: usize) -> Self {
        let mut room = Self { size, is_taken: Square::filled(2 * size + 3, [false; 2]) };
        for clue in clues {
            room.take(clue);
        }
        room
    }

    /// Whether the clues are clear of all that is there, and of each other.
    pub fn has_room_for(&self, clues: &[Further]) -> bool {
        let mut wanted = SmallVec::<[_; 16]>::new();
        for (spot, layer) in clues.iter().flat_map(|clue| self.spots(clue)) {
            if self.is_taken[spot][layer] || wanted.contains(&(spot, layer)) {
                return false;
            }
            wanted.push((spot, layer));
        }
        true
    }

    pub fn take(&mut self, clue: &Further) {
        for (spot, layer) in self.spots(clue) {
            self.is_taken[spot][layer] = true;
        }
    }

    /// The cells that lie furthest from all lines and areas: a third of them, or more that tie.
    pub fn emptiest_cells(&self) -> Vec<Cell> {
        let is_used = |&cell: &Cell| self.is_taken[on_grid(middle(cell))].contains(&true);
        let used = Vec::from_iter(Cell::all(self.size).filter(is_used));
        let distances = Square::from_fn(self.size, |cell| {
            let apart = |it: &Cell| it.row().abs_diff(cell.row()) + it.col().abs_diff(cell.col());
            used.iter().map(apart).min().unwrap_or_default()
        });
        let mut rising = distances.values().to_vec();
        rising.sort_unstable();
        let least = rising[2 * rising.len() / 3];
        Cell::all(self.size).filter(|&cell| distances[cell] >= least).collect()
    }

    fn spots(&self, clue: &Further) -> SmallVec<[(Cell, usize); 12]> {
        let mut spots = SmallVec::new();
        let mut take = |spot: Spot, layer: Layer| spots.push((on_grid(spot), layer as usize));
        let cells = &clue.cells[..];
        match clue.clue_type.site {
            Site::Whole => {}
            Site::Cell => {
                take(middle(cells[0]), Layer::Marks);
                take(middle(cells[0]), Layer::Shading);
            }
            Site::Edge => take(between(cells[0], cells[1]), Layer::Marks),
            Site::Corner => {
                let ends = [cells.iter().min(), cells.iter().max()].map(|it| it.copied());
                let (row, col) = between(ends[0].unwrap_or_default(), ends[1].unwrap_or_default());
                for (down, right) in [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)] {
                    take((row + down, col + right), Layer::Marks);
                }
            }
            Site::Side | Site::Diagonal => {
                let (down, right) = Site::heading(cells, self.size);
                let [(top, left), (bottom, far)] = [cells[0], cells[cells.len() - 1]].map(middle);
                take((top - 2 * down, left - 2 * right), Layer::Marks);
                // The same clue must not be given again from the other end.
                if !clue.clue_type.is_directed {
                    take((top - down, left - right), Layer::Shading);
                    take((bottom + down, far + right), Layer::Shading);
                }
            }
            Site::Line => {
                for &cell in cells {
                    take(middle(cell), Layer::Marks);
                }
                for two in cells.windows(2) {
                    take(between(two[0], two[1]), Layer::Marks);
                }
            }
            Site::Region => {
                for &cell in cells {
                    take(middle(cell), Layer::Shading);
                }
            }
        }
        spots
    }
}

fn middle(cell: Cell) -> Spot {
    (2 * cell.row() as isize + 2, 2 * cell.col() as isize + 2)
}

fn between(a: Cell, b: Cell) -> Spot {
    let (a, b) = (middle(a), middle(b));
    ((a.0 + b.0) / 2, (a.1 + b.1) / 2)
}

fn on_grid((row, col): Spot) -> Cell {
    Cell::new(row as usize, col as usize)
}
