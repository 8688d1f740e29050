//! Rising difficulty: by grade, then score.

use std::sync::Arc;

use rayon::prelude::*;

use crate::engine::{Budget, Cancel, Grade, Puzzle, Score};
use crate::files::{self, Entry, Section, Topic};

type Rating = (Grade, Score);

/// `None` for a puzzle that cannot be rated, or if cancelled.
pub fn rating(puzzle: &Puzzle, cancel: &Cancel) -> Option<Rating> {
    let budget = &mut Budget::thorough().cancelled_by(cancel);
    let grade = budget.check().and_then(|()| puzzle.grade(budget)).ok()?;
    Some((grade, puzzle.score(budget).ok()?))
}

fn ratings(entries: &[Arc<Entry>], cancel: &Cancel) -> Option<Vec<Option<Rating>>> {
    let ratings = entries.par_iter().map(|entry| rating(entry.puzzle()?, cancel)).collect();
    (!cancel.is_cancelled()).then_some(ratings)
}

/// Those that cannot be rated come last.
fn rising(mut indices: Vec<usize>, ratings: &[Option<Rating>]) -> Vec<usize> {
    indices.sort_by_key(|&index| (ratings[index].is_none(), ratings[index]));
    indices
}

/// The indices of the entries, easiest first. `None` if cancelled.
pub fn rising_order(entries: &[Arc<Entry>], cancel: &Cancel) -> Option<Vec<usize>> {
    Some(rising((0..entries.len()).collect(), &ratings(entries, cancel)?))
}

/// The same, but section by section, as a book with these `settled` sections has them.
pub fn rising_in_sections(
    entries: &[Arc<Entry>],
    settled: &[Section],
    cancel: &Cancel,
) -> Option<Vec<usize>> {
    let ratings = ratings(entries, cancel)?;
    let (mut puzzles, mut unread) = (Vec::new(), Vec::new());
    for (index, entry) in entries.iter().enumerate() {
        let grade = ratings[index].map(|(grade, _)| grade);
        match entry.puzzle() {
            Some(puzzle) => puzzles.push((index + 1, Topic::of(puzzle, grade))),
            None => unread.push(index),
        }
    }
    let mut order = Vec::new();
    for (_, members) in files::divide(settled, &puzzles) {
        order.extend(rising(members.iter().map(|&it| puzzles[it].0 - 1).collect(), &ratings));
    }
    Some([order, unread].concat())
}
