//! What `repair` and `fill` share: one task on every puzzle, and the bank written anew.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::destination::Destination;
use super::input::Input;
use super::judgement::name;
use super::pages::Pages;
use super::terminal::{Printer, after_writing, ending, for_each_entry, progress_bar};
use super::{Ending, Failure, tell};
use crate::engine::{Budget, Grade, Options, Puzzle, Rng, Task, Verdict, Work};
use crate::files::{Bank, Entry, Notes};
use crate::text::{labels, words};

#[derive(Args)]
pub struct Files {
    #[command(flatten)]
    input: Input,
    /// The file to write; its ending picks the form
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace a .ron or .json that exists, or FILE itself
    #[arg(long)]
    force: bool,
    /// Copy damaged and unknown entries untouched, and work on the rest
    #[arg(long)]
    keep_going: bool,
}

/// A unique puzzle with its answer stored, and its grade; or why there is none.
type Rewritten = Result<(Puzzle, Option<Grade>), String>;

/// The result is judged afresh, so that nothing is called unique on the task's word.
pub fn carry_out(task: Task, puzzle: &Puzzle, options: &Options, seed: u64) -> Rewritten {
    let done =
        puzzle.perform(task, options, &mut Work::new(&mut Rng::new(seed), &mut Budget::thorough()));
    let done = done.map_err(|refusal| refusal.to_string())?;
    let judgement = done.judge(&Budget::thorough());
    match (&judgement.verdict, done.missing_parts().pop()) {
        (_, Some(gap)) => Err(gap.to_string()),
        (Verdict::Unique(answer), _) => Ok((done.with_answer(answer), judgement.grade)),
        (verdict, _) => Err(format!("It would still have {}.", labels::outcome(verdict.outcome()))),
    }
}

/// What became of an entry.
enum EntryResult {
    Sound,
    /// With a line that says how.
    Changed(String),
    /// With a line that says why.
    Left(String),
}

impl Files {
    pub fn open(&self) -> Result<(Bank, Destination), Failure> {
        self.input.protect(&self.output, self.force)?;
        let destination = Destination::new(&self.output, &Pages::default(), self.force)?;
        let bank = self.input.read()?;
        if !self.keep_going {
            self.input.validate(&bank, |entry| entry.understood().err())?;
        }
        Ok((bank, destination))
    }
}

/// `doing` labels the progress bar, and `done` the puzzles that `work` has changed.
pub fn rewrite(
    bank: Bank,
    destination: &Destination,
    doing: &'static str,
    done: &str,
    work: impl Fn(usize, &Puzzle) -> Rewritten + Sync,
) -> Result<Ending, Failure> {
    let bar = progress_bar(doing, bank.entries.len());
    let mut results = Vec::new();
    let rewrite = |number, entry: &Arc<Entry>| rewrite_entry(number, entry, &work);
    for_each_entry(&bank.entries, &bar, rewrite, |result| {
        results.push(result);
        Ok(())
    })?;
    bar.finish_and_clear();
    let (entries, outcomes): (_, Vec<EntryResult>) = results.into_iter().unzip();
    let written = destination.write(&Bank { entries, ..bank })?;
    let reported = after_writing(report(&outcomes, done, Printer::new(&bar)));
    Ok(written.max(reported))
}

fn rewrite_entry(
    number: usize,
    entry: &Arc<Entry>,
    work: impl Fn(usize, &Puzzle) -> Rewritten,
) -> (Arc<Entry>, EntryResult) {
    let rewritten =
        entry.understood().and_then(|(old, notes)| Ok((old, notes, work(number, old)?)));
    let (old, notes, (new, grade)) = match rewritten {
        Ok(rewritten) => rewritten,
        Err(why) => {
            return (
                Arc::clone(entry),
                EntryResult::Left(format!("puzzle {number} is unchanged: {why}")),
            );
        }
    };
    let (before, after) = (old.clues(), new.clues());
    let mut notes = Notes { grade, ..notes.clone() };
    if before == after {
        let outcome = match stored_fault(old, &new) {
            Some(fault) => EntryResult::Changed(format!(
                "{}: unique as it was, but {fault}",
                name(number, &new, &notes)
            )),
            None => EntryResult::Sound,
        };
        return (Arc::new(Entry::Puzzle(new, notes)), outcome);
    }
    // The seed that made the old board does not make this one.
    notes.seed = None;
    let fresh =
        words::count(after.iter().filter(|clue| !before.contains(clue)).count(), "new clue");
    let grade = grade.map(|grade| format!(", {grade}")).unwrap_or_default();
    let line = format!("{}: unique{grade}, with {fresh}", name(number, &new, &notes));
    (Arc::new(Entry::Puzzle(new, notes)), EntryResult::Changed(line))
}

/// What was wrong with the old board, whose printed clues are those of the new one.
fn stored_fault(old: &Puzzle, new: &Puzzle) -> Option<&'static str> {
    if old.draft.digits.complete().is_some_and(|stored| !old.is_solution(&stored)) {
        Some("its stored solution was wrong")
    } else if new.solution().is_some_and(|answer| old.has_false_hidden_sign(&answer)) {
        Some("a hidden sign was wrong")
    } else {
        None
    }
}

/// Falls short if a puzzle was left as it was.
fn report(outcomes: &[EntryResult], done: &str, mut printer: Printer) -> Result<Ending, Failure> {
    let (mut sound, mut changed, mut left) = (0, 0, 0);
    for outcome in outcomes {
        match outcome {
            EntryResult::Sound => sound += 1,
            EntryResult::Changed(line) => {
                changed += 1;
                printer.line(line)?;
            }
            EntryResult::Left(line) => {
                left += 1;
                tell(line);
            }
        }
    }
    let parts = [(sound, "already unique"), (left, "left unchanged")].into_iter();
    let parts =
        parts.filter(|&(count, _)| count > 0).map(|(count, what)| format!(", {count} {what}"));
    let total = words::count(outcomes.len(), "puzzle");
    printer.line(&format!("{total}: {changed} {done}{}", String::from_iter(parts)))?;
    printer.finish()?;
    Ok(ending(left == 0))
}
