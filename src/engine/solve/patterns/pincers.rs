//! Kites and wings. Each shows that one of two cells holds a digit, which then leaves the cells that
//! see both.

use super::{Pattern, Patterns};
use crate::engine::grid::{Digit, Digits};
use crate::engine::solve::Reason;

/// A house's only two places for a digit, taken in one direction.
#[derive(Clone, Copy)]
struct StrongLink {
    house: usize,
    near: usize,
    far: usize,
}

impl Patterns {
    /// An XY-wing: whichever of its two digits a cell holds, one of two others must hold a third.
    pub(super) fn wing(&self, held: &[Digits]) -> Option<Pattern> {
        let twos: Vec<usize> = (0..held.len()).filter(|&cell| held[cell].len() == 2).collect();
        let arms = |pivot: usize, digit: Digit| {
            let is_arm = move |&arm: &usize| {
                held[arm] & held[pivot] == Digits::only(digit) && self.peers.sees(pivot, arm)
            };
            twos.iter().copied().filter(is_arm)
        };
        for &pivot in &twos {
            let (x, y) = (held[pivot].lowest(), held[pivot].highest());
            for (left, right) in
                arms(pivot, x).flat_map(|left| arms(pivot, y).map(move |right| (left, right)))
            {
                let Some(z) = (held[left] & held[right]).single() else { continue };
                let Some((_, removed)) = self.seen_by_all([left, right].into_iter(), z, held)
                else {
                    continue;
                };
                let cells = [pivot, left, right].map(|cell| self.geometry.cell(cell));
                let reason = Reason::Wing { cells, digits: [x, y, z] };
                return Some(Pattern { reason, cells: cells.to_vec(), removed });
            }
        }
        None
    }

    fn strong_links(&self, digit: Digit, held: &[Digits]) -> Vec<StrongLink> {
        let both_ways = |house| {
            let members = self.geometry.members(house).iter().copied();
            let mut places = members.filter(|&cell| held[cell].contains(digit));
            let (near, far) = (places.next()?, places.next()?);
            places.next().is_none().then_some([
                StrongLink { house, near, far },
                StrongLink { house, near: far, far: near },
            ])
        };
        (0..self.geometry.houses().len()).filter_map(both_ways).flatten().collect()
    }

    /// A skyscraper, two-string kite or turbot fish: the near ends of two strong links see each
    /// other, so one of the far ends holds the digit.
    pub(super) fn kite(&self, digit: Digit, held: &[Digits]) -> Option<Pattern> {
        let strike = |one: StrongLink, other: StrongLink| {
            let are_apart = one.near != other.far && one.far != other.near && one.far != other.far;
            if !are_apart || !self.peers.sees(one.near, other.near) {
                return None;
            }
            let (_, removed) = self.seen_by_all([one.far, other.far].into_iter(), digit, held)?;
            let cells = [one.far, one.near, other.near, other.far].map(|it| self.geometry.cell(it));
            let houses = [one.house, other.house].map(|house| self.geometry.houses()[house]);
            let reason = Reason::Kite { digit, houses, cells };
            Some(Pattern { reason, cells: cells.to_vec(), removed })
        };
        let links = self.strong_links(digit, held);
        links.iter().enumerate().find_map(|(index, &one)| {
            links[index + 1..].iter().find_map(|&other| strike(one, other))
        })
    }
}
