//! Listing the ways to fill one cage.

use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::{SmallVec, smallvec};

use super::cage::Numbers;
use super::rules::CageClue;
use super::{CageRules, MAX_SIZE};
use crate::engine::{Alphabet, Cell, Digit, Digits, Houses, Measure, Ones, Op, Ops};

/// What each cell of a cage may hold, in the cage's order.
pub type Domains = SmallVec<[Digits; 16]>;

/// One way to read a clue, as a sum or product of all its cells. Minus and divide become one total
/// for each possible largest number t: a sum of 2t − target, or a product of t² ÷ target.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub op: Op,
    pub measure: Measure,
    pub value: u64,
    pub largest: Option<Digit>,
}

impl Total {
    /// The domains without the digits above the largest.
    pub fn capped(self, domains: &[Digits]) -> Option<Domains> {
        let allowed = Digits::between(1, self.largest.unwrap_or(MAX_SIZE as Digit));
        domains
            .iter()
            .map(|&domain| Some(domain & allowed).filter(|left| !left.is_empty()))
            .collect()
    }
}

impl CageClue {
    pub fn totals(self, alphabet: &Alphabet) -> impl Iterator<Item = Total> {
        let target = self.target;
        self.possible_ops.iter().flat_map(move |op| {
            let tops = if op.is_sum_or_product() { 1 } else { alphabet.highest_digit() };
            (1..=tops).filter_map(move |digit| {
                let top = u64::from(alphabet.value(digit));
                let (measure, value) = match op {
                    Op::Add => (Measure::Sum, target),
                    Op::Multiply => (Measure::Product, target),
                    Op::Subtract => (Measure::Sum, (2 * top).checked_sub(target)?),
                    Op::Divide if top.is_multiple_of(target) => {
                        (Measure::Product, top * top / target)
                    }
                    Op::Divide => return None,
                };
                let largest = (!op.is_sum_or_product()).then_some(digit);
                (value > 0).then_some(Total { op, measure, value, largest })
            })
        })
    }

    /// Visits each filling once, with no digit twice in a house. Breaks when the visitor does, or
    /// when `steps` run out.
    pub fn fillings(
        self,
        rules: &CageRules,
        cells: &[Cell],
        domains: &[Digits],
        steps: &mut usize,
        mut visit: impl FnMut(&[Digit]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for total in self.totals(&rules.houses.alphabet) {
            let Some(domains) = total.capped(domains) else { continue };
            let earlier: Ops = self.possible_ops.iter().take_while(|&op| op != total.op).collect();
            let counts_here = |numbers: &[Digit]| {
                total.largest.is_none_or(|top| numbers.contains(&top))
                    && (earlier == Ops::NONE
                        || !earlier.iter().any(|op| rules.result(op, numbers) == Some(self.target)))
            };
            let visit = |numbers: &[Digit]| {
                if counts_here(numbers) { visit(numbers) } else { Continue(()) }
            };
            Walk::new(rules, total.measure, cells, domains, steps, visit).fill(0, total.value)?;
        }
        Continue(())
    }
}

/// A depth-first walk through the cells, cut short where the rest cannot make up the total.
struct Walk<'a, V> {
    measure: Measure,
    values: &'a [u8],
    /// The houses of each cell, one bit each.
    houses: SmallVec<[u64; 16]>,
    domains: Domains,
    /// The least and the most that the cells after each one can make.
    after: SmallVec<[(u64, u64); 16]>,
    /// The digits placed so far in each house.
    used: [Digits; 64],
    numbers: Numbers,
    steps: &'a mut usize,
    visit: V,
}

impl<'a, V: FnMut(&[Digit]) -> ControlFlow<()>> Walk<'a, V> {
    fn new(
        rules: &'a CageRules,
        measure: Measure,
        cells: &[Cell],
        domains: Domains,
        steps: &'a mut usize,
        visit: V,
    ) -> Self {
        let (nothing, join): (u64, fn(u64, u64) -> u64) = match measure {
            Measure::Sum => (0, u64::saturating_add),
            Measure::Product => (1, u64::saturating_mul),
        };
        let Houses { geometry, alphabet } = &rules.houses;
        let value = |digit| u64::from(alphabet.value(digit));
        let mut after: SmallVec<_> = smallvec![(nothing, nothing); cells.len()];
        for place in (1..cells.len()).rev() {
            let ((least, most), domain) = (after[place], domains[place]);
            after[place - 1] =
                (join(least, value(domain.lowest())), join(most, value(domain.highest())));
        }
        let houses = cells
            .iter()
            .map(|cell| geometry.house_set(cell.index(geometry.size())) as u64)
            .collect();
        let (values, numbers) = (alphabet.values(), smallvec![0; cells.len()]);
        Self {
            measure,
            values,
            houses,
            domains,
            after,
            used: [Digits::NONE; 64],
            numbers,
            steps,
            visit,
        }
    }

    fn fill(&mut self, place: usize, total: u64) -> ControlFlow<()> {
        let Some(steps) = self.steps.checked_sub(1) else { return Break(()) };
        *self.steps = steps;
        let houses = Ones(self.houses[place]);
        let free = houses.fold(self.domains[place], |free, house| free - self.used[house]);
        let values = self.values;
        let value = |digit: Digit| u64::from(values[usize::from(digit)]);
        if place + 1 == self.houses.len() {
            let Some(last) = free.into_iter().find(|&digit| value(digit) == total) else {
                return Continue(());
            };
            self.numbers[place] = last;
            return (self.visit)(&self.numbers);
        }
        let (least, most) = self.after[place];
        for digit in free {
            let rest = match self.measure {
                Measure::Sum => total.saturating_sub(value(digit)),
                Measure::Product if total.is_multiple_of(value(digit)) => total / value(digit),
                Measure::Product => continue,
            };
            if rest < least {
                break;
            }
            if rest <= most {
                self.numbers[place] = digit;
                houses.for_each(|house| self.used[house] |= Digits::only(digit));
                self.fill(place + 1, rest)?;
                houses.for_each(|house| self.used[house] -= Digits::only(digit));
            }
        }
        Continue(())
    }
}
