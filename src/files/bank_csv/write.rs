//! Writes a bank's rows. The grade, the score and the answer are worked out afresh.

use std::io::{self, Write};

use super::{COLUMNS, ROW_BREAK, escaped};
use crate::engine::{Budget, Cancel, Cell, Grid, Puzzle, Verdict, in_order};
use crate::files::formats::{self, TextFormat};
use crate::files::records::puzzle_text;
use crate::files::{Bank, Entry, Notes, Syntax};
use crate::text::words;

type Row = [String; COLUMNS.len()];

/// Writes the entries at the `chosen` indices under their numbers in the bank, and ticks for each.
pub fn write_csv(
    bank: &Bank,
    chosen: &[usize],
    out: &mut (dyn Write + Send),
    cancel: &Cancel,
    tick: &(dyn Fn() + Sync),
) -> io::Result<()> {
    // Without a byte-order mark, Excel reads all but ASCII in the system's old encoding.
    if !chosen.iter().all(|&index| has_only_ascii(&bank.entries[index])) {
        out.write_all("\u{feff}".as_bytes())?;
    }
    let mut table = csv::Writer::from_writer(out);
    table.write_record(COLUMNS)?;
    let work = |&index: &usize| row(index + 1, &bank.entries[index], cancel);
    in_order(chosen.iter(), work, |row| {
        if cancel.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        tick();
        Ok(table.write_record(row?.map(|field| escaped(&field)))?)
    })?;
    table.flush()
}

fn has_only_ascii(entry: &Entry) -> bool {
    match entry {
        Entry::Puzzle(_, notes) => notes.title.iter().chain(&notes.tags).all(|it| it.is_ascii()),
        Entry::Unparsed(kept) => kept.raw.is_ascii(),
    }
}

fn row(number: usize, entry: &Entry, cancel: &Cancel) -> io::Result<Row> {
    let mut row = Row::default();
    let [number_field, title, kind, size, grade, score, tags, text, answer, verdict] = &mut row;
    *number_field = number.to_string();
    let (puzzle, notes) = match entry {
        Entry::Puzzle(puzzle, notes) => (puzzle, notes),
        Entry::Unparsed(kept) => {
            (*text, *verdict) = (kept.raw.clone(), "not read".into());
            return Ok(row);
        }
    };
    *title = notes.title.clone().unwrap_or_default();
    *tags = notes.tags.join(", ");
    *kind = puzzle.genre().key.into();
    *size = puzzle.size().to_string();
    *text = text_form(puzzle)?;

    let budget = || Budget::thorough().cancelled_by(cancel);
    let found = puzzle.verdict(&mut budget());
    *verdict = found.outcome().key().into();
    if let Verdict::Unique(only) = found {
        *answer = answer_text(puzzle, &only);
        if let Ok(rated) = puzzle.grade_and_score(&mut budget()) {
            (*grade, *score) = (rated.0.key().into(), rated.1.0.to_string());
        }
    }
    Ok(row)
}

/// A half-drawn board has no text form, and stands as its record in JSON.
fn text_form(puzzle: &Puzzle) -> io::Result<String> {
    let notes = &Notes::default();
    formats::write(puzzle, notes, TextFormat::Text)
        .or_else(|_| puzzle_text(Syntax::Json, puzzle, notes))
}

fn answer_text(puzzle: &Puzzle, answer: &Grid) -> String {
    let (alphabet, size) = (&puzzle.houses().alphabet, puzzle.size());
    let values = Vec::from_iter(Cell::all(size).map(|cell| alphabet.value(answer[cell])));
    words::joined(values.chunks(size).map(|row| words::joined(row, " ")), ROW_BREAK)
}
