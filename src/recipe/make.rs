//! Makes the puzzles of a recipe on all threads.
//!
//! Each try has a number and a seed of its own. Tries end in any order but are judged in the order
//! of their numbers, so the threads have no say in what is kept or when to give up.

use std::collections::HashSet;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::Line;
use crate::engine::{Budget, Cancel, Error, child_seed, in_order};
use crate::files::{Entry, Notes};
use crate::text::words;

/// So many repeats in a row show that the distinct boards have run out.
const MOST_REPEATS: usize = 2000;
/// A line that has yielded nothing is given up after so many failures.
const MOST_FAILURES: usize = 60;
/// If its failures are slow it is given up sooner, but never before so many.
const FEWEST_FAILURES: usize = 2;

/// A line that has yielded boards may fail for this many times as long as a board has taken.
const RETRY_FACTOR: usize = 20;

/// What a recipe came to.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    pub made: Vec<Arc<Entry>>,
    /// One for each line that was not met.
    pub shortfalls: Vec<Shortfall>,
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
    #[error("The generator broke on seed {0}.")]
    Broke(u64),
    #[error(transparent)]
    Refused(Error),
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, made, cause } = self;
        write!(f, "\"{line}\" fell short, with {}. {cause}", words::count(*made, "puzzle"))
    }
}

/// Makes distinct puzzles that have none of the printed hashes to `avoid`. `progress` is told how
/// many there are so far. What is finished is kept, whatever ends the work.
pub fn make(
    lines: &[Line],
    seed: u64,
    avoid: &HashSet<u64>,
    cancel: &Cancel,
    progress: &(dyn Fn(usize) + Sync),
) -> Batch {
    let (mut batch, mut met) = (Batch::default(), HashSet::new());
    let mut make_all = || {
        for (line, number) in lines.iter().zip(0..) {
            let before = batch.made.len();
            let mut keep = |entry, hash| {
                let is_new = met.insert(hash);
                if is_new && !avoid.contains(&hash) {
                    batch.made.push(entry);
                    progress(batch.made.len());
                }
                (is_new, batch.made.len() - before)
            };
            if let Err(cause) = make_line(line, child_seed(seed, number), &mut keep, cancel) {
                let made = batch.made.len() - before;
                batch.shortfalls.push(Shortfall { line: line.clone(), made, cause });
            }
        }
    };
    // A recipe gets threads of its own, so that a long one does not hold up the users of the shared pool.
    match rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build() {
        Ok(pool) => pool.install(make_all),
        Err(_) => make_all(),
    }
    batch
}

/// `keep` says whether a puzzle is new to this run, and how many the line now has.
fn make_line(
    line: &Line,
    seed: u64,
    keep: &mut (dyn FnMut(Arc<Entry>, u64) -> (bool, usize) + Send),
    cancel: &Cancel,
) -> Result<(), Cause> {
    line.kind.validate(&line.options).map_err(Cause::Refused)?;
    let (mut history, mut made) = (History::default(), 0);
    // Each round has as many tries as there are puzzles still wanted, so none is made in vain.
    while made < line.count {
        let round = history.tries as u64..(history.tries + line.count - made) as u64;
        let take = |tried| match tried {
            Try::Made(entry, hash) => {
                let is_new;
                (is_new, made) = keep(entry, hash);
                history.succeed(is_new)
            }
            Try::Failed(..) if cancel.is_cancelled() => Err(Cause::Cancelled),
            Try::Failed(why, work) => history.fail(why, work, line.options.size),
        };
        in_order(round, |number| attempt(line, child_seed(seed, number), cancel), take)?;
    }
    Ok(())
}

enum Try {
    /// With its printed hash.
    Made(Arc<Entry>, u64),
    /// With the work that it took.
    Failed(Cause, u64),
}

fn attempt(line: &Line, seed: u64, cancel: &Cancel) -> Try {
    let mut budget = Budget::thorough().cancelled_by(cancel);
    let generate = || line.kind.generate(&line.options, seed, &mut budget).map_err(Cause::Refused);
    // One faulty try must not cost the puzzles that are finished.
    match catch_unwind(AssertUnwindSafe(generate)).unwrap_or(Err(Cause::Broke(seed))) {
        Ok((puzzle, grade)) => {
            let hash = puzzle.printed_hash();
            let notes = Notes { seed: Some(seed), grade: Some(grade), ..Notes::default() };
            Try::Made(Arc::new(Entry::Puzzle(puzzle, notes)), hash)
        }
        Err(why) => Try::Failed(why, Budget::THOROUGH - budget.left()),
    }
}

/// About two seconds from 9x9 up. A small board has fewer designs to try, and so gets less.
fn most_wasted_work(size: usize) -> u64 {
    2 * Budget::BRIEF * (size.min(9) as u64).pow(3) / 9_u64.pow(3)
}

/// How a line's tries have gone, and so when to give it up.
#[derive(Default)]
struct History {
    tries: usize,
    successes: usize,
    /// The duplicates since the last board that was new to this run. Boards of an earlier volume
    /// count as new: its seed gives them all again, which is no sign of scarcity.
    repeats: usize,
    /// The failures since the last board of any sort, and the work that they took.
    failures: usize,
    wasted: u64,
}

impl History {
    fn succeed(&mut self, is_new: bool) -> Result<(), Cause> {
        let repeats = if is_new { 0 } else { self.repeats + 1 };
        *self = Self {
            tries: self.tries + 1,
            successes: self.successes + 1,
            repeats,
            ..Self::default()
        };
        if repeats < MOST_REPEATS { Ok(()) } else { Err(Cause::TooFewDistinct) }
    }

    fn fail(&mut self, why: Cause, work: u64, size: usize) -> Result<(), Cause> {
        (self.tries, self.failures, self.wasted) =
            (self.tries + 1, self.failures + 1, self.wasted + work);
        let usual_tries = (self.tries - self.failures).checked_div(self.successes).unwrap_or(0);
        let is_hopeless = self.failures >= FEWEST_FAILURES.max(RETRY_FACTOR * usual_tries)
            && (self.failures >= MOST_FAILURES || self.wasted >= most_wasted_work(size));
        if is_hopeless { Err(why) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::{Defaults, parse, printed_hashes};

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
        let first = printed_hashes(&batch("2500 4x4", &HashSet::new()).made);
        let second = printed_hashes(&batch("30 4x4", &first).made);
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
