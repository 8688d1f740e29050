//! The circle on a corner: each of its numbers is in the four cells around it, as often as it is
//! listed.

use crate::engine::clue::{Drawing, FurtherType, Part, Placed, Site, Strength, Takes};
use crate::engine::grid::{Digits, Number};
use crate::engine::scene::{Ink, Weight, point};

pub const QUAD: FurtherType = FurtherType {
    key: "quad",
    name: "Quad",
    meaning: "each of its numbers is in the four cells around it",
    site: Site::Corner,
    takes: Takes::Digits,
    holds,
    play_rule: "(all, values) => values.every(value => \
        all.filter(it => it === value).length >= values.filter(it => it === value).length)",
    parts,
    needs: |placed| placed.digits_where(|number| placed.clue.values.as_slice().contains(&number)),
    draw,
    ..FurtherType::USUAL
};

fn holds(numbers: &[Number], placed: Placed) -> bool {
    let listed = placed.clue.values.as_slice();
    let times = |list: &[Number], value| list.iter().filter(|&it| it == value).count();
    listed.iter().all(|value| times(numbers, value) >= times(listed, value))
}

/// Hall's condition: any of the listed numbers need as many cells, and use them up if there are no
/// more.
fn parts(placed: Placed) -> Vec<Part> {
    let listed = placed.clue.values.as_slice();
    let mut needs = Vec::new();
    for chosen in 1..1_u32 << listed.len() {
        let some = (0..listed.len()).filter(|place| chosen >> place & 1 == 1);
        let digits = some.map(|place| placed.digits_where(|number| number == listed[place]));
        needs.push((Digits::union(digits), chosen.count_ones() as usize));
    }
    let narrow = move |held: &mut [Digits]| {
        for &(digits, cells) in &needs {
            let places = held.iter().filter(|it| it.meets(digits)).count();
            if places.checked_sub(cells)? == 0 {
                for it in held.iter_mut().filter(|it| it.meets(digits)) {
                    *it &= digits;
                }
            }
        }
        Some(())
    };
    vec![Part::new(placed.cells(), Strength::Plain, narrow, |it| it.phrase("reason-quad"))]
}

fn draw(drawing: &mut Drawing) {
    let (spot, size) = (drawing.spot, drawing.text_size(0.2));
    let is_short = drawing.placed.alphabet().has_single_figures();
    let line = |numbers: &[Number]| {
        Vec::from_iter(numbers.iter().map(Number::to_string)).join(if is_short { "" } else { " " })
    };
    let lines = Vec::from_iter(drawing.placed.clue.values.as_slice().chunks(2).map(line));
    let widest = lines.iter().map(|line| Weight::Bold.width(line)).fold(0.0, f32::max);
    let radius = size * (widest.hypot(0.9 * lines.len() as f32) / 2.0 + 0.15).max(1.0);
    drawing.over.disc(spot, radius, Ink::Paper);
    drawing.over.ring(spot, radius, drawing.look.thin().max(0.02), Ink::Strong);
    for (place, text) in lines.iter().enumerate() {
        let down = 0.9 * size * (place as f32 - (lines.len() - 1) as f32 / 2.0);
        drawing.over.number(text, point(spot.x, spot.y + down), size, Weight::Bold, Ink::Strong);
    }
}
