//! Failed-literal probing: assume a candidate, and remove it if propagation then fails.
//!
//! Both loops skip a digit that a harmless assumption has forced, since it is harmless too.

use super::{Budget, Halt, Propagate, Stop};
use crate::engine::grid::{Cell, Digit, Digits};

/// A candidate that fails when it is assumed.
#[derive(Clone, Copy, Debug)]
pub struct Refutation {
    pub cell: usize,
    pub digit: Digit,
    /// How far propagation went before it failed.
    pub length: usize,
}

struct Prober<'p, P: Propagate> {
    propagator: &'p mut P,
    trial: P::State,
    harmless: Vec<Digits>,
}

impl<'p, P: Propagate> Prober<'p, P> {
    fn new(propagator: &'p mut P, state: &P::State) -> Self {
        let harmless = vec![Digits::NONE; propagator.size().pow(2)];
        Self { propagator, trial: state.clone(), harmless }
    }

    /// Whether the candidate fails. `trial` is then as propagation left it.
    fn fails(
        &mut self,
        state: &P::State,
        (cell, digit): (usize, Digit),
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let open = P::domain(state, cell);
        if !open.is_open() || !(open - self.harmless[cell]).contains(digit) {
            return Ok(false);
        }
        self.trial.clone_from(state);
        let assumed = self.propagator.narrow(&mut self.trial, cell, Digits::only(digit), budget);
        if Halt::unless_stopped(assumed)?.is_none() {
            return Ok(true);
        }
        for (cell, harmless) in self.harmless.iter_mut().enumerate() {
            let left = P::domain(&self.trial, cell);
            *harmless |= if left.is_open() { Digits::NONE } else { left };
        }
        Ok(false)
    }
}

/// Removes the digits that fail, in the cells with the fewest candidates among which any does.
/// Says whether any went. The state is at the fixpoint of propagation, before and after.
pub fn round<P: Propagate>(
    propagator: &mut P,
    state: &mut P::State,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let (size, mut removed_any) = (propagator.size(), false);
    let mut prober = Prober::new(propagator, state);
    for count in 2..=size {
        for cell in 0..size * size {
            let open = P::domain(state, cell);
            if open.len() != count {
                continue;
            }
            for digit in open {
                if prober.fails(state, (cell, digit), budget)? {
                    let others = P::domain(state, cell) - Digits::only(digit);
                    prober.propagator.narrow(state, cell, others, budget)?;
                    removed_any = true;
                }
            }
        }
        if removed_any {
            break;
        }
    }
    Ok(removed_any)
}

/// The refutation that is shortest by `length`, which is given the state after it. People try cells
/// with two candidates first, so each further candidate of the cell counts as `handicap` more. The
/// candidates in `spared` are not tried.
pub fn easiest<P: Propagate>(
    propagator: &mut P,
    state: &P::State,
    handicap: usize,
    length: impl Fn(&P::State) -> usize,
    spared: &[(Cell, Digits)],
    budget: &mut Budget,
) -> Result<Option<Refutation>, Stop> {
    let (size, mut best, mut least) = (propagator.size(), None, usize::MAX);
    let mut prober = Prober::new(propagator, state);
    for &(cell, digits) in spared.iter().filter(|(cell, _)| cell.row().max(cell.col()) < size) {
        prober.harmless[cell.index(size)] |= digits;
    }
    for count in 2..=size {
        let handicap = handicap * (count - 2);
        for cell in (0..size * size).filter(|&cell| P::domain(state, cell).len() == count) {
            for digit in P::domain(state, cell) {
                if handicap < least && prober.fails(state, (cell, digit), budget)? {
                    let length = length(&prober.trial);
                    if length + handicap < least {
                        (best, least) =
                            (Some(Refutation { cell, digit, length }), length + handicap);
                    }
                }
            }
        }
    }
    Ok(best)
}

/// A measure of length: how many cells have lost candidates.
pub fn cells_changed(before: &[Digits], after: &[Digits]) -> usize {
    before.iter().zip(after).filter(|(before, after)| before != after).count()
}
