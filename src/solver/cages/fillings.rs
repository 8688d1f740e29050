//! Listing the ways to fill one cage.

use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::{SmallVec, smallvec};

use crate::engine::{
    Alphabet, CageClue, Cell, Digit, Digits, Filling, Houses, MAX_CAGED_SIZE, Measure, Ones, Op,
    Ops, Rules, Target,
};

/// What each cell of a cage may hold, in the cage's order.
pub type Domains = SmallVec<[Digits; 16]>;

/// What a digit adds to a total. Negative numbers are all raised until the least is 0.
#[inline]
pub fn weight(alphabet: &Alphabet, digit: Digit) -> u64 {
    (alphabet.value(digit) - alphabet.least().min(0)).unsigned_abs().into()
}

/// One way to read a clue, as a sum or product of the weights in all its cells. Minus and divide
/// become one total for each possible largest number t: a sum of 2t − target, or a product of
/// t² ÷ target.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    pub op: Op,
    /// With none, the clue is no such total, and each filling must be tried against it.
    pub measure: Option<Measure>,
    pub value: u64,
    pub largest: Option<Digit>,
}

impl Total {
    /// The domains without the digits above the largest.
    pub fn capped(self, domains: &[Digits]) -> Option<Domains> {
        let allowed = Digits::between(1, self.largest.unwrap_or(MAX_CAGED_SIZE as Digit));
        domains
            .iter()
            .map(|&domain| Some(domain & allowed).filter(|left| !left.is_empty()))
            .collect()
    }
}

/// What a listing of fillings has cost so far, and how far it may go.
pub struct Effort {
    most_steps: usize,
    steps: usize,
    /// The work of trying whole fillings against a clue that is no sum or product.
    tests: usize,
}

impl Effort {
    /// The work of one such test, apart from that for each of its numbers.
    const TEST: usize = 2;

    pub fn up_to(most_steps: usize) -> Self {
        Self { most_steps, steps: 0, tests: 0 }
    }

    pub fn unlimited() -> Self {
        Self::up_to(usize::MAX)
    }

    /// In the units of a `Budget`.
    pub fn work(&self) -> usize {
        self.steps + self.tests
    }
}

impl CageClue {
    /// Every way to read the clue on a cage of so many cells.
    pub fn totals(self, alphabet: &Alphabet, cells: usize) -> impl Iterator<Item = Total> {
        let (target, is_positive) = (self.target, alphabet.least() > 0);
        let raised = -Target::from(alphabet.least().min(0)) * cells as Target;
        let ops =
            if self == Self::DISTINCT { Ops::only(Op::DistinctSum) } else { self.possible_ops };
        ops.iter().flat_map(move |op| {
            let has_top = op == Op::Subtract || (op == Op::Divide && is_positive);
            (1..=if has_top { alphabet.highest_digit() } else { 1 }).filter_map(move |digit| {
                let top = Target::from(alphabet.value(digit));
                let (measure, value) = match op {
                    _ if self == Self::DISTINCT => (None, 1),
                    Op::Add | Op::DistinctSum => (Some(Measure::Sum), target + raised),
                    Op::Subtract => (Some(Measure::Sum), 2 * top - target + raised),
                    Op::Multiply if is_positive => (Some(Measure::Product), target),
                    Op::Divide if is_positive => {
                        if top.checked_rem(target)? != 0 {
                            return None;
                        }
                        (Some(Measure::Product), top * top / target)
                    }
                    _ => (None, 1),
                };
                let value = u64::try_from(value).ok().filter(|&value| value > 0 || !is_positive)?;
                Some(Total { op, measure, value, largest: has_top.then_some(digit) })
            })
        })
    }

    /// Visits each filling once, with no digit twice in a house. Breaks when the visitor does, or
    /// when the steps run out.
    pub fn fillings(
        self,
        rules: &Rules,
        cells: &[Cell],
        domains: &[Digits],
        effort: &mut Effort,
        mut visit: impl FnMut(&[Digit]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for total in self.totals(&rules.houses.alphabet, cells.len()) {
            let Some(domains) = total.capped(domains) else { continue };
            let earlier: Ops = self.possible_ops.iter().take_while(|&op| op != total.op).collect();
            let is_exact = total.measure.is_some() || self == Self::DISTINCT;
            let counts_here = |numbers: &[Digit]| {
                total.largest.is_none_or(|top| numbers.contains(&top))
                    && (is_exact || rules.reaches(total.op, numbers, Some(self.target)))
                    && (earlier == Ops::NONE
                        || rules
                            .op_that_meets(Self { possible_ops: earlier, ..self }, numbers)
                            .is_none())
            };
            let mut tried = 0;
            let visit = |numbers: &[Digit]| {
                tried += 1;
                if counts_here(numbers) { visit(numbers) } else { Continue(()) }
            };
            let start = total.measure.map_or(0, |_| total.value);
            let walked = Walk::new(rules, total, cells, domains, effort, visit).fill(0, start);
            if !is_exact {
                // A tower takes a logarithm for each of its numbers.
                let for_cells =
                    if total.op == Op::Power { 6 * cells.len() } else { cells.len() / 2 };
                effort.tests += tried * (Effort::TEST + for_cells);
            }
            walked?;
        }
        Continue(())
    }
}

/// Stands for the cage itself among the houses, where its digits must differ.
const WHOLE_CAGE: u64 = 1 << 63;

/// A depth-first walk through the cells, cut short where the rest cannot make up the total.
struct Walk<'a, V> {
    measure: Measure,
    /// By digit. With no total to make, they are all 0, as is the sum.
    weights: [u8; 32],
    /// The houses of each cell, one bit each.
    houses: SmallVec<[u64; 16]>,
    domains: Domains,
    /// The least and the most that the cells after each one can make.
    after: SmallVec<[(u64, u64); 16]>,
    /// The digits placed so far in each house.
    used: [Digits; 64],
    numbers: Filling,
    effort: &'a mut Effort,
    visit: V,
}

impl<'a, V: FnMut(&[Digit]) -> ControlFlow<()>> Walk<'a, V> {
    fn new(
        rules: &Rules,
        total: Total,
        cells: &[Cell],
        domains: Domains,
        effort: &'a mut Effort,
        visit: V,
    ) -> Self {
        let measure = total.measure.unwrap_or(Measure::Sum);
        let (nothing, join): (u64, fn(u64, u64) -> u64) = match measure {
            Measure::Sum => (0, u64::saturating_add),
            Measure::Product => (1, u64::saturating_mul),
        };
        let Houses { geometry, alphabet } = &rules.houses;
        let mut weights = [0; 32];
        for digit in alphabet.digits().into_iter().filter(|_| total.measure.is_some()) {
            weights[usize::from(digit)] = weight(alphabet, digit) as u8;
        }
        let weight = |digit| u64::from(weights[usize::from(digit)]);
        let mut after: SmallVec<_> = smallvec![(nothing, nothing); cells.len()];
        for place in (1..cells.len()).rev() {
            let ((least, most), domain) = (after[place], domains[place]);
            after[place - 1] =
                (join(least, weight(domain.lowest())), join(most, weight(domain.highest())));
        }
        let own = if total.op == Op::DistinctSum { WHOLE_CAGE } else { 0 };
        let houses = |cell: &Cell| geometry.house_set(cell.index(geometry.size())) as u64 | own;
        let (houses, numbers) = (cells.iter().map(houses).collect(), smallvec![0; cells.len()]);
        Self {
            measure,
            weights,
            houses,
            domains,
            after,
            used: [Digits::NONE; 64],
            numbers,
            effort,
            visit,
        }
    }

    fn fill(&mut self, place: usize, total: u64) -> ControlFlow<()> {
        if self.effort.steps == self.effort.most_steps {
            return Break(());
        }
        self.effort.steps += 1;
        let houses = Ones(self.houses[place]);
        let free = houses.fold(self.domains[place], |free, house| free - self.used[house]);
        let (least, most) = self.after[place];
        for digit in free {
            let weight = u64::from(self.weights[usize::from(digit) % 32]);
            if place + 1 == self.houses.len() {
                if weight == total {
                    self.numbers[place] = digit;
                    (self.visit)(&self.numbers)?;
                }
                continue;
            }
            let rest = match self.measure {
                Measure::Sum => total.checked_sub(weight),
                Measure::Product if total.is_multiple_of(weight) => Some(total / weight),
                Measure::Product => continue,
            };
            let Some(rest) = rest.filter(|&rest| rest >= least) else { break };
            if rest <= most {
                self.numbers[place] = digit;
                for house in houses {
                    self.used[house] |= Digits::only(digit);
                }
                self.fill(place + 1, rest)?;
                for house in houses {
                    self.used[house] -= Digits::only(digit);
                }
            }
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Alphabet, Houses};

    #[test]
    fn every_filling_that_is_tried_against_a_clue_is_charged() {
        let houses = Houses { alphabet: Alphabet::new(-4..=4, 0), ..Houses::latin(9) };
        let rules = Rules { long_minus_divide: true, ..Rules::new(houses, Ops::BASIC) };
        let cells = Vec::from_iter((0..4).map(|place| Cell::new(place, place)));
        let (clue, effort) =
            (CageClue { possible_ops: Ops::only(Op::Divide), target: 1 }, &mut Effort::unlimited());
        let listed =
            clue.fillings(&rules, &cells, &[Digits::up_to(9); 4], effort, |_| Continue(()));
        assert!(listed.is_continue() && effort.work() > 9_usize.pow(4));
    }
}
