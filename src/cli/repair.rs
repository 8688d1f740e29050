//! `cagewright repair`.

use clap::Args;

use super::options::{OptionFlags, flag};
use super::rewrite::{Files, carry_out, rewrite};
use super::terminal::{Ending, Failure};
use crate::engine::{Budget, Grade, Options, Setting, Site, Symmetry, Task, Verdict};
use crate::recipe::options::OptionSpec;

#[derive(Args)]
#[command(args([
    flag(OptionSpec::of(Setting::MaxGivens)),
    flag(OptionSpec::of(Setting::Ceiling)).help("The hardest grade to leave [default: guess]"),
    flag(OptionSpec::of(Setting::Clues))
        .help("The types of clue to add before any given [default: those on the board]"),
]))]
pub struct Repair {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    flags: OptionFlags,
}

impl Repair {
    pub fn run(self) -> Result<Ending, Failure> {
        let Self { files, flags } = self;
        let clues = flags.options(0).clues;
        if clues.has_windows || clues.types().any(|clue_type| clue_type.site == Site::Whole) {
            return Err(
                "repair adds clues one by one, so --clues takes no rule of the whole board".into(),
            );
        }
        let (bank, destination) = files.open()?;
        rewrite(bank, &destination, "Repairing", "repaired", |_, puzzle| {
            let mut options = flags.options(puzzle.size());
            if !flags.has(Setting::Ceiling) {
                options.ceiling = Grade::Guess;
            }
            let judgement = puzzle.judge(&Budget::thorough());
            let is_within_limits = judgement.grade.unwrap_or(Grade::Guess) <= options.ceiling
                && options.max_givens.is_none_or(|most| puzzle.given_count() <= most);
            if let Verdict::Unique(answer) = &judgement.verdict
                && is_within_limits
                && puzzle.missing_parts().is_empty()
                && puzzle.draft.locked_digits().agrees_with(answer)
                && puzzle.draft.digits.complete().is_none_or(|stored| stored == *answer)
            {
                return Ok((puzzle.with_answer(answer), judgement.grade));
            }
            clues
                .types()
                .try_for_each(|clue_type| puzzle.check_type(clue_type))
                .map_err(|why| why.to_string())?;
            // Seeded by the board, so that it is mended alike wherever it stands.
            let repair = |symmetry| {
                let options = Options { symmetry, ..options.clone() };
                carry_out(Task::Repair, puzzle, &options, puzzle.clue_hash())
            };
            // Nobody asked for the board's symmetry, so it must not be why a repair fails.
            match puzzle.symmetry() {
                Symmetry::None => repair(Symmetry::None),
                own => repair(own).or_else(|_| repair(Symmetry::None)),
            }
        })
    }
}
