//! `explain`: the solving path in words.

use std::num::NonZeroUsize;

use clap::Args;

use super::input::Input;
use super::judgement::{Report, name, symbol};
use super::terminal::print_each;
use super::{Ending, Failure};
use crate::engine::{Budget, Grade, Grid, Path, Puzzle, Verdict};
use crate::text::{Explainer, paced, words};

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    input: Input,
    /// Only this puzzle, counting from 1
    #[arg(long, value_name = "K")]
    puzzle: Option<NonZeroUsize>,
    /// Every step, also the routine ones and those that turn out not to be needed
    #[arg(long)]
    full: bool,
}

impl Explain {
    pub fn run(self) -> Result<Ending, Failure> {
        let bank = self.input.read()?;
        let count = bank.entries.len();
        let (skipped, entries) = match self.puzzle.map(NonZeroUsize::get) {
            None if count == 0 => return Err(self.input.named("the bank has no puzzles").into()),
            None => {
                self.input.validate(&bank, |entry| entry.finished().err())?;
                (0, &bank.entries[..])
            }
            Some(number) => {
                self.input.check_number(&bank, number)?;
                bank.entries[number - 1]
                    .finished()
                    .map_err(|why| self.input.at_puzzle(number, why))?;
                (number - 1, &bank.entries[number - 1..number])
            }
        };
        print_each("Solving", entries, |number, entry| {
            let (puzzle, notes) = entry.finished().expect("the entries were vetted");
            let (ending, story) = explanation(puzzle, self.full);
            let gap = if number > 1 { "\n" } else { "" };
            (ending, format!("{gap}{}: {story}", name(skipped + number, puzzle, notes)))
        })
    }
}

/// The puzzle's path or, falling short, the reason why it has none.
fn explanation(puzzle: &Puzzle, is_full: bool) -> (Ending, String) {
    let report = Report::of(puzzle);
    let Verdict::Unique(answer) = &report.verdict else {
        return (Ending::FellShort, report.in_words());
    };
    let budget = &mut Budget::thorough();
    let path = if is_full { puzzle.path(budget) } else { puzzle.short_path(None, budget) };
    let Ok(mut path) = path else {
        return (
            Ending::FellShort,
            format!("{}\n  The work budget ran out before a path.", report.in_words()),
        );
    };
    path.steps = paced(puzzle, path.steps);
    let parts = [report.in_words(), steps(puzzle, &path), remarks(&path), grid(puzzle, answer)];
    (Ending::AllWell, words::joined(parts.iter().filter(|part| !part.is_empty()), "\n\n"))
}

fn steps(puzzle: &Puzzle, path: &Path) -> String {
    let width = path.steps.len().to_string().len() + 1;
    let keys = path
        .steps
        .iter()
        .map(|step| step.difficulty.technique.key().len() + 2)
        .max()
        .unwrap_or_default();
    let lines = path.steps.iter().zip(1..).map(|(step, number)| {
        format!(
            "{:width$} {:keys$} {}",
            format!("{number}."),
            format!("[{}]", step.difficulty.technique.key()),
            Explainer::new(puzzle).step(step)
        )
    });
    Vec::from_iter(lines).join("\n")
}

fn remarks(path: &Path) -> String {
    let mut remarks = Vec::new();
    remarks.extend(path.break_in().map(|at| format!("Step {} is the break-in.", at + 1)));
    remarks.extend(path.bottleneck().map(|at| {
        format!("Step {} is the hardest ({}).", at + 1, path.steps[at].difficulty.grade)
    }));
    if path.rating.grade == Grade::Guess {
        let left = path.after(path.steps.len());
        let open = left.values().iter().filter(|digits| digits.len() > 1).count();
        remarks.push(format!(
            "No step is left, and {} open: from here a solver must guess.",
            words::count(open, "cell") + " are"
        ));
    }
    remarks.join(" ")
}

fn grid(puzzle: &Puzzle, answer: &Grid) -> String {
    let width =
        answer.values().iter().map(|&it| symbol(puzzle, it).chars().count() + 1).max().unwrap_or(0);
    let row = |row: &[u8]| {
        String::from_iter(row.iter().map(|&at| format!("{:>width$}", symbol(puzzle, at))))
    };
    answer.rows().fold("The answer:".to_owned(), |text, digits| text + "\n " + &row(digits))
}
