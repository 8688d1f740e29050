//! The region sum line: each of its visits to a box or a region has the same sum.

use crate::engine::clue::equation::{self, Right};
use crate::engine::clue::{Drawing, FurtherType, Part, Placed};
use crate::engine::grid::{Cell, Number};
use crate::engine::scene::Ink;

/// A line with more visits than this has an equation only between each and the next.
const MOST_VISITS_PAIRED: usize = 6;

pub const REGION_SUM: FurtherType = FurtherType {
    key: "region_sum",
    name: "Region sum line",
    meaning: "each of its visits to a box or a region has the same sum",
    needs_regions: true,
    holds,
    play_rule: "(all, _, regions) => new Set(all.reduce((sums, it, place) => \
        place && regions[place] === regions[place - 1] ? [...sums.slice(0, -1), sums.at(-1) + it] : [...sums, it], \
        [])).size === 1",
    parts,
    draw,
    ..FurtherType::USUAL
};

fn visits(placed: Placed<'_>) -> Vec<&[Cell]> {
    let layout = placed.around.rules.houses.geometry.layout();
    placed.cells().chunk_by(|&a, &b| layout.region_at(a) == layout.region_at(b)).collect()
}

fn holds(mut numbers: &[Number], placed: Placed) -> bool {
    let mut sums = Vec::new();
    for visit in visits(placed) {
        let (own, rest) = numbers.split_at(visit.len());
        sums.push(own.iter().map(|&number| i32::from(number)).sum::<i32>());
        numbers = rest;
    }
    sums.iter().all(|&sum| sum == sums[0])
}

fn parts(placed: Placed) -> Vec<Part> {
    let (visits, mut parts) = (visits(placed), Vec::new());
    let paired = if visits.len() <= MOST_VISITS_PAIRED { visits.len() } else { 1 };
    for (place, first) in visits.iter().enumerate() {
        for second in visits[place + 1..].iter().take(paired) {
            parts.extend(equation::parts(placed, first, Right::Cells(second)));
        }
    }
    parts
}

/// A dotted line.
fn draw(drawing: &mut Drawing) {
    const RADIUS: f32 = 0.055;
    let centres = drawing.centres();
    drawing.under.disc(centres[0], RADIUS, Ink::DarkGrey);
    for step in centres.windows(2) {
        let dots = if step[0].x == step[1].x || step[0].y == step[1].y { 5 } else { 7 };
        for dot in 1..=dots {
            let centre = step[0].towards(step[1], dot as f32 / dots as f32);
            drawing.under.disc(centre, RADIUS, Ink::DarkGrey);
        }
    }
}
