//! Experiments on Calcudoku.

mod cuts;
mod ladder;
mod repair;
mod signs;

use super::Experiment;
use super::run::Run;
use crate::engine::genre::Options;
use crate::engine::grid::Grid;
use crate::engine::latin::sample;
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop};
use crate::genres::cages::Calcudoku;
use crate::genres::cages::trials::{self, Loop, Tally};

pub const ALL: &[Experiment] = &[cuts::CUTS, repair::REPAIR, signs::SIGNS, ladder::LADDER];

const REPAIRED: Loop = Loop { checks_flips: true, tightens: false };
const TIGHTENED: Loop = Loop { checks_flips: true, tightens: true };

/// Uniqueness is all that is asked, and cages may grow large, so that the solver is stretched.
fn options(order: usize) -> Options {
    Options { ceiling: Grade::Guess, max_cage: 6, ..Options::new(order) }
}

/// A square, and the chance that cuts it. Every board made of it starts from the same cut.
struct Start {
    square: Grid,
    rng: Rng,
}

impl Start {
    fn cut(&self) -> Calcudoku {
        trials::random_cut(&self.square, &options(self.square.size()), &mut self.rng.clone())
    }

    fn set(&self, how: Loop, budget: &mut Budget) -> Result<(Calcudoku, Tally), Stop> {
        let options = options(self.square.size());
        // With nothing locked, only the budget can stop the loop.
        trials::set(&self.square, &options, how, &mut self.rng.clone(), budget)
            .map_err(|_| Stop::Exhausted)
    }
}

/// One result for each of `count` fair squares. Every experiment sees the same ones.
fn each_start<T: Send>(
    run: &Run,
    order: usize,
    count: usize,
    work: impl Fn(&Start, &mut Budget) -> Result<T, Stop> + Sync,
) -> Result<Vec<T>, Stop> {
    run.each(&format!("Boards of order {order}"), &vec![(); count], |(), rng, budget| {
        work(&Start { square: sample(order, rng), rng: rng.clone() }, budget)
    })
}
