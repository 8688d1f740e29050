//! The puzzles of a class's lesson: like those on its sheets, but on none of them.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Error, Progress, Proof, Proofs, prove};
use crate::files::{Bank, Entry, Topic};
use crate::recipe::{self, Line};
use crate::text::Explainer;

const MOST_EXAMPLES: usize = 6;
/// Each example is the clearest of so many.
const CANDIDATES: usize = 12;

impl Proofs {
    /// One example for each level, as far as such boards can be made.
    pub(super) fn examples(&self, progress: Progress) -> Result<Arc<Self>, Error> {
        if let Some(known) = self.examples.get() {
            return Ok(known.clone());
        }
        let mut avoid = HashSet::from_iter(self.puzzles.iter().map(|it| it.puzzle.printed_hash()));
        let (mut levels, mut entries) = (HashSet::new(), Vec::new());
        let is_new =
            |it: &&Proof| levels.insert((it.notes.group.clone(), Topic::of(&it.puzzle, it.grade)));
        for Proof { puzzle, notes, fingerprint, .. } in
            self.puzzles.iter().filter(is_new).take(MOST_EXAMPLES)
        {
            let line = Line {
                count: CANDIDATES,
                ..recipe::line_like(&self.recipe, puzzle, notes, progress.cancel)
            };
            let made = recipe::make(&[line], *fingerprint, &avoid, progress.cancel, &|_| {}).made;
            entries.extend(made.into_iter().min_by_key(|it| longest_step(it, progress)));
            avoid.extend(recipe::printed_hashes(&entries));
            progress.step()?;
        }
        let all = Vec::from_iter(0..entries.len());
        let proofs = prove(&Bank { entries, ..Bank::default() }, &all, progress)?;
        Ok(self.examples.get_or_init(|| Arc::new(proofs)).clone())
    }
}

/// How many words the longest step of its lesson takes.
fn longest_step(entry: &Entry, progress: Progress) -> usize {
    let Some(puzzle) = entry.puzzle() else { return usize::MAX };
    let Ok(path) = puzzle.beginners_path(&mut progress.budget()) else { return usize::MAX };
    let lengths = path.steps.iter().map(|step| Explainer::new(puzzle).step(step).word_count());
    lengths.max().unwrap_or(usize::MAX)
}
