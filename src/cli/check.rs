//! `check`: a verdict on every puzzle.

use std::collections::BTreeMap;
use std::sync::Arc;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::input::Input;
use super::judgement::{Report, name};
use super::terminal::{Printer, ending, for_each_entry, progress_bar};
use super::{Ending, Failure};
use crate::engine::{Outcome, Puzzle};
use crate::files::{Entry, Notes};
use crate::text::{labels, words};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// Also count each puzzle's answers, up to this many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// Judge the puzzles with every sign hidden, or every known sign shown
    #[arg(long, ignore_case = true)]
    signs: Option<Signs>,
    /// Report damaged, unknown and half-drawn entries in their places, and judge the rest
    #[arg(long)]
    keep_going: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Signs {
    Shown,
    Hidden,
}

/// `None` for an entry that was not judged.
type Counts = BTreeMap<Option<Outcome>, usize>;

impl Check {
    pub fn run(self) -> Result<Ending, Failure> {
        let bank = self.input.read()?;
        if !self.keep_going {
            self.input.validate(&bank, |entry| judgeable(entry).err()).map_err(|faults| {
                let hint = "\nNothing was judged. With --keep-going the other puzzles are.";
                format!("{faults}{}", if bank.entries.len() > 1 { hint } else { "" })
            })?;
        }
        let bar = progress_bar("Checking", bank.entries.len());
        let (mut printer, mut counts) = (Printer::new(&bar), Counts::new());
        let report = |number, entry: &Arc<Entry>| self.report(number, entry);
        for_each_entry(&bank.entries, &bar, report, |(outcome, text)| {
            *counts.entry(outcome).or_default() += 1;
            printer.line(&text)
        })?;
        if !self.json && bank.entries.len() != 1 {
            printer.line(&summary(&counts))?;
        }
        printer.finish()?;
        Ok(ending(counts.keys().all(|&outcome| outcome == Some(Outcome::Unique))))
    }

    fn report(&self, number: usize, entry: &Entry) -> (Option<Outcome>, String) {
        let (puzzle, notes) = match judgeable(entry) {
            Ok(finished) => finished,
            Err(why) if self.json => return (None, ascii_json(&json!({ "error": why }))),
            Err(why) => return (None, format!("Puzzle {number}: not judged: {why}")),
        };
        let puzzle = self.as_asked(puzzle);
        let mut report = if self.json { Report::with_score(&puzzle) } else { Report::of(&puzzle) };
        if let Some(most) = self.count {
            report.count_answers(most as usize);
        }
        let text = if self.json {
            report.json().to_string()
        } else {
            format!("{}: {}", name(number, &puzzle, notes), report.in_words())
        };
        (Some(report.verdict.outcome()), text)
    }

    fn as_asked(&self, puzzle: &Puzzle) -> Puzzle {
        self.signs.map_or_else(
            || puzzle.clone(),
            |signs| puzzle.with_signs_hidden(matches!(signs, Signs::Hidden)),
        )
    }
}

/// Refuses a board with cells that lack a cage or a clue, as that is most likely a slip in the file.
/// A board that prints no clue at all is judged.
fn judgeable(entry: &Entry) -> Result<(&Puzzle, &Notes), String> {
    let understood = entry.understood()?;
    let is_whole = understood.0.missing_parts().iter().all(|gap| gap.cells.is_empty());
    if is_whole { Ok(understood) } else { entry.finished() }
}

/// JSON with all but printable ASCII escaped, so that making it safe for a terminal leaves it valid.
fn ascii_json(value: &serde_json::Value) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    value.to_string().encode_utf16().map(escaped).collect()
}

/// "12 puzzles: 10 unique and 2 with several answers".
fn summary(counts: &Counts) -> String {
    let part = |outcome: Option<Outcome>| {
        let count = counts.get(&outcome)?;
        Some(match outcome {
            Some(outcome @ (Outcome::Unique | Outcome::Undecided)) => {
                format!("{count} {}", outcome.key())
            }
            Some(outcome) => format!("{count} with {}", labels::outcome(outcome)),
            None => format!("{count} not judged"),
        })
    };
    let parts = Outcome::ALL.map(Some).into_iter().chain([None]).filter_map(part);
    match counts.values().sum() {
        0 => "The bank has no puzzles.".into(),
        total => format!("{}: {}", words::count(total, "puzzle"), words::and(parts)),
    }
}
