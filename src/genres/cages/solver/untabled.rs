//! Cages with too many fillings to list: reasoning by bounds and prime powers.

use std::ops::ControlFlow::Continue;

use smallvec::{SmallVec, smallvec};

use crate::engine::{Alphabet, Cell, Digit, Digits, Measure};
use crate::genres::cages::CageRules;
use crate::genres::cages::fillings::{Domains, Total};
use crate::genres::cages::rules::CageClue;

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
    domains.iter_mut().zip(filling).for_each(|(domain, &digit)| *domain |= Digits::only(digit));
}

pub fn narrow(rules: &CageRules, cells: &[Cell], clue: CageClue, domains: &[Digits]) -> Narrowed {
    let (size, alphabet) = (rules.size(), &rules.houses.alphabet);
    let mut kept: Domains = smallvec![Digits::NONE; cells.len()];
    let combinations =
        domains.iter().fold(1_usize, |product, domain| product.saturating_mul(domain.len()));
    if combinations <= MOST_COMBINATIONS {
        let (mut steps, mut fillings) = (usize::MAX, 0);
        let _ = clue.fillings(rules, cells, domains, &mut steps, |filling| {
            add_filling(&mut kept, filling);
            fillings += 1;
            Continue(())
        });
        return Narrowed { domains: kept, fillings: Some(fillings), work: usize::MAX - steps + 16 };
    }
    let mut work = 0;
    for total in clue.totals(alphabet) {
        work += cells.len() * if total.measure == Measure::Sum { size / 2 } else { 2 * size };
        for (kept, allowed) in
            kept.iter_mut().zip(within_bounds(alphabet, cells, total, domains).unwrap_or_default())
        {
            *kept |= allowed;
        }
    }
    Narrowed { domains: kept, fillings: None, work }
}

/// A product is a sum of exponents for each prime.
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
    if total.measure == Measure::Sum {
        bound(cells, &mut domains, total.value, |digit| alphabet.value(digit).into())?;
        return Some(domains);
    }
    for (prime, wanted) in factorise(total.value, alphabet.value(alphabet.highest_digit()))? {
        let exponents: SmallVec<[u64; 32]> =
            alphabet.values().iter().map(|&value| exponent(prime, value.into())).collect();
        bound(cells, &mut domains, wanted, |digit| exponents[usize::from(digit)])?;
    }
    Some(domains)
}

/// Each prime up to `largest`, with its exponent in the number. `None` if there is another factor.
pub fn factorise(mut number: u64, largest: u8) -> Option<SmallVec<[(u64, u64); 8]>> {
    let mut factors: SmallVec<[(u64, u64); 8]> = SmallVec::new();
    for prime in 2..=u64::from(largest) {
        if factors.iter().all(|&(smaller, _)| !prime.is_multiple_of(smaller)) {
            let times = exponent(prime, number);
            number /= prime.pow(times as u32);
            factors.push((prime, times));
        }
    }
    (number == 1).then_some(factors)
}

/// How often the prime divides a number. For 0 it is 0.
fn exponent(prime: u64, mut number: u64) -> u64 {
    let mut times = 0;
    while number > 0 && number.is_multiple_of(prime) {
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
        let mut weights: SmallVec<[u64; 20]> = digits.into_iter().map(&weight).collect();
        weights.sort_unstable();
        least += weights.get(..open)?.iter().sum::<u64>();
        most += weights[weights.len() - open..].iter().sum::<u64>();
    }
    Some((least, most))
}
