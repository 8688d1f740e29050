//! The skyscraper clue: so many numbers of a row or a column are greater than all before them.

use smallvec::{SmallVec, smallvec};

use crate::engine::clue::{FurtherType, Part, Placed, Site, Strength, Takes};
use crate::engine::grid::{Digit, Digits, Number};

pub const SKYSCRAPER: FurtherType = FurtherType {
    key: "skyscraper",
    name: "Skyscraper",
    meaning: "so many numbers, from its side, are greater than all before them",
    site: Site::Side,
    takes: Takes::TOTAL,
    is_directed: true,
    holds,
    play_rule: "(all, [value]) => all.filter((it, place) => it > Math.max(...all.slice(0, place))).length === value",
    parts,
    draw: |drawing| {
        drawing.outside_number(drawing.side_spot());
    },
    ..FurtherType::USUAL
};

fn holds(numbers: &[Number], placed: Placed) -> bool {
    let is_seen = |&place: &usize| numbers[..place].iter().all(|&front| front < numbers[place]);
    (0..numbers.len()).filter(is_seen).count() as Number == placed.value()
}

fn parts(placed: Placed) -> Vec<Part> {
    let (cells, size) = (placed.cells(), placed.size());
    let seen = usize::try_from(placed.value()).unwrap_or_default().min(size + 1);
    let mut parts = Vec::new();
    // Behind a number, only the greater ones are left to be seen.
    for (before, &cell) in cells.iter().enumerate().take(seen.saturating_sub(1)) {
        let low_enough = Digits::up_to(size + 1 + before - seen);
        parts.push(Part::only(cell, low_enough, |it| it.phrase("reason-skyscraper-hides")));
    }
    if seen == 1 {
        let greatest = Digits::only(size as Digit);
        parts.push(Part::only(cells[0], greatest, |it| it.phrase("reason-skyscraper-one")));
    } else {
        let narrow = move |held: &mut [Digits]| narrow(held, seen);
        parts.push(Part::new(cells, Strength::Exact, narrow, |it| it.phrase("reason-skyscraper")));
    }
    parts
}

/// Dynamic programming along the line. A state is how many numbers have been seen, and the greatest.
fn narrow(held: &mut [Digits], seen: usize) -> Option<()> {
    let (size, width) = (held.len(), seen + 1);
    // How many can have been seen before a place, if the count is to come out right.
    let counts = |place: usize| (seen + place).saturating_sub(size)..width.min(place + 1);
    // For each count of cells and of numbers seen in them, what their greatest can be.
    let mut table: SmallVec<[Digits; 128]> = smallvec![Digits::NONE; (size + 1) * width];
    let greatest = table.as_mut_slice();
    greatest[0] = Digits::only(0);
    for (place, &own) in held.iter().enumerate() {
        let (tall_enough, hiding) = (Digits::above(place as Digit), Digits::above(own.lowest()));
        for count in counts(place) {
            let (before, after) = (greatest[place * width + count], (place + 1) * width + count);
            greatest[after] |= before & hiding & tall_enough;
            if !before.is_empty() && count < seen {
                greatest[after + 1] |= own & Digits::above(before.lowest()) & tall_enough;
            }
        }
    }
    // Backwards, keeping the states from which the line can be finished.
    for (place, own) in held.iter_mut().enumerate().rev() {
        let (mut kept, hiding) = (Digits::NONE, Digits::above(own.lowest()));
        let fewest_after = counts(place + 1).start;
        for count in counts(place) {
            let (before, after) = (greatest[place * width + count], (place + 1) * width + count);
            let mut goes_on = Digits::NONE;
            if count >= fewest_after {
                goes_on = before & greatest[after] & hiding;
                kept |= *own & Digits::below(goes_on.highest());
            }
            if !before.is_empty() && count < seen {
                let newly_seen = *own & greatest[after + 1] & Digits::above(before.lowest());
                kept |= newly_seen;
                goes_on |= before & Digits::below(newly_seen.highest());
            }
            greatest[place * width + count] = goes_on;
        }
        if kept.is_empty() {
            return None;
        }
        *own = kept;
    }
    Some(())
}
