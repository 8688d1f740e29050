//! What a running experiment is given: its settings, chance, threads, and somebody to tell.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::engine::genre::Genre;
use crate::engine::rng::{Rng, child_seed};
use crate::engine::solve::{Budget, Cancel, Stop, Verdict};
use crate::files::bank::Bank;

/// How far one stage of an experiment has come. Each stage starts with nothing done.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    pub stage: &'a str,
    pub done: usize,
    pub total: usize,
}

pub struct Run<'a> {
    /// Rising.
    pub sizes: Vec<usize>,
    pub draws: usize,
    pub seed: u64,
    pub bank: &'a Bank,
    pub cancel: &'a Cancel,
    pub watcher: &'a (dyn Fn(Progress) + Sync),
}

impl Run<'_> {
    /// One result for each draw.
    pub fn draw<T: Send>(
        &self,
        stage: &str,
        work: impl Fn(&mut Rng, &mut Budget) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Stop> {
        self.each(stage, &vec![(); self.draws], |(), rng, budget| work(rng, budget))
    }

    /// One result for each item, on all threads. Chance depends on the seed, the stage's name and
    /// the item's place alone, so two stages of one name see the same draws.
    pub fn each<I: Sync, T: Send>(
        &self,
        stage: &str,
        items: &[I],
        work: impl Fn(&I, &mut Rng, &mut Budget) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Stop> {
        let seed = stage.bytes().fold(self.seed, |seed, byte| child_seed(seed, byte.into()));
        let (finished, total) = (AtomicUsize::new(0), items.len());
        (self.watcher)(Progress { stage, done: 0, total });
        let one = |(index, item): (usize, &I)| {
            let mut budget = Budget::thorough().cancelled_by(self.cancel);
            budget.check()?;
            let result = work(item, &mut Rng::new(child_seed(seed, index as u64)), &mut budget);
            // Work that was cut short may have made do with a partial result.
            if self.cancel.is_cancelled() {
                return Err(Stop::Cancelled);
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
pub fn is_unique(board: &impl Genre, budget: &mut Budget) -> Result<bool, Stop> {
    match board.verdict(budget) {
        Verdict::Undecided => Err(Stop::Exhausted),
        verdict => Ok(verdict.is_unique()),
    }
}
