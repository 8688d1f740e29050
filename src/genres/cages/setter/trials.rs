//! The setter's and the solver's parts, one by one, for experiments.

use super::design::Design;
use super::{Bench, cut};
use crate::engine::genre::{Options, Refusal, Tape};
use crate::engine::grid::{Candidates, Grid};
use crate::engine::rng::Rng;
use crate::engine::solve::{Answers, Budget, Halt, Stop};
use crate::genres::cages::board::Calcudoku;
use crate::genres::cages::solver::{Reach, Solver};

pub use super::judge::Tally;
pub use crate::genres::cages::facts::fillings_shown_and_hidden;
pub use crate::genres::cages::solver::Rung;

/// The square cut and labelled at random, with no regard for uniqueness.
pub fn random_cut(square: &Grid, options: &Options, rng: &mut Rng) -> Calcudoku {
    let mut design = Design::new(square.clone(), options.clone());
    cut::cut_afresh(&mut design, rng);
    design.board(None)
}

/// How to run the setter's loop.
#[derive(Clone, Copy, Debug)]
pub struct Loop {
    pub checks_flips: bool,
    pub tightens: bool,
}

/// Cuts the square and repairs it, up to `options.ceiling`.
pub fn set(
    square: &Grid,
    options: &Options,
    how: Loop,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(Calcudoku, Tally), Refusal> {
    let mut unwatched = Tape::off();
    let mut bench =
        Bench::new(Design::new(square.clone(), options.clone()), rng, budget, &mut unwatched);
    bench.judge.checks_flips = how.checks_flips;
    cut::cut_afresh(&mut bench.design, bench.rng);
    bench.repair(options.ceiling)?;
    if how.tightens {
        bench.tighten(options.ceiling)?;
    }
    Ok((bench.design.board(None), bench.judge.tally))
}

/// What these rungs alone leave; `None` when they meet a contradiction. A probe draws on those of
/// single, cage, hidden and must that are among them.
pub fn fixpoint(
    board: &Calcudoku,
    rungs: &[Rung],
    budget: &mut Budget,
) -> Result<Option<Candidates>, Stop> {
    let mut solver = Solver::of(board, budget)?;
    match solver.settle(Reach::of(rungs), budget) {
        Ok(_) => Ok(Some(Candidates::from_values(board.size, solver.candidates().to_vec()))),
        Err(Halt::Contradiction) => Ok(None),
        Err(Halt::Stopped(stop)) => Err(stop),
    }
}

/// The search for two answers, drawing only on these of single, cage, hidden and must. Single or
/// hidden must be among them. A cage with no filling left is noticed in any case.
pub fn search_with(
    board: &Calcudoku,
    rungs: &[Rung],
    budget: &mut Budget,
) -> Result<Answers, Stop> {
    Ok(Solver::of(board, budget)?.answers(Reach::of(rungs), 2, None, budget))
}
