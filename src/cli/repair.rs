//! `cagewright repair`.

use clap::Args;

use super::rewrite::{Files, carry_out};
use super::terminal::{Ending, Failure};
use crate::engine::{Budget, Grade, Options, Task, Verdict};

#[derive(Args)]
pub struct Repair {
    #[command(flatten)]
    files: Files,
}

impl Repair {
    pub fn run(self) -> Result<Ending, Failure> {
        let options = |size| Options { ceiling: Grade::Guess, ..Options::new(size) };
        self.files.rewrite("Repairing", "repaired", |_, puzzle| {
            let judgement = puzzle.judge(&Budget::thorough());
            let stored = puzzle.draft().digits.complete();
            match &judgement.verdict {
                Verdict::Unique(answer)
                    if puzzle.missing_parts().is_empty()
                        && stored.is_none_or(|it| it == *answer) =>
                {
                    Ok((puzzle.with_answer(answer), judgement.grade))
                }
                // Seeded by the board, so that it is mended alike wherever it stands.
                _ => carry_out(Task::Repair, puzzle, &options(puzzle.size()), puzzle.clue_hash([])),
            }
        })
    }
}
