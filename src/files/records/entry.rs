//! Reads one entry: a kind, a genre's record and notes, side by side in one set of brackets.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::break_in::BreakInRecord;
use super::record::Record;
use super::scan::{Field, Place, Scanner, SyntaxError};
use super::test_solve::TestSolveRecord;
use super::tidy::{blank, tidied_board};
use crate::engine::{BreakIn, Grade, Puzzle};
use crate::files::bank::{Entry, Notes, TestSolve, Unparsed, Version, read_date};
use crate::files::limits::MAX_VERSIONS;
use crate::genres;
use crate::text::words::excerpt;

/// The kind of an entry that holds, as a string, one that could not stand in the file as it was.
pub const UNREAD: &str = "unread";
/// The field that holds that string.
pub const UNREAD_TEXT: &str = "text";

/// The fields that are no part of a genre's record. A verdict is never believed.
const OUTER_FIELDS: [&str; 17] = [
    "kind",
    "id",
    "title",
    "author",
    "source",
    "seed",
    "grade",
    "break_in",
    "notes",
    "verdict",
    "versions",
    "date",
    "group",
    "tags",
    "note",
    "own_grade",
    "test_solves",
];

/// An entry that starts at `place` in its file.
pub fn read(raw: &str, place: Place) -> Entry {
    let unwrapped = unwrapped(raw);
    let text = unwrapped.as_deref().unwrap_or(raw);
    understand(text).unwrap_or_else(|error| {
        let reason = match unwrapped {
            Some(_) => format!("{place}: {}", error.what),
            None => error.describe(raw, place),
        };
        Entry::Unparsed(Unparsed { reason, raw: text.to_owned() })
    })
}

/// The text inside an entry of the kind `UNREAD`.
fn unwrapped(raw: &str) -> Option<String> {
    if !raw.contains(UNREAD) {
        return None;
    }
    let record = Record::scan(raw).ok()?;
    let is_wrapper = record.fields.len() == 2 && record.text("kind").ok()?? == UNREAD;
    if is_wrapper { record.text(UNREAD_TEXT).ok()? } else { None }
}

fn understand(raw: &str) -> Result<Entry, SyntaxError> {
    let (puzzle, record) = board_of(raw)?;
    Ok(Entry::Puzzle(puzzle, record.notes()?))
}

fn board_of(raw: &str) -> Result<(Puzzle, Record<'_>), SyntaxError> {
    if raw.is_empty() {
        return Err(SyntaxError::new(
            0,
            "the file ends before its list does, so puzzles may be missing",
        ));
    }
    let record = Record::scan(raw)?;
    let key = record.text("kind")?.ok_or_else(|| SyntaxError::new(0, "it has no kind"))?;
    let kind = genres::by_key(key.trim())
        .filter(|kind| kind.variety.is_none())
        .ok_or_else(|| SyntaxError::new(0, format!("unknown kind {}", excerpt(&key))))?;
    let (syntax, board) = (record.syntax, record.board());
    let puzzle = syntax
        .read_record(kind, &board)
        .or_else(|_| syntax.read_record(kind, &tidied_board(&board)));
    Ok((puzzle?.map_err(|why| SyntaxError::new(0, why))?, record))
}

impl Record<'_> {
    fn notes(&self) -> Result<Notes, SyntaxError> {
        let mut other: BTreeMap<String, String> = self.parse("notes")?.unwrap_or_default();
        let grade = self.text("grade")?;
        let known = grade.as_deref().map(str::trim).and_then(Grade::from_key);
        if let (Some(theirs), None) = (grade, known) {
            other.entry("grade".into()).or_insert(theirs);
        }
        Ok(Notes {
            id: self.text("id")?,
            title: self.text("title")?,
            author: self.text("author")?,
            source: self.text("source")?,
            tags: self.parse("tags")?.unwrap_or_default(),
            note: self.text("note")?,
            own_grade: self.own_grade()?,
            test_solves: self.test_solves()?,
            seed: self.parse_with("seed", tidied_board)?,
            date: self.date()?,
            group: self.text("group")?,
            grade: known,
            break_in: self.parse::<BreakInRecord>("break_in")?.map(BreakIn::from),
            other,
            versions: self.versions()?,
        })
    }

    fn own_grade(&self) -> Result<Option<Grade>, SyntaxError> {
        let Some(key) = self.text("own_grade")? else { return Ok(None) };
        let unknown = || self.fault("own_grade", &format!("{} is no grade", excerpt(&key)));
        Grade::from_key(key.trim()).map(Some).ok_or_else(unknown)
    }

    fn test_solves(&self) -> Result<Vec<TestSolve>, SyntaxError> {
        let records: Vec<TestSolveRecord> = self.parse("test_solves")?.unwrap_or_default();
        let solves: Result<_, String> = records.into_iter().map(TestSolve::try_from).collect();
        solves.map_err(|why| self.fault("test_solves", &why))
    }

    fn date(&self) -> Result<Option<Date>, SyntaxError> {
        let date = self.text("date")?.map(|text| read_date(&text)).transpose();
        date.map_err(|why| self.fault("date", &why))
    }

    fn versions(&self) -> Result<Vec<Version>, SyntaxError> {
        let Some(Field { value, .. }) = self.field("versions")? else { return Ok(Vec::new()) };
        let mut scanner = Scanner { text: &self.raw[..value.end], at: value.start };
        if !scanner.eat(b'[') {
            return Err(scanner.error("versions must be a list"));
        }
        let mut versions = Vec::new();
        while !scanner.eat(b']') {
            let (span, number) = (scanner.value()?, versions.len() + 1);
            let placed = |error: SyntaxError| {
                SyntaxError::new(span.start + error.at, format!("version {number}: {}", error.what))
            };
            // A version is an entry of its own, whose title is its name.
            let (puzzle, record) = board_of(&self.raw[span.clone()]).map_err(placed)?;
            if number > MAX_VERSIONS || record.field("versions").map_err(placed)?.is_some() {
                let why =
                    format!("a draft has at most {MAX_VERSIONS} versions, with none inside them");
                return Err(SyntaxError::new(span.start, why));
            }
            let name = record.text("title").map_err(placed)?.unwrap_or_default();
            versions.push(Version { name, puzzle });
            scanner.eat(b',');
        }
        Ok(versions)
    }

    /// The genre's record, with each byte where it is in the entry.
    fn board(&self) -> String {
        let mut board = self.raw.to_owned();
        let is_outer = |field: &&Field| OUTER_FIELDS.contains(&field.key);
        blank(&mut board, 0..self.raw.find(['(', '{']).unwrap_or_default());
        for field in self.fields.iter().filter(is_outer) {
            blank(&mut board, field.whole.clone());
        }
        if let Some(last) = self.fields.iter().rfind(|field| !is_outer(field)) {
            blank(&mut board, last.value.end..last.whole.end);
        }
        board
    }
}
