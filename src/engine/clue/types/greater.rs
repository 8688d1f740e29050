//! The greater-than sign: of two neighbours, the first holds the greater number.

use crate::engine::clue::{Drawing, FurtherType, Site};
use crate::engine::scene::{Area, Ink, point};

/// Half the sign's length from its opening to its tip, in cells.
const HALF_LENGTH: f32 = 0.07;
const HALF_OPENING: f32 = 0.11;
/// The blank ground around the sign, which parts it from the line that it stands on.
const CLEARANCE: f32 = 0.045;

pub const GREATER: FurtherType = FurtherType {
    key: "greater",
    name: "Greater than",
    meaning: "the sign opens towards the greater number",
    site: Site::Edge,
    is_directed: true,
    pairs: Some(|placed| placed.neighbours()),
    holds: |numbers, _| numbers[0] > numbers[1],
    play_rule: "([a, b]) => a > b",
    parts: |placed| placed.pairs_because(|removal| removal.by_order(0)),
    draw,
    ..FurtherType::USUAL
};

fn draw(drawing: &mut Drawing) {
    let (centres, middle) = (drawing.centres(), drawing.spot);
    let (right, down) = (centres[1].x - centres[0].x, centres[1].y - centres[0].y);
    // A point so far towards the lesser cell, and so far along the edge.
    let at = |forward: f32, aside: f32| {
        point(
            middle.x + forward * right + aside * down.abs(),
            middle.y + forward * down + aside * right.abs(),
        )
    };
    let across = 2.0 * drawing.look.thick().max(HALF_LENGTH);
    let along = 2.0 * (HALF_OPENING + CLEARANCE);
    let (width, height) = if down == 0.0 { (across, along) } else { (along, across) };
    drawing.over.fill(Area::around(middle, width, height), Ink::Paper);
    let sign =
        vec![at(-HALF_LENGTH, -HALF_OPENING), at(HALF_LENGTH, 0.0), at(-HALF_LENGTH, HALF_OPENING)];
    drawing.over.path(sign, drawing.fine(), Ink::Strong);
}
