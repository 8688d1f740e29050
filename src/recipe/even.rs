//! Puzzles that are equally hard, as the sheets of a class should be.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::{Batch, Line, Shortfall, make, printed_hashes};
use crate::engine::{Budget, Cancel, Grade, Score, child_seed};
use crate::files::Entry;

/// So many boards are made for each that is kept.
const POOL: usize = 12;
/// No more boards than this are made, unless more are to be kept.
const LARGEST_POOL: usize = 3000;

/// As `make`, but each line's puzzles are the most alike of many.
pub fn make_even(
    lines: &[Line],
    seed: u64,
    avoid: &HashSet<u64>,
    cancel: &Cancel,
    progress: &(dyn Fn(usize) + Sync),
) -> Batch {
    let (mut batch, mut avoid) = (Batch::default(), avoid.clone());
    for (line, number) in lines.iter().zip(0..) {
        let (count, before) =
            ((line.count * POOL).min(LARGEST_POOL).max(line.count), batch.made.len());
        let report = |made| progress(before + made * line.count / count);
        let pool = make(
            &[Line { count, ..line.clone() }],
            child_seed(seed, number),
            &avoid,
            cancel,
            &report,
        );
        let kept = most_alike(pool.made, line.count, cancel);
        let shortfalls = pool.shortfalls.into_iter().filter(|_| kept.len() < line.count);
        batch.shortfalls.extend(shortfalls.map(|it| Shortfall { line: line.clone(), ..it }));
        avoid.extend(printed_hashes(&kept));
        batch.made.extend(kept);
    }
    batch
}

/// How hard a board of the pool is. It sorts by its fields in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Hardness {
    grade: Grade,
    givens: usize,
    score: Score,
    /// The board's place in the pool.
    index: usize,
}

impl Hardness {
    fn of(index: usize, entry: &Entry, cancel: &Cancel) -> Option<Self> {
        let (puzzle, notes) = entry.understood().ok()?;
        let budget = &mut Budget::thorough().cancelled_by(cancel);
        let score = budget.check().and_then(|()| puzzle.score(budget)).ok()?;
        Some(Self { grade: notes.grade?, givens: puzzle.given_count(), score, index })
    }
}

/// How much a sorted run differs: in grade, in givens, and as a ratio of scores in thousandths.
fn spread(run: &[Hardness]) -> Option<(usize, usize, u64)> {
    let (first, last) = (run.first()?, run.last()?);
    let scores = run.iter().map(|board| u64::from(board.score.0));
    let ratio = 1000 * scores.clone().max()? / scores.min()?.max(1);
    Some((last.grade as usize - first.grade as usize, last.givens.abs_diff(first.givens), ratio))
}

/// The `count` boards with the least spread, in the order of the pool.
fn most_alike(mut pool: Vec<Arc<Entry>>, count: usize, cancel: &Cancel) -> Vec<Arc<Entry>> {
    if pool.len() <= count {
        return pool;
    }
    let numbered = pool.par_iter().enumerate();
    let mut measured: Vec<_> =
        numbered.filter_map(|(index, entry)| Hardness::of(index, entry, cancel)).collect();
    measured.sort_unstable();
    let Some(run) = measured.windows(count).min_by_key(|run| spread(run)) else {
        pool.truncate(count);
        return pool;
    };
    let mut kept = Vec::from_iter(run.iter().map(|board| board.index));
    kept.sort_unstable();
    kept.into_iter().map(|index| pool[index].clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::recipe::{Defaults, PRESETS, parse};

    #[test]
    fn the_sheets_of_every_class_preset_are_equally_hard() {
        for preset in PRESETS.iter().filter(|preset| preset.for_class) {
            let lines = parse(preset.recipe, &Defaults::default()).unwrap();
            let batch = make_even(&lines, 1, &HashSet::new(), &Cancel::default(), &|_| {});
            assert_eq!((printed_hashes(&batch.made).len(), batch.shortfalls), (30, vec![]));
            let puzzles = batch.made.iter().filter_map(|entry| entry.puzzle());
            assert_eq!(
                HashSet::<_>::from_iter(puzzles.clone().map(|it| it.given_count())).len(),
                1
            );
            let scores = puzzles.map(|it| it.score(&mut Budget::thorough()).unwrap().0);
            let (least, most) = (scores.clone().min().unwrap(), scores.max().unwrap());
            assert!(4 * most <= 5 * least, "{}: {least} to {most}", preset.key);
        }
    }
}
