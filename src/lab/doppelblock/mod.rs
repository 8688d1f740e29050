//! Experiments on Doppelblock. Unless they say otherwise, a board is a uniform answer with all its
//! sums printed and nothing inside the grid.

mod answers;
mod grids;
mod rungs;

use super::Experiment;
use super::run::Run;
use crate::engine::grid::{Candidates, Grid};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop};
use crate::genres::givens::Givens;
use crate::genres::givens::doppelblock::trials::fixpoint;
use crate::genres::givens::doppelblock::{Doppelblock, Rung, sample};

pub const ALL: &[Experiment] = &[
    answers::WINDOWS,
    grids::CENSUS,
    grids::SAMPLERS,
    rungs::CLIMB,
    rungs::LEAVE_ONE_OUT,
    rungs::SAVINGS,
    answers::SHARPNESS,
    answers::CLEAN,
    answers::CYCLES,
];

/// One result for each board. Every experiment sees the same boards.
fn each_board<T: Send>(
    run: &Run,
    order: usize,
    work: impl Fn(&Doppelblock, &Grid, &mut Rng, &mut Budget) -> Result<T, Stop> + Sync,
) -> Result<Vec<T>, Stop> {
    run.draw(&format!("Boards of order {order}"), |rng, budget| {
        let answer = sample(order, rng);
        work(&Doppelblock::of_answer(&answer), &answer, rng, budget)
    })
}

/// What every rung up to `top` leaves. The solver is the quicker way, where a grade ends there.
fn climb(board: &Doppelblock, top: Rung, budget: &mut Budget) -> Result<Candidates, Stop> {
    match top {
        Rung::Gac => board.stall(Grade::Hard, budget),
        Rung::Probe => board.stall(Grade::Expert, budget),
        _ => Ok(fixpoint(board, &Rung::ALL[..=top as usize], budget)?.candidates),
    }
}
