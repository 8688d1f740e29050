//! Reads one entry: a kind, a genre's record and notes, side by side in one set of brackets.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::de::DeserializeOwned;

use super::break_in::BreakInRecord;
use super::scan::{Field, Place, Scanner, SyntaxError};
use super::syntax::{Syntax, blank, tidied, tidied_board};
use super::test_solve::TestSolveRecord;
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

fn unwrapped(raw: &str) -> Option<String> {
    if !raw.contains(UNREAD) {
        return None;
    }
    let record = Record::scan(raw).ok().filter(|record| record.fields.len() == 2)?;
    record.text("kind").ok()?.filter(|kind| kind == UNREAD)?;
    record.text(UNREAD_TEXT).ok()?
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

/// A record whose fields have been found, but not read.
pub struct Record<'a> {
    pub raw: &'a str,
    pub syntax: Syntax,
    pub fields: Vec<Field<'a>>,
}

impl<'a> Record<'a> {
    fn scan(raw: &'a str) -> Result<Self, SyntaxError> {
        let mut scanner = Scanner::new(raw);
        let fields = scanner.fields()?;
        if scanner.peek().is_some() {
            return Err(scanner.error("this comes after the puzzle's closing bracket"));
        }
        Ok(Self { raw, syntax: Syntax::of_record(raw), fields })
    }

    pub fn field(&self, key: &str) -> Result<Option<&Field<'a>>, SyntaxError> {
        let mut fields = self.fields.iter().filter(|field| field.key == key);
        match (fields.next(), fields.next()) {
            (_, Some(again)) => {
                Err(SyntaxError::new(again.whole.start, format!("{key} is given twice")))
            }
            (field, None) => Ok(field),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, SyntaxError> {
        self.parse_with(key, tidied)
    }

    fn parse_with<T: DeserializeOwned>(
        &self,
        key: &str,
        tidy: fn(&str) -> String,
    ) -> Result<Option<T>, SyntaxError> {
        let Some(Field { value, .. }) = self.field(key)? else { return Ok(None) };
        let parsed = self.syntax.parse(&tidy(&self.raw[value.clone()]));
        parsed.map_err(|error| {
            SyntaxError::new(value.start + error.at, format!("{key}: {}", error.what))
        })
    }

    /// A string. A bare number, as in `id: 17`, is taken as written.
    pub fn text(&self, key: &str) -> Result<Option<String>, SyntaxError> {
        match self.field(key)?.map(|field| &self.raw[field.value.clone()]) {
            Some(number) if number.starts_with(|c: char| c.is_ascii_digit()) => {
                Ok(Some(number.to_owned()))
            }
            _ => self.parse(key),
        }
    }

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

    /// What is wrong with the value of a field.
    pub fn fault(&self, key: &str, why: &str) -> SyntaxError {
        let at = self.fields.iter().find(|it| it.key == key).map_or(0, |field| field.value.start);
        SyntaxError::new(at, format!("{key}: {why}"))
    }

    /// Each is an entry of its own, whose title is its name.
    fn versions(&self) -> Result<Vec<Version>, SyntaxError> {
        let Some(Field { value, .. }) = self.field("versions")? else { return Ok(Vec::new()) };
        let (mut scanner, mut versions) = (Scanner::new(&self.raw[..value.end]), Vec::new());
        scanner.at = value.start;
        scanner.eat(b'[').then_some(()).ok_or_else(|| scanner.error("versions must be a list"))?;
        while !scanner.eat(b']') {
            let span = scanner.value()?;
            let placed = |it: SyntaxError| {
                SyntaxError::new(
                    span.start + it.at,
                    format!("version {}: {}", versions.len() + 1, it.what),
                )
            };
            let (puzzle, record) = board_of(&self.raw[span.clone()]).map_err(placed)?;
            if versions.len() == MAX_VERSIONS || record.field("versions").map_err(placed)?.is_some()
            {
                return Err(SyntaxError::new(
                    span.start,
                    format!("a draft has at most {MAX_VERSIONS} versions, with none inside them"),
                ));
            }
            versions.push(Version {
                name: record.text("title").map_err(placed)?.unwrap_or_default(),
                puzzle,
            });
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
