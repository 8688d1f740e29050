//! Propagating a linear equation, by dynamic programming over the partial sums of its groups.
//!
//! Only searches use it, so it may skip work that seldom pays and strike digits from other cells. It
//! takes any weights, from tables that stop at twelve digits. The sums of further clues must give the
//! same steps on any board, so they have their own code in `engine/clue/further/equation.rs`.

use std::rc::Rc;

use smallvec::SmallVec;

use super::weights::{MOST_DIGITS, Sums, Tally, Weights};
use crate::engine::{Digits, Geometry, Ones};

/// With more open groups than this, partial sums leave no gaps to speak of, and bounds do as well.
const MOST_GROUPS_SUMMED: usize = 3;

/// Cells whose digits all differ.
pub struct Group {
    pub cells: SmallVec<[u16; MOST_DIGITS]>,
    pub weights: Rc<Weights>,
}

/// The weights of the digits in all the groups make the total.
pub struct Equation {
    pub groups: Vec<Group>,
    pub total: i32,
}

/// A group that has open cells.
#[derive(Clone, Copy)]
struct OpenGroup {
    index: usize,
    tally: Tally,
    /// The digits that its open cells may hold.
    digits: Digits,
    /// The least that they weigh, and the amounts by which they can pass it.
    least: u32,
    excesses: Sums,
}

/// Candidates that equations are narrowing.
#[derive(Default)]
pub struct Narrowing {
    pub candidates: Vec<Digits>,
    /// The cells that have changed since this was last emptied.
    pub changed: Vec<usize>,
    open: Vec<OpenGroup>,
}

#[inline]
fn between(least: u32, most: u32) -> Sums {
    (Sums::MAX << least.min(63)) & (Sums::MAX >> (63 - most.min(63)))
}

impl Equation {
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.groups.iter().flat_map(|group| &group.cells).map(|&cell| usize::from(cell))
    }
}

impl Narrowing {
    pub fn new(candidates: Vec<Digits>) -> Self {
        Self { candidates, ..Self::default() }
    }

    /// Removes digits that the equation rules out. `None` if it cannot be met. Once its cells are
    /// all settled, that test is exact.
    pub fn apply(&mut self, equation: &Equation, geometry: &Geometry) -> Option<()> {
        let excess = u32::try_from(self.survey(equation)?).ok()?;
        let spans = self.open.iter().map(|group| group.excesses.ilog2());
        let (span, widest) = spans.fold((0, 0), |all, span| (all.0 + span, all.1.max(span)));
        let (spare, count) = (span.checked_sub(excess)?, self.open.len());
        if (2..=MOST_GROUPS_SUMMED).contains(&count) && excess < Sums::BITS {
            return self.by_partial_sums(equation, excess, geometry);
        } else if count > 1 && excess.min(spare) >= widest {
            return Some(());
        }
        for place in 0..count {
            let group = self.open[place];
            let allowed =
                group.excesses & between(group.excesses.ilog2().saturating_sub(spare), excess);
            // A lone group may be a Killer cage, whose digits no house keeps apart.
            if allowed != group.excesses || count == 1 {
                self.narrow_group(equation, &group, allowed, geometry)?;
            }
        }
        Some(())
    }

    /// Lists the open groups. Gives the amount by which the total passes the least that is possible.
    #[inline]
    fn survey(&mut self, equation: &Equation) -> Option<i32> {
        self.open.clear();
        let mut excess = equation.total;
        for (index, Group { cells, weights }) in equation.groups.iter().enumerate() {
            let (mut tally, mut digits, mut settled) =
                (Tally::default(), Digits::NONE, Digits::NONE);
            for candidates in cells.iter().map(|&cell| self.candidates[usize::from(cell)]) {
                let own = weights.tally(candidates);
                (tally, digits, settled) =
                    (tally.and(own), digits | candidates, settled | own.settled());
            }
            // The two differ if a settled digit repeats.
            if settled != tally.settled() {
                return None;
            }
            excess -= tally.settled_weight() as i32;
            if tally.open_cells() > 0 {
                digits -= settled;
                let sums =
                    weights.sums(digits, tally.open_cells()) & between(tally.least(), tally.most());
                let least = (sums != 0).then_some(sums.trailing_zeros())?;
                self.open.push(OpenGroup { index, tally, digits, least, excesses: sums >> least });
                excess -= least as i32;
            }
        }
        Some(excess)
    }

    /// Finds what the groups before each can make, then works back from the total.
    fn by_partial_sums(
        &mut self,
        equation: &Equation,
        excess: u32,
        geometry: &Geometry,
    ) -> Option<()> {
        let mut before: [Sums; MOST_GROUPS_SUMMED] = [1; _];
        for place in 1..self.open.len() {
            before[place] = Ones(self.open[place - 1].excesses)
                .fold(0, |all, weight| all | before[place - 1] << weight);
        }
        let mut wanted: Sums = 1 << excess;
        for place in (0..self.open.len()).rev() {
            let (group, mut allowed, mut earlier) = (self.open[place], 0, 0);
            for own in Ones(group.excesses) {
                let met = wanted >> own & before[place];
                earlier |= met;
                allowed |= Sums::from(met != 0) << own;
            }
            wanted = earlier;
            if allowed != group.excesses {
                self.narrow_group(equation, &group, allowed, geometry)?;
            }
        }
        Some(())
    }

    /// Keeps the digits with which the group can have one of the `allowed` excesses.
    fn narrow_group(
        &mut self,
        equation: &Equation,
        group: &OpenGroup,
        allowed: Sums,
        geometry: &Geometry,
    ) -> Option<()> {
        let Group { cells, weights } = &equation.groups[group.index];
        let (allowed, tally) = (allowed << group.least, group.tally);
        let (mut open, mut count, mut once, mut twice) = ([0; 16], 0, Digits::NONE, Digits::NONE);
        for &cell in cells {
            let candidates = self.candidates[usize::from(cell)];
            open[count % 16] = cell;
            count += usize::from(candidates.is_open());
            (once, twice) = (once | candidates, twice | once & candidates);
        }
        // Another group has settled a cell since the survey, so the equation is due again anyway.
        if count != tally.open_cells() {
            return Some(());
        }
        let (once, twice) = (once & group.digits, twice & group.digits);
        let open = open[..count].iter().map(|&cell| usize::from(cell));
        for cell in open.clone() {
            let candidates = self.candidates[cell];
            let (own, others) = (weights.tally(candidates), twice | (once - candidates));
            let bounds =
                between(tally.least().saturating_sub(own.least()), tally.most() - own.most());
            let kept = (candidates & once).into_iter().fold(0, |kept, digit| {
                let rest = weights.sums(others - Digits::only(digit), count - 1) & bounds;
                kept | u32::from(rest << weights.of(digit) & allowed != 0) << digit
            });
            self.keep(cell, Digits::from_bits(kept))?;
        }
        let needed = once.into_iter().take_while(|_| count > 1).fold(0, |needed, digit| {
            needed
                | u32::from(weights.sums(once - Digits::only(digit), count) & allowed == 0) << digit
        });
        Digits::from_bits(needed)
            .into_iter()
            .try_for_each(|digit| self.require(Digits::only(digit), open.clone(), geometry))
    }

    /// One of the cells must hold the digit.
    fn require(
        &mut self,
        digit: Digits,
        cells: impl Iterator<Item = usize> + Clone,
        geometry: &Geometry,
    ) -> Option<()> {
        let mut places = cells.clone().filter(|&cell| self.candidates[cell].meets(digit));
        let first = places.next()?;
        let Some(houses) = places.map(|cell| geometry.house_set(cell)).reduce(|a, b| a & b) else {
            return self.keep(first, digit);
        };
        for house in Ones((houses & geometry.house_set(first)) as u64) {
            for &peer in geometry.members(house) {
                if self.candidates[peer].meets(digit) && !cells.clone().any(|cell| cell == peer) {
                    self.keep(peer, self.candidates[peer] - digit)?;
                }
            }
        }
        Some(())
    }

    /// Takes the digit of each changed cell that is settled from its peers, and so on.
    pub fn eliminate(&mut self, geometry: &Geometry) -> Option<()> {
        let mut next = 0;
        while let Some(&cell) = self.changed.get(next) {
            next += 1;
            let digit = self.candidates[cell];
            for house in Ones(if digit.is_open() { 0 } else { geometry.house_set(cell) as u64 }) {
                let members = geometry.members(house);
                let holding = members.iter().rev().fold(0, |all, &member| {
                    all << 1 | u32::from(self.candidates[member].meets(digit) & (member != cell))
                });
                Ones(holding).try_for_each(|place| {
                    self.keep(members[place], self.candidates[members[place]] - digit)
                })?;
            }
        }
        Some(())
    }

    /// `None` if no candidate is left.
    #[inline]
    pub fn keep(&mut self, cell: usize, digits: Digits) -> Option<()> {
        if std::mem::replace(&mut self.candidates[cell], digits) != digits {
            self.changed.push(cell);
        }
        (!digits.is_empty()).then_some(())
    }
}
