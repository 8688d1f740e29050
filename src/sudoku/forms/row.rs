//! What one line of text says: a heading, a whole board, or a row of cells.

use crate::genre::Genre;
use crate::genre::forms::Line;
use crate::givens::typed;
use crate::grid::BoxShape;
use crate::sudoku::Sudoku;
use crate::sudoku::board::{MAX_SOLVED, usual_shape};

/// "Sudoku 6x6", or "Sudoku 6x6, boxes 3x2".
pub fn heading(line: &str) -> Option<(usize, Option<BoxShape>)> {
    let (size, rest) = typed::heading(line, Sudoku::ABOUT.name)?;
    if rest.is_empty() {
        return Some((size, None));
    }
    let (height, width) = typed::dimensions(rest.strip_prefix("boxes")?.trim())?;
    Some((size, Some(BoxShape { height, width })))
}

pub fn is_empty_cell(entry: &str) -> bool {
    typed::is_blank(entry) || matches!(entry, "0" | "00" | "*" | "x" | "X")
}

fn is_cell(c: char) -> bool {
    c.is_ascii_alphanumeric() || ".-_?*".contains(c)
}

/// The first field of the line that has a character for each cell of a board. Collections put
/// names, ratings and solutions around it.
pub fn whole_board(line: &str) -> Option<&str> {
    let is_board = |field: &&str| {
        let size = field.len().isqrt();
        let letters =
            field.chars().filter(|c| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x')).count();
        let is_filled =
            field.contains(|c: char| c.is_alphanumeric()) || !field.contains(['-', '_', '*']);
        let has_letters_right = letters == 0 || size > 9;
        size * size == field.len()
            && size <= MAX_SOLVED
            && usual_shape(size).is_some()
            && is_filled
            && has_letters_right
            && field.chars().all(is_cell)
    };
    let is_link = line.contains("://") && !line.contains('=');
    line.split(|c: char| c.is_whitespace() || ",;:|\"=&".contains(c))
        .find(is_board)
        .filter(|_| !is_link)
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
        let fields = [(raw, '\t'), (text, ','), (text, ';')]
            .into_iter()
            .find_map(|(text, mark)| fields(text, mark));
        let row = match fields {
            Some(cells) => Self { line, cells, box_width: None },
            None => Self::spaced(line, text),
        };
        let is_word = |cell: &&&str| cell.contains(char::is_alphabetic) && !is_empty_cell(cell);
        let (count, words) = (row.cells.len(), row.cells.iter().filter(is_word).count());
        let has_letters = count > 9 && !text.contains(char::is_lowercase)
            || count > 9 && words < count / 2 && !text.contains(' ');
        (count > 1
            && (words <= usize::from(count > 3)
                || has_letters && words < count
                || row.is_lettered()))
        .then_some(row)
    }

    /// Sixteen cells or more, of letters that each stand for a number.
    fn is_lettered(&self) -> bool {
        let is_number = |cell: &&str| {
            !cell.contains(char::is_alphabetic)
                || cell.len() == 1 && cell.to_ascii_uppercase().as_str() <= "P"
        };
        self.cells.len() == 16 && self.cells.iter().all(is_number)
    }

    fn spaced(line: Line<'a>, text: &'a str) -> Self {
        let parts = |c: char| c.is_whitespace() || ",;[]+".contains(c);
        let words = |text: &'a str| {
            text.split(move |c| parts(c) || typed::is_bar(c)).filter(|word| !word.is_empty())
        };
        let (count, single) =
            (words(text).count(), words(text).filter(|word| word.chars().count() == 1).count());
        let are_cells = count > 9 || count > 3 && 2 * single > count;
        let cells_of = |group: &'a str| -> Vec<&'a str> {
            if are_cells {
                words(group).collect()
            } else {
                words(group).flat_map(|word| word.split_inclusive(|_| true)).collect()
            }
        };
        let groups: Vec<_> =
            text.split(typed::is_bar).map(cells_of).filter(|group| !group.is_empty()).collect();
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
    if usual_shape(fields.len()).is_none()
        || fields.len() == 10 && fields[..9].iter().all(|field| !field.is_empty())
    {
        fields.pop_if(|last| last.is_empty());
    }
    let is_field = |field: &&str| {
        field.len() <= 3
            && !field.contains(|c: char| c.is_whitespace() || typed::is_bar(c) || "[]".contains(c))
    };
    (fields.len() > 3 && fields.iter().all(is_field)).then_some(fields)
}
