//! The fields of a table: CSV, tabs or Markdown.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::entries::is_bar;
use crate::files::formats::lines::{Line, TextError, lines};

/// What parts the fields of a table, in which a field may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Comma,
    /// As in Markdown, with one at each end of the line.
    Bar,
}

impl Delimiter {
    const BYTES: [u8; 3] = [b'\t', b';', b','];

    pub fn of(line: Line) -> Option<Self> {
        let is_drawn = line.text.starts_with(is_bar) && line.text.ends_with(is_bar);
        let mut others = [Self::Tab, Self::Semicolon, Self::Comma].into_iter();
        let is_used = |&it: &Self| line.raw.as_bytes().contains(&Self::BYTES[it as usize]);
        if is_drawn { Some(Self::Bar) } else { others.find(is_used) }
    }

    /// Without the spaces and quotes around them.
    pub fn fields(self, line: Line<'_>) -> Vec<&str> {
        let mut fields = match self {
            Self::Bar => Vec::from_iter(line.text.trim_matches(is_bar).split(is_bar)),
            _ => self.csv(line.raw),
        };
        if self == Self::Bar && line.text.contains(' ') {
            // Two bars together are one heavy rule.
            fields.retain(|field| !field.is_empty());
        } else if self == Self::Bar {
            fields = Vec::from_iter(line.text.split(is_bar).skip(1));
            fields.pop();
        }
        fields.into_iter().map(unquoted).collect()
    }

    fn csv(self, mut rest: &str) -> Vec<&str> {
        thread_local! {
            // Building a reader costs more than reading a line.
            static READERS: RefCell<[csv_core::Reader; 3]> =
                Delimiter::BYTES.map(|it| ReaderBuilder::new().delimiter(it).build()).into();
        }
        READERS.with_borrow_mut(|readers| {
            let (reader, mut fields) = (&mut readers[self as usize], Vec::new());
            let scratch = &mut vec![0; rest.len() + 1];
            reader.reset();
            while let (ReadFieldResult::Field { record_end: false }, read, _) =
                reader.read_field(rest.as_bytes(), scratch)
            {
                fields.push(&rest[..read - 1]);
                rest = &rest[read..];
            }
            fields.push(rest);
            fields
        })
    }
}

/// Quotation marks inside it stay doubled.
fn unquoted(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').map_or(field, |it| it.strip_suffix('"').unwrap_or(it).trim())
}

/// The words of a line that a spreadsheet has padded with empty fields.
pub fn unpadded(line: Line<'_>) -> String {
    match Delimiter::of(line).map(|it| it.fields(line)) {
        Some(fields) if fields.len() > 2 && fields.contains(&"") => {
            let filled = Vec::from_iter(fields.into_iter().filter(|field| !field.is_empty()));
            filled.join(" ").replace("\"\"", "\"")
        }
        _ => line.text.into(),
    }
}

/// With each quoted cell that has line breaks on one line. Every row keeps its line's number.
pub fn with_whole_rows(text: &str) -> Result<String, TextError> {
    let mut joined = String::new();
    let mut opened: Option<Line> = None;
    for line in lines(text) {
        let has_odd_quotes = line.raw.matches('"').count() % 2 == 1;
        let starts_quoted_cell = line.text.starts_with('"')
            || [",\"", ";\"", "\t\""].iter().any(|it| line.raw.contains(it));
        joined += line.raw;
        match opened {
            Some(first) if has_odd_quotes => {
                joined += &"\n".repeat(line.number - first.number + 1);
                opened = None;
            }
            Some(_) => joined.push(' '),
            None if has_odd_quotes && starts_quoted_cell => {
                joined.push(' ');
                opened = Some(line);
            }
            None => joined.push('\n'),
        }
    }
    match opened {
        Some(line) => Err(line.fault("this quotation mark is never closed")),
        None => Ok(joined),
    }
}

/// With no delimiter, the line is one field.
pub fn fields(line: Line<'_>, delimiter: Option<Delimiter>) -> Vec<&str> {
    delimiter.map_or(vec![line.text.trim_matches('"')], |delimiter| delimiter.fields(line))
}

/// A field of a header, in lower case and without spaces, digits or punctuation.
pub fn column_name(field: &str) -> String {
    field.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}
