//! The little killer: the numbers of a diagonal add up to its value.

use crate::engine::clue::equation::{self, Right};
use crate::engine::clue::{Drawing, FurtherType, Site, Takes};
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
    draw,
    ..FurtherType::USUAL
};

fn draw(drawing: &mut Drawing) {
    let (cells, spot) = (drawing.placed.cells(), drawing.spot);
    let (down, right) = Site::heading(cells, drawing.placed.size());
    let on = |from: Point, by: f32| point(from.x + by * right as f32, from.y + by * down as f32);
    drawing.outside_number(on(spot, -0.04));
    let tip = on(Area::of_cell(cells[0]).centre(), -0.57);
    drawing.over.arrow(vec![on(spot, 0.22), tip], 0.12, drawing.fine(), Ink::Strong);
}
