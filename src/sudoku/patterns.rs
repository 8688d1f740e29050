//! The patterns that strike pencil marks out. They are sought only when there is no single.

use super::marks::Marks;
use crate::givens::Weighed;
use crate::grid::{Cell, Digits};
use crate::solve::{Grade, Pattern, find_fish, find_subset};
use crate::words;

pub struct Strike {
    pub weighed: Weighed,
    pub removed: Vec<(Cell, Digits)>,
    pub evidence: Vec<Cell>,
    /// A clause for "..., so ..." to follow.
    pub reason: Box<dyn Fn() -> String>,
}

impl Strike {
    fn of(pattern: Pattern, weighed: Weighed) -> Self {
        Self {
            weighed,
            removed: pattern.removed.clone(),
            evidence: pattern.cells.clone(),
            reason: Box::new(move || pattern.reason()),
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

/// A digit whose places in one house all lie in another.
fn must(marks: &Marks, weighed: Weighed) -> Option<Strike> {
    let layout = marks.layout;
    // Boxes first: people see a digit point out of its box more readily than into one.
    (0..3 * layout.size).map(|house| (house + 2 * layout.size) % (3 * layout.size)).find_map(|house| {
        let open = layout.members(house).iter().map(|&cell| marks.candidates[cell]).filter(|digits| digits.is_open());
        open.fold(Digits::NONE, |all, digits| all | digits).into_iter().find_map(|digit| {
            let places = marks.places(house, digit);
            let holds_all = |other: &u8| usize::from(*other) != house && places.clone().all(|cell| layout.homes[cell].contains(other));
            let other = usize::from(layout.homes[places.clone().next()?].into_iter().find(holds_all)?);
            let outside = marks.places(other, digit).filter(|&cell| !layout.homes[cell].contains(&(house as u8)));
            let removed: Vec<_> = outside.map(|cell| (layout.cell(cell), Digits::only(digit))).collect();
            (!removed.is_empty()).then(|| {
                let (evidence, house, other) = (layout.cells(places), layout.house(house), layout.house(other));
                let cells = evidence.clone();
                let reason = move || format!("the {digit} of {house} must be in {}, which makes it the {digit} of {other} too", words::or(&cells));
                Strike { weighed, removed, evidence, reason: Box::new(reason) }
            })
        })
    })
}

/// An XY-wing: whichever of its two digits a cell holds, one of two others must hold a third.
fn wing(marks: &Marks, weighed: Weighed) -> Option<Strike> {
    let (layout, held) = (marks.layout, &marks.candidates);
    let twos: Vec<usize> = (0..held.len()).filter(|&cell| held[cell].len() == 2).collect();
    twos.iter().find_map(|&pivot| {
        let arms = |digit| twos.iter().copied().filter(move |&arm| held[arm] & held[pivot] == Digits::only(digit) && layout.sees(pivot, arm));
        let (x, y) = (held[pivot].lowest(), held[pivot].highest());
        arms(x).flat_map(|left| arms(y).map(move |right| (left, right))).find_map(|(left, right)| {
            let z = (held[left] & held[right]).single()?;
            let struck = (0..held.len()).filter(|&cell| held[cell].contains(z) && layout.sees(cell, left) && layout.sees(cell, right));
            let removed: Vec<_> = struck.map(|cell| (layout.cell(cell), Digits::only(z))).collect();
            let [pivot, left, right] = [pivot, left, right].map(|cell| layout.cell(cell));
            let reason = move || format!("either {pivot} is {x} and {left} is {z}, or {pivot} is {y} and {right} is {z}, which leaves no {z} for a cell that sees both {left} and {right}");
            (!removed.is_empty()).then(|| Strike { weighed, removed, evidence: vec![pivot, left, right], reason: Box::new(reason) })
        })
    })
}

/// A skyscraper, two-string kite or turbot fish: two houses have two places each for a digit, and
/// a place of one sees a place of the other. One of the far ends then holds the digit.
fn kite(marks: &Marks, weighed: Weighed) -> Option<Strike> {
    let layout = marks.layout;
    Digits::up_to(layout.size).into_iter().find_map(|digit| {
        let two_places = |house| {
            let mut places = marks.places(house, digit);
            let (first, second) = (places.next()?, places.next()?);
            places.next().is_none().then_some([(house, first, second), (house, second, first)])
        };
        let strings: Vec<_> = (0..3 * layout.size).filter_map(two_places).flatten().collect();
        let holders: Vec<usize> = (0..layout.size).flat_map(|row| marks.places(row, digit)).collect();
        let mut couples = strings.iter().flat_map(|one| strings.iter().map(move |other| (*one, *other)));
        couples.find_map(|((house, near, far), (other, other_near, other_far))| {
            if house >= other || !layout.sees(near, other_near) || near == other_far || far == other_near || far == other_far {
                return None;
            }
            let struck = holders.iter().filter(|&&cell| layout.sees(cell, far) && layout.sees(cell, other_far));
            let removed: Vec<_> = struck.map(|&cell| (layout.cell(cell), Digits::only(digit))).collect();
            let [a, b, c, d] = [far, near, other_near, other_far].map(|cell| layout.cell(cell));
            let (house, other) = (layout.house(house), layout.house(other));
            let reason = move || format!("the {digit} of {house} is in {a} or {b} and the {digit} of {other} is in {c} or {d}, but {b} and {c} cannot both hold it, which puts a {digit} in {a} or {d}");
            (!removed.is_empty()).then(|| Strike { weighed, removed, evidence: vec![a, b, c, d], reason: Box::new(reason) })
        })
    })
}
