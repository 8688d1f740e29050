//! Experiments on Doppelblock. Unless they say otherwise, a board is a uniform answer with all its
//! sums printed and nothing inside the grid.

mod answers;
mod grids;
mod techniques;

use super::Experiment;
use super::context::{Context, Stream};
use crate::engine::{Board, Budget, Candidates, Error, Grade, Grid, Rng, Technique};
use crate::solver::doppelblock::ablation::fixpoint;
use crate::solver::doppelblock::{self, TECHNIQUES, sample};

pub const ALL: &[Experiment] = &[
    answers::WINDOWS,
    grids::CENSUS,
    grids::SAMPLERS,
    techniques::CLIMB,
    techniques::LEAVE_ONE_OUT,
    techniques::SAVINGS,
    answers::SHARPNESS,
    answers::CLEAN,
    answers::CYCLES,
];

/// One result for each board. Every experiment sees the same boards.
fn each_board<T: Send>(
    context: &Context,
    order: usize,
    work: impl Fn(&Board, &Grid, &mut Rng, &mut Budget) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    context.draw(Stream("boards", order), &format!("Boards of order {order}"), |rng, budget| {
        let answer = sample(order, rng);
        work(&doppelblock::of_answer(&answer), &answer, rng, budget)
    })
}

/// What every technique up to `top` leaves. The solver is the quicker way, where a grade ends there.
fn fixpoint_up_to(board: &Board, top: Technique, budget: &mut Budget) -> Result<Candidates, Error> {
    match top {
        Technique::Gac => Ok(board.fixpoint(Grade::Hard, budget)?),
        Technique::Probe => Ok(board.fixpoint(Grade::Expert, budget)?),
        _ => {
            let techniques: Vec<_> = TECHNIQUES.into_iter().filter(|&it| it <= top).collect();
            Ok(fixpoint(board, &techniques, budget)?.candidates)
        }
    }
}
