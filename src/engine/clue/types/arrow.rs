//! The arrow: the numbers along it add up to the one in its circle.

use crate::engine::clue::equation::{self, Right};
use crate::engine::clue::{Drawing, FurtherType};
use crate::engine::scene::Ink;

pub const ARROW: FurtherType = FurtherType {
    key: "arrow",
    name: "Arrow",
    meaning: "the numbers along it add up to the one in its circle",
    is_directed: true,
    holds: |numbers, _| {
        numbers[1..].iter().map(|&it| i32::from(it)).sum::<i32>() == i32::from(numbers[0])
    },
    play_rule: "([circle, ...rest]) => rest.reduce((a, b) => a + b) === circle",
    parts: |placed| {
        let (circle, shaft) = placed.cells().split_at(1);
        equation::parts(placed, shaft, Right::Cells(circle))
    },
    draw,
    ..FurtherType::USUAL
};

fn draw(drawing: &mut Drawing) {
    /// The head goes past the middle of its cell, so that a digit does not hide it.
    const OVERSHOOT: f32 = 0.38;
    let (mut points, width) = (drawing.centres(), 1.4 * drawing.fine());
    drawing.under.ring(points[0], Drawing::RING, width, Ink::DarkGrey);
    let last = points.len() - 1;
    points[last] = points[last].advanced(points[last - 1], -OVERSHOOT);
    points[0] = points[0].advanced(points[1], Drawing::RING);
    drawing.under.arrow(points, 0.17, width, Ink::DarkGrey);
}
