//! Rows as people type them: one to a line, with or without spaces, commas and box rules.

use super::sheet::{self, characters};
use crate::engine::{BoxShape, Cell, Digit};
use crate::solver::sudoku::rectangle::{MAX_BOX, Rectangle};
use crate::text::words;

/// The rows in a text that may still be growing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    /// The whole rows.
    pub rectangle: Rectangle,
    /// The start of one more.
    pub unfinished: Vec<Digit>,
}

/// A keyword of the text format. A full grid under a comment that starts with it stands for itself,
/// and is no other puzzle's answer.
pub const COMPLETION_MARK: &str = "Completed.";

/// Its text names the row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct RowError {
    pub text: String,
    pub cell: Option<Cell>,
}

impl RowError {
    fn new(text: String) -> Self {
        Self { text, cell: None }
    }
}

impl Typed {
    pub fn read(text: &str, shape: BoxShape) -> Result<Self, RowError> {
        let (mut whole, size) = (Vec::new(), shape.height * shape.width);
        let mut unfinished = Vec::new();
        let mut has_gap = false;
        let lines: Vec<Vec<&str>> = lines(text).map(|line| words(line, size <= 9)).collect();
        // Rows may run on in one line, unless a number too many is the likelier reading.
        let runs_on = |line: &[&str]| lines.len() == 1 || line.len().is_multiple_of(size);
        let rows = lines
            .iter()
            .flat_map(|line| line.chunks(if runs_on(line) { size } else { line.len() }));
        for words in rows {
            let row = whole.len();
            if words.iter().all(|word| is_empty(word)) {
                has_gap = true;
                continue;
            }
            if !unfinished.is_empty() {
                return Err(wrong_length(row, unfinished.len(), size));
            }
            if has_gap {
                let text = format!("Row {} is empty, but a row below it is not.", row + 1);
                return Err(RowError::new(text));
            }
            if row == size {
                return Err(RowError::new(format!("There are more than {size} rows.")));
            }
            if words.len() > size {
                return Err(wrong_length(row, words.len(), size));
            }
            let read = |(col, word): (usize, &&str)| number(word, Cell::new(row, col), size);
            unfinished = words.iter().enumerate().map(read).collect::<Result<_, _>>()?;
            if unfinished.len() == size {
                whole.push(std::mem::take(&mut unfinished));
            }
        }
        Ok(Self { rectangle: Rectangle::new(shape, whole), unfinished })
    }
}

/// The rectangle in a text whose first line is a whole row, which gives the size. `None` when
/// the text starts in any other way.
pub fn rows_in(text: &str) -> Option<Result<Rectangle, RowError>> {
    let first = lines(text).next()?;
    let size = [true, false].into_iter().find_map(|packed| {
        let numbers: Result<Vec<usize>, _> =
            words(first, packed).into_iter().map(str::parse).collect();
        let numbers = numbers.ok()?;
        numbers.iter().max().copied().filter(|&most| most == numbers.len() && !numbers.contains(&0))
    })?;
    Some(Typed::read(text, box_for(size)?).and_then(|Typed { rectangle, unfinished }| {
        match unfinished.len() {
            0 => Ok(rectangle),
            count => Err(wrong_length(rectangle.rows().len(), count, size)),
        }
    }))
}

/// The boxes of a Sudoku of this size, when nothing else is said.
pub fn box_for(size: usize) -> Option<BoxShape> {
    match (size, size.isqrt()) {
        (6, _) => Some(BoxShape { height: 2, width: 3 }),
        (_, k @ 2..=MAX_BOX) if k * k == size => Some(BoxShape { height: k, width: k }),
        _ => None,
    }
}

/// Rows in aligned columns, with a gap between boxes and between bands. They read back.
pub fn write_rows(rows: &[Vec<Digit>], shape: BoxShape) -> String {
    let width = (shape.height * shape.width).to_string().len();
    let in_box = |part: &[Digit]| {
        part.iter().map(|digit| format!("{digit:width$}")).collect::<Vec<_>>().join(" ")
    };
    let line = |row: &Vec<Digit>| {
        row.chunks(shape.width).map(in_box).collect::<Vec<_>>().join("  ") + "\n"
    };
    let bands = rows.chunks(shape.height).map(|band| band.iter().map(line).collect::<String>());
    bands.collect::<Vec<_>>().join("\n")
}

/// The lines that hold something: no comments and no box rules.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.trim_start().starts_with('#') && !words(line, false).is_empty())
}

fn is_empty(word: &str) -> bool {
    word.chars().all(|c| matches!(c, '.' | '0' | '_'))
}

/// `packed`: every character is a number of its own.
fn words(line: &str, packed: bool) -> Vec<&str> {
    let draws = |c: char| "-=".contains(c) || ('─'..='╿').contains(&c);
    let words = sheet::words(line).flat_map(|word| word.split(draws)).filter(|it| !it.is_empty());
    if packed { words.flat_map(characters).collect() } else { words.collect() }
}

fn number(word: &str, cell: Cell, size: usize) -> Result<Digit, RowError> {
    let text = match word.parse::<Digit>() {
        Ok(digit) if (1..=size).contains(&usize::from(digit)) => return Ok(digit),
        _ if is_empty(word) => {
            format!("{cell} is empty, but the rows must be filled from end to end.")
        }
        _ => format!("{cell} holds {word:?}, which is not a number from 1 to {size}."),
    };
    Err(RowError { text, cell: Some(cell) })
}

fn wrong_length(row: usize, count: usize, size: usize) -> RowError {
    let numbers = words::count(count, "number");
    RowError::new(format!("Row {} has {numbers}, but needs {size}.", row + 1))
}
