//! The thermometer: the numbers rise from its bulb.

use crate::engine::clue::{Drawing, FurtherType, Part, Phrase, Placed, Removal, Term};
use crate::engine::grid::Digits;
use crate::engine::scene::Ink;

pub const THERMO: FurtherType = FurtherType {
    key: "thermo",
    name: "Thermometer",
    meaning: "the numbers rise from the bulb",
    is_directed: true,
    pairs: Some(|placed| placed.neighbours()),
    holds: |numbers, _| numbers[0] < numbers[1],
    play_rule: "([a, b]) => a < b",
    parts,
    draw,
    ..FurtherType::USUAL
};

fn parts(placed: Placed) -> Vec<Part> {
    let (cells, size, mut parts) = (placed.cells(), placed.size(), Vec::new());
    for (before, &cell) in cells.iter().enumerate() {
        let after = cells.len() - 1 - before;
        let room_above = Digits::up_to(size.saturating_sub(after));
        let room_below = Digits::up_to(size) - Digits::up_to(before.min(size));
        let why =
            |id, count: usize| move |it: &Removal| it.phrase(id).number("count", count as i32);
        parts.push(Part::only(cell, room_above, why("reason-thermo-after", after)));
        parts.push(Part::only(cell, room_below, why("reason-thermo-before", before)));
    }
    parts.extend(placed.pairs_because(by_neighbour));
    parts
}

fn by_neighbour(removal: &Removal) -> Phrase {
    removal.phrase("reason-on-clue").with("reason", Term::Phrase(removal.by_order(1)))
}

fn draw(drawing: &mut Drawing) {
    let centres = drawing.centres();
    drawing.under.disc(centres[0], 0.34, Ink::Grey);
    drawing.under.path(centres, 0.24, Ink::Grey);
}
