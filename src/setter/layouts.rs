//! Choosing boxes or regions, and a random grid for any houses.

use std::sync::Arc;

use crate::engine::{
    Alphabet, Board, BoxShape, Budget, Cell, Digit, Error, ErrorKind, Geometry, Grid, Houses,
    Jigsaw, Kind, Layout, Options, Regions, Rng, Work, latin,
};
use crate::solver::doppelblock;

/// The usual boxes or, if the options ask, random regions that are proved to have an answer.
pub fn houses(kind: Kind, options: &Options, work: &mut Work) -> Result<Houses, Error> {
    let &Options { size, diagonals: has_diagonals, .. } = options;
    let with = |regions| Houses {
        geometry: Geometry::of(size, Layout { regions, has_diagonals }),
        alphabet: Alphabet::counting(size),
    };
    if !options.jigsaw {
        return Ok(with(BoxShape::usual(size).map_or(Regions::None, Regions::Boxes)));
    }
    loop {
        work.budget.spend(8 * size.pow(3))?;
        let houses = with(Regions::Jigsaw(Jigsaw::random(size, work.rng)));
        // Regions whose answers are slow to find would slow every later step.
        let is_easy = !has_straight_region(&houses.geometry)
            && work
                .attempt(Budget::GLANCE / 20, |work| random_grid(kind, &houses, work))?
                .is_some();
        if is_easy {
            return Ok(houses);
        }
    }
}

/// Such a region says nothing that its row or column does not.
fn has_straight_region(geometry: &Arc<Geometry>) -> bool {
    let is_straight =
        |cells: Vec<Cell>| cells.iter().all(|a| cells.iter().all(|b| a.shares_line(*b)));
    geometry.regions().any(is_straight)
}

/// A grid that fills the houses, whatever the clues say. For rows and columns alone it is uniform.
pub fn random_grid(kind: Kind, houses: &Houses, work: &mut Work) -> Result<Grid, Error> {
    let size = houses.size();
    if houses.alphabet.has_blocks() {
        work.budget.spend(2 * size.pow(4))?;
        Ok(doppelblock::sample(size, work.rng))
    } else if houses.geometry.has_further_houses() {
        searched_grid(&Board::blank(kind, houses.clone()), work)
    } else {
        Ok(latin::sample(size, work.rng))
    }
}

/// A search with random choices and then, for plain boxes, a random symmetry of them. Every grid
/// can come up, and grids that are alike but for such a symmetry come up equally often.
fn searched_grid(board: &Board, work: &mut Work) -> Result<Grid, Error> {
    let grid =
        board.random_completion(&board.clues.givens, work)?.ok_or(ErrorKind::LayoutHasNoAnswer)?;
    let Some(BoxShape { height, width }) = board.houses().geometry.plain_boxes() else {
        return Ok(grid);
    };
    let (rows, cols) =
        (banded_order(width, height, work.rng), banded_order(height, width, work.rng));
    let digits = work.rng.permutation(grid.size());
    let transposes = height == width && work.rng.chance(1, 2);
    Ok(Grid::from_fn(grid.size(), |cell| {
        let (row, col) = (rows[cell.row()], cols[cell.col()]);
        let from = if transposes { Cell::new(col, row) } else { Cell::new(row, col) };
        digits[usize::from(grid[from]) - 1] as Digit + 1
    }))
}

/// A random order of lines that keeps each band together.
fn banded_order(bands: usize, lines: usize, rng: &mut Rng) -> Vec<usize> {
    let order = rng.permutation(bands).into_iter();
    order
        .flat_map(|band| rng.permutation(lines).into_iter().map(move |line| band * lines + line))
        .collect()
}
