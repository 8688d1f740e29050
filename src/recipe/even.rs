//! Puzzles that are equally hard, as the sheets of a class should be.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::{Batch, Line, Shortfall, make, printed_hashes};
use crate::engine::{Budget, Cancel, Grade, Score, child_seed};
use crate::files::Entry;

/// So many boards are made for each that is kept,
const POOL: usize = 12;
/// but no more than this, unless more are wanted.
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

/// The run that differs least: in grade, then in givens, then in score.
fn most_alike(mut pool: Vec<Arc<Entry>>, count: usize, cancel: &Cancel) -> Vec<Arc<Entry>> {
    let measure = |(index, entry): (usize, &Arc<Entry>)| {
        let ((puzzle, notes), budget) =
            (entry.understood().ok()?, &mut Budget::thorough().cancelled_by(cancel));
        let score = budget.check().and_then(|()| puzzle.score(budget)).ok()?;
        Some((notes.grade?, puzzle.given_count(), score, index))
    };
    let mut measured: Vec<(Grade, usize, Score, usize)> = match pool.len() > count {
        true => pool.par_iter().enumerate().filter_map(measure).collect(),
        false => Vec::new(),
    };
    measured.sort_unstable();
    let spread = |run: &&[(Grade, usize, Score, usize)]| {
        let (first, last, scores) = (run[0], run[count - 1], run.iter().map(|it| it.2.0));
        let ratio = 1000 * u64::from(scores.clone().max()?) / u64::from(scores.min()?.max(1));
        Some((last.0 as usize - first.0 as usize, last.1.abs_diff(first.1), ratio))
    };
    let Some(run) = measured.windows(count).min_by_key(spread) else {
        pool.truncate(count);
        return pool;
    };
    let mut kept = Vec::from_iter(run.iter().map(|it| it.3));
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
