//! The renban line: it holds consecutive numbers, each once, in any order.

use std::rc::Rc;

use crate::engine::clue::{Drawing, FurtherType, Part, Placed, Removal, Strength};
use crate::engine::grid::{Digits, Number};
use crate::engine::scene::Ink;

pub const RENBAN: FurtherType = FurtherType {
    key: "renban",
    name: "Renban",
    meaning: "it holds consecutive numbers, each once, in any order",
    holds,
    play_rule: "all => all.toSorted((a, b) => a - b).every((it, place) => it === Math.min(...all) + place)",
    parts,
    needs: |placed| runs(placed).into_iter().reduce(|a, b| a & b).unwrap_or_default(),
    draw,
    ..FurtherType::USUAL
};

fn holds(numbers: &[Number], _: Placed) -> bool {
    let mut rising = numbers.to_vec();
    rising.sort_unstable();
    rising.windows(2).all(|two| two[0] + 1 == two[1])
}

/// The runs that every cell can take a number of, and whose numbers all have a place.
fn possible<'a>(runs: &'a [Digits], held: &'a [Digits]) -> impl Iterator<Item = Digits> + 'a {
    let any = Digits::union(held.iter().copied());
    let fits = move |run: &Digits| (*run - any).is_empty() && held.iter().all(|it| it.meets(*run));
    runs.iter().copied().filter(fits)
}

/// The sets of consecutive numbers that are as long as the line.
fn runs(placed: Placed) -> Vec<Digits> {
    let length = placed.cells().len();
    let run_from = |&first: &Number| {
        placed.digits_where(|number| (first..first + length as Number).contains(&number))
    };
    let runs = placed.alphabet().numbers().iter().map(run_from);
    runs.filter(|run| run.len() == length).collect()
}

fn parts(placed: Placed) -> Vec<Part> {
    let (length, runs) = (placed.cells().len(), Rc::<[Digits]>::from(runs(placed)));
    let explained = Rc::clone(&runs);
    let narrow = move |held: &mut [Digits]| {
        let (mut used, mut needed) = (Digits::NONE, Digits::union(held.iter().copied()));
        for run in possible(&runs, held) {
            (used, needed) = (used | run, needed & run);
        }
        if used.is_empty() {
            return None;
        }
        for digits in held.iter_mut() {
            *digits &= used;
        }
        super::distinct::place_needed(held, needed)
    };
    let why = move |removal: &Removal| {
        let runs = Vec::from_iter(possible(&explained, removal.held));
        if removal.lost.meets(Digits::union(runs.iter().copied())) {
            return super::distinct::by_only_place(removal);
        }
        let starts = removal.any_of(runs.iter().map(|run| run.lowest()).collect());
        removal.phrase("reason-renban").number("count", length as i32).with("starts", starts)
    };
    let mut parts = placed.all_different();
    parts.push(Part::new(placed.cells(), Strength::Plain, narrow, why));
    parts
}

/// A hollow line.
fn draw(drawing: &mut Drawing) {
    const WIDTH: f32 = 0.38;
    drawing.under.path(drawing.centres(), WIDTH, Ink::DarkGrey);
    drawing.under.path(drawing.centres(), WIDTH - 2.0 * drawing.fine(), Ink::Paper);
}
