//! The parts of a clue that says that some cells add up to a number, or to some other cells.
//!
//! The cells are put in groups that share a house, since numbers that must differ reach less far.
//! One part goes by the least and the most that each group can make. The other lists each group's
//! sums, and finds by dynamic programming which of them lead to the total.
//!
//! `solver/cages/search/equation.rs` propagates sums too, but only for speed. What these parts remove
//! decides grades and explanations, so the two stay apart.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::{Filter, Part, Placed, Removal, Strength};
use crate::engine::bits::Ones;
use crate::engine::clue::{Phrase, Term};
use crate::engine::grid::{Alphabet, Cell, Digit, Digits, Number};

/// A larger group is listed in pieces, since listing takes time exponential in its cells.
const MOST_LISTED_CELLS: usize = 4;

/// What the cells on the left of an equation add up to.
pub enum Right<'a> {
    Number(Number),
    Cells(&'a [Cell]),
}

pub fn parts(placed: Placed, left: &[Cell], right: Right) -> Vec<Part> {
    let (right_cells, total, right_term) = match right {
        Right::Number(total) => (&[][..], total.into(), Term::Number(total.into())),
        Right::Cells(cells) => (cells, 0, Term::Sum(cells.into())),
    };
    let (cells, bounds) = Bounds::of(placed, [left, right_cells], total);
    let bounds = Rc::new(bounds);
    let sides = Rc::new((Term::Sum(left.into()), right_term));
    let stated = move |removal: &Removal, id| -> Phrase {
        removal.phrase(id).with("left", sides.0.clone()).with("right", sides.1.clone())
    };
    let listing = Listing::of(&bounds, cells.len());
    // Bounds remove nothing more than a listing that has cut no group into pieces.
    let is_outdone = listing.as_ref().is_some_and(|it| it.groups.len() == bounds.groups.len());
    let (explained, stated_again) = (Rc::clone(&bounds), stated.clone());
    let why = move |removal: &Removal| {
        let room = explained.room(removal.held).map_or(0..=0, |it| it[removal.place].clone());
        let phrase = stated(removal, message_for(removal, &room));
        phrase.number("least", *room.start()).number("most", *room.end())
    };
    let strength = if is_outdone { Strength::Rough } else { Strength::Plain };
    let mut parts = vec![Part::new(&cells, strength, move |held| bounds.narrow(held), why)];
    parts.extend(listing.map(|listing| {
        let why = move |removal: &Removal| stated_again(removal, "reason-equation-sums");
        Part::new(&cells, Strength::Exact, move |held| listing.narrow(held), why)
    }));
    parts
}

/// The message that says why the lost digits lie outside the room that their cell has.
fn message_for(removal: &Removal, room: &RangeInclusive<i32>) -> &'static str {
    let value = |digit| i32::from(removal.alphabet.value(digit));
    if room.start() == room.end() {
        "reason-equation-leaves"
    } else if value(removal.lost.highest()) < *room.start() {
        "reason-equation-least"
    } else if value(removal.lost.lowest()) > *room.end() {
        "reason-equation-most"
    } else {
        "reason-equation-range"
    }
}

/// A filter for "these cells make this total". Where they fill most of a box or a region, that house's
/// total less its other cells takes their place. `None` unless the equation is then shorter, and its
/// sums can be listed.
pub fn by_innies(placed: Placed, cells: &[Cell], mut total: i32) -> Option<Filter> {
    let (mut outies, mut innies) = (Vec::new(), Vec::new());
    for region in placed.around.rules.houses.geometry.regions() {
        let (inside, outside): (Vec<Cell>, Vec<Cell>) =
            region.iter().partition(|it| cells.contains(it));
        if inside.len() > outside.len() {
            innies.extend(outside);
            total -= placed.alphabet().total();
        } else {
            outies.extend(inside);
        }
    }
    if !(1..cells.len()).contains(&(outies.len() + innies.len())) {
        return None;
    }
    let (cells, bounds) = Bounds::of(placed, [&outies, &innies], total);
    let listing = Listing::of(&bounds, cells.len())?;
    Some(Filter::new(&cells, Strength::Exact, move |held| listing.narrow(held)))
}

/// Each cell joins the first group all of whose cells it shares a house with.
fn grouped(cells: &[Cell], placed: Placed) -> Vec<Vec<Cell>> {
    let mut groups: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let sees_all = |group: &&mut Vec<Cell>| group.iter().all(|&it| placed.are_peers(cell, it));
        match groups.iter_mut().find(sees_all) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups
}

/// Cells whose digits all differ, by their places in the part.
struct Group {
    places: Range<usize>,
    is_on_right: bool,
}

/// The least and the most that cells add up to, if their digits all differ.
pub fn reach(held: impl Iterator<Item = Digits>, alphabet: &Alphabet) -> Option<[i32; 2]> {
    let value = |digit: usize| i32::from(alphabet.value(digit as Digit));
    let (mut any, mut count, mut least, mut most) = (Digits::NONE, 0, 0, 0);
    for digits in held {
        if digits.is_empty() {
            return None;
        }
        (any, count) = (any | digits, count + 1);
        least += value(digits.lowest().into());
        most += value(digits.highest().into());
    }
    if any.len() < count {
        return None;
    }
    let smallest: i32 = Ones(any.bits()).take(count).map(value).sum();
    let largest: i32 = Ones(any.bits()).rev().take(count).map(value).sum();
    Some([least.max(smallest), most.min(largest)])
}

struct Bounds {
    groups: Vec<Group>,
    /// The left side less the cells on the right.
    total: i32,
    alphabet: Alphabet,
}

impl Bounds {
    /// Also gives the cells of both sides, group by group.
    fn of(placed: Placed, [left, right]: [&[Cell]; 2], total: i32) -> (Vec<Cell>, Self) {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (side, is_on_right) in [(left, false), (right, true)] {
            for group in grouped(side, placed) {
                groups.push(Group { places: cells.len()..cells.len() + group.len(), is_on_right });
                cells.extend(group);
            }
        }
        (cells, Self { groups, total, alphabet: placed.alphabet().clone() })
    }

    /// For each cell, the values that the other cells leave it.
    fn room(&self, held: &[Digits]) -> Option<SmallVec<[RangeInclusive<i32>; 16]>> {
        let share = |group: &Group, skipped: Option<usize>| {
            let places = group.places.clone().filter(|&place| Some(place) != skipped);
            let [least, most] = reach(places.map(|place| held[place]), &self.alphabet)?;
            Some(if group.is_on_right { [-most, -least] } else { [least, most] })
        };
        let mut whole = [0, 0];
        for group in &self.groups {
            let [least, most] = share(group, None)?;
            whole = [whole[0] + least, whole[1] + most];
        }
        let mut room = SmallVec::new();
        for group in &self.groups {
            let own = share(group, None)?;
            for place in group.places.clone() {
                let rest = share(group, Some(place))?;
                let [high, low] = [0, 1].map(|end| self.total - whole[end] + own[end] - rest[end]);
                room.push(if group.is_on_right { -high..=-low } else { low..=high });
            }
        }
        Some(room)
    }

    fn narrow(&self, held: &mut [Digits]) -> Option<()> {
        let rooms = self.room(held)?;
        for (digits, room) in held.iter_mut().zip(rooms) {
            let fits = |&digit: &Digit| room.contains(&self.alphabet.value(digit).into());
            *digits = digits.into_iter().filter(fits).collect();
        }
        Some(())
    }
}

/// A set of whole numbers from 0 to 63, one bit each.
type Weights = u64;

/// The equation in weights, which all count from 0 and are all added. A digit weighs its distance
/// from the lowest or, in a group `is_on_right`, from the highest.
struct Listing {
    groups: Vec<Group>,
    total: u32,
    highest: u32,
}

impl Listing {
    /// `None` unless the board's numbers are consecutive, and the total fits `Weights`.
    fn of(Bounds { groups, total, alphabet }: &Bounds, cells: usize) -> Option<Self> {
        let (least, largest) = (i32::from(alphabet.least()), i32::from(alphabet.largest()));
        let highest = u32::from(alphabet.highest_digit());
        if largest - least + 1 != highest as i32 {
            return None;
        }
        let mut weight = *total;
        for group in groups {
            weight += group.places.len() as i32 * if group.is_on_right { largest } else { -least };
        }
        // Counting from the other end may give a smaller total.
        let from_other_end = cells as i32 * (largest - least) - weight;
        let total = u32::try_from(weight.min(from_other_end)).ok().filter(|&it| it < u64::BITS)?;
        let mut pieces = Vec::new();
        for Group { places, is_on_right } in groups {
            pieces.extend(places.clone().step_by(MOST_LISTED_CELLS).map(|start| Group {
                places: start..places.end.min(start + MOST_LISTED_CELLS),
                is_on_right: is_on_right ^ (from_other_end < weight),
            }));
        }
        Some(Self { groups: pieces, total, highest })
    }

    #[inline]
    fn weights(&self, digits: Digits, group: &Group) -> Weights {
        let bits = digits.bits();
        (if group.is_on_right { bits.reverse_bits() >> (31 - self.highest) } else { bits >> 1 })
            .into()
    }

    #[inline]
    fn digits(&self, weights: Weights, group: &Group) -> Digits {
        let bits = weights as u32;
        let from_highest = || bits.reverse_bits() >> (31 - self.highest);
        Digits::from_bits(if group.is_on_right { from_highest() } else { bits << 1 })
    }

    fn narrow(&self, held: &mut [Digits]) -> Option<()> {
        let mut weights: SmallVec<[Weights; 16]> = smallvec![0; held.len()];
        // For each group, what it can weigh and what those before it can.
        let mut reached: SmallVec<[[Weights; 2]; 10]> = SmallVec::new();
        let mut so_far: Weights = 1;
        for group in &self.groups {
            for place in group.places.clone() {
                weights[place] = self.weights(held[place], group);
            }
            let own = sums(&weights[group.places.clone()]);
            reached.push([own, so_far]);
            so_far = Ones(own).fold(0, |all, weight| all | so_far << weight);
        }
        let mut wanted = so_far & 1 << self.total;
        if wanted == 0 {
            return None;
        }
        for (group, &[own, before]) in self.groups.iter().zip(&reached).rev() {
            let (mut allowed, mut earlier) = (0, 0);
            for weight in Ones(own) {
                let met = wanted >> weight & before;
                earlier |= met;
                allowed |= Weights::from(met != 0) << weight;
            }
            wanted = earlier;
            let places = group.places.clone();
            let kept = supported(&weights[places.clone()], allowed);
            for (digits, kept) in held[places].iter_mut().zip(kept) {
                *digits = self.digits(kept, group);
            }
        }
        Some(())
    }
}

/// What one to four cells can weigh together, if their weights all differ.
#[inline]
fn sums(cells: &[Weights]) -> Weights {
    fn of_two(a: Weights, b: Weights) -> Weights {
        Ones(a).fold(0, |all, weight| all | (b & !(1 << weight)) << weight)
    }
    fn of_three(a: Weights, b: Weights, c: Weights) -> Weights {
        Ones(a).fold(0, |all, it| all | of_two(b & !(1 << it), c & !(1 << it)) << it)
    }
    match *cells {
        [a] => a,
        [a, b] => of_two(a, b),
        [a, b, c] => of_three(a, b, c),
        [a, b, c, d] => Ones(a).fold(0, |all, it| {
            let others = !(1 << it);
            all | of_three(b & others, c & others, d & others) << it
        }),
        _ => unreachable!("a listed group has one to four cells"),
    }
}

/// For each of one to four cells, its weights in the choices of different weights that make an
/// `allowed` sum.
#[inline]
fn supported(cells: &[Weights], allowed: Weights) -> [Weights; MOST_LISTED_CELLS] {
    /// Tries each weight of the first cell. `rest` is given those that are left for the others, and
    /// the sums that they may make.
    #[inline]
    fn each(
        first: Weights,
        allowed: Weights,
        rest: impl Fn(Weights, Weights) -> [Weights; MOST_LISTED_CELLS],
    ) -> [Weights; MOST_LISTED_CELLS] {
        let mut kept = [0; MOST_LISTED_CELLS];
        for weight in Ones(first) {
            let [b, c, d, _] = rest(!(1 << weight), allowed >> weight);
            kept =
                [kept[0] | Weights::from(b != 0) << weight, kept[1] | b, kept[2] | c, kept[3] | d];
        }
        kept
    }
    let of_two = |a, b: Weights, allowed| each(a, allowed, |free, left| [b & free & left, 0, 0, 0]);
    let of_three = |a, b: Weights, c: Weights, allowed| {
        each(a, allowed, |free, left| of_two(b & free, c & free, left))
    };
    match *cells {
        [a] => [a & allowed, 0, 0, 0],
        [a, b] => of_two(a, b, allowed),
        [a, b, c] => of_three(a, b, c, allowed),
        [a, b, c, d] => each(a, allowed, |free, left| of_three(b & free, c & free, d & free, left)),
        _ => unreachable!("a listed group has one to four cells"),
    }
}
