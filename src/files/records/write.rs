//! Writes a bank. JSON has a puzzle on each line; RON has a cage on each.

use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;
use serde::de::IgnoredAny;

use super::board::RecordOf;
use super::break_in::BreakInRecord;
use super::entry::{UNREAD, UNREAD_TEXT};
use super::scan::Scanner;
use super::syntax::Syntax;
use super::test_solve::TestSolveRecord;
use crate::engine::{Puzzle, in_order};
use crate::files::bank::{Bank, Entry, Notes, Unparsed, Version};
use crate::files::limits::{MAX_BYTES, MAX_ENTRY_BYTES, SizeLimit};
use crate::files::{Publication, disk};

/// The version of the format that we write, and the newest that we read.
pub const VERSION: u64 = 1;

/// Refuses a bank that is too large to be read again.
pub fn write_bank(bank: &Bank, syntax: Syntax, out: &mut (dyn Write + Send)) -> io::Result<()> {
    let mut bytes = 0;
    let mut put = |text: &str| {
        bytes += text.len();
        if bytes > MAX_BYTES {
            Err(disk::too_large(MAX_BYTES))
        } else if text.len() > MAX_ENTRY_BYTES {
            Err(io::Error::other(format!("{} for one entry", disk::too_large(MAX_ENTRY_BYTES))))
        } else {
            out.write_all(text.as_bytes())
        }
    };
    let mut limit = SizeLimit::default();
    for entry in &bank.entries {
        limit.add_entry(entry).map_err(io::Error::other)?;
    }
    put(&head_text(syntax, bank)?)?;
    let text = |entry: &Arc<Entry>| entry_text(syntax, entry);
    let mut separator = "\n";
    in_order(bank.entries.iter(), text, |text| {
        put(separator)?;
        separator = ",\n";
        put(&text?)
    })?;
    put(match syntax {
        Syntax::Ron => "\n],\n)\n",
        Syntax::Json => "\n]}\n",
    })
}

/// The file up to the bracket that opens the list of puzzles.
fn head_text(syntax: Syntax, Bank { title, recipe, publication, .. }: &Bank) -> io::Result<String> {
    let Publication { book, sections, column, class, pupils, earlier, previous } = publication;
    let earlier = Vec::from_iter(earlier.iter().map(|hash| format!("{hash:016x}")));
    let mut head = Fields::new(syntax);
    head.add("version", Some(VERSION))?;
    head.add("title", Some(title).filter(|title| !title.is_empty()))?;
    head.add("recipe", Some(recipe).filter(|recipe| !recipe.is_empty()))?;
    head.add("book", Some(book.written()).filter(|book| !book.is_empty()))?;
    head.add("sections", Some(sections).filter(|sections| !sections.is_empty()))?;
    head.add("column", Some(column.written()).filter(|column| !column.is_empty()))?;
    head.add("class", Some(class.written()).filter(|class| !class.is_empty()))?;
    head.add("pupils", Some(pupils).filter(|pupils| !pupils.is_empty()))?;
    head.add("earlier", Some(earlier).filter(|earlier| !earlier.is_empty()))?;
    if let Some(entry) = previous {
        head.add_text("previous", &entry_text(syntax, entry)?);
    }
    Ok(match syntax {
        Syntax::Ron => {
            format!("#![enable(implicit_some)]\n(\n{},\npuzzles: [", head.written.join(",\n"))
        }
        Syntax::Json => format!("{{{},\"puzzles\":[", head.written.join(",")),
    })
}

/// The fields of a record, each as text.
struct Fields {
    syntax: Syntax,
    written: Vec<String>,
}

impl Fields {
    fn new(syntax: Syntax) -> Self {
        Self { syntax, written: Vec::new() }
    }

    fn add(&mut self, key: &str, value: Option<impl Serialize>) -> io::Result<()> {
        let Some(value) = value else { return Ok(()) };
        self.add_text(key, &self.syntax.write(&value)?);
        Ok(())
    }

    fn add_text(&mut self, key: &str, value: &str) {
        self.written.push(match self.syntax {
            Syntax::Ron => format!("{key}: {value}"),
            Syntax::Json => format!("\"{key}\":{value}"),
        });
    }

    fn add_board(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        let record = self.syntax.write(&RecordOf(puzzle))?;
        match self.syntax {
            Syntax::Ron => self.written.extend(spaced_fields(&mut Scanner::new(&record))),
            Syntax::Json => self.written.push(record[1..record.len() - 1].to_owned()),
        }
        Ok(())
    }

    fn close(self) -> String {
        match self.syntax {
            Syntax::Ron => format!("(\n  {},\n)", self.written.join(",\n  ")),
            Syntax::Json => format!("{{{}}}", self.written.join(",")),
        }
    }
}

/// The fields of a compact RON record. In a list of records, each gets a line.
fn spaced_fields(scanner: &mut Scanner) -> Vec<String> {
    let text = scanner.text;
    let fields = scanner.fields().expect("a genre's record is a struct");
    let spaced = |key: &str, value: &str| {
        let mut items = Scanner::new(value);
        if !(value.starts_with("[(") && value[2..].starts_with(char::is_alphabetic)) {
            return format!("{key}: {value}");
        }
        let mut list = format!("{key}: [\n");
        while items.eat(b'[') || items.eat(b',') {
            list += &format!("    ({}),\n", spaced_fields(&mut items).join(", "));
        }
        list + "  ]"
    };
    fields.into_iter().map(|field| spaced(field.key, &text[field.value])).collect()
}

fn entry_text(syntax: Syntax, entry: &Entry) -> io::Result<String> {
    match entry {
        Entry::Puzzle(puzzle, notes) => puzzle_text(syntax, puzzle, notes),
        Entry::Unparsed(unparsed) => unparsed_text(syntax, unparsed),
    }
}

pub fn puzzle_text(syntax: Syntax, puzzle: &Puzzle, notes: &Notes) -> io::Result<String> {
    let mut fields = Fields::new(syntax);
    fields.add("kind", Some(puzzle.kind.key))?;
    fields.add_board(puzzle)?;
    fields.add("grade", notes.grade.map(|grade| grade.key()))?;
    fields.add("id", notes.id.as_ref())?;
    fields.add("title", notes.title.as_ref())?;
    fields.add("author", notes.author.as_ref())?;
    fields.add("source", notes.source.as_ref())?;
    fields.add("tags", Some(&notes.tags).filter(|tags| !tags.is_empty()))?;
    fields.add("note", notes.note.as_ref())?;
    fields.add("own_grade", notes.own_grade.map(|grade| grade.key()))?;
    let test_solves = Vec::from_iter(notes.test_solves.iter().map(TestSolveRecord::from));
    fields.add("test_solves", Some(test_solves).filter(|solves| !solves.is_empty()))?;
    fields.add("seed", notes.seed)?;
    fields.add("date", notes.date.map(|date| date.to_string()))?;
    fields.add("group", notes.group.as_ref())?;
    fields.add("break_in", notes.break_in.as_ref().map(BreakInRecord::from))?;
    fields.add("notes", Some(&notes.other).filter(|other| !other.is_empty()))?;
    let versions = notes.versions.iter().map(|version| version_text(syntax, version));
    let versions: Vec<String> = versions.collect::<Result<_, _>>()?;
    if !versions.is_empty() {
        fields.add_text("versions", &format!("[{}]", versions.join(",")));
    }
    Ok(fields.close())
}

/// The name comes first, so that a version in a damaged entry is not taken for the next entry.
fn version_text(syntax: Syntax, Version { name, puzzle }: &Version) -> io::Result<String> {
    let mut fields = Fields::new(syntax);
    fields.add("title", Some(name))?;
    fields.add("kind", Some(puzzle.kind.key))?;
    fields.add_board(puzzle)?;
    Ok(fields.close())
}

/// The entry byte for byte if it can stand in this syntax, and otherwise inside a string.
fn unparsed_text(syntax: Syntax, Unparsed { raw, .. }: &Unparsed) -> io::Result<String> {
    let is_whole = Scanner::new(raw).value().is_ok_and(|span| span == (0..raw.len()));
    let is_record = Scanner::new(raw).enter().is_some() && Syntax::of_record(raw) == syntax;
    if is_whole && is_record && syntax.parse::<IgnoredAny>(raw).is_ok() {
        return Ok(raw.clone());
    }
    let mut fields = Fields::new(syntax);
    fields.add("kind", Some(UNREAD))?;
    fields.add(UNREAD_TEXT, Some(raw))?;
    Ok(fields.close())
}
