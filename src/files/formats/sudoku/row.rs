//! What one line of text says: a heading, a whole board, or a row of cells.

use crate::engine::{BoxShape, Geometry};
use crate::files::formats::grid;
use crate::files::formats::lines::Line;
use crate::genres::SUDOKU;

/// "Sudoku 6x6", or "Sudoku 6x6, boxes 3x2".
pub fn heading(line: &str) -> Option<(usize, Option<BoxShape>)> {
    let (size, rest) = grid::heading(line, SUDOKU.name)?;
    if rest.is_empty() {
        return Some((size, None));
    }
    let (height, width) = grid::dimensions(rest.strip_prefix("boxes")?.trim())?;
    Some((size, Some(BoxShape { height, width })))
}

pub fn is_empty_cell(entry: &str) -> bool {
    grid::is_blank(entry) || matches!(entry, "0" | "00" | "*" | "x" | "X")
}

fn is_cell(c: char) -> bool {
    c.is_ascii_alphanumeric() || ".-_?*".contains(c)
}

pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// A letter's place in the alphabet, from 1. An x is an empty cell.
pub fn letter(cell: &str) -> Option<usize> {
    let [letter] = cell.as_bytes() else { return None };
    let is_letter = letter.is_ascii_alphabetic() && !is_empty_cell(cell);
    is_letter.then(|| usize::from(letter.to_ascii_lowercase() - b'a') + 1)
}

fn all_fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;:|\"=&".contains(c))
}

/// The first field of the line that has a character for each cell of a board. Collections put
/// names, ratings and solutions around it. One with letters must come first, or any long code
/// might pass for it.
pub fn whole_board(line: &str) -> Option<&str> {
    let is_board = |field: &&str| {
        let size = field.len().isqrt();
        size * size == field.len()
            && size <= Geometry::LARGEST_SOLVED
            && BoxShape::usual(size).is_some()
            && field.chars().all(is_cell)
            && (field.contains(char::is_alphanumeric) || !field.contains(['-', '_', '*']))
            && (size > 9 && line.starts_with(field)
                || characters(field).all(|cell| letter(cell).is_none()))
    };
    all_fields(line).find(is_board)
}

/// A long run that is mostly digits and dots is a mistyped board, which must not pass for a title.
fn is_near_board(field: &str) -> bool {
    let plain = field.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    field.len() > 30 && 3 * plain > 2 * field.len()
}

/// Sixteen digits may also be a row of some other grid, and a run of dots may be a rule.
pub fn is_unmistakable(board: &str) -> bool {
    let has_given = board.contains(|c: char| c.is_alphanumeric() && c != '0');
    has_given && (board.len() > 16 || board.contains('.'))
}

#[derive(Clone)]
pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<&'a str>,
    /// The cells between upright rules, where those part the row evenly.
    pub box_width: Option<usize>,
}

impl<'a> Row<'a> {
    /// `raw` is the line with the tabs around it, for a spreadsheet leaves empty cells empty.
    /// `None` for a line of words.
    pub fn read(line: Line<'a>, raw: &'a str) -> Option<Self> {
        let text = line.uncommented().text;
        if let Some(board) = all_fields(text).find(|field| is_near_board(field)) {
            return Some(Self { line, cells: characters(board).collect(), box_width: None });
        }
        let marks = [(raw, '\t'), (text, ','), (text, ';')];
        let row = match marks.into_iter().find_map(|(text, mark)| fields(text, mark)) {
            Some(cells) => Self { line, cells, box_width: None },
            None => Self::spaced(line, text),
        };
        let is_date = text.split('-').map(str::len).eq([4, 2, 2]) && text.starts_with("20");
        (row.has_only_cells() && !is_date).then_some(row)
    }

    /// A slip of one letter is an error in a row. More make it a title, unless the row is wide
    /// enough for them to stand for numbers.
    fn has_only_cells(&self) -> bool {
        let count = self.cells.len();
        let last_letter = match count {
            16 => 16,
            10..=Geometry::LARGEST_SOLVED => count - 9,
            _ => 0,
        };
        let is_word = |cell: &&&str| match letter(cell) {
            Some(letter) => letter > last_letter,
            None => cell.contains(char::is_alphabetic) && !is_empty_cell(cell),
        };
        count > 1 && self.cells.iter().filter(is_word).count() <= usize::from(count > 3)
    }

    fn spaced(line: Line<'a>, text: &'a str) -> Self {
        let parts = |c: char| c.is_whitespace() || ",;[]+".contains(c);
        let words = |text: &'a str| {
            text.split(move |c| parts(c) || grid::is_bar(c)).filter(|word| !word.is_empty())
        };
        let (count, single) =
            (words(text).count(), words(text).filter(|word| word.chars().count() == 1).count());
        let are_cells = count > 9 || count > 3 && 2 * single > count;
        let cells_of = |group: &'a str| -> Vec<&'a str> {
            if are_cells {
                words(group).collect()
            } else {
                words(group).flat_map(characters).collect()
            }
        };
        let groups: Vec<_> =
            text.split(grid::is_bar).map(cells_of).filter(|group| !group.is_empty()).collect();
        let width = groups.first().map(Vec::len).filter(|&width| width > 1 && groups.len() > 1);
        Self {
            line,
            box_width: width.filter(|&width| groups.iter().all(|group| group.len() == width)),
            cells: groups.concat(),
        }
    }

    pub fn is_full(&self) -> bool {
        !self.cells.iter().any(|cell| is_empty_cell(cell))
    }
}

/// The cells of a line from a spreadsheet, in which a field may be empty.
fn fields(text: &str, mark: char) -> Option<Vec<&str>> {
    let mut fields: Vec<&str> =
        text.split(mark).map(|field| field.trim().trim_matches('"')).collect();
    // A list of numbers in a program may end in a comma.
    if BoxShape::usual(fields.len()).is_none()
        || fields.len() == 10 && fields[..9].iter().all(|field| !field.is_empty())
    {
        fields.pop_if(|last| last.is_empty());
    }
    let is_field = |field: &&str| {
        field.len() <= 3
            && !field.contains(|c: char| c.is_whitespace() || grid::is_bar(c) || "[]".contains(c))
    };
    (fields.len() > 3 && fields.iter().all(is_field)).then_some(fields)
}
