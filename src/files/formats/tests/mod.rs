//! The readers, against writers that share no code with them.

mod accounting;
mod blocks;
mod cages;
mod doppelblock;
mod packed;
mod programs;
mod sheets;
mod sudoku;
mod workbooks;

use super::{Source, TextFormat, write};
use crate::engine::{Board, Budget, Cell, Kind, Options, Puzzle, Rng};
use crate::files;
use crate::files::{Entry, Notes};
use crate::genres::{CALCUDOKU, DOPPELBLOCK, KILLER, SUDOKU};
use crate::text::words::joined;

#[derive(Debug)]
struct Imported {
    board: Puzzle,
    title: Option<String>,
    /// Those of the whole text.
    warnings: Vec<String>,
}

impl Imported {
    fn concrete(&self) -> Board {
        Board::of(self.board.clone())
    }
}

fn try_read(text: &str) -> Result<Vec<Imported>, String> {
    let opened = files::read(text.into()).map_err(|why| why.to_string())?;
    let imported = |entry: &std::sync::Arc<Entry>| {
        let (board, notes) = entry.understood()?;
        Ok(Imported {
            board: board.clone(),
            title: notes.title.clone(),
            warnings: opened.warnings.clone(),
        })
    };
    opened.bank.entries.iter().map(imported).collect()
}

#[track_caller]
fn read(text: &str) -> Vec<Imported> {
    try_read(text).unwrap_or_else(|why| panic!("{why}\n{text}"))
}

#[track_caller]
fn fault(text: &str) -> String {
    try_read(text).expect_err(text)
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    assert!(fault(text).contains(cause), "{text}\ngave {}", fault(text));
}

/// The same printed puzzles, whatever answers are stored.
#[track_caller]
fn assert_reads(text: &str, puzzles: &[&Puzzle]) {
    let printed = |it: &Puzzle| (it.kind, it.houses().clone(), it.clues());
    let found = Vec::from_iter(read(text).iter().map(|it| printed(&it.board)));
    assert!(
        found == Vec::from_iter(puzzles.iter().map(|it| printed(it))),
        "{text}\ngave {found:?}"
    );
}

fn reads_or_names_a_line(text: &str) -> bool {
    try_read(text)
        .inspect_err(|why| assert!(why.starts_with("line ") || why == "it is empty", "{why}"))
        .is_ok()
}

fn written(board: &Board, format: TextFormat) -> Result<String, String> {
    write(&board.puzzle(), &Notes::default(), format)
}

fn generated(kind: Kind, options: &Options, seed: u64) -> Puzzle {
    kind.generate(options, seed, &mut Budget::thorough()).unwrap().0
}

/// The givens, row by row, with this for an empty cell.
fn given_rows(puzzle: &Puzzle, empty: &str) -> Vec<Vec<String>> {
    let givens = puzzle.clues.givens.map(|it| it.map_or(empty.into(), |digit| digit.to_string()));
    givens.rows().map(<[_]>::to_vec).collect()
}

fn answer_rows(puzzle: &Puzzle) -> Vec<Vec<String>> {
    let rows = puzzle.houses().alphabet.rows(&puzzle.solution().unwrap());
    rows.iter().map(|row| row.iter().map(ToString::to_string).collect()).collect()
}

fn as_text(rows: &[Vec<String>], between_cells: &str, between_rows: &str) -> String {
    joined(rows.iter().map(|row| row.join(between_cells)), between_rows)
}

/// The text with a few characters put in, taken out or changed.
fn garbled(text: &str, rng: &mut Rng) -> String {
    let noise: Vec<char> = "0123456789 \n\n\t.,-+|#xgzA:/é■".chars().collect();
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..=rng.below(4) {
        let start = rng.below(letters.len() + 1);
        let end = (start + rng.pick(&[0, 1, 1, 30]).unwrap()).min(letters.len());
        letters.splice(start..end, rng.pick(&noise).filter(|_| rng.chance(2, 3)));
    }
    letters.into_iter().collect()
}
