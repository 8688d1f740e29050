//! Deductions for any board whose houses hold each digit once.
//!
//! All are the same pigeonhole argument: k things that fit only k places use them up.

use super::{Reason, Removals};
use crate::engine::bits::Ones;
use crate::engine::grid::{Cell, Digit, Digits, Geometry, House};

/// The largest board that these rules work on.
const MOST: usize = 31;

/// The largest subset, and the largest fish.
pub const LARGEST_PATTERN: usize = 4;

/// A pattern that removes at least one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub reason: Reason,
    /// The cells that make the pattern.
    pub cells: Vec<Cell>,
    pub removed: Removals,
}

/// A naked or hidden subset of `count` cells. `candidates` are in reading order, and settled
/// digits must already be gone from their houses.
pub fn find_subset(geometry: &Geometry, candidates: &[Digits], count: usize) -> Option<Pattern> {
    let size = geometry.size();
    geometry.houses().iter().enumerate().find_map(|(index, &house)| {
        let members = geometry.members(index);
        let mut digits_at = [0; MOST + 1];
        // The digits with at least 1, 2, … places.
        let mut at_least = [0; LARGEST_PATTERN + 1];
        let mut open = 0;
        for (slot, &cell) in digits_at.iter_mut().zip(members) {
            let digits = candidates[cell];
            *slot = if digits.is_open() { digits.bits() } else { 0 };
            open += usize::from(digits.is_open());
            for times in (1..at_least.len()).rev() {
                at_least[times] |= at_least[times - 1] & *slot;
            }
            at_least[0] |= *slot;
        }
        // A larger subset has a smaller one of the other kind as its complement.
        if open < 2 * count {
            return None;
        }
        let found = |places: u32, digits: u32, is_naked: bool| {
            // A naked subset clears its digits from other cells, a hidden one other digits from its cells.
            let lost = if is_naked { digits } else { !digits };
            let losers = (0..size).filter(|place| (places >> place & 1 == 1) != is_naked);
            let loss = |place: usize| {
                (geometry.cell(members[place]), Digits::from_bits(digits_at[place] & lost))
            };
            let removed = losers.map(loss).filter(|(_, lost)| !lost.is_empty()).collect();
            let evidence = geometry.cells(Ones(places).map(|place| members[place]));
            let (cells, digits, blocks) = (evidence.clone(), Digits::from_bits(digits), 0);
            let reason = match is_naked {
                true => Reason::NakedSubset { house, cells, digits, blocks },
                false => Reason::HiddenSubset { house, cells, digits, blocks },
            };
            Pattern { reason, cells: evidence, removed }
        };
        if let Some((places, digits)) = confined(&digits_at[..size], count) {
            return Some(found(places, digits, true));
        }
        if open == 2 * count || ((at_least[1] & !at_least[count]).count_ones() as usize) < count {
            return None;
        }
        let mut places_of = [0; MOST + 1];
        for (place, &digits) in digits_at[..size].iter().enumerate() {
            Ones(digits).for_each(|digit| places_of[digit] |= 1 << place);
        }
        let (digits, places) = confined(&places_of[..=size], count)?;
        Some(found(places, digits, false))
    })
}

/// Locked candidates: a digit whose places in one house all lie in another.
pub fn find_confined(geometry: &Geometry, candidates: &[Digits]) -> Option<Pattern> {
    let open = |house: usize| {
        geometry.members(house).iter().copied().filter(|&cell| candidates[cell].is_open())
    };
    let confined = |house: usize, digit: Digit| {
        let places = |house| open(house).filter(move |&cell| candidates[cell].contains(digit));
        let common = places(house).map(|cell| geometry.house_set(cell)).reduce(|a, b| a & b)?;
        Ones(common & !(1 << house)).find_map(|other| {
            let losers = places(other).filter(|&cell| geometry.house_set(cell) >> house & 1 == 0);
            let removed =
                Vec::from_iter(losers.map(|cell| (geometry.cell(cell), Digits::only(digit))));
            (!removed.is_empty()).then(|| {
                let (cells, [house, other]) = (
                    geometry.cells(places(house)),
                    [house, other].map(|index| geometry.houses()[index]),
                );
                Pattern {
                    reason: Reason::Confined { digit, house, cells: cells.clone(), other },
                    cells,
                    removed,
                }
            })
        })
    };
    // Boxes first: people see a digit point out of its box more readily than into one.
    let lines = 2 * geometry.size();
    (lines..geometry.houses().len()).chain(0..lines).find_map(|house| {
        let digits = open(house).fold(Digits::NONE, |all, cell| all | candidates[cell]);
        digits.into_iter().find_map(|digit| confined(house, digit))
    })
}

/// A digit that `count` rows hold only in `count` columns, or the other way round.
pub fn find_fish(size: usize, candidates: &[Digits], count: usize) -> Option<Pattern> {
    let mut in_rows = [[0; MOST + 1]; MOST + 1];
    let mut in_columns = [[0; MOST + 1]; MOST + 1];
    for (cell, &digits) in Cell::all(size).zip(candidates).filter(|(_, digits)| digits.is_open()) {
        for digit in digits {
            in_rows[usize::from(digit)][cell.row()] |= 1 << cell.col();
            in_columns[usize::from(digit)][cell.col()] |= 1 << cell.row();
        }
    }
    type Line = fn(usize) -> House;
    let ways: [(_, Line, Line); 2] =
        [(&in_rows, House::Row, House::Column), (&in_columns, House::Column, House::Row)];
    (1..=size).find_map(|digit| {
        ways.iter().find_map(|&(places, base_line, cover_line)| {
            let places = &places[digit][..size];
            let (base, cover) = confined(places, count)?;
            let only = Digits::only(digit as Digit);
            let crossings = |lines: u32| {
                Ones(lines).take_while(|&line| line < size).flat_map(move |line| {
                    Ones(places[line] & cover).map(move |place| match base_line(line) {
                        House::Row(_) => Cell::new(line, place),
                        _ => Cell::new(place, line),
                    })
                })
            };
            Some(Pattern {
                reason: Reason::Fish {
                    digit: digit as Digit,
                    base: Ones(base).map(base_line).collect(),
                    cover: Ones(cover).map(cover_line).collect(),
                },

                cells: crossings(base).collect(),
                removed: crossings(!base).map(|cell| (cell, only)).collect(),
            })
        })
    })
}

/// `count` of the sets whose union has `count` members and meets another set: which, and the union.
fn confined(sets: &[u32], count: usize) -> Option<(u32, u32)> {
    fn grow(
        sets: &[u32],
        count: usize,
        mut small: u32,
        chosen: u32,
        union: u32,
    ) -> Option<(u32, u32)> {
        let missing = count as u32 - chosen.count_ones();
        if missing == 0 {
            let bites = |(i, set): (usize, &u32)| chosen >> i & 1 == 0 && set & union != 0;
            let is_tight = union.count_ones() as usize == count;
            return (is_tight && sets.iter().enumerate().any(bites)).then_some((chosen, union));
        }
        while small.count_ones() >= missing {
            let next = small.trailing_zeros();
            small &= small - 1;
            let wider = union | sets[next as usize];
            if wider.count_ones() as usize <= count
                && let Some(found) = grow(sets, count, small, chosen | 1 << next, wider)
            {
                return Some(found);
            }
        }
        None
    }
    let is_small = |set: u32| (2..=count).contains(&(set.count_ones() as usize));
    let small =
        sets.iter().enumerate().fold(0, |small, (i, &set)| small | u32::from(is_small(set)) << i);
    (small.count_ones() as usize >= count).then(|| grow(sets, count, small, 0, 0))?
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_board(size: usize) -> Vec<Digits> {
        vec![Digits::up_to(size); size * size]
    }

    #[test]
    fn a_naked_pair_clears_its_row() {
        let mut candidates = open_board(5);
        candidates[..2].fill(Digits::between(1, 2));
        let pair = find_subset(&Geometry::of(5, Default::default()), &candidates, 2).unwrap();
        assert!(matches!(pair.reason, Reason::NakedSubset { house: House::Row(0), .. }));
        assert_eq!(pair.removed, [2, 3, 4].map(|col| (Cell::new(0, col), Digits::between(1, 2))));
    }

    #[test]
    fn a_hidden_pair_clears_its_cells() {
        let mut candidates = open_board(5);
        candidates[2..5].fill(Digits::between(3, 5));
        let pair = find_subset(&Geometry::of(5, Default::default()), &candidates, 2).unwrap();
        assert_eq!(pair.removed, [0, 1].map(|col| (Cell::new(0, col), Digits::between(3, 5))));
    }

    #[test]
    fn an_x_wing_clears_its_columns() {
        let mut candidates = open_board(5);
        for index in [2, 3, 4, 7, 8, 9] {
            candidates[index] -= Digits::only(1);
        }
        let fish = find_fish(5, &candidates, 2).unwrap();
        assert_eq!(fish.cells.len(), 4);
        assert!(fish.removed.iter().all(|(cell, _)| cell.row() >= 2 && cell.col() < 2));
        assert_eq!(fish.removed.len(), 6);
    }
}
