//! Cages with too many fillings to list: reasoning by bounds and prime powers.

use std::ops::ControlFlow::Continue;

use smallvec::smallvec;

use crate::engine::grid::{Cell, Digit, Digits};
use crate::genres::cages::fillings::{Demand, Domains, Goal, Measure};

/// Once the candidates allow no more combinations than this, they are listed after all.
const MOST_COMBINATIONS: usize = 1 << 12;

pub const PRIMES: [u64; 8] = [2, 3, 5, 7, 11, 13, 17, 19];

/// What a giant's clue leaves in its cells.
pub struct Narrowed {
    pub domains: Domains,
    /// The number of fillings, where they were listed.
    pub fillings: Option<usize>,
    pub work: usize,
}

pub fn narrow(size: usize, cells: &[Cell], demand: Demand, domains: &[Digits]) -> Narrowed {
    let mut kept: Domains = smallvec![Digits::NONE; cells.len()];
    let combinations =
        domains.iter().fold(1_usize, |product, domain| product.saturating_mul(domain.len()));
    if combinations <= MOST_COMBINATIONS {
        let (mut steps, mut fillings) = (usize::MAX, 0);
        let _ = demand.fillings(size, cells, domains, &mut steps, |filling| {
            kept.iter_mut().zip(filling).for_each(|(kept, &digit)| *kept |= Digits::only(digit));
            fillings += 1;
            Continue(())
        });
        return Narrowed { domains: kept, fillings: Some(fillings), work: usize::MAX - steps + 16 };
    }
    let mut work = 0;
    for goal in demand.goals(size) {
        work += cells.len() * if goal.measure == Measure::Sum { size / 2 } else { 2 * size };
        for (kept, allowed) in
            kept.iter_mut().zip(within_bounds(cells, goal, domains).unwrap_or_default())
        {
            *kept |= allowed;
        }
    }
    Narrowed { domains: kept, fillings: None, work }
}

/// A product is a sum of exponents for each prime.
fn within_bounds(cells: &[Cell], goal: Goal, domains: &[Digits]) -> Option<Domains> {
    let mut domains = goal.capped(domains)?;
    if goal.largest.is_some_and(|top| !domains.iter().any(|domain| domain.contains(top))) {
        return None;
    }
    if goal.measure == Measure::Sum {
        bound(cells, &mut domains, goal.total, u64::from)?;
        return Some(domains);
    }
    let mut rest = goal.total;
    for prime in PRIMES {
        let wanted = exponent(prime, rest);
        rest /= prime.pow(wanted as u32);
        let exponents: [u64; 32] =
            std::array::from_fn(|digit| exponent(prime, digit.max(1) as u64));
        bound(cells, &mut domains, wanted, |digit| exponents[usize::from(digit)])?;
    }
    (rest == 1).then_some(domains)
}

/// How often the prime divides a number, which must not be 0.
pub fn exponent(prime: u64, mut number: u64) -> u64 {
    let mut times = 0;
    while number.is_multiple_of(prime) {
        number /= prime;
        times += 1;
    }
    times
}

/// Keeps the digits with which the weights can still add up to `total`.
fn bound(
    cells: &[Cell],
    domains: &mut [Digits],
    total: u64,
    weight: impl Fn(Digit) -> u64,
) -> Option<()> {
    let range = |domain: Digits| {
        let weights = domain.into_iter().map(&weight);
        weights.fold((u64::MAX, 0), |(least, most), weight| (least.min(weight), most.max(weight)))
    };
    let (least, most) = domains
        .iter()
        .map(|&domain| range(domain))
        .fold((0, 0), |sum, part| (sum.0 + part.0, sum.1 + part.1));
    let (room_above, room_below) = (total.checked_sub(least)?, most.checked_sub(total)?);
    for line_of in [Cell::row, Cell::col] {
        let (least, most) = range_by_lines(cells, domains, line_of, &weight)?;
        (least..=most).contains(&total).then_some(())?;
    }
    for domain in domains {
        let (least, most) = range(*domain);
        let fits = |&digit: &Digit| {
            weight(digit) - least <= room_above && most - weight(digit) <= room_below
        };
        *domain = Some(domain.into_iter().filter(fits).collect::<Digits>())
            .filter(|left| !left.is_empty())?;
    }
    Some(())
}

/// The least and the most that the weights can make, given that a line holds no digit twice.
fn range_by_lines(
    cells: &[Cell],
    domains: &[Digits],
    line_of: fn(Cell) -> usize,
    weight: impl Fn(Digit) -> u64,
) -> Option<(u64, u64)> {
    let mut lines = [(Digits::NONE, 0); 32];
    let (mut least, mut most) = (0, 0);
    for (&cell, &domain) in cells.iter().zip(domains) {
        if let Some(digit) = domain.single() {
            (least, most) = (least + weight(digit), most + weight(digit));
        } else {
            let (digits, open) = &mut lines[line_of(cell)];
            (*digits, *open) = (*digits | domain, *open + 1);
        }
    }
    for (digits, open) in lines.into_iter().filter(|&(_, open)| open > 0) {
        let mut weights: smallvec::SmallVec<[u64; 20]> = digits.into_iter().map(&weight).collect();
        weights.sort_unstable();
        least += weights.get(..open)?.iter().sum::<u64>();
        most += weights[weights.len() - open..].iter().sum::<u64>();
    }
    Some((least, most))
}
