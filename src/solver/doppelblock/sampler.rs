//! Answers drawn without search: a Latin square with two of its symbols painted as blocks.

use crate::engine::{BLOCK, Cell, Digit, Grid, Rng, Transform, latin};

/// The square with its two highest digits painted.
pub fn paint(square: &Grid) -> Grid {
    square.map(|&digit| if usize::from(digit) + 2 > square.size() { BLOCK } else { digit })
}

/// The number of closed tours that go from block to block, along rows and columns in turn.
pub fn block_cycles(grid: &Grid) -> usize {
    // A row joins the tours of the two columns that hold its blocks.
    let mut tours: Vec<usize> = (0..grid.size()).collect();
    for row in 0..grid.size() {
        let mut blocked = (0..grid.size()).filter(|&col| grid[Cell::new(row, col)] == BLOCK);
        if let (Some(first), Some(second)) = (blocked.next(), blocked.next()) {
            let (kept, merged) = (tours[first], tours[second]);
            for tour in tours.iter_mut().filter(|tour| **tour == merged) {
                *tour = kept;
            }
        }
    }
    tours.iter().enumerate().filter(|&(col, &tour)| col == tour).count()
}

/// A uniform answer. A grid with k cycles is the painting of 2^k squares, so it is kept with
/// probability 2^(1−k).
pub fn sample(size: usize, rng: &mut Rng) -> Grid {
    loop {
        let grid = paint(&latin::sample(size, rng));
        if rng.chance(2, 1 << block_cycles(&grid)) {
            return grid;
        }
    }
}

/// Another answer, in which two rows, or two columns, have traded some of their cells.
pub fn traded(answer: &Grid, rng: &mut Rng) -> Option<Grid> {
    let turn = if rng.chance(1, 2) { Transform::Transpose } else { Transform::Identity };
    let (mut grid, size) = (answer.transformed(turn), answer.size());
    let (upper, lower) = (rng.below(size), rng.below(size));
    let ends = |col| (Cell::new(upper, col), Cell::new(lower, col));
    let mut traded = vec![rng.below(size)];
    let given_up: Digit = grid[ends(traded[0]).0];
    // The upper row passes on whatever it takes, until it takes back what it first gave up.
    while let Some(taken) =
        traded.last().map(|&col| grid[ends(col).1]).filter(|&taken| taken != given_up)
    {
        let holders: Vec<usize> =
            (0..size).filter(|col| !traded.contains(col) && grid[ends(*col).0] == taken).collect();
        traded.push(rng.pick(&holders)?);
    }
    for (above, below) in traded.into_iter().map(ends) {
        (grid[above], grid[below]) = (grid[below], grid[above]);
    }
    Some(grid.transformed(turn)).filter(|grid| grid != answer)
}
