//! Steps to show on a page, each with the board as it stands at that step.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Error, Progress, Proofs};
use crate::engine::{Candidates, Partial, Path, Puzzle, Reason, Step, Technique};
use crate::text::Explainer;

#[derive(Clone, Debug)]
pub struct Illustration {
    pub puzzle: Puzzle,
    pub step: Step,
    /// Once the step is taken.
    pub written: Partial,
    /// Before it is taken.
    pub candidates: Candidates,
}

impl Illustration {
    pub fn of(puzzle: &Puzzle, path: &Path, index: usize) -> Self {
        Self {
            puzzle: puzzle.clone(),
            step: path.steps[index].clone(),
            written: path.written_after(index + 1),
            candidates: path.after(index),
        }
    }
}

/// How unclear a step is and then, to settle ties, its puzzle's place.
type Cost = (usize, usize);

/// Each technique's clearest step so far, by the technique's place among all, with its cost.
type Clearest = BTreeMap<usize, (Cost, Illustration)>;

impl Proofs {
    /// A step for each technique that the puzzles' paths take, the easiest technique first.
    pub(super) fn illustrations(&self, progress: Progress) -> Result<&[Illustration], Error> {
        if let Some(known) = self.illustrations.get() {
            return Ok(known);
        }
        let of_each = self.puzzles.par_iter().map(|proof| {
            let path = proof.puzzle.short_path(None, &mut progress.budget());
            progress.step()?;
            Ok(path.map(|path| clearest(&proof.puzzle, &path, proof.place)).unwrap_or_default())
        });
        let all = of_each.try_reduce(Clearest::new, |mut all, more| {
            for (technique, (cost, found)) in more {
                keep_cheaper(&mut all, technique, cost, || found);
            }
            Ok(all)
        })?;
        Ok(self.illustrations.get_or_init(|| all.into_values().map(|(_, it)| it).collect()))
    }
}

/// A step is clear if its words are few and its board is small. An early one gives away less.
fn clearest(puzzle: &Puzzle, path: &Path, place: usize) -> Clearest {
    let mut best = Clearest::new();
    for (index, step) in path.steps.iter().enumerate() {
        let is_routine = matches!(step.reason, Reason::Singles | Reason::Continued);
        if is_routine || step.is_given() || step.is_elimination() {
            continue;
        }
        let is_its_own = |it: &Technique| it.key() == step.difficulty.technique.key();
        let technique = Technique::ALL.iter().position(is_its_own).expect("each key is there");
        let words = Explainer::new(puzzle).step(step).word_count();
        let says_nothing = step.placed.is_empty() && step.narrowed.is_empty();
        let cost = words + 4 * puzzle.size() + index / 2 + 30 * usize::from(says_nothing);
        keep_cheaper(&mut best, technique, (cost, place), || Illustration::of(puzzle, path, index));
    }
    best
}

fn keep_cheaper(
    best: &mut Clearest,
    technique: usize,
    cost: Cost,
    found: impl FnOnce() -> Illustration,
) {
    if best.get(&technique).is_none_or(|(least, _)| cost < *least) {
        best.insert(technique, (cost, found()));
    }
}
