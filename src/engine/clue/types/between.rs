//! The between line: its inner numbers lie strictly between those in its two circles.

use smallvec::{SmallVec, smallvec};

use crate::engine::clue::{Drawing, FurtherType, Part, Phrase, Placed, Removal, Strength};
use crate::engine::grid::{Digits, Number};
use crate::engine::scene::Ink;

pub const BETWEEN: FurtherType = FurtherType {
    key: "between",
    name: "Between line",
    meaning: "the numbers on it lie strictly between those in its two circles",
    holds,
    play_rule: "all => all.slice(1, -1).every(it => (it - all[0]) * (it - all.at(-1)) < 0)",
    parts,
    draw,
    ..FurtherType::USUAL
};

fn holds(numbers: &[Number], _: Placed) -> bool {
    let [first, ref inner @ .., last] = *numbers else { return true };
    inner.iter().all(|&number| first.min(last) < number && number < first.max(last))
}

fn parts(placed: Placed) -> Vec<Part> {
    let has_inner_cells = placed.cells().len() > 2;
    Vec::from_iter(has_inner_cells.then(|| Part::new(placed.cells(), Strength::Plain, narrow, why)))
}

/// Keeps what either end allows as the lower one.
fn narrow(held: &mut [Digits]) -> Option<()> {
    let last = held.len() - 1;
    let mut kept: SmallVec<[Digits; 16]> = smallvec![Digits::NONE; held.len()];
    for (low, high) in [(0, last), (last, 0)] {
        let room = Digits::above(held[low].lowest()) & Digits::below(held[high].highest());
        if held[1..last].iter().any(|inner| !inner.meets(room)) {
            continue;
        }
        let (mut lows, mut highs) = (held[low], held[high]);
        for place in 1..last {
            let inner = held[place] & room;
            lows &= Digits::below(inner.highest());
            highs &= Digits::above(inner.lowest());
            kept[place] |= inner;
        }
        kept[low] |= lows;
        kept[high] |= highs;
    }
    held.copy_from_slice(&kept);
    Some(())
}

fn why(removal: &Removal) -> Phrase {
    let is_end = removal.place == 0 || removal.place == removal.cells.len() - 1;
    removal.phrase(if is_end { "reason-between-end" } else { "reason-between-inner" })
}

fn draw(drawing: &mut Drawing) {
    let (mut points, width) = (drawing.centres(), 1.4 * drawing.fine());
    let last = points.len() - 1;
    for (end, next) in [(0, 1), (last, last - 1)] {
        drawing.under.ring(points[end], Drawing::RING, width, Ink::DarkGrey);
        points[end] = points[end].advanced(points[next], Drawing::RING);
    }
    drawing.under.path(points, width, Ink::DarkGrey);
}
