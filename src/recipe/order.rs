//! Rising difficulty: by grade, then score.

use std::sync::Arc;

use rayon::prelude::*;

use crate::engine::{Budget, Cancel};
use crate::files::Entry;

/// The indices of the entries, easiest first. Those that cannot be rated come last.
/// `None` if cancelled.
pub fn rising_order(entries: &[Arc<Entry>], cancel: &Cancel) -> Option<Vec<usize>> {
    let place = |entry: &Arc<Entry>| {
        let (puzzle, budget) = (entry.puzzle()?, &mut Budget::thorough().cancelled_by(cancel));
        let grade = budget.check().and_then(|()| puzzle.grade(budget)).ok()?;
        Some((grade, puzzle.score(budget).ok()?))
    };
    let places: Vec<_> = entries.par_iter().map(place).collect();
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|&index| (places[index].is_none(), places[index]));
    (!cancel.is_cancelled()).then_some(order)
}
