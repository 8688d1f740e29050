//! What can be said of one cage: whether it can be filled, how, and what its sign is worth.

use std::ops::ControlFlow::{Break, Continue};

use super::board::Calcudoku;
use super::cage::{Cage, Numbers};
use super::edit::refusal;
use super::fillings::{Demand, name_sets, number_sets};
use super::solver::{PRIMES, count_fillings, exponent};
use crate::engine::genre::advice::has_lost_uniqueness;
use crate::engine::genre::{Genre, Op, Ops, Remark, Spot, Worth};
use crate::engine::grid::Digits;
use crate::engine::solve::Budget;
use crate::text::words;

/// These questions are asked on the window's thread, so they give up after so many steps.
const QUICK_STEPS: usize = 20_000;

/// Up to `most` fillings, and whether those are all.
fn some_fillings(size: usize, cage: &Cage, demand: Demand, most: usize) -> (Vec<Numbers>, bool) {
    let domains = vec![Digits::up_to(size); cage.cells.len()];
    let mut found = Vec::new();
    let listing = demand.fillings(size, &cage.cells, &domains, &mut { QUICK_STEPS }, |filling| {
        found.push(Numbers::from_slice(filling));
        if found.len() < most { Continue(()) } else { Break(()) }
    });
    (found, listing.is_continue())
}

pub fn faults(board: &Calcudoku) -> Vec<Remark> {
    let fault = |cage: &Cage| {
        let demand = cage.demand(board.long_minus_divide)?;
        let is_impossible = some_fillings(board.size, cage, demand, 1) == (Vec::new(), true);
        is_impossible.then(|| {
            refusal(
                cage,
                &format!("is impossible: {}", why_impossible(board.size, cage, demand.target)),
            )
        })
    };
    board.cages.iter().filter_map(fault).collect()
}

fn why_impossible(size: usize, cage: &Cage, target: u64) -> String {
    let (count, top) = (cage.cells.len(), size as u64);
    let can_sum_to = |&target: &u64| {
        some_fillings(size, cage, Demand { readings: Ops::only(Op::Add), target }, 1)
            != (Vec::new(), true)
    };
    let sums = count as u64..=count as u64 * top;
    let has_large_prime = || {
        let small = PRIMES.into_iter().filter(|&prime| prime <= top);
        small.fold(target, |rest, prime| rest / prime.pow(exponent(prime, rest) as u32)) > 1
    };
    match cage.printed_op() {
        _ if count == 1 => format!("the numbers run from 1 to {size}"),
        Some(Op::Add) if count <= 8 => {
            match (sums.clone().find(can_sum_to), sums.rev().find(can_sum_to)) {
                (Some(least), _) if target < least => {
                    format!("these {count} cells add up to at least {least}")
                }
                (_, Some(most)) if target > most => {
                    format!("these {count} cells add up to at most {most}")
                }
                _ => "no numbers that fit add up to that".into(),
            }
        }
        Some(Op::Multiply) if target > 0 && has_large_prime() => {
            format!("{target} has a prime factor above {size}")
        }
        Some(Op::Subtract) if count == 2 => {
            format!("two numbers in a line differ by 1 to {}", size - 1)
        }
        Some(Op::Divide) if count == 2 => {
            format!("of two numbers in a line, the larger is 2 to {size} times the smaller")
        }
        sign => {
            let with = sign.map_or("any sign".into(), |op| op.sign().to_string());
            format!(
                "no {count} numbers from 1 to {size} make {target} with {with} unless one repeats in a line"
            )
        }
    }
}

pub fn facts(board: &Calcudoku, spot: Option<Spot>) -> Vec<Remark> {
    const MOST_SETS: usize = 10;
    let cage = match spot {
        None if board.cages.is_empty() => None,
        None => {
            let givens = match board.cages.iter().filter(|cage| cage.is_given()).count() {
                0 => "none".into(),
                some => some.to_string(),
            };
            return vec![Remark::new(format!(
                "{}, {givens} of one cell.",
                words::count(board.cages.len(), "cage")
            ))];
        }
        Some(Spot::Cell(cell)) => board.cage_at(cell),
        Some(_) => None,
    };
    let fact = cage.and_then(|cage| {
        let (fillings, is_all) =
            some_fillings(board.size, cage, cage.demand(board.long_minus_divide)?, usize::MAX);
        let sets = number_sets(fillings.iter().map(|filling| &filling[..]));
        let count = words::count(fillings.len(), "filling");
        let what = match sets.len() {
            _ if !is_all => "has too many fillings to list".into(),
            0 => "has no filling".into(),
            _ => format!("has {count}, from {}", name_sets(&sets, MOST_SETS)),
        };
        Some(refusal(cage, &what))
    });
    fact.into_iter().collect()
}

/// The cage's fillings with its sign shown, and hidden. `None` where there are too many to list.
pub fn fillings_shown_and_hidden(
    size: usize,
    cage: &Cage,
    long_minus_divide: bool,
) -> Option<(usize, usize)> {
    let count = |hidden| count_fillings(size, &Cage { hidden, ..cage.clone() }, long_minus_divide);
    Some((count(false)?, count(true)?))
}

pub fn worth(board: &Calcudoku, budget: &mut Budget) -> Vec<Worth> {
    let is_unique = budget.capped(Budget::BRIEF, |budget| board.verdict(budget)).is_unique();
    let mut worths = Vec::new();
    for (index, cage) in
        board.cages.iter().enumerate().filter(|(_, cage)| !cage.is_given() && cage.target.is_some())
    {
        if budget.check().is_err() {
            break;
        }
        let detail = match fillings_shown_and_hidden(board.size, cage, board.long_minus_divide) {
            None => "too many fillings to list".into(),
            Some((_, hidden)) if cage.op.is_none() => {
                format!("{}; its sign is not known", words::count(hidden, "filling"))
            }
            Some((0, hidden)) => format!("no filling shown, {hidden} hidden"),
            Some((shown, hidden)) => {
                let bits = (hidden as f64 / shown as f64).log2();
                format!("{} shown, {hidden} hidden: {bits:.1} bits", words::count(shown, "filling"))
            }
        };
        let signless = || board.replacing(&[index], [Cage { hidden: true, ..cage.clone() }]);
        let needed = (is_unique && cage.printed_op().is_some())
            .then(|| has_lost_uniqueness(&signless(), budget))
            .flatten();
        worths.push(Worth { clue: cage.clue(), detail, needed });
    }
    worths
}
