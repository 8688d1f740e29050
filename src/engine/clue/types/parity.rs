//! The grey disc of an odd number, and the grey square of an even one.

use crate::engine::clue::{FurtherType, Part, Placed, Site};
use crate::engine::scene::{Area, Ink};

pub const ODD: FurtherType = FurtherType {
    key: "odd",
    name: "Odd",
    meaning: "the cell holds an odd number",
    site: Site::Cell,
    holds: |numbers, _| numbers[0] % 2 != 0,
    play_rule: "([a]) => a % 2 !== 0",
    parts,
    draw: |drawing| drawing.under.disc(drawing.spot, 0.41, Ink::LightGrey),
    ..FurtherType::USUAL
};

pub const EVEN: FurtherType = FurtherType {
    key: "even",
    name: "Even",
    meaning: "the cell holds an even number",
    holds: |numbers, _| numbers[0] % 2 == 0,
    play_rule: "([a]) => a % 2 === 0",
    draw: |drawing| drawing.under.fill(Area::around(drawing.spot, 0.76, 0.76), Ink::LightGrey),
    ..ODD
};

fn parts(placed: Placed) -> Vec<Part> {
    let FurtherType { key, holds, .. } = placed.clue.clue_type;
    let digits = placed.digits_where(|number| holds(&[number], placed));
    vec![Part::only(placed.cells()[0], digits, move |it| it.phrase(format!("reason-{key}")))]
}
