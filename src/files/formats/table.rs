//! The one tokenizer for grids and tables: typed, drawn, or saved by a spreadsheet.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::lines::Line;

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
        matches!(c, ',' | ';' | ':' | '+' | '[' | ']' | '{' | '}' | '"' | '\'')
            || c.is_whitespace()
            || is_bar(c)
    };
    text.split(parts).filter(|word| !word.is_empty())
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
        fields.into_iter().map(|field| field.trim().trim_matches('"').trim()).collect()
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
    const MOST_CELLS: usize = 1000;

    pub fn new(line: Line<'a>) -> Self {
        let bare = line.uncommented();
        let delimiter = Delimiter::of(bare).filter(|_| bare.raw.len() <= 8 * Self::MOST_CELLS);
        let fields = delimiter.map(|it| it.fields(bare)).filter(|fields| {
            let is_cell = |field: &&&str| match delimiter {
                _ if field.chars().nth(1).is_none() => {
                    words(field).eq([**field]) || field.is_empty()
                }
                // Between bars, `12` may be the two cells of a box.
                Some(Delimiter::Bar) => fields.len() > 9 && field.parse::<u8>().is_ok(),
                _ => field.len() <= 4 && words(field).eq([**field]),
            };
            // A note beside a row of digits must not make a title of the row.
            let digits = fields.iter().filter(|field| field.parse::<u8>().is_ok()).count();
            let others = fields.len() - fields.iter().filter(is_cell).count();
            let has_note = others == 1 && digits > 1 && fields.contains(&"");
            fields.len() > 3 && (others == 0 || has_note) && !is_rule(bare.text)
        });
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

/// Whether these count from 1, 0 or A, perhaps after `r` or `c`.
fn are_labels<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let place = |label: &str| match label.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => label.trim_start_matches(['r', 'R', 'c', 'C']).parse().ok(),
    };
    let mut places = labels.map(place);
    let Some(Some(first @ 0..=1)) = places.next() else { return false };
    places.zip(first + 1..).all(|(place, expected)| place == Some(expected))
}

/// Takes away the labels of rows and columns, and the header that a Markdown table must have.
pub fn drop_labels(rows: &mut [Row]) {
    for top in 0..rows.len() {
        let (above, below) = rows.split_at_mut(top + 1);
        let [.., header] = above else { continue };
        let (start, labels) = header.filled();
        let has_labels = labels.len() > 3 && are_labels(labels.iter().copied());
        let (column, count) = (start.saturating_sub(1), labels.len());
        let is_ruled = |row: Option<&Row>| row.is_some_and(|it| is_rule(it.line.text));
        let is_markdown = header.line.text.starts_with('|')
            && is_ruled(below.first())
            && !is_ruled(below.get(2))
            && (has_labels || header.is_empty());
        let reach = if has_labels { below.len().min(2 * count + 1) } else { 0 };
        let grid =
            below[..reach].iter_mut().filter(|it| !it.cells.is_empty() && !is_rule(it.line.text));
        let grid = Vec::from_iter(grid.take(count));
        let has_room = |row: &&mut Row| match row.is_positional {
            true => start > 0 && row.cells.len() > column,
            false => row.cells.len() == count + 1 || row.cells.len() < count,
        };
        let has_row_labels = has_labels
            && grid.len() == count
            && grid.iter().all(has_room)
            && are_labels(
                grid.iter().map(|row| row.cells[if row.is_positional { column } else { 0 }]),
            );
        for row in grid.into_iter().filter(|_| has_row_labels) {
            row.cells.remove(if row.is_positional { column } else { 0 });
        }
        let is_lettered =
            has_labels && header.is_positional && count < 10 && labels[0].parse::<u8>().is_err();
        if has_row_labels || is_markdown || is_lettered {
            *header = Row::new(Line::new(header.line.number, ""));
        }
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
