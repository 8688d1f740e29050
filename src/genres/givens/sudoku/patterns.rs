//! The patterns that strike pencil marks out. They are sought only when there is no single.

use super::marks::Marks;
use crate::engine::grid::{Cell, Digit, Digits};
use crate::engine::solve::{Grade, Pattern, find_fish, find_subset};
use crate::genres::givens::Weighed;
use crate::text::words;

pub struct Strike {
    pub weighed: Weighed,
    pub removed: Vec<(Cell, Digits)>,
    pub evidence: Vec<Cell>,
    /// A clause for "..., so ..." to follow.
    pub reason: String,
}

impl Strike {
    fn of(pattern: Pattern, weighed: Weighed) -> Self {
        Self {
            weighed,
            reason: pattern.reason(),
            removed: pattern.removed,
            evidence: pattern.cells,
        }
    }
}

/// The easiest pattern up to the ceiling.
pub fn find(marks: &Marks, ceiling: Grade) -> Option<Strike> {
    let size = marks.layout.size;
    let weighed =
        |grade, rung, things: usize| Weighed { grade, effort: (things * size) as u32, rung };
    let subset = |count| {
        let pattern = find_subset(marks.layout.houses, &marks.candidates, count)?;
        Some(Strike::of(pattern, weighed(Grade::Medium, "subset", count)))
    };
    let fish = |count| {
        Some(Strike::of(
            find_fish(size, &marks.candidates, count)?,
            weighed(Grade::Hard, "fish", 2 * count),
        ))
    };
    let found = (2..=4).find_map(subset);
    if found.is_some() || ceiling < Grade::Hard {
        return found;
    }
    must(marks, weighed(Grade::Hard, "must", 2))
        .or_else(|| fish(2))
        .or_else(|| kite(marks, weighed(Grade::Hard, "kite", 4)))
        .or_else(|| wing(marks, weighed(Grade::Hard, "wing", 5)))
        .or_else(|| fish(3))
}

/// The digit, gone from each of the cells. `None` if there are none.
fn losses(
    marks: &Marks,
    digit: Digit,
    cells: impl Iterator<Item = usize>,
) -> Option<Vec<(Cell, Digits)>> {
    let removed: Vec<_> =
        cells.map(|cell| (marks.layout.cell(cell), Digits::only(digit))).collect();
    (!removed.is_empty()).then_some(removed)
}

/// The digit, gone from the cells that see both of two cells, one of which holds it.
fn pincer(marks: &Marks, digit: Digit, [one, other]: [usize; 2]) -> Option<Vec<(Cell, Digits)>> {
    let layout = marks.layout;
    let is_caught = |&cell: &usize| {
        marks.candidates[cell].contains(digit) && layout.sees(cell, one) && layout.sees(cell, other)
    };
    losses(marks, digit, (0..marks.candidates.len()).filter(is_caught))
}

/// A digit whose places in one house all lie in another.
fn must(marks: &Marks, weighed: Weighed) -> Option<Strike> {
    let (layout, size) = (marks.layout, marks.layout.size);
    let confined = |house: usize, digit: Digit| {
        let places = marks.places(house, digit);
        let is_in = |cell: usize, house: usize| layout.homes[cell].contains(&(house as u8));
        let holds_all =
            |&other: &usize| other != house && places.clone().all(|cell| is_in(cell, other));
        let other =
            layout.homes[places.clone().next()?].into_iter().map(usize::from).find(holds_all)?;
        let removed =
            losses(marks, digit, marks.places(other, digit).filter(|&cell| !is_in(cell, house)))?;
        let (evidence, house, other) =
            (layout.cells(places), layout.house(house), layout.house(other));
        let reason = format!(
            "the {digit} of {house} must be in {}, which makes it the {digit} of {other} too",
            words::or(&evidence)
        );
        Some(Strike { weighed, removed, evidence, reason })
    };
    // Boxes first: people see a digit point out of its box more readily than into one.
    (2 * size..3 * size).chain(0..2 * size).find_map(|house| {
        marks.unwritten(house).into_iter().find_map(|digit| confined(house, digit))
    })
}

/// An XY-wing: whichever of its two digits a cell holds, one of two others must hold a third.
fn wing(marks: &Marks, weighed: Weighed) -> Option<Strike> {
    let (layout, held) = (marks.layout, &marks.candidates);
    let twos: Vec<usize> = (0..held.len()).filter(|&cell| held[cell].len() == 2).collect();
    let arms = |pivot: usize, digit: Digit| {
        let is_arm = move |&arm: &usize| {
            held[arm] & held[pivot] == Digits::only(digit) && layout.sees(pivot, arm)
        };
        twos.iter().copied().filter(is_arm)
    };
    for &pivot in &twos {
        let (x, y) = (held[pivot].lowest(), held[pivot].highest());
        for (left, right) in
            arms(pivot, x).flat_map(|left| arms(pivot, y).map(move |right| (left, right)))
        {
            let Some(z) = (held[left] & held[right]).single() else { continue };
            let Some(removed) = pincer(marks, z, [left, right]) else { continue };
            let [pivot, left, right] = [pivot, left, right].map(|cell| layout.cell(cell));
            let reason = format!(
                "either {pivot} is {x} and {left} is {z}, or {pivot} is {y} and {right} is {z}, \
                 which leaves no {z} for a cell that sees both {left} and {right}"
            );
            return Some(Strike { weighed, removed, evidence: vec![pivot, left, right], reason });
        }
    }
    None
}

/// A house's only two places for a digit, taken in one direction.
#[derive(Clone, Copy)]
struct Tie {
    house: usize,
    near: usize,
    far: usize,
}

fn ties(marks: &Marks, digit: Digit) -> Vec<Tie> {
    let both_ways = |house| {
        let mut places = marks.places(house, digit);
        let (near, far) = (places.next()?, places.next()?);
        places
            .next()
            .is_none()
            .then_some([Tie { house, near, far }, Tie { house, near: far, far: near }])
    };
    (0..3 * marks.layout.size).filter_map(both_ways).flatten().collect()
}

/// A skyscraper, two-string kite or turbot fish: the near ends of two ties see each other, so one
/// of the far ends holds the digit.
fn kite(marks: &Marks, weighed: Weighed) -> Option<Strike> {
    let layout = marks.layout;
    let strike = |digit: Digit, one: Tie, other: Tie| {
        let are_apart = one.near != other.far && one.far != other.near && one.far != other.far;
        if !are_apart || !layout.sees(one.near, other.near) {
            return None;
        }
        let removed = pincer(marks, digit, [one.far, other.far])?;
        let [a, b, c, d] = [one.far, one.near, other.near, other.far].map(|cell| layout.cell(cell));
        let [first, second] = [one.house, other.house].map(|house| layout.house(house));
        let reason = format!(
            "the {digit} of {first} is in {a} or {b} and the {digit} of {second} is in {c} or \
             {d}, but {b} and {c} cannot both hold it, which leaves it in {a} or {d}"
        );
        Some(Strike { weighed, removed, evidence: vec![a, b, c, d], reason })
    };
    Digits::up_to(layout.size).into_iter().find_map(|digit| {
        let ties = ties(marks, digit);
        ties.iter().enumerate().find_map(|(index, &one)| {
            ties[index + 1..].iter().find_map(|&other| strike(digit, one, other))
        })
    })
}
