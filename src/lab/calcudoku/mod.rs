//! Experiments on Calcudoku.

mod cuts;
mod ladder;
mod repair;
mod signs;

use super::Experiment;
use super::context::{Context, Stream};
use crate::engine::latin::sample;
use crate::engine::{Board, Budget, Error, Grade, Grid, Options, Rng, Work};
use crate::setter::partition::ablation::{self, Counters, Loop};

pub const ALL: &[Experiment] = &[cuts::CUTS, repair::REPAIR, signs::SIGNS, ladder::LADDER];

const REPAIRED: Loop = Loop { checks_flips: true, tightens: false };
const TIGHTENED: Loop = Loop { checks_flips: true, tightens: true };

/// Uniqueness is all that is asked, and cages may grow large, so that the solver is stretched.
fn options(order: usize) -> Options {
    Options { ceiling: Grade::Guess, max_cage: 6, ..Options::new(order) }
}

/// A square, and the random state that cuts it into cages, so that each use gets the same cut.
struct Start {
    square: Grid,
    rng: Rng,
}

impl Start {
    fn cut(&self) -> Board {
        ablation::random_cut(&self.square, &options(self.square.size()), &mut self.rng.clone())
    }

    fn set(&self, how: Loop, budget: &mut Budget) -> Result<(Board, Counters), Error> {
        let options = options(self.square.size());
        ablation::set(&self.square, &options, how, &mut Work::new(&mut self.rng.clone(), budget))
    }
}

/// One result for each of `count` fair squares. Every experiment sees the same ones.
fn each_start<T: Send>(
    context: &Context,
    order: usize,
    count: usize,
    work: impl Fn(&Start, &mut Budget) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    context.repeat(
        Stream("boards", order),
        &format!("Boards of order {order}"),
        count,
        |rng, budget| work(&Start { square: sample(order, rng), rng: rng.clone() }, budget),
    )
}
