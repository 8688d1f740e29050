//! The bank that the studio opens on.

use std::sync::{Arc, LazyLock};

use crate::engine::{Kind, Puzzle};
use crate::files::{self, Bank, Entry};

/// The place in the bank of the board that has a second answer.
const SAMPLE: usize = 1;

static BANK: LazyLock<Bank> = LazyLock::new(|| {
    files::read(include_bytes!("../../../../assets/starter.ron").into())
        .expect("the starter bank is valid")
        .bank
});

pub fn bank() -> Arc<Bank> {
    Arc::new(BANK.clone())
}

/// Whether the bank holds nothing of the setter's, so that new puzzles can take its place.
pub fn is_spare(bank: &Bank) -> bool {
    bank.entries.is_empty() || *bank == *BANK
}

pub fn sample() -> Arc<Entry> {
    Arc::clone(&BANK.entries[SAMPLE])
}

/// The smallest finished puzzle of the genre, to stand beside its rules.
pub fn example(kind: Kind) -> Puzzle {
    let others = BANK.entries.iter().enumerate().filter(|&(row, _)| row != SAMPLE);
    let puzzles =
        others.filter_map(|(_, entry)| entry.puzzle()).filter(|puzzle| puzzle.genre() == kind);
    puzzles
        .min_by_key(|puzzle| puzzle.size())
        .cloned()
        .unwrap_or_else(|| kind.blank(kind.usual_size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Budget;

    #[test]
    fn the_sample_has_two_answers_and_every_other_puzzle_one() {
        for (row, entry) in BANK.entries.iter().enumerate() {
            let answers = entry.puzzle().unwrap().answers(3, &mut Budget::thorough());
            assert_eq!(
                (answers.found.len(), answers.exhaustive),
                (1 + usize::from(row == SAMPLE), true)
            );
        }
    }
}
