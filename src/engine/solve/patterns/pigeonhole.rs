//! Subsets and fish. Both are the pigeonhole argument: k things that fit only k places use them up.

use super::{LARGEST_PATTERN, Pattern};
use crate::engine::bits::Ones;
use crate::engine::grid::{Cell, Digit, Digits, Geometry, House};
use crate::engine::solve::Reason;

/// The largest board that these rules work on.
const MOST: usize = 31;

/// A naked or hidden subset of `count` cells in the house of that index.
pub fn subset(
    geometry: &Geometry,
    candidates: &[Digits],
    index: usize,
    count: usize,
) -> Option<Pattern> {
    let (size, house) = (geometry.size(), geometry.houses()[index]);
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
        let reason = if is_naked {
            Reason::NakedSubset { house, cells, digits, blocks }
        } else {
            Reason::HiddenSubset { house, cells, digits, blocks }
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
        for digit in Ones(digits) {
            places_of[digit] |= 1 << place;
        }
    }
    let (digits, places) = confined(&places_of[..=size], count)?;
    Some(found(places, digits, false))
}

/// The fewest rows that hold the digit only in as many columns, or the other way round.
pub fn fish(size: usize, candidates: &[Digits], digit: Digit) -> Option<Pattern> {
    let (mut in_rows, mut in_columns) = ([0; MOST + 1], [0; MOST + 1]);
    for (row, cells) in candidates.chunks_exact(size).enumerate() {
        for (col, digits) in cells.iter().enumerate() {
            let is_place = u32::from(digits.is_open() & digits.contains(digit));
            in_rows[row] |= is_place << col;
            in_columns[col] |= is_place << row;
        }
    }
    type Line = fn(usize) -> House;
    let ways: [(_, Line, Line); 2] = [
        (&in_rows[..size], House::Row, House::Column),
        (&in_columns[..size], House::Column, House::Row),
    ];
    // A larger fish has a smaller one of the other direction as its complement.
    let open_rows = in_rows.iter().filter(|&&places| places != 0).count();
    for count in 2..=LARGEST_PATTERN.min(open_rows / 2) {
        for (places, base_line, cover_line) in ways {
            let Some((base, cover)) = confined(places, count) else { continue };
            let crossings = |lines: u32| {
                Ones(lines).take_while(|&line| line < size).flat_map(move |line| {
                    Ones(places[line] & cover).map(move |place| match base_line(line) {
                        House::Row(_) => Cell::new(line, place),
                        _ => Cell::new(place, line),
                    })
                })
            };
            return Some(Pattern {
                reason: Reason::Fish {
                    digit,
                    base: Ones(base).map(base_line).collect(),
                    cover: Ones(cover).map(cover_line).collect(),
                },
                cells: crossings(base).collect(),
                removed: crossings(!base).map(|cell| (cell, Digits::only(digit))).collect(),
            });
        }
    }
    None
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
    if (small.count_ones() as usize) < count {
        return None;
    }
    grow(sets, count, small, 0, 0)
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
        let pair = subset(&Geometry::of(5, Default::default()), &candidates, 0, 2).unwrap();
        assert!(matches!(pair.reason, Reason::NakedSubset { house: House::Row(0), .. }));
        assert_eq!(pair.removed, [2, 3, 4].map(|col| (Cell::new(0, col), Digits::between(1, 2))));
    }

    #[test]
    fn a_hidden_pair_clears_its_cells() {
        let mut candidates = open_board(5);
        candidates[2..5].fill(Digits::between(3, 5));
        let pair = subset(&Geometry::of(5, Default::default()), &candidates, 0, 2).unwrap();
        assert_eq!(pair.removed, [0, 1].map(|col| (Cell::new(0, col), Digits::between(3, 5))));
    }

    #[test]
    fn an_x_wing_clears_its_columns() {
        let mut candidates = open_board(5);
        for index in [2, 3, 4, 7, 8, 9] {
            candidates[index] -= Digits::only(1);
        }
        let fish = fish(5, &candidates, 1).unwrap();
        assert_eq!(fish.cells.len(), 4);
        assert!(fish.removed.iter().all(|(cell, _)| cell.row() >= 2 && cell.col() < 2));
        assert_eq!(fish.removed.len(), 6);
    }
}
