//! The steps that weigh one cage alone. Its fillings must be sifted, and their support worked out.

use super::steps::{Deduction, Source, losses};
use crate::engine::{Difficulty, Digits, Grade, Technique};
use crate::solver::cages::kernel::level::{EASY_FILLINGS, EASY_SETS};
use crate::solver::cages::kernel::{Model, State};

fn difficulty(to_weigh: usize, most_easy: usize) -> Difficulty {
    Difficulty::new(
        Technique::Cage,
        if to_weigh <= most_easy { Grade::Easy } else { Grade::Medium },
        to_weigh,
    )
}

/// Removes the digits that are in none of its sets of numbers, unless its fillings are as easy to see.
pub fn by_sets(model: &Model, state: &State, index: usize) -> Option<Deduction> {
    let cage = &model.cages[index];
    let table =
        cage.table.as_ref().filter(|table| cage.fillings_left(table, state) > EASY_FILLINGS)?;
    let removed =
        losses(model, state, model.indices(cage), Digits::ANY - model.used_anywhere(cage, state));
    if removed.is_empty() {
        return None;
    }
    let sets = table.count_sets(cage.live(table, state), usize::MAX);
    Deduction::new(Source::Sets(index), difficulty(sets, EASY_SETS), removed)
}

/// Removes the digits that no filling has in their cells. Also gives the work that it took.
pub fn by_fillings(model: &Model, state: &State, index: usize) -> (Option<Deduction>, usize) {
    let cage = &model.cages[index];
    let (left, fillings, work) = if let Some(table) = &cage.table {
        (model.domains(cage, &state.supported), Some(cage.fillings_left(table, state)), 0)
    } else {
        let narrowed = model.narrow_untabled(cage, &state.candidates);
        (narrowed.domains, narrowed.fillings, narrowed.work)
    };
    let (source, difficulty) = match fillings {
        // Copying a given takes no effort, so the givens come first.
        Some(_) if left.len() == 1 => (Source::Fillings(index), difficulty(0, 0)),
        Some(count) => (Source::Fillings(index), difficulty(count, EASY_FILLINGS)),
        None => (Source::Bounds(index), difficulty(4 * left.len(), 0)),
    };
    let removed = model.removals(model.indices(cage), left, &state.candidates);
    (Deduction::new(source, difficulty, removed), work)
}
