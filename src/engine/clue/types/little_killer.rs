//! The little killer: the numbers of a diagonal add up to its value.

use crate::engine::clue::equation::{self, Right};
use crate::engine::clue::{Drawing, Filter, Further, FurtherType, Placed, Site, Takes};
use crate::engine::grid::Number;
use crate::engine::scene::{Area, Ink, Point, point};

pub const LITTLE_KILLER: FurtherType = FurtherType {
    key: "little_killer",
    name: "Little killer",
    meaning: "the numbers of the diagonal that it points along add up to it",
    site: Site::Diagonal,
    takes: Takes::TOTAL,
    holds: |numbers, placed| numbers.iter().sum::<Number>() == placed.value(),
    play_rule: "(all, [value]) => all.reduce((a, b) => a + b) === value",
    parts: |placed| equation::parts(placed, placed.cells(), Right::Number(placed.value())),
    implied,
    draw,
    ..FurtherType::USUAL
};

/// The number of its diagonal, counted so that neighbours differ by 1, and whether that falls to the
/// right.
fn diagonal(clue: &Further, size: usize) -> (isize, bool) {
    let (down, right) = Site::heading(&clue.cells, size);
    let (row, col) = (clue.cells[0].row() as isize, clue.cells[0].col() as isize);
    if down == right { (row - col, true) } else { (row + col, false) }
}

/// Diagonals side by side nearly fill the boxes that they cross, so their total can say what none
/// of them says alone.
fn implied(placed: Placed) -> Vec<Filter> {
    let size = placed.size();
    let (mut line, falls) = diagonal(placed.clue, size);
    let (mut cells, mut total) = (placed.cells().to_vec(), i32::from(placed.value()));
    let at = |line| {
        let mut all = placed.around.further.iter().filter(|clue| *clue.clue_type == LITTLE_KILLER);
        all.find(|clue| diagonal(clue, size) == (line, falls))
    };
    let mut filters = Vec::new();
    // Of several clues on one diagonal, the first speaks for it.
    if at(line) != Some(placed.clue) {
        return filters;
    }
    while let Some(next) = at(line + 1) {
        cells.extend(&next.cells);
        total += i32::from(next.values.first());
        line += 1;
        filters.extend(equation::by_innies(placed, &cells, total));
    }
    filters
}

fn draw(drawing: &mut Drawing) {
    let (cells, spot) = (drawing.placed.cells(), drawing.spot);
    let (down, right) = Site::heading(cells, drawing.placed.size());
    let on = |from: Point, by: f32| point(from.x + by * right as f32, from.y + by * down as f32);
    drawing.outside_number(on(spot, -0.04));
    let tip = on(Area::of_cell(cells[0]).centre(), -0.57);
    drawing.over.arrow(vec![on(spot, 0.22), tip], 0.12, drawing.fine(), Ink::Strong);
}
