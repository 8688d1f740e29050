//! Random places for clues, in the shapes that a setter would draw.

use crate::engine::{Cell, FurtherType, Rng, Site};

pub const SHORTEST_LINE: usize = 3;
pub const LONGEST_LINE: usize = 6;

/// Steps down and to the right, clockwise. The even ones cross an edge.
pub const HEADINGS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// How many cells a new line or area is meant to have.
pub fn random_length(site: Site, size: usize, rng: &mut Rng) -> usize {
    const LINE_WEIGHTS: [usize; LONGEST_LINE - SHORTEST_LINE + 1] = [2, 4, 3, 2];
    if site == Site::Region {
        return size.min(9);
    }
    let longest = (2 * size).div_ceil(3).clamp(SHORTEST_LINE, LONGEST_LINE);
    SHORTEST_LINE + rng.weighted(&LINE_WEIGHTS[..=longest - SHORTEST_LINE]).unwrap_or_default()
}

/// A place for the type that has the cell among its own, unless the one drawn is no good. Only a line
/// or an area heeds `length`.
pub fn random_place(
    clue_type: &FurtherType,
    cell: Cell,
    length: usize,
    size: usize,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let (along_edge, diagonal) = (2 * rng.below(4), 2 * rng.below(4) + 1);
    match clue_type.site {
        Site::Whole => None,
        Site::Cell => Some(vec![cell]),
        Site::Edge => Some(vec![cell, step(cell, along_edge, size)?]),
        Site::Corner => {
            let far = step(cell, diagonal, size)?;
            let others = [Cell::new(cell.row(), far.col()), Cell::new(far.row(), cell.col())];
            let mut cells = [[cell, far], others].concat();
            cells.sort_unstable();
            Some(cells)
        }
        Site::Side => run_through(cell, along_edge, size),
        Site::Diagonal => run_through(cell, diagonal, size).filter(|run| run.len() > 1),
        Site::Line => random_line(cell, length, size, rng),
        Site::Region => random_area(cell, length, size, |_| true, rng),
    }
}

pub fn step(cell: Cell, heading: usize, size: usize) -> Option<Cell> {
    let (down, right) = HEADINGS[heading % HEADINGS.len()];
    cell.offset(down, right, size)
}

fn run_through(cell: Cell, heading: usize, size: usize) -> Option<Vec<Cell>> {
    let first = std::iter::successors(Some(cell), |&cell| step(cell, heading + 4, size)).last()?;
    Site::run(first, HEADINGS[heading], size)
}

/// It mostly runs straight, and turns by a right angle at most.
fn random_line(cell: Cell, length: usize, size: usize, rng: &mut Rng) -> Option<Vec<Cell>> {
    /// In eighths of a full turn, each as often as it is to be taken.
    const TURNS: [usize; 11] = [0, 0, 0, 0, 0, 1, 7, 2, 2, 6, 6];
    let mut heading = 2 * rng.below(4) + usize::from(rng.chance(1, 3));
    let (mut line, turns_back_at) = (vec![cell], 1 + rng.below(length));
    let first_heading = heading;
    while line.len() < length {
        // The line grows from the cell one way, and then the other.
        if line.len() == turns_back_at {
            line.reverse();
            heading = first_heading + 4 + TURNS[rng.below(TURNS.len())];
        }
        let next = step(line[line.len() - 1], heading, size)?;
        if !can_go_on(&line, next) {
            return None;
        }
        line.push(next);
        heading += TURNS[rng.below(TURNS.len())];
    }
    Some(line)
}

/// Whether the line stays clear of itself if it goes on to the cell.
pub fn can_go_on(line: &[Cell], next: Cell) -> bool {
    line.iter().rev().skip(1).all(|&earlier| earlier != next && !earlier.touches(next))
}

/// Connected cells among those that are free. A cell that touches more of them is likelier.
pub fn random_area(
    cell: Cell,
    length: usize,
    size: usize,
    is_free: impl Fn(Cell) -> bool,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let mut area = vec![cell];
    while area.len() < length {
        let around = area.iter().flat_map(|cell| cell.neighbours(size));
        let choices = Vec::from_iter(around.filter(|&it| is_free(it) && !area.contains(&it)));
        area.push(rng.pick(&choices)?);
    }
    area.sort_unstable();
    Some(area)
}
