//! The palindrome: its numbers read the same both ways.

use crate::engine::clue::FurtherType;
use crate::engine::scene::Ink;

pub const PALINDROME: FurtherType = FurtherType {
    key: "palindrome",
    name: "Palindrome",
    meaning: "its numbers read the same both ways",
    pairs: Some(|placed| {
        let cells = placed.cells();
        (0..cells.len() / 2).map(|place| [cells[place], cells[cells.len() - 1 - place]]).collect()
    }),
    holds: |numbers, _| numbers[0] == numbers[1],
    play_rule: "([a, b]) => a === b",
    draw: |drawing| drawing.under.path(drawing.centres(), 0.11, Ink::Grey),
    ..FurtherType::USUAL
};
