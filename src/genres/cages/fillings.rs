//! Listing the ways to fill one cage.

use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::{SmallVec, smallvec};

use super::board::MAX_SIZE;
use super::cage::{Numbers, result};
use crate::engine::genre::{Op, Ops};
use crate::engine::grid::{Cell, Digit, Digits};

/// What each cell of a cage may hold, in the cage's order.
pub type Domains = SmallVec<[Digits; 16]>;

/// How numbers are taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Sum,
    Product,
}

/// One way to read a clue, as a sum or product of all its cells. Minus and divide become one goal
/// for each possible largest number t: a sum of 2t − target, or a product of t² ÷ target.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub op: Op,
    pub measure: Measure,
    pub total: u64,
    pub largest: Option<Digit>,
}

impl Goal {
    /// The domains without the digits above the goal's largest.
    pub fn capped(self, domains: &[Digits]) -> Option<Domains> {
        let allowed = Digits::between(1, self.largest.unwrap_or(MAX_SIZE as Digit));
        domains
            .iter()
            .map(|&domain| Some(domain & allowed).filter(|left| !left.is_empty()))
            .collect()
    }
}

/// A clue as a solver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Demand {
    pub readings: Ops,
    pub target: u64,
}

impl Demand {
    pub fn goals(self, size: usize) -> impl Iterator<Item = Goal> {
        let target = self.target;
        self.readings.iter().flat_map(move |op| {
            let tops = if op.commutes() { 1 } else { size as u64 };
            (1..=tops).filter_map(move |top| {
                let (measure, total) = match op {
                    Op::Add => (Measure::Sum, target),
                    Op::Multiply => (Measure::Product, target),
                    Op::Subtract => (Measure::Sum, (2 * top).checked_sub(target)?),
                    Op::Divide if top.is_multiple_of(target) => {
                        (Measure::Product, top * top / target)
                    }
                    Op::Divide => return None,
                };
                let largest = (!op.commutes()).then_some(top as Digit);
                (total > 0).then_some(Goal { op, measure, total, largest })
            })
        })
    }

    /// Visits each filling once, with no digit twice in a line. Breaks when the visitor does, or
    /// when `steps` run out.
    pub fn fillings(
        self,
        size: usize,
        cells: &[Cell],
        domains: &[Digits],
        steps: &mut usize,
        mut visit: impl FnMut(&[Digit]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for goal in self.goals(size) {
            let Some(domains) = goal.capped(domains) else { continue };
            let earlier: Ops = self.readings.iter().take_while(|&op| op != goal.op).collect();
            let counts_here = |numbers: &[Digit]| {
                goal.largest.is_none_or(|top| numbers.contains(&top))
                    && (earlier == Ops::NONE
                        || !earlier.iter().any(|op| result(op, numbers) == Some(self.target)))
            };
            let visit = |numbers: &[Digit]| {
                if counts_here(numbers) { visit(numbers) } else { Continue(()) }
            };
            Walk::new(goal.measure, cells, domains, steps, visit).fill(0, goal.total)?;
        }
        Continue(())
    }
}

struct Walk<'a, V> {
    measure: Measure,
    cells: &'a [Cell],
    domains: Domains,
    /// The least and the most that the cells after each one can make.
    after: SmallVec<[(u64, u64); 16]>,
    in_row: [Digits; MAX_SIZE],
    in_col: [Digits; MAX_SIZE],
    numbers: Numbers,
    steps: &'a mut usize,
    visit: V,
}

impl<'a, V: FnMut(&[Digit]) -> ControlFlow<()>> Walk<'a, V> {
    fn new(
        measure: Measure,
        cells: &'a [Cell],
        domains: Domains,
        steps: &'a mut usize,
        visit: V,
    ) -> Self {
        let (nothing, join): (u64, fn(u64, u64) -> u64) = match measure {
            Measure::Sum => (0, u64::saturating_add),
            Measure::Product => (1, u64::saturating_mul),
        };
        let mut after: SmallVec<_> = smallvec![(nothing, nothing); cells.len()];
        for place in (1..cells.len()).rev() {
            let ((least, most), domain) = (after[place], domains[place]);
            after[place - 1] =
                (join(least, domain.lowest().into()), join(most, domain.highest().into()));
        }
        let unused = [Digits::NONE; MAX_SIZE];
        let numbers = smallvec![0; cells.len()];
        Self {
            measure,
            cells,
            domains,
            after,
            in_row: unused,
            in_col: unused,
            numbers,
            steps,
            visit,
        }
    }

    fn fill(&mut self, place: usize, total: u64) -> ControlFlow<()> {
        let Some(steps) = self.steps.checked_sub(1) else { return Break(()) };
        *self.steps = steps;
        let (row, col) = (self.cells[place].row(), self.cells[place].col());
        let free = self.domains[place] - self.in_row[row] - self.in_col[col];
        if place + 1 == self.cells.len() {
            let Some(last) = Digit::try_from(total).ok().filter(|&last| free.contains(last)) else {
                return Continue(());
            };
            self.numbers[place] = last;
            return (self.visit)(&self.numbers);
        }
        let (least, most) = self.after[place];
        for digit in free {
            let rest = match self.measure {
                Measure::Sum => total.saturating_sub(digit.into()),
                Measure::Product if total.is_multiple_of(digit.into()) => total / u64::from(digit),
                Measure::Product => continue,
            };
            if rest < least {
                break;
            }
            if rest <= most {
                self.numbers[place] = digit;
                let (row_before, col_before) = (self.in_row[row], self.in_col[col]);
                self.in_row[row] |= Digits::only(digit);
                self.in_col[col] |= Digits::only(digit);
                self.fill(place + 1, rest)?;
                (self.in_row[row], self.in_col[col]) = (row_before, col_before);
            }
        }
        Continue(())
    }
}

/// The sets of numbers among the fillings, each rising and each once.
pub fn number_sets<'a>(fillings: impl IntoIterator<Item = &'a [Digit]>) -> Vec<Numbers> {
    let sorted = |filling| {
        let mut numbers = Numbers::from_slice(filling);
        numbers.sort_unstable();
        numbers
    };
    let mut sets: Vec<Numbers> = fillings.into_iter().map(sorted).collect();
    sets.sort_unstable();
    sets.dedup();
    sets
}

/// "1, 2, 6".
pub fn spell(numbers: &[Digit]) -> String {
    numbers.iter().map(Digit::to_string).collect::<Vec<_>>().join(", ")
}

/// "{1, 6} or {2, 3}", or how many there are when that is over `most`.
pub fn name_sets(sets: &[Numbers], most: usize) -> String {
    if sets.len() > most {
        return format!("{} sets of numbers", sets.len());
    }
    crate::text::words::or(sets.iter().map(|set| format!("{{{}}}", spell(set))))
}
