//! The one tokenizer for grids and tables: typed, drawn, or saved by a spreadsheet.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::files::formats::lines::{Line, TextError, lines};
use crate::setter::typed_clue::Sign;

/// What people type in an empty cell.
pub fn is_blank(typed: &str) -> bool {
    typed.chars().all(|c| ".-_?·•–—".contains(c))
}

/// A character that only draws an upright rule.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '│' | '┃' | '║')
}

/// Whether the line only draws a level rule: `---+---`.
pub fn is_rule(text: &str) -> bool {
    let draws = |c: char| "-=+|*.:' \t".contains(c) || ('─'..='╿').contains(&c);
    text.chars().all(draws) && (text.contains("--") || text.contains(['=', '+', '─', '━', '═']))
}

/// The entries of a typed line. No entry is empty.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = |c: char| {
        matches!(c, ',' | ';' | ':' | '[' | ']' | '{' | '}' | '"' | '\'')
            || c.is_whitespace()
            || is_bar(c)
    };
    // A plus draws a corner, unless it ends a clue.
    let pieces = text.split(parts).flat_map(|word| {
        let is_clue = word.ends_with('+') && is_signed_clue(word);
        word.split(move |c| c == '+' && !is_clue)
    });
    pieces.filter(|word| !word.is_empty())
}

/// Whether the entry is a target with a sign after it, such as `12x`.
pub fn is_signed_clue(entry: &str) -> bool {
    let sign = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    sign.len() < entry.len() && Sign::from_word(sign).is_some_and(|it| it != Sign::Missing)
}

/// Whether a field of a table is too long or too wordy for a cell of any grid.
pub fn is_note(field: &str) -> bool {
    let is_number = field.bytes().all(|byte| byte.is_ascii_digit());
    let is_clue = || is_number && field.len() < 4 || is_signed_clue(field);
    field.chars().nth(2).is_some() && !is_clue()
}

/// Cells that were typed with nothing between them. A word processor makes `…` of three dots.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    let cells = |typed| match typed {
        "…" => std::iter::repeat_n(".", 3),
        _ => std::iter::repeat_n(typed, 1),
    };
    text.split_inclusive(|_| true).flat_map(cells)
}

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

/// Whether it is empty, one entry or some words, and not several cells that were typed together.
fn is_one_field(field: &str) -> bool {
    let has_word = || {
        field
            .chars()
            .zip(field.chars().skip(1))
            .any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
    };
    let is_packed = field.len() > 4 && field.bytes().all(|it| it == b'.' || it.is_ascii_digit());
    match words(field).count() {
        0 => field.is_empty(),
        1 => words(field).eq([field]) && !is_packed || field.contains(char::is_alphabetic),
        2 => field.contains(char::is_alphabetic),
        _ => has_word(),
    }
}

/// A line as cells. Those of a comment or a blank line are none.
#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<&'a str>,
    /// The cells are fields of a table, so an empty one keeps its place.
    pub is_positional: bool,
}

impl<'a> Row<'a> {
    /// More than the widest board has, with room for labels and margins.
    pub const MOST_CELLS: usize = 1000;

    pub fn new(line: Line<'a>) -> Self {
        let bare = line.uncommented();
        let delimiter = Delimiter::of(bare).filter(|_| bare.raw.len() <= 8 * Self::MOST_CELLS);
        let are_cells = |fields: &Vec<&str>| {
            // Between bars, `12` may be the two cells of a box, though no board has so many such boxes.
            let may_be_box = delimiter == Some(Delimiter::Bar) && fields.len() < 6;
            fields.len() > 3
                && !is_rule(bare.text)
                && fields
                    .iter()
                    .all(|it| is_one_field(it) && !(may_be_box && it.chars().count() > 1))
        };
        let fields = delimiter.map(|it| it.fields(bare)).filter(are_cells);
        let is_positional = fields.is_some();
        // Programs write a column of numbers that has gaps with decimal points.
        let whole = |field: &'a str| {
            field.strip_suffix(".0").filter(|it| it.parse::<u8>().is_ok()).unwrap_or(field)
        };
        let fields = fields.map(|fields| Vec::from_iter(fields.into_iter().map(whole)));
        let cells = fields.unwrap_or_else(|| words(bare.text).take(Self::MOST_CELLS).collect());
        Self { line, cells, is_positional }
    }

    /// A row of a table with nothing in it.
    pub fn is_empty(&self) -> bool {
        self.is_positional && self.cells.iter().all(|cell| cell.is_empty())
    }

    /// The column of the first entry, and the entries from there to the last.
    pub fn filled(&self) -> (usize, &[&'a str]) {
        let first = self.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let end = self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        (first, &self.cells[first..end])
    }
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
