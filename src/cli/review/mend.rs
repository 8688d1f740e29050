//! `repair` and `fill`: one task on every puzzle, and the bank written anew.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::finding::{Finding, name};
use super::{Printer, ending, in_order};
use crate::cli::input::Input;
use crate::cli::publish::{Destination, grade_parser, signs_parser};
use crate::cli::{Ending, Failure, progress_bar, tell};
use crate::engine::genre::{Gesture, Ops, Options, Setting, Signs, Task};
use crate::engine::grid::Symmetry;
use crate::engine::rng::{child_seed, fresh_seed};
use crate::engine::solve::{Budget, Grade, Verdict};
use crate::files::bank::{Bank, Entry, Notes};
use crate::genres::puzzle::Puzzle;
use crate::text::words;

#[derive(Args)]
struct Files {
    #[command(flatten)]
    input: Input,
    /// The file to write; its ending picks the form
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Let OUT be the same file as FILE
    #[arg(long)]
    force: bool,
    /// Copy damaged and unknown entries untouched, and work on the rest
    #[arg(long)]
    keep_going: bool,
}

#[derive(Args)]
pub struct Repair {
    #[command(flatten)]
    files: Files,
}

#[derive(Args)]
pub struct Fill {
    #[command(flatten)]
    files: Files,
    /// The same seed gives the same puzzles [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The exact grade [default: any that needs no guessing]
    #[arg(long, value_parser = grade_parser(), ignore_case = true)]
    difficulty: Option<Grade>,
    /// The operations that clues may use [default: all, or the board's only one]
    #[arg(long, allow_hyphen_values = true)]
    ops: Option<Ops>,
    /// Which signs are printed [default: shown, or hidden if the board hides all]
    #[arg(long, value_parser = signs_parser(), ignore_case = true)]
    signs: Option<Signs>,
}

impl Repair {
    pub fn run(self) -> Result<Ending, Failure> {
        let options = |size| Options { ceiling: Grade::Guess, ..Options::new(size) };
        self.files.mend("Repairing", "repaired", |_, puzzle| {
            let finding = Finding::of(puzzle);
            let stored = puzzle.draft().digits.complete();
            match &finding.verdict {
                Verdict::Unique(answer)
                    if puzzle.gaps().is_empty() && stored.is_none_or(|it| it == *answer) =>
                {
                    Ok((puzzle.with_draft(puzzle.draft().with_answer(answer)), finding.grade))
                }
                // Seeded by the board, so that it is mended alike wherever it stands.
                _ => carry_out(Task::Repair, puzzle, &options(puzzle.size()), puzzle.fingerprint()),
            }
        })
    }
}

impl Fill {
    pub fn run(self) -> Result<Ending, Failure> {
        let Self { files, seed, difficulty, ops, signs } = self;
        let seed = seed.unwrap_or_else(fresh_seed);
        files.mend("Filling", &format!("filled with seed {seed}"), |number, puzzle| {
            let is_restyled = (ops.is_some() || signs.is_some())
                && puzzle.about().settings.contains(&Setting::Ops);
            let pattern = if is_restyled { without_clues(puzzle) } else { puzzle.clone() };
            let (ops, signs) = (ops.unwrap_or(Ops::ALL), signs.unwrap_or_default());
            let options = Options { difficulty, ops, signs, ..Options::new(puzzle.size()) };
            carry_out(Task::Fill, &pattern, &options, child_seed(seed, number as u64))
        })
    }
}

/// The board with no clue left, but for locked ones, from which a fill could take its style.
fn without_clues(puzzle: &Puzzle) -> Puzzle {
    puzzle.clues().iter().fold(puzzle.clone(), |board, clue| {
        board.apply(&Gesture::Clue(clue.spot, String::new()), Symmetry::None).unwrap_or(board)
    })
}

/// A unique puzzle with its answer stored, and its grade; or why there is none.
type Mended = Result<(Puzzle, Option<Grade>), String>;

/// The result is judged afresh, so that nothing is called unique on the task's word.
fn carry_out(task: Task, puzzle: &Puzzle, options: &Options, seed: u64) -> Mended {
    let done = puzzle.run(task, options, seed, &mut Budget::thorough(), None);
    let done = done.map_err(|refusal| refusal.text)?;
    let finding = Finding::of(&done);
    match (&finding.verdict, done.gaps().pop()) {
        (_, Some(gap)) => Err(gap.text),
        (Verdict::Unique(answer), _) => {
            Ok((done.with_draft(done.draft().with_answer(answer)), finding.grade))
        }
        (verdict, _) => Err(format!("It would still have {}.", verdict.outcome().phrase())),
    }
}

/// What became of an entry.
enum Fate {
    Sound,
    /// With a line that says how.
    Changed(String),
    /// With a line that says why.
    Left(String),
}

impl Files {
    fn mend(
        &self,
        doing: &'static str,
        done: &str,
        work: impl Fn(usize, &Puzzle) -> Mended + Sync,
    ) -> Result<Ending, Failure> {
        let destination = Destination::of(&self.output)?;
        self.input.protect(&self.output, self.force)?;
        let bank = self.input.read()?;
        if !self.keep_going {
            self.input.vet(&bank, |entry| entry.understood().err())?;
        }
        let bar = progress_bar(doing, bank.entries.len());
        let mut results = Vec::new();
        let mend = |number, entry: &Arc<Entry>| mend_entry(number, entry, &work);
        in_order(&bank.entries, &bar, mend, |result| {
            results.push(result);
            Ok(())
        })?;
        bar.finish_and_clear();
        let (entries, fates): (_, Vec<Fate>) = results.into_iter().unzip();
        let written = destination.write(&Bank { entries, ..bank })?;
        let is_all_unique = report(&fates, done, Printer::new(&bar))?;
        Ok(ending(is_all_unique && written == Ending::AllWell))
    }
}

fn mend_entry(
    number: usize,
    entry: &Arc<Entry>,
    work: impl Fn(usize, &Puzzle) -> Mended,
) -> (Arc<Entry>, Fate) {
    let mended = entry.understood().and_then(|(old, notes)| Ok((old, notes, work(number, old)?)));
    let (old, notes, (new, grade)) = match mended {
        Ok(mended) => mended,
        Err(why) => {
            return (Arc::clone(entry), Fate::Left(format!("puzzle {number} is unchanged: {why}")));
        }
    };
    let (before, after) = (old.clues(), new.clues());
    let mut notes = Notes { grade, ..notes.clone() };
    if before == after {
        let fate = match old.draft().digits.complete().filter(|stored| !old.holds(stored)) {
            Some(_) => Fate::Changed(format!(
                "{}: unique as it was, but its stored solution was wrong",
                name(number, &new, &notes)
            )),
            None => Fate::Sound,
        };
        return (Arc::new(Entry::Puzzle(new, notes)), fate);
    }
    // The seed that made the old board does not make this one.
    notes.seed = None;
    let fresh =
        words::count(after.iter().filter(|clue| !before.contains(clue)).count(), "new clue");
    let grade = grade.map(|grade| format!(", {grade}")).unwrap_or_default();
    let line = format!("{}: unique{grade}, with {fresh}", name(number, &new, &notes));
    (Arc::new(Entry::Puzzle(new, notes)), Fate::Changed(line))
}

/// True if no puzzle was left as it was.
fn report(fates: &[Fate], done: &str, mut printer: Printer) -> std::io::Result<bool> {
    let (mut sound, mut changed, mut left) = (0, 0, 0);
    for fate in fates {
        match fate {
            Fate::Sound => sound += 1,
            Fate::Changed(line) => {
                changed += 1;
                printer.line(line)?;
            }
            Fate::Left(line) => {
                left += 1;
                tell(line);
            }
        }
    }
    let parts = [(sound, "already unique"), (left, "left unchanged")].into_iter();
    let parts =
        parts.filter(|&(count, _)| count > 0).map(|(count, what)| format!(", {count} {what}"));
    let total = words::count(fates.len(), "puzzle");
    printer.line(&format!("{total}: {changed} {done}{}", String::from_iter(parts)))?;
    printer.finish()?;
    Ok(left == 0)
}
