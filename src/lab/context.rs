//! What a running experiment is given: its settings, random numbers, threads and a progress callback.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::engine::{Board, Budget, Cancel, Error, Rng, Stop, Verdict, child_seed, hash};
use crate::files::Bank;

/// How far one stage of an experiment has come. Each stage starts with nothing done.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub stage: &'a str,
    pub done: usize,
    pub total: usize,
}

/// Names a sequence of random numbers, by a key that is never shown and an order. Stages with one
/// stream see the same draws.
#[derive(Clone, Copy)]
pub struct Stream(pub &'static str, pub usize);

impl Stream {
    /// For a stage that draws nothing.
    pub const NONE: Self = Self("", 0);
}

pub struct Context<'a> {
    /// In ascending order.
    pub sizes: Vec<usize>,
    pub draws: usize,
    pub seed: u64,
    pub bank: &'a Bank,
    pub cancel: &'a Cancel,
    pub watcher: &'a (dyn Fn(Progress) + Sync),
}

impl Context<'_> {
    /// One result for each draw.
    pub fn draw<T: Send>(
        &self,
        stream: Stream,
        stage: &str,
        work: impl Fn(&mut Rng, &mut Budget) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        self.repeat(stream, stage, self.draws, work)
    }

    /// As `draw`, but so many times, whatever the settings say.
    pub fn repeat<T: Send>(
        &self,
        stream: Stream,
        stage: &str,
        times: usize,
        work: impl Fn(&mut Rng, &mut Budget) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        self.each(stream, stage, &vec![(); times], |(), rng, budget| work(rng, budget))
    }

    /// One result for each item, on all threads. The random numbers depend on the seed, the stream
    /// and the item's place alone. `stage` is only shown.
    pub fn each<I: Sync, T: Send>(
        &self,
        stream: Stream,
        stage: &str,
        items: &[I],
        work: impl Fn(&I, &mut Rng, &mut Budget) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Error> {
        let seed = child_seed(hash(self.seed, stream.0), stream.1 as u64);
        let (finished, total) = (AtomicUsize::new(0), items.len());
        (self.watcher)(Progress { stage, done: 0, total });
        let one = |(index, item): (usize, &I)| {
            let mut budget = Budget::thorough().cancelled_by(self.cancel);
            budget.check()?;
            let result = work(item, &mut Rng::new(child_seed(seed, index as u64)), &mut budget);
            // Work that was cut short may have made do with a partial result.
            if self.cancel.is_cancelled() {
                return Err(Stop::Cancelled.into());
            }
            let done = finished.fetch_add(1, Ordering::Relaxed) + 1;
            if done.is_multiple_of(total.div_ceil(100)) {
                (self.watcher)(Progress { stage, done, total });
            }
            result
        };
        items.par_iter().enumerate().map(one).collect()
    }
}

/// An undecided board stops the experiment, so that it is never counted as one or the other.
pub fn is_unique(board: &Board, budget: &mut Budget) -> Result<bool, Error> {
    match board.verdict(budget) {
        Verdict::Undecided => Err(Stop::Exhausted.into()),
        verdict => Ok(verdict.is_unique()),
    }
}
