//! Reads a bank's rows back, also after a spreadsheet has sorted them or moved their columns.

use std::sync::Arc;

use csv::{ReaderBuilder, StringRecord};

use super::{ANSWER, KIND, ROW_BREAK, TAGS, TEXT, TITLE, unescaped};
use crate::engine::{Grid, Number, Puzzle, in_order};
use crate::files::formats::{self, Source, grid_of};
use crate::files::limits::SizeLimit;
use crate::files::{Entry, Opened, ReadError, Unparsed, read_tags, records};
use crate::text::words::some_of;

/// What spreadsheets put between fields, by their country and the type of file.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// A longer first line is no header.
const LONGEST_HEADER: usize = 10_000;

/// The names of the columns, in lower case.
struct Header(Vec<String>);

impl Header {
    fn of(line: &str, delimiter: u8) -> Option<Self> {
        let names = reader(line, delimiter).into_records().next()?.ok()?;
        let header = Self(names.iter().map(|name| name.trim().to_lowercase()).collect());
        [KIND, TEXT].iter().all(|name| header.place(name).is_some()).then_some(header)
    }

    fn place(&self, column: &str) -> Option<usize> {
        self.0.iter().position(|name| name == column)
    }

    /// Empty if the row has no such column.
    fn field<'r>(&self, row: &'r StringRecord, column: &str) -> &'r str {
        self.place(column).and_then(|place| row.get(place)).map_or("", unescaped)
    }
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// `None` for a text that does not start with such a header.
pub fn read(text: &str) -> Option<Result<Opened, ReadError>> {
    let first = text.trim_start().lines().next().filter(|line| line.len() < LONGEST_HEADER)?;
    let (header, delimiter) =
        DELIMITERS.iter().find_map(|&it| Some((Header::of(first, it)?, it)))?;
    let rows = reader(text, delimiter).into_records().flatten();
    let rows = rows.filter(|row| row.iter().any(|field| !field.trim().is_empty())).skip(1);
    let mut opened = Opened::default();
    let (mut limit, mut wrong_answers) = (SizeLimit::default(), Vec::new());
    let take = |(entry, has_wrong_answer): (Entry, bool)| {
        limit.add_entry(&entry)?;
        opened.bank.entries.push(Arc::new(entry));
        if has_wrong_answer {
            wrong_answers.push(opened.bank.entries.len().to_string());
        }
        Ok(())
    };
    if let Err(why) = in_order(rows, |row| read_row(&header, &row), take) {
        return Some(Err(ReadError(why)));
    }
    if opened.bank.entries.is_empty() {
        return Some(Err(ReadError("it has a header, but no row with a puzzle".into())));
    }
    if !wrong_answers.is_empty() {
        let numbers = some_of(wrong_answers);
        opened
            .warnings
            .push(format!("An answer that does not solve its puzzle was left out: {numbers}."));
    }
    Some(Ok(opened))
}

/// The row's entry, and whether the row gives an answer that does not solve it.
fn read_row(header: &Header, row: &StringRecord) -> (Entry, bool) {
    let field = |column| header.field(row, column);
    let (mut puzzle, mut notes) = match only_entry(field(TEXT)) {
        Ok(Entry::Puzzle(puzzle, notes)) => (puzzle, notes),
        Ok(unparsed) => return (unparsed, false),
        Err(why) => {
            let line = row.position().map_or(0, csv::Position::line);
            let reason = format!("the {TEXT} of the row at line {line}: {why}");
            return (Entry::Unparsed(Unparsed { reason, raw: field(TEXT).into() }), false);
        }
    };
    notes.title = Some(field(TITLE).to_owned()).filter(|title| !title.is_empty());
    notes.tags = read_tags(field(TAGS));
    let answer = answer(&puzzle, field(ANSWER));
    if let Some(answer) = &answer {
        puzzle = puzzle.with_answer(answer);
    }
    (Entry::Puzzle(puzzle, notes), answer.is_none() && !field(ANSWER).trim().is_empty())
}

fn only_entry(text: &str) -> Result<Entry, ReadError> {
    let opened = match records::read(text)? {
        Some(opened) => opened,
        None => formats::read(text, Source::Any)?,
    };
    match &opened.bank.entries[..] {
        [only] => Ok(Entry::clone(only)),
        all => Err(ReadError(format!("it holds {} puzzles, not one", all.len()))),
    }
}

fn answer(puzzle: &Puzzle, text: &str) -> Option<Grid> {
    let values = text.split(ROW_BREAK.trim()).flat_map(str::split_whitespace).map(str::parse);
    let values: Vec<Number> = values.collect::<Result<_, _>>().ok()?;
    grid_of(puzzle, &values).filter(|grid| puzzle.is_solution(grid))
}
