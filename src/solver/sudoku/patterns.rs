//! The patterns that strike pencil marks out. They are sought only when there is no single.

use super::marks::Marks;
use crate::engine::{
    Difficulty, Digit, Digits, Grade, LARGEST_PATTERN, Pattern, Reason, Removals, Technique,
    find_confined, find_fish, find_subset,
};

/// The easiest pattern up to the grade.
pub fn find(marks: &Marks, up_to: Grade) -> Option<(Pattern, Difficulty)> {
    let size = marks.geometry.size();
    let rated = |technique, grade, things| {
        move |pattern| (pattern, Difficulty::new(technique, grade, things * size))
    };
    let subset = |count| {
        find_subset(marks.geometry, &marks.candidates, count).map(rated(
            Technique::Subset,
            Grade::Medium,
            count,
        ))
    };
    let fish = |count| {
        find_fish(size, &marks.candidates, count).map(rated(
            Technique::Fish,
            Grade::Hard,
            2 * count,
        ))
    };
    let found = (2..=LARGEST_PATTERN).find_map(subset);
    if found.is_some() || up_to < Grade::Hard {
        return found;
    }
    find_confined(marks.geometry, &marks.candidates)
        .map(rated(Technique::Must, Grade::Hard, 2))
        .or_else(|| fish(2))
        .or_else(|| kite(marks).map(rated(Technique::Kite, Grade::Hard, 4)))
        .or_else(|| wing(marks).map(rated(Technique::Wing, Grade::Hard, 5)))
        .or_else(|| fish(3))
}

/// The digit, gone from each of the cells. `None` if there are none.
fn losses(marks: &Marks, digit: Digit, cells: impl Iterator<Item = usize>) -> Option<Removals> {
    let removed: Vec<_> =
        cells.map(|cell| (marks.geometry.cell(cell), Digits::only(digit))).collect();
    (!removed.is_empty()).then_some(removed)
}

/// The digit, gone from the cells that see both of two cells, one of which holds it.
fn pincer(marks: &Marks, digit: Digit, [one, other]: [usize; 2]) -> Option<Removals> {
    let geometry = marks.geometry;
    let is_caught = |&cell: &usize| {
        marks.candidates[cell].contains(digit)
            && geometry.are_peers(cell, one)
            && geometry.are_peers(cell, other)
    };
    losses(marks, digit, (0..marks.candidates.len()).filter(is_caught))
}

/// An XY-wing: whichever of its two digits a cell holds, one of two others must hold a third.
fn wing(marks: &Marks) -> Option<Pattern> {
    let (geometry, held) = (marks.geometry, &marks.candidates);
    let twos: Vec<usize> = (0..held.len()).filter(|&cell| held[cell].len() == 2).collect();
    let arms = |pivot: usize, digit: Digit| {
        let is_arm = move |&arm: &usize| {
            held[arm] & held[pivot] == Digits::only(digit) && geometry.are_peers(pivot, arm)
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
            let cells = [pivot, left, right].map(|cell| geometry.cell(cell));
            return Some(Pattern {
                reason: Reason::Wing { cells, digits: [x, y, z] },
                cells: cells.to_vec(),
                removed,
            });
        }
    }
    None
}

/// A house's only two places for a digit, taken in one direction.
#[derive(Clone, Copy)]
struct StrongLink {
    house: usize,
    near: usize,
    far: usize,
}

fn strong_links(marks: &Marks, digit: Digit) -> Vec<StrongLink> {
    let both_ways = |house| {
        let mut places = marks.places(house, digit);
        let (near, far) = (places.next()?, places.next()?);
        places.next().is_none().then_some([
            StrongLink { house, near, far },
            StrongLink { house, near: far, far: near },
        ])
    };
    (0..marks.geometry.houses().len()).filter_map(both_ways).flatten().collect()
}

/// A skyscraper, two-string kite or turbot fish: the near ends of two strong links see each other, so one
/// of the far ends holds the digit.
fn kite(marks: &Marks) -> Option<Pattern> {
    let geometry = marks.geometry;
    let strike = |digit: Digit, one: StrongLink, other: StrongLink| {
        let are_apart = one.near != other.far && one.far != other.near && one.far != other.far;
        if !are_apart || !geometry.are_peers(one.near, other.near) {
            return None;
        }
        let removed = pincer(marks, digit, [one.far, other.far])?;
        let cells = [one.far, one.near, other.near, other.far].map(|cell| geometry.cell(cell));
        let houses = [one.house, other.house].map(|house| geometry.houses()[house]);
        Some(Pattern {
            reason: Reason::Kite { digit, houses, cells },
            cells: cells.to_vec(),
            removed,
        })
    };
    Digits::up_to(geometry.size()).into_iter().find_map(|digit| {
        let strong_links = strong_links(marks, digit);
        strong_links.iter().enumerate().find_map(|(index, &one)| {
            strong_links[index + 1..].iter().find_map(|&other| strike(digit, one, other))
        })
    })
}
