//! The white dot: two neighbours differ by its value.

use crate::engine::clue::{FurtherType, Site, Takes, Wording};

pub const DIFFERENCE: FurtherType = FurtherType {
    key: "difference",
    name: "White dot",
    meaning: "the two numbers differ by 1, or by its number",
    site: Site::Edge,
    takes: Takes::Number { usual: |_| vec![1], least: 1 },
    pairs: Some(|placed| placed.neighbours()),
    holds: |numbers, placed| (numbers[0] - numbers[1]).abs() == placed.value(),
    play_rule: "([a, b], [value]) => Math.abs(a - b) === value",
    wording: Wording::by_value,
    draw: |drawing| drawing.dot(drawing.spot, false),
    ..FurtherType::USUAL
};
