//! The sandwich: the numbers between the least and the greatest of a row or a column add up to its
//! value.

use smallvec::{SmallVec, smallvec};

use crate::engine::clue::equation::reach;
use crate::engine::clue::{Drawing, FurtherType, Part, Placed, Removal, Site, Strength, Takes};
use crate::engine::grid::{Alphabet, Digit, Digits, Number};
use crate::engine::scene::{Ink, point};

/// On a wider board the sets of numbers are too many to list.
const WIDEST_LISTED: usize = 12;

pub const SANDWICH: FurtherType = FurtherType {
    key: "sandwich",
    name: "Sandwich",
    meaning: "the numbers between the least and the greatest of its line add up to it",
    site: Site::Side,
    takes: Takes::TOTAL,
    holds,
    play_rule: "(all, [value]) => { \
        const ends = [Math.min(...all), Math.max(...all)].map(end => all.indexOf(end)); \
        return all.slice(Math.min(...ends) + 1, Math.max(...ends)).reduce((a, b) => a + b, 0) === value; }",
    parts,
    draw,
    ..FurtherType::USUAL
};

fn holds(numbers: &[Number], placed: Placed) -> bool {
    let ends = [placed.alphabet().least(), placed.alphabet().largest()];
    let from_first_end = numbers.iter().skip_while(|it| !ends.contains(it)).skip(1);
    from_first_end.take_while(|it| !ends.contains(it)).sum::<Number>() == placed.value()
}

fn parts(placed: Placed) -> Vec<Part> {
    let (cells, alphabet, value) = (placed.cells(), placed.alphabet().clone(), placed.value());
    let why = |removal: &Removal| {
        let (least, most) = (removal.alphabet.least(), removal.alphabet.largest());
        removal.phrase("reason-sandwich").number("least", least).number("most", most)
    };
    let middle = Digits::between(2, placed.size() as Digit - 1);
    let mut parts = Vec::new();
    if placed.size() <= WIDEST_LISTED {
        let sets = sets_by_length(middle, value, &alphabet);
        let by_sets = move |held: &mut [Digits]| {
            narrow(held, |inner, outer| by_sets(&sets[inner.len()], middle, inner, outer))
        };
        parts.push(Part::new(cells, Strength::Exact, by_sets, why));
    }
    let by_bounds = move |held: &mut [Digits]| {
        narrow(held, |inner, _| {
            let [least, most] = reach(inner.iter().map(|&it| it & middle), &alphabet)?;
            (least..=most).contains(&value.into()).then_some([middle; 2])
        })
    };
    parts.push(Part::new(cells, Strength::Plain, by_bounds, why));
    parts
}

/// The sets of these digits that make the sum.
fn sets_by_length(digits: Digits, sum: Number, alphabet: &Alphabet) -> Vec<Vec<Digits>> {
    let mut all = vec![(Digits::NONE, 0)];
    for digit in digits {
        for place in 0..all.len() {
            all.push((all[place].0 | Digits::only(digit), all[place].1 + alphabet.value(digit)));
        }
    }
    let mut sets = vec![Vec::new(); digits.len() + 1];
    for (set, _) in all.into_iter().filter(|&(_, total)| total == sum) {
        sets[set.len()].push(set);
    }
    sets
}

/// The digits of the sets that the inner cells can hold, and of what those leave for the others.
fn by_sets(
    sets: &[Digits],
    all: Digits,
    inner: &[Digits],
    outer: &[Digits],
) -> Option<[Digits; 2]> {
    let can_hold = |cells: &[Digits], set: Digits| {
        cells.iter().all(|it| it.meets(set))
            && (set - Digits::union(cells.iter().copied())).is_empty()
    };
    let possible = sets.iter().filter(|&&set| can_hold(inner, set) && can_hold(outer, all - set));
    possible.map(|&set| [set, all - set]).reduce(|a, b| [a[0] | b[0], a[1] | b[1]])
}

/// Tries each two places for the least and the greatest. `fill` is given the cells between them and
/// those outside, and gives the digits that each of the two may then hold.
fn narrow(
    held: &mut [Digits],
    fill: impl Fn(&[Digits], &[Digits]) -> Option<[Digits; 2]>,
) -> Option<()> {
    let ends = [1, held.len() as Digit].map(Digits::only);
    let mut kept: SmallVec<[Digits; 16]> = smallvec![Digits::NONE; held.len()];
    let places = (0..held.len()).filter(|&place| held[place].meets(ends[0] | ends[1]));
    for first in places.clone() {
        for last in places.clone().filter(|&last| last > first) {
            let orders = [ends, [ends[1], ends[0]]].into_iter();
            let orders = orders.filter(|&[a, b]| held[first].meets(a) && held[last].meets(b));
            let Some(at_ends) = orders.reduce(|a, b| [a[0] | b[0], a[1] | b[1]]) else { continue };
            let outer: SmallVec<[Digits; 16]> =
                held[..first].iter().chain(&held[last + 1..]).copied().collect();
            let Some([inside, outside]) = fill(&held[first + 1..last], &outer) else { continue };
            if outer.iter().all(|digits| digits.meets(outside)) {
                for (place, kept) in kept.iter_mut().enumerate() {
                    *kept |= match place {
                        _ if place == first => at_ends[0],
                        _ if place == last => at_ends[1],
                        _ if (first..last).contains(&place) => inside,
                        _ => outside,
                    };
                }
            }
        }
    }
    for (digits, kept) in held.iter_mut().zip(kept) {
        *digits &= kept;
    }
    Some(())
}

/// Between two bars, which tell it from a skyscraper clue.
fn draw(drawing: &mut Drawing) {
    let centre = drawing.side_spot();
    let room = drawing.outside_number(centre);
    let half_width = (room.width() / 2.0).max(0.2);
    for y in [-0.6, 0.6].map(|part| centre.y + part * room.height()) {
        let bar = vec![point(centre.x - half_width, y), point(centre.x + half_width, y)];
        drawing.over.path(bar, 1.4 * drawing.fine(), Ink::DarkGrey);
    }
}
