//! Splitting a cage, so that a board says more.

use super::working::{Cages, WorkingBoard};
use crate::engine::{Cage, Cell, Error, ErrorKind, Grid, Obstacle, Rng, cells_of};
use crate::setter::shapes;

/// So many splits are drawn, and the best is taken.
const SPLITS_TRIED: usize = 6;

/// Whether the cage is broken by the second answer, or none is known.
pub fn rules_out(board: &WorkingBoard, cage: &Cage, second: Option<&Grid>) -> bool {
    second.is_none_or(|other| !board.rules.holds(cage, other))
}

/// Of a few splits at the obstacle, one that rules out the second answer and gives away least.
pub fn best_split(board: &WorkingBoard, obstacle: &Obstacle, rng: &mut Rng) -> Option<Cages> {
    let second = obstacle.second_answer();
    let size_at = |cell: Cell| board.cage_at(cell).cells.len();
    let mut cells: Vec<Cell> = obstacle
        .cells
        .iter()
        .copied()
        .filter(|&cell| size_at(cell) > 1 && !board.cage_at(cell).is_locked())
        .collect();
    if second.is_none() {
        // With no second answer to point at a cell, the largest cage is the likeliest cause.
        let largest = cells.iter().map(|&cell| size_at(cell)).max()?;
        cells.retain(|&cell| size_at(cell) == largest);
    }
    let cost = |pieces: &Cages| {
        let givens = pieces.iter().filter(|piece| piece.is_given()).count();
        (!pieces.iter().any(|piece| rules_out(board, piece, second)), givens)
    };
    let mut best: Option<Cages> = None;
    for _ in 0..SPLITS_TRIED {
        let cell = rng.pick(&cells)?;
        let pieces = board.split(cell, 1 + rng.below(size_at(cell) - 1), rng);
        best = best.into_iter().chain(pieces).min_by_key(cost);
        if best.as_ref().is_some_and(|best| cost(best) == (false, 0)) {
            break;
        }
    }
    best.or_else(|| cells.iter().find_map(|&cell| split_to_singles(board, cell, rng)))
}

/// The cell's cage and its images as single cells, for when no larger piece has a clue allowed.
fn split_to_singles(board: &WorkingBoard, cell: Cell, rng: &mut Rng) -> Option<Cages> {
    let images = board
        .options
        .symmetry
        .orbit(cell, board.size())
        .into_iter()
        .map(|image| board.cage_at(image).cells.clone());
    let singles =
        shapes::united(images).into_iter().flatten().map(|cell| [cell].into_iter().collect());
    board.label_all(singles.collect(), rng)
}

pub fn locks_in_the_way(board: &WorkingBoard, obstacle: &Obstacle) -> Error {
    let images =
        obstacle.cells.iter().flat_map(|&cell| board.options.symmetry.orbit(cell, board.size()));
    let mut locked: Vec<&Cage> =
        images.map(|cell| board.cage_at(cell)).filter(|cage| cage.is_locked()).collect();
    locked.sort_by_key(|cage| cage.anchor());
    locked.dedup();
    let clues = Vec::from_iter(locked.into_iter().map(Cage::clue));
    ErrorKind::LocksInTheWay(obstacle.clone(), clues.clone()).at(cells_of(&clues))
}
