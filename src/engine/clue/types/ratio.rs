//! The black dot: one of two neighbours is its value times the other.

use crate::engine::clue::{FurtherType, Site, Takes, Wording};

pub const RATIO: FurtherType = FurtherType {
    key: "ratio",
    name: "Black dot",
    meaning: "one number is twice the other, or its number times the other",
    site: Site::Edge,
    takes: Takes::Number { usual: |_| vec![2], least: 2 },
    pairs: Some(|placed| placed.neighbours()),
    holds: |numbers, placed| {
        let [a, b, value] = [numbers[0], numbers[1], placed.value()].map(i32::from);
        a == value * b || b == value * a
    },
    play_rule: "([a, b], [value]) => a === value * b || b === value * a",
    wording: Wording::by_value,
    draw: |drawing| drawing.dot(drawing.spot, true),
    ..FurtherType::USUAL
};
