//! A board as linear equations. A sum is one; a product is one for the exponent of each prime.
//!
//! Every house has a known total too. Taking cages from a band of houses leaves an equation on the
//! few cells that are left in it or stick out: the innies and outies.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::equation::{Equation, Group, Narrowing};
use super::weights::{MOST_DIGITS, Weights};
use crate::engine::{
    Alphabet, BitSet, Cage, Cell, Digit, Digits, Geometry, Measure, Ones, Op, Rules,
};
use crate::solver::cages::fillings::Total;
use crate::solver::cages::kernel::{exponent, factorise};
use crate::solver::cages::ladder::bands;

/// Of the equations that bands imply for one quantity, so many of the shortest are used,
const MOST_IMPLIED: usize = 30;
/// if they have no more cells than this. That of the whole board is used at any length.
const LONGEST_IMPLIED: usize = 20;
/// A band's sum is used only with so few cells that no clue speaks of, and its product with none.
/// Such cells can make up nearly any total, so the equation would take time and remove little.
const MOST_UNCLUED: usize = 2;

type Cells = BitSet<{ MOST_DIGITS.pow(2).div_ceil(64) }>;

/// Some cells, less some others, make a total.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Linear {
    plus: Cells,
    minus: Cells,
    total: i32,
}

/// The value of a digit, or the exponent of one prime in it.
struct Quantity {
    prime: Option<u64>,
    /// For cells that are added, and for those that are taken away.
    weights: [Rc<Weights>; 2],
    house_total: i32,
    /// The cages whose total is known.
    cages: Vec<Linear>,
}

pub struct LinearSystem<'r> {
    rules: &'r Rules,
    houses: Vec<Cells>,
    /// The givens, and the cages with a clue that have been offered to `add`.
    clued: Cells,
    /// The value first.
    quantities: Vec<Quantity>,
}

impl Quantity {
    fn new(alphabet: &Alphabet, prime: Option<u64>) -> Option<Self> {
        let (size, value) = (alphabet.numbers().len(), |digit: Digit| alphabet.value(digit));
        let weight = |digit| {
            prime.map_or(value(digit).into(), |prime| exponent(prime, value(digit) as u64) as i32)
        };
        let weights =
            [Weights::new(size, weight)?, Weights::new(size, |digit| -weight(digit))?].map(Rc::new);
        Some(Self {
            prime,
            weights,
            house_total: alphabet.digits().into_iter().map(weight).sum(),
            cages: Vec::new(),
        })
    }
}

impl<'r> LinearSystem<'r> {
    /// `None` if the board's numbers are too many or too far apart.
    pub fn new(rules: &'r Rules, givens: &[(Cell, Digit)]) -> Option<Self> {
        let (alphabet, geometry) = (&rules.houses.alphabet, &rules.houses.geometry);
        let has_products = !rules.forbids_repeats() && alphabet.least() > 0;
        let mut quantities = vec![Quantity::new(alphabet, None)?];
        if has_products {
            for (prime, _) in factorise(1, alphabet.largest())? {
                if alphabet.numbers().iter().any(|&number| exponent(prime, number as u64) > 0) {
                    quantities.push(Quantity::new(alphabet, Some(prime))?);
                }
            }
        }
        let house = |house| geometry.members(house).iter().copied().collect();
        let houses = (0..geometry.houses().len()).map(house).collect();
        let clued = givens.iter().map(|(cell, _)| cell.index(rules.size())).collect();
        Some(Self { rules, houses, clued, quantities })
    }

    fn geometry(&self) -> &Geometry {
        &self.rules.houses.geometry
    }

    /// Takes in a cage whose clue can only be one sum or one product, and gives equations that say
    /// all that it does.
    pub fn add(&mut self, cage: &Cage) -> Option<(Measure, Vec<Equation>)> {
        let (alphabet, size) = (&self.rules.houses.alphabet, self.rules.size());
        let cells = Cells::from_iter(cage.cells.iter().map(|cell| cell.index(size)));
        let (clue, mut only) = (self.rules.clue(cage)?, None);
        self.clued = self.clued | cells;
        for reading in clue.totals(alphabet, cells.len()) {
            let measure = reading.measure?;
            let Some(totals) = self.totals(reading, cells) else { continue };
            let mut equations = Vec::new();
            for &(quantity, linear) in &totals {
                equations.extend(self.of_cage(quantity, linear, reading.op)?);
            }
            if !self.may_be_met(&equations, reading) {
                continue;
            }
            // Equations cannot say "either of two readings", nor that a digit must be the largest.
            if only.is_some() || reading.largest.is_some() {
                return None;
            }
            only = Some((measure, totals, equations));
        }
        let (measure, totals, equations) = only?;
        for (quantity, linear) in totals {
            self.quantities[quantity].cages.push(linear);
        }
        Some((measure, equations))
    }

    /// Whether the equations of a reading survive one pass over an empty board.
    fn may_be_met(&self, equations: &[Equation], reading: Total) -> bool {
        let size = self.rules.size();
        let allowed = Digits::up_to(reading.largest.map_or(size, usize::from));
        let mut trial = Narrowing::new(vec![allowed; size * size]);
        equations.iter().all(|equation| trial.apply(equation, self.geometry()).is_some())
    }

    /// What a reading of a clue makes of each quantity that it speaks of. `None` if no cells could.
    fn totals(&self, reading: Total, cells: Cells) -> Option<Vec<(usize, Linear)>> {
        let linear = |total| Linear { plus: cells, minus: Cells::NONE, total };
        if reading.measure == Some(Measure::Sum) {
            let lowered = i32::from(self.rules.houses.alphabet.least().min(0)) * cells.len() as i32;
            return Some(vec![(
                0,
                linear(i32::from(u16::try_from(reading.value).ok()?) + lowered),
            )]);
        }
        let (mut rest, mut totals) = (reading.value, Vec::new());
        for (index, quantity) in self.quantities.iter().enumerate() {
            let Some(prime) = quantity.prime else { continue };
            let times = exponent(prime, rest);
            rest /= prime.pow(times as u32);
            totals.push((index, linear(times as i32)));
        }
        (rest == 1).then_some(totals)
    }

    /// A Killer cage as one group, if it can be; another cage by its rows and again by its columns.
    fn of_cage(&self, quantity: usize, linear: Linear, op: Op) -> Option<Vec<Equation>> {
        let (quantity, size) = (&self.quantities[quantity], self.rules.size());
        if op == Op::DistinctSum {
            let whole = quantity.equation(linear, &[linear.plus]);
            return (whole.groups.len() == 1).then(|| vec![whole]);
        }
        let by = |lines: Range<usize>| quantity.equation(linear, &self.houses[lines]);
        Some(vec![by(0..size), by(size..2 * size)])
    }

    /// The equations that follow from the houses and the cages taken in so far.
    pub fn implied(&self) -> Vec<Equation> {
        let bands = bands(self.rules, self.rules.size());
        let mut equations = Vec::new();
        for quantity in &self.quantities {
            // The groups of cells in which no digit repeats.
            let mut distinct = self.houses.clone();
            if self.rules.forbids_repeats() {
                distinct.extend(quantity.cages.iter().map(|cage| cage.plus));
            }
            for linear in self.innies_and_outies(quantity, &bands).into_iter().take(MOST_IMPLIED) {
                equations.push(quantity.equation(linear, &distinct));
            }
        }
        equations
    }

    /// What is left of the total of the whole board, and of each band, once the cages are taken
    /// away. Only new and useful ones: the whole board's first, and then the shortest.
    fn innies_and_outies(&self, quantity: &Quantity, bands: &[u64]) -> Vec<Linear> {
        let size = self.rules.size();
        let whole_board = (1 << size) - 1;
        let most_unclued = if quantity.prime.is_some() { 0 } else { MOST_UNCLUED };
        let mut seen =
            FxHashSet::from_iter(self.houses.iter().map(|&house| quantity.of_houses(house, 1)));
        let mut found = Vec::new();
        for &band in [whole_board].iter().chain(bands) {
            let cells = Ones(band).fold(Cells::NONE, |all, house| all | self.houses[house]);
            let linear = quantity.less_cages(quantity.of_houses(cells, band.count_ones()));
            let unclued = ((linear.plus | linear.minus) - self.clued).len();
            let is_useful = if band == whole_board {
                linear.len() < size * size
            } else {
                linear.len() <= LONGEST_IMPLIED && unclued <= most_unclued
            };
            let says_something = linear.len() > 0 || linear.total != 0;
            if is_useful && says_something && seen.insert(linear) && seen.insert(linear.negated()) {
                found.push((band != whole_board, linear));
            }
        }
        found.sort_by_key(|(is_band, linear)| (*is_band, linear.len()));
        found.into_iter().map(|(_, linear)| linear).collect()
    }
}

impl Linear {
    fn len(self) -> usize {
        (self.plus | self.minus).len()
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }
}

impl Quantity {
    fn of_houses(&self, cells: Cells, count: u32) -> Linear {
        Linear { plus: cells, minus: Cells::NONE, total: self.house_total * count as i32 }
    }

    /// Takes from whole houses each cage that lies mostly inside them.
    fn less_cages(&self, houses: Linear) -> Linear {
        let inside =
            self.cages.iter().filter(|cage| 2 * (cage.plus & houses.plus).len() > cage.len());
        inside.fold(houses, |left, cage| Linear {
            plus: left.plus - cage.plus,
            minus: left.minus | (cage.plus - houses.plus),
            total: left.total - cage.total,
        })
    }

    /// Groups the cells greedily by these sets, in each of which the digits differ. They must
    /// cover the cells.
    fn equation(&self, linear: Linear, distinct: &[Cells]) -> Equation {
        let (mut groups, mut total) = (Vec::new(), linear.total);
        for (mut left, weights) in [linear.plus, linear.minus].into_iter().zip(&self.weights) {
            total -= weights.offset * left.len() as i32;
            while let Some(most) = distinct
                .iter()
                .map(|&group| group & left)
                .filter(|group| !group.is_empty())
                .max_by_key(|group| group.len())
            {
                let cells = Cells::from_iter(most.take(weights.most_cells));
                left = left - cells;
                groups.push(Group {
                    cells: cells.map(|cell| cell as u16).collect(),
                    weights: weights.clone(),
                });
            }
        }
        Equation { groups, total }
    }
}
