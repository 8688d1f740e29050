//! The law of leftovers. Some neighbouring lines hold the same digits as so many regions of a jigsaw,
//! so the cells that are only in the lines hold the same digits as those that are only in the regions.

use super::{Pattern, Patterns};
use crate::engine::grid::{Digits, Geometry};
use crate::engine::solve::{Reason, Removals};

/// People compare no more cells than this on each side.
const MOST_LEFT_OVER: usize = 6;

pub struct Leftovers {
    /// The houses, by index.
    lines: Vec<usize>,
    regions: Vec<usize>,
    /// The cells that are only in the lines, and as many that are only in the regions.
    sides: [Vec<usize>; 2],
}

impl Leftovers {
    /// All the leftovers of a jigsaw, the smallest first.
    pub fn all(geometry: &Geometry) -> Vec<Self> {
        let (size, mut all) = (geometry.size(), Vec::new());
        if !geometry.layout().is_jigsaw() {
            return all;
        }
        for first in 0..2 * size {
            // Lines that reach the far edge say the same as the others, unless they are few.
            let ends = first + 1..=(first / size + 1) * size;
            let is_new =
                |&end: &usize| end - first <= size / 2 || first % size > 0 && end % size > 0;
            for end in ends.filter(is_new) {
                let lines = (1_u128 << end) - (1 << first);
                let is_outside = |&&cell: &&usize| geometry.house_set(cell) & lines == 0;
                let outside = (2 * size..3 * size)
                    .map(|it| geometry.members(it).iter().filter(is_outside).count());
                for regions in choices(&Vec::from_iter(outside), end - first, MOST_LEFT_OVER) {
                    let regions = regions.into_iter().map(|region| 2 * size + region).collect();
                    all.push(Self::of(geometry, (first..end).collect(), regions));
                }
            }
        }
        all.retain(|leftovers| !leftovers.sides[0].is_empty());
        all.sort_by_key(|leftovers| (leftovers.sides[0].len(), leftovers.lines.len()));
        all
    }

    fn of(geometry: &Geometry, lines: Vec<usize>, regions: Vec<usize>) -> Self {
        let only_in = |houses: &[usize], others: &[usize]| {
            let others = others.iter().fold(0, |all, house| all | 1 << house);
            let cells = houses.iter().flat_map(|&house| geometry.members(house)).copied();
            let mut cells =
                Vec::from_iter(cells.filter(|&it| geometry.house_set(it) & others == 0));
            cells.sort_unstable();
            cells
        };
        Self { sides: [only_in(&lines, &regions), only_in(&regions, &lines)], lines, regions }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flatten().copied()
    }

    pub fn find(&self, patterns: &Patterns, candidates: &[Digits]) -> Option<Pattern> {
        let (geometry, [inside, outside]) = (&*patterns.geometry, &self.sides);
        let mut removed = losses([inside, outside], patterns, candidates);
        if removed.is_empty() {
            removed = losses([outside, inside], patterns, candidates);
        }
        let names = |houses: &[usize]| houses.iter().map(|&it| geometry.houses()[it]).collect();
        (!removed.is_empty()).then(|| Pattern {
            reason: Reason::Leftovers {
                lines: names(&self.lines),
                regions: names(&self.regions),
                sides: self.sides.each_ref().map(|side| geometry.cells(side.iter().copied())),
            },
            cells: geometry.cells(self.cells()),
            removed,
        })
    }
}

/// What goes because the second side holds what the first does.
fn losses([from, to]: [&[usize]; 2], patterns: &Patterns, candidates: &[Digits]) -> Removals {
    let geometry = &*patterns.geometry;
    let count = |side: &[usize], test: &dyn Fn(Digits) -> bool| {
        side.iter().filter(|&&it| test(candidates[it])).count()
    };
    let mut left = Vec::from_iter(to.iter().map(|&cell| candidates[cell]));
    for digit in Digits::up_to(geometry.size()).into_iter().map(Digits::only) {
        let (is_place, is_settled) = (|held: Digits| held.meets(digit), |held| held == digit);
        if count(from, &is_place) == count(to, &is_settled) {
            // The second side already has the digit as often as the first can.
            for (left, &cell) in left.iter_mut().zip(to) {
                if !is_settled(candidates[cell]) {
                    *left -= digit;
                }
            }
        } else if count(from, &is_settled) == count(to, &is_place) {
            // The second side needs all its places for the digit.
            for (left, &cell) in left.iter_mut().zip(to) {
                if is_place(candidates[cell]) {
                    *left &= digit;
                }
            }
        }
    }
    let lost =
        to.iter().zip(left).map(|(&cell, left)| (geometry.cell(cell), candidates[cell] - left));
    let removed = Vec::from_iter(lost.filter(|(_, lost)| !lost.is_empty()));
    if !removed.is_empty() {
        return removed;
    }
    let mut settled = from.iter().filter_map(|&cell| candidates[cell].single());
    let seen =
        settled.find_map(|digit| patterns.seen_by_all(to.iter().copied(), digit, candidates));
    seen.map(|(_, removed)| removed).unwrap_or_default()
}

/// The ways to choose so many of the items, by their places, whose costs add up to `most` or less.
fn choices(costs: &[usize], count: usize, most: usize) -> Vec<Vec<usize>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (last, &cost) in costs.iter().enumerate().skip(count - 1).filter(|&(_, &cost)| cost <= most)
    {
        for mut earlier in choices(&costs[..last], count - 1, most - cost) {
            earlier.push(last);
            all.push(earlier);
        }
    }
    all
}
