//! X, V or a boxed number: two neighbours add up to its value.

use crate::engine::clue::{Drawing, FurtherType, Site, Takes, Wording};
use crate::engine::grid::Number;
use crate::engine::scene::{Area, Ink, Weight};

pub const SUM: FurtherType = FurtherType {
    key: "sum",
    name: "Sum",
    meaning: "the two numbers add up to 10 for X, to 5 for V, or to its number",
    site: Site::Edge,
    takes: Takes::Number { usual: |_| vec![10, 5], least: Number::MIN },
    pairs: Some(|placed| placed.neighbours()),
    holds: |numbers, placed| numbers[0] + numbers[1] == placed.value(),
    play_rule: "([a, b], [value]) => a + b === value",
    wording: Wording::by_value,
    draw,
    ..FurtherType::USUAL
};

fn draw(drawing: &mut Drawing) {
    let (text, size) = match drawing.placed.value() {
        10 => ("X".into(), drawing.text_size(0.3)),
        5 => ("V".into(), drawing.text_size(0.3)),
        other => (other.to_string(), drawing.text_size(0.24)),
    };
    let ground = Area::around(drawing.spot, size * (Weight::Bold.width(&text) + 0.3), 1.1 * size);
    drawing.over.fill(ground, Ink::Paper);
    // The box tells a sum from the number in a white dot.
    if drawing.placed.printed_value().is_some() {
        drawing.over.path(ground.outline(), drawing.look.thin(), Ink::Strong);
    }
    drawing.over.number(text, drawing.spot, size, Weight::Bold, Ink::Strong);
}
