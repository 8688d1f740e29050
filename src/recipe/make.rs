//! Makes the puzzles of a recipe on all threads.
//!
//! Each try has a number and a seed of its own. Tries end in any order but are judged in the order
//! of their numbers, so the threads have no say in what is kept or when to give up.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::{fmt, thread};

use super::{Line, rising_order};
use crate::engine::genre::Refusal;
use crate::engine::rng::child_seed;
use crate::engine::solve::{Budget, Cancel};
use crate::files::bank::{Entry, Notes};
use crate::text::words;

/// So many repeats in a row show that the distinct boards have run out.
const MOST_REPEATS: usize = 2000;
/// A line that has yielded nothing is given up after so many failures,
const MOST_FAILURES: usize = 60;
/// or, if they are slow, after fewer.
const FEWEST_FAILURES: usize = 2;
const MOST_WASTED_WORK: u64 = 2 * Budget::BRIEF;
/// A line that has yielded boards may fail for this many times as long as a board has taken.
const PATIENCE: usize = 20;

/// What a recipe came to.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub made: Vec<Arc<Entry>>,
    /// One for each line that was not met.
    pub shortfalls: Vec<Shortfall>,
}

impl Batch {
    /// If cancelled, the order stays as it is.
    pub fn sort_rising(&mut self, cancel: &Cancel) {
        if let Some(order) = rising_order(&self.made, cancel) {
            self.made = order.into_iter().map(|index| self.made[index].clone()).collect();
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub line: Line,
    pub made: usize,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("Cancelled.")]
    Cancelled,
    #[error(
        "Too few distinct boards exist: the last {MOST_REPEATS} tries all gave duplicates, up to \
         rotation and reflection. A larger size or looser options give more."
    )]
    TooFewDistinct,
    #[error(transparent)]
    Refused(Refusal),
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, made, cause } = self;
        write!(f, "\"{line}\" fell short, with {}. {cause}", words::count(*made, "puzzle"))
    }
}

/// Makes distinct puzzles that have none of the fingerprints to `avoid`. `progress` is told how
/// many there are so far. What is finished is kept, whatever ends the work.
pub fn make(
    lines: &[Line],
    seed: u64,
    avoid: &HashSet<u64>,
    cancel: &Cancel,
    progress: &(dyn Fn(usize) + Sync),
) -> Batch {
    let mut batch = Batch::default();
    let mut met = HashSet::new();
    for (line, number) in lines.iter().zip(0..) {
        let before = batch.made.len();
        let cause = match line.kind.vet(&line.options) {
            Err(refusal) => Some(Cause::Refused(refusal)),
            Ok(()) => {
                let tally = Tally::new(line.count, &mut batch.made, &mut met, avoid, progress);
                run(line, child_seed(seed, number), tally, cancel)
            }
        };
        let made = batch.made.len() - before;
        if made < line.count {
            let cause = cause.unwrap_or(Cause::Cancelled);
            batch.shortfalls.push(Shortfall { line: line.clone(), made, cause });
        }
    }
    batch
}

/// Gives the cause if the line was given up.
fn run(line: &Line, seed: u64, tally: Tally, cancel: &Cancel) -> Option<Cause> {
    let (tally, changed) = (Mutex::new(tally), Condvar::new());
    let work = || {
        let mut held = tally.lock().unwrap_or_else(PoisonError::into_inner);
        while !held.is_over() && !cancel.is_cancelled() {
            let Some(number) = held.issue() else {
                held.idle += 1;
                held = changed.wait(held).unwrap_or_else(PoisonError::into_inner);
                held.idle -= 1;
                continue;
            };
            drop(held);
            let tried = attempt(line, child_seed(seed, number), cancel);
            held = tally.lock().unwrap_or_else(PoisonError::into_inner);
            held.hand_in(number, tried);
            if held.idle > 0 {
                changed.notify_all();
            }
        }
    };
    // Threads of its own, so that a long recipe does not hold up the users of the shared pool.
    thread::scope(|scope| {
        for _ in 1..rayon::current_num_threads().min(line.count) {
            // With fewer threads than we asked for, the result is the same.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    tally.into_inner().unwrap_or_else(PoisonError::into_inner).given_up
}

enum Try {
    Made(Arc<Entry>, u64),
    Failed { why: Refusal, work: u64 },
    Cancelled,
}

fn attempt(line: &Line, seed: u64, cancel: &Cancel) -> Try {
    let mut budget = Budget::thorough().cancelled_by(cancel);
    // A try that never came back would leave the other threads waiting for it.
    let generate = || line.kind.generate(&line.options, seed, &mut budget);
    let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(generate))
        .unwrap_or_else(|_| Err(Refusal::new(format!("The generator broke on seed {seed}."))));
    match result {
        Ok((puzzle, grade)) => {
            let fingerprint = puzzle.fingerprint();
            let notes = Notes { seed: Some(seed), grade: Some(grade), ..Notes::default() };
            Try::Made(Arc::new(Entry::Puzzle(puzzle, notes)), fingerprint)
        }
        Err(_) if cancel.is_cancelled() => Try::Cancelled,
        Err(why) => Try::Failed { why, work: Budget::THOROUGH - budget.left() },
    }
}

/// Bad luck since the last board that was new to this run.
#[derive(Default)]
struct Streak {
    repeats: usize,
    failures: usize,
    work: u64,
}

/// The state of one line, shared by its threads.
struct Tally<'a> {
    wanted: usize,
    made: &'a mut Vec<Arc<Entry>>,
    met: &'a mut HashSet<u64>,
    avoid: &'a HashSet<u64>,
    progress: &'a (dyn Fn(usize) + Sync),
    issued: u64,
    judged: u64,
    /// Tries that ended before one with a lower number.
    early: BTreeMap<u64, Try>,
    successes: usize,
    streak: Streak,
    given_up: Option<Cause>,
    /// Threads that wait for something to try.
    idle: usize,
}

impl<'a> Tally<'a> {
    fn new(
        wanted: usize,
        made: &'a mut Vec<Arc<Entry>>,
        met: &'a mut HashSet<u64>,
        avoid: &'a HashSet<u64>,
        progress: &'a (dyn Fn(usize) + Sync),
    ) -> Self {
        Self {
            wanted,
            made,
            met,
            avoid,
            progress,
            issued: 0,
            judged: 0,
            early: BTreeMap::new(),
            successes: 0,
            streak: Streak::default(),
            given_up: None,
            idle: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.wanted == 0 || self.given_up.is_some()
    }

    /// The number of the next try, unless those under way may be enough.
    fn issue(&mut self) -> Option<u64> {
        let number = self.issued;
        (number - self.judged < self.wanted as u64).then(|| {
            self.issued += 1;
            number
        })
    }

    fn hand_in(&mut self, number: u64, tried: Try) {
        self.early.insert(number, tried);
        while !self.is_over()
            && let Some(tried) = self.early.remove(&self.judged)
        {
            self.judged += 1;
            match tried {
                Try::Made(made, fingerprint) => self.succeed(made, fingerprint),
                Try::Failed { why, work } => self.fail(why, work),
                Try::Cancelled => {}
            }
        }
    }

    fn succeed(&mut self, made: Arc<Entry>, fingerprint: u64) {
        self.successes += 1;
        if !self.met.insert(fingerprint) {
            self.streak = Streak { repeats: self.streak.repeats + 1, ..Streak::default() };
            self.given_up = (self.streak.repeats >= MOST_REPEATS).then_some(Cause::TooFewDistinct);
            return;
        }
        // The seed of an earlier volume gives all its boards again; that is no sign of scarcity.
        self.streak = Streak::default();
        if !self.avoid.contains(&fingerprint) {
            self.made.push(made);
            self.wanted -= 1;
            (self.progress)(self.made.len());
        }
    }

    fn fail(&mut self, why: Refusal, work: u64) {
        self.streak.failures += 1;
        self.streak.work += work;
        let Streak { failures, work, .. } = self.streak;
        let usual_tries = (self.judged as usize - failures).checked_div(self.successes);
        let is_hopeless = failures >= FEWEST_FAILURES.max(PATIENCE * usual_tries.unwrap_or(0))
            && (failures >= MOST_FAILURES || work >= MOST_WASTED_WORK);
        self.given_up = is_hopeless.then_some(Cause::Refused(why));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::{Defaults, fingerprints, parse};

    fn batch(recipe: &str, avoid: &HashSet<u64>) -> Batch {
        make(&parse(recipe, &Defaults::default()).unwrap(), 1, avoid, &Cancel::default(), &|_| {})
    }

    #[test]
    fn threads_have_no_say_in_the_result() {
        let on = |threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| batch("150 3x3, 20 medium 5x5", &HashSet::new()).made)
        };
        assert_eq!(on(1).len(), 170);
        assert_eq!(on(1), on(5));
    }

    #[test]
    fn an_earlier_volume_with_the_same_seed_is_avoided() {
        let first = fingerprints(&batch("2500 4x4", &HashSet::new()).made);
        let second = fingerprints(&batch("30 4x4", &first).made);
        assert_eq!((first.len(), second.len()), (2500, 30));
        assert!(first.is_disjoint(&second));
    }

    #[test]
    fn running_out_of_boards_is_said_and_later_lines_are_still_made() {
        let batch = batch("500 3x3 cages up to 1, 2 4x4", &HashSet::new());
        // The 12 Latin squares of order 3 fall into 3 classes: the centre holds 1, 2 or 3.
        let [Shortfall { made: 3, cause: Cause::TooFewDistinct, .. }] = batch.shortfalls[..] else {
            panic!("{:?}", batch.shortfalls)
        };
        assert_eq!(batch.made.len(), 5);
    }

    #[test]
    fn cancelling_keeps_the_finished_boards() {
        let (lines, cancel) = (parse("9000 5x5", &Defaults::default()).unwrap(), Cancel::default());
        let stop_at_ten = |made| {
            if made == 10 {
                cancel.cancel();
            }
        };
        let batch = make(&lines, 1, &HashSet::new(), &cancel, &stop_at_ten);
        assert!((10..9000).contains(&batch.made.len()));
        assert_eq!(batch.shortfalls[0].cause, Cause::Cancelled);
    }
}
