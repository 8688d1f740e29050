//! `candidates`: the values that each cell takes in some answer.

use clap::Args;
use serde_json::json;

use super::input::Input;
use super::judgement::{name, symbol};
use super::terminal::{ending, print_each};
use super::{Ending, Failure};
use crate::engine::{Budget, Cell, Digits, Error, Geometry, Puzzle, Stop, TrueCandidates};
use crate::text::words;

#[derive(Args)]
pub struct Candidates {
    #[command(flatten)]
    input: Input,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    json: bool,
}

impl Candidates {
    pub fn run(self) -> Result<Ending, Failure> {
        let bank = self.input.read()?;
        self.input.validate(&bank, |entry| match entry.understood() {
            Ok((puzzle, _)) => (puzzle.size() > Geometry::LARGEST_SOLVED)
                .then(|| Error::from(Stop::TooLarge).to_string()),
            Err(why) => Some(why),
        })?;
        print_each("Searching", &bank.entries, |number, entry| {
            let (puzzle, notes) = entry.understood().expect("the entries were vetted");
            let found = puzzle.true_candidates(&mut Budget::thorough(), &mut |_| {});
            let found = found.expect("the sizes were vetted");
            let text = if self.json {
                as_json(puzzle, &found)
            } else {
                format!("{}: {}", name(number, puzzle, notes), in_words(puzzle, &found))
            };
            (ending(found.is_complete() && found.has_answer()), text)
        })
    }
}

fn as_json(puzzle: &Puzzle, found: &TrueCandidates) -> String {
    let values = |digits: Digits| digits.into_iter().map(|it| puzzle.houses().alphabet.value(it));
    let possible = found.possible.map(|&digits| Vec::from_iter(values(digits)));
    let undecided = found.undecided.iter().flat_map(|(cell, digits)| {
        values(digits).map(move |value| (cell.row(), cell.col(), value))
    });
    json!({ "candidates": Vec::from_iter(possible.rows()), "undecided": Vec::from_iter(undecided) })
        .to_string()
}

fn in_words(puzzle: &Puzzle, found: &TrueCandidates) -> String {
    if found.is_complete() && !found.has_answer() {
        return "no answer".into();
    }
    let is_wide =
        puzzle.houses().alphabet.digits().into_iter().any(|it| symbol(puzzle, it).len() > 1);
    let list = |digits: Digits| {
        words::joined(
            digits.into_iter().map(|it| symbol(puzzle, it)),
            if is_wide { "," } else { "" },
        )
    };
    let text = |cell: Cell| match found.undecided[cell] {
        Digits::NONE => list(found.possible[cell]),
        undecided => format!("{}({})", list(found.possible[cell]), list(undecided)),
    };
    let size = puzzle.size();
    let width = Cell::all(size).map(|cell| text(cell).len()).max().unwrap_or_default();
    let row = |row| {
        String::from_iter((0..size).map(|col| format!("  {:width$}", text(Cell::new(row, col)))))
    };
    let caveat = if found.is_complete() { "" } else { "; those in brackets are undecided" };
    let rows = words::joined((0..size).map(|it| row(it).trim_end().to_owned()), "\n");
    format!(
        "{} of {} cells are forced{caveat}\n{rows}",
        found.forced().known().count(),
        size * size
    )
}
