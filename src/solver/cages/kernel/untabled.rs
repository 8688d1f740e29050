//! Cages with too many fillings to list: reasoning by bounds and prime powers.

use std::ops::ControlFlow::Continue;

use smallvec::{SmallVec, smallvec};

use crate::engine::{Alphabet, Cage, CageClue, Cell, Digit, Digits, Measure, Number, Op, Rules};
use crate::solver::cages::fillings::{Domains, Effort, Total, weight};

/// Once the candidates allow no more combinations than this, they are listed after all.
const MOST_COMBINATIONS: usize = 1 << 12;

/// What an untabled cage's clue leaves in its cells.
pub struct Narrowed {
    pub domains: Domains,
    /// The number of fillings, where they were listed.
    pub fillings: Option<usize>,
    pub work: usize,
}

/// Adds each digit of a filling to the domain of its cell.
pub fn add_filling(domains: &mut Domains, filling: &[Digit]) {
    for (domain, &digit) in domains.iter_mut().zip(filling) {
        *domain |= Digits::only(digit);
    }
}

pub fn narrow(rules: &Rules, cells: &[Cell], clue: CageClue, domains: &[Digits]) -> Narrowed {
    let (size, alphabet) = (rules.size(), &rules.houses.alphabet);
    let mut kept: Domains = smallvec![Digits::NONE; cells.len()];
    let is_distinct = rules.forbids_repeats();
    let domains = &if is_distinct { without_settled(domains) } else { domains.into() };
    let combinations =
        domains.iter().fold(1_usize, |product, domain| product.saturating_mul(domain.len()));
    if combinations <= MOST_COMBINATIONS {
        let (mut effort, mut fillings) = (Effort::unlimited(), 0);
        let _ = clue.fillings(rules, cells, domains, &mut effort, |filling| {
            add_filling(&mut kept, filling);
            fillings += 1;
            Continue(())
        });
        return Narrowed { domains: kept, fillings: Some(fillings), work: effort.work() + 16 };
    }
    let mut work = 0;
    for total in clue.totals(alphabet, cells.len()) {
        work +=
            cells.len() * if total.measure == Some(Measure::Product) { 2 * size } else { size / 2 };
        for (kept, allowed) in
            kept.iter_mut().zip(within_bounds(alphabet, cells, total, domains).unwrap_or_default())
        {
            *kept |= allowed;
        }
    }
    Narrowed { domains: kept, fillings: None, work }
}

/// Whether bounds show that the cage's clue cannot be met, even alone.
pub fn is_out_of_bounds(rules: &Rules, cage: &Cage) -> bool {
    let any = vec![Digits::up_to(rules.size()); cage.cells.len()];
    rules
        .clue(cage)
        .is_some_and(|clue| narrow(rules, &cage.cells, clue, &any).domains[0].is_empty())
}

/// For a cage whose digits all differ: a settled digit leaves the other cells.
fn without_settled(domains: &[Digits]) -> Domains {
    let mut domains = Domains::from_slice(domains);
    loop {
        let before = domains.clone();
        for (place, &digit) in before.iter().enumerate().filter(|(_, digits)| !digits.is_open()) {
            for other in &mut domains {
                *other -= digit;
            }
            // A digit that is settled twice stays out, which empties its cells.
            if before.iter().filter(|&&other| other == digit).count() == 1 {
                domains[place] |= digit;
            }
        }
        if domains == before {
            return domains;
        }
    }
}

/// The digits with which one reading of the clue stays within bounds. A product is taken as a sum of
/// exponents for each prime.
fn within_bounds(
    alphabet: &Alphabet,
    cells: &[Cell],
    total: Total,
    domains: &[Digits],
) -> Option<Domains> {
    let mut domains = total.capped(domains)?;
    if total.largest.is_some_and(|top| !domains.iter().any(|domain| domain.contains(top))) {
        return None;
    }
    let groups: &[Group] =
        if total.op == Op::DistinctSum { &[|_| 0] } else { &[Cell::row, Cell::col] };
    let Some(measure) = total.measure else { return Some(domains) };
    if measure == Measure::Sum {
        bound(cells, groups, &mut domains, total.value, |digit| weight(alphabet, digit))?;
        return Some(domains);
    }
    for (prime, wanted) in factorise(total.value, alphabet.largest())? {
        let exponents: SmallVec<[u64; 32]> = alphabet
            .digits()
            .into_iter()
            .map(|digit| exponent(prime, weight(alphabet, digit)))
            .collect();
        bound(cells, groups, &mut domains, wanted, |digit| exponents[usize::from(digit) - 1])?;
    }
    Some(domains)
}

/// Each prime up to `largest`, with its exponent in the number. `None` if there is another factor.
pub fn factorise(mut number: u64, largest: Number) -> Option<SmallVec<[(u64, u64); 8]>> {
    let mut factors: SmallVec<[(u64, u64); 8]> = SmallVec::new();
    for prime in 2..=u64::from(largest.unsigned_abs()) {
        if factors.iter().all(|&(smaller, _)| !prime.is_multiple_of(smaller)) {
            let times = exponent(prime, number);
            number /= prime.pow(times as u32);
            factors.push((prime, times));
        }
    }
    (number == 1).then_some(factors)
}

/// How often the prime divides a number. For 0 it is 0.
pub fn exponent(prime: u64, mut number: u64) -> u64 {
    let mut times = 0;
    while number > 0 && number.is_multiple_of(prime) {
        number /= prime;
        times += 1;
    }
    times
}

/// Numbers the cells so that no two with one number can hold the same digit.
type Group = fn(Cell) -> usize;

/// Keeps the digits with which the weights can still add up to `total`.
fn bound(
    cells: &[Cell],
    groups: &[Group],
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
    for &line_of in groups {
        let (least, most) = range_by_lines(cells, domains, line_of, &weight)?;
        if !(least..=most).contains(&total) {
            return None;
        }
    }
    for domain in domains {
        let (least, most) = range(*domain);
        let fits = |&digit: &Digit| {
            weight(digit) - least <= room_above && most - weight(digit) <= room_below
        };
        *domain = domain.into_iter().filter(fits).collect();
        if domain.is_empty() {
            return None;
        }
    }
    Some(())
}

/// The least and the most that the weights can make, given that a line holds no digit twice.
fn range_by_lines(
    cells: &[Cell],
    domains: &[Digits],
    line_of: Group,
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
        let mut weights: SmallVec<[u64; 20]> = digits.into_iter().map(&weight).collect();
        weights.sort_unstable();
        least += weights.get(..open)?.iter().sum::<u64>();
        most += weights[weights.len() - open..].iter().sum::<u64>();
    }
    Some((least, most))
}
