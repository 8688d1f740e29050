//! The whisper line: neighbours on it differ by at least its value.

use crate::engine::clue::{Drawing, FurtherType, Takes, Wording};
use crate::engine::grid::Number;
use crate::engine::scene::{Ink, Weight};

pub const WHISPER: FurtherType = FurtherType {
    key: "whisper",
    name: "Whisper",
    meaning: "neighbours on it differ by at least half the board's size, or by at least its number",
    takes: Takes::Number { usual: |size| vec![size.div_ceil(2) as Number], least: 2 },
    pairs: Some(|placed| placed.neighbours()),
    holds: |numbers, placed| (numbers[0] - numbers[1]).abs() >= placed.value(),
    play_rule: "([a, b], [value]) => Math.abs(a - b) >= value",
    wording: Wording::by_value,
    draw,
    ..FurtherType::USUAL
};

/// A dash through the middle of each cell, and one across each step between two.
fn draw(drawing: &mut Drawing) {
    const WIDTH: f32 = 0.11;
    let centres = drawing.centres();
    for (place, &centre) in centres.iter().enumerate() {
        let towards = |other: Option<&_>| other.map(|&other| centre.towards(other, 0.14));
        let (before, after) = (centres[..place].last(), centres.get(place + 1));
        let bend = [towards(before), Some(centre), towards(after)];
        drawing.under.path(bend.into_iter().flatten().collect(), WIDTH, Ink::Grey);
        if let Some(&next) = after {
            let dash = vec![centre.towards(next, 0.37), centre.towards(next, 0.63)];
            drawing.under.path(dash, WIDTH, Ink::Grey);
        }
    }
    // In a grey disc, which no dot has.
    if let Some(value) = drawing.placed.printed_value() {
        let (spot, size) = (centres[0].towards(centres[1], 0.5), drawing.text_size(0.24));
        drawing.over.disc(spot, 0.7 * size, Ink::Grey);
        drawing.over.number(value, spot, size, Weight::Bold, Ink::Strong);
    }
}
