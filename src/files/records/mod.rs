//! Banks in RON and JSON. Both have the same fields.

mod board;
mod break_in;
pub mod calcudoku;
mod digits;
mod doppelblock;
mod entry;
mod further;
mod killer;
mod latin;
mod list;
mod publication;
mod record;
mod scan;
mod sudoku;
mod syntax;
mod target;
mod test_solve;
mod tidy;
mod write;

pub use syntax::Syntax;
pub use tidy::tidied_board;
pub use write::{puzzle_text, write_bank};

use std::ops::Range;
use std::sync::Arc;

use self::record::Record;
use self::scan::{Field, Place, Scanner, SyntaxError};
use self::write::VERSION;
use super::bank::Entry;
use super::limits::SizeLimit;
use super::{Opened, ReadError};
use crate::engine::in_order;
use crate::text::words::{self, excerpt};

const BANK_FIELDS: [&str; 11] = [
    "version", "title", "recipe", "book", "sections", "column", "class", "pupils", "earlier",
    "previous", "$schema",
];
const MOST_BANK_FIELDS: usize = 100;

/// Reads a bank, a list of entries or entries in a row. `None` for a text that is none of these.
pub fn read(text: &str) -> Result<Option<Opened>, ReadError> {
    let placed = |error: SyntaxError| ReadError(error.describe(text, Place::START));
    let mut scanner = Scanner::new(text);
    let mut first = scanner;
    let is_list = first.eat(b'[');
    let mut opened = Opened::default();
    let spans = match shape(first) {
        Shape::Bank if !is_list => bank(&mut scanner, &mut opened),
        Shape::Entry => list::entries(&mut scanner),
        _ => return Ok(None),
    };
    let spans = spans.map_err(placed)?;
    if scanner.peek().is_some() {
        return Err(placed(scanner.error("this comes after the bank's closing bracket")));
    }
    opened.bank.entries = read_entries(text, &spans)?;
    Ok(Some(opened))
}

enum Shape {
    Bank,
    Entry,
    Other,
}

/// What the record at hand is, by the names of its fields.
fn shape(mut scanner: Scanner) -> Shape {
    let (mut shape, mut is_foreign) = (Shape::Other, false);
    if scanner.enter().is_none() {
        return shape;
    }
    while let Ok(key) = scanner.key() {
        match key {
            "puzzles" => return Shape::Bank,
            "kind" => return Shape::Entry,
            "cages" | "grid" | "puzzle" | "board" => is_foreign = true,
            "version" => shape = Shape::Bank,
            _ => {}
        }
        if scanner.value().is_err() {
            break;
        }
        scanner.eat(b',');
    }
    if is_foreign { Shape::Other } else { shape }
}

/// Reads the bank's own fields, and finds its entries.
fn bank(scanner: &mut Scanner, opened: &mut Opened) -> Result<Vec<Range<usize>>, SyntaxError> {
    let syntax = Syntax::of_record(scanner.text);
    let mut head = Record { raw: scanner.text, syntax, fields: Vec::new() };
    let closer = scanner.enter().expect("a bank is a record");
    let mut spans = None;
    while !scanner.eat(closer) {
        let start = scanner.at;
        match scanner.key()? {
            "puzzles" if spans.is_some() => {
                return Err(SyntaxError::new(start, "puzzles is given twice"));
            }
            "puzzles" if scanner.peek() != Some(b'[') => {
                return Err(scanner.error("puzzles must be a list in square brackets"));
            }
            "puzzles" => spans = Some(list::entries(scanner)?),
            _ if head.fields.len() == MOST_BANK_FIELDS => {
                return Err(SyntaxError::new(start, "the bank has too many fields"));
            }
            key => {
                head.fields.push(Field { key, value: scanner.value()?, whole: start..scanner.at });
                if key == "version" {
                    check_version(&head, start)?;
                }
            }
        }
        // With the list closed or its damage marked, only a bracket can be missing.
        if spans.is_some() && scanner.peek().is_none() {
            break;
        }
        scanner.separator(closer)?;
    }
    opened.syntax = Some(syntax);
    opened.bank.title = head.text("title")?.unwrap_or_default();
    opened.bank.recipe = head.parse("recipe")?.unwrap_or_default();
    opened.bank.publication = publication::read(&head)?;
    let unknown = head.fields.iter().filter(|field| !BANK_FIELDS.contains(&field.key));
    let unknown = words::and(unknown.map(|field| excerpt(field.key)));
    if !unknown.is_empty() {
        opened.warnings.push(format!("Not read, and not kept when the bank is saved: {unknown}."));
    }
    spans.ok_or_else(|| SyntaxError::new(0, "the bank has no list of puzzles"))
}

fn check_version(head: &Record, at: usize) -> Result<(), SyntaxError> {
    let version = head.text("version")?.unwrap_or_default();
    let why = match version.trim().parse::<f64>() {
        Ok(number) if number == VERSION as f64 => return Ok(()),
        Ok(number) if number > VERSION as f64 => format!(
            "this bank is in format version {number}, from a newer Cagewright; \
             this one reads up to version {VERSION}"
        ),
        _ => format!("there is no format version {}", excerpt(&version)),
    };
    Err(SyntaxError::new(at, why))
}

fn read_entries(text: &str, spans: &[Range<usize>]) -> Result<Vec<Arc<Entry>>, ReadError> {
    let (mut place, mut passed) = (Place::START, 0);
    let placed = spans.iter().map(|span| {
        place = place.after(&text[passed..span.start]);
        passed = span.start;
        (&text[span.clone()], place)
    });
    let (mut limit, mut entries) = (SizeLimit::default(), Vec::with_capacity(spans.len()));
    let take = |entry: Arc<Entry>| {
        limit.add_entry(&entry)?;
        entries.push(entry);
        Ok(())
    };
    in_order(placed, |(raw, place)| Arc::new(entry::read(raw, place)), take).map_err(ReadError)?;
    Ok(entries)
}

/// A text that starts as JSON does, made ready for a strict parser.
pub fn tidied_json(text: &str) -> Option<String> {
    let mut first = Scanner::new(text);
    let is_json = first.eat(b'[') || first.eat(b'{') && first.peek() == Some(b'"');
    is_json.then(|| tidy::tidied(text))
}
