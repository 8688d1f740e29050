//! Lines gathered into boards.

use std::collections::VecDeque;

use super::row::{self, Row, characters, is_empty_cell, letter};
use crate::engine::{BoxShape, Cell, Digit, Geometry, Partial};
use crate::files::formats::genre::{Boards, Imported};
use crate::files::formats::lines::{Line, TextError, Titles, lines};
use crate::files::formats::{grid, sudokupad};
use crate::files::validate;
use crate::genres::SUDOKU;
use crate::genres::givens::sudoku::with_givens;
use crate::text::words::{self, excerpt};

/// What a line is.
#[derive(Clone)]
enum Part<'a> {
    Heading(usize, Option<BoxShape>),
    Link,
    Board(&'a str),
    Row(Row<'a>),
    /// Dashes alone: a rule, or a row of empty cells.
    Dashes(Option<Row<'a>>),
    Blank,
    Words,
}

fn parts(text: &str) -> impl Iterator<Item = (Line<'_>, Part<'_>)> {
    lines(text).zip(text.lines()).map(|(line, raw)| {
        // Sixteen characters alone may be a row of a 16x16.
        let is_no_row = |board: &&str| {
            board.len() > 16 || *board != line.uncommented().text && !line.text.contains('|')
        };
        let part = if line.comment().is_some() {
            Part::Words
        } else if let Some((size, shape)) = row::heading(line.text) {
            Part::Heading(size, shape)
        } else if sudokupad::is_ours(SUDOKU.key, line.text) {
            Part::Link
        } else if grid::is_rule(line.text) {
            Part::Dashes(Row::read(line, raw).filter(|_| !line.text.contains(['+', '='])))
        } else if let Some(board) = row::whole_board(line.text).filter(is_no_row) {
            Part::Board(board)
        } else if let Some(row) = Row::read(line, raw) {
            Part::Row(row)
        } else if line.text.is_empty() {
            Part::Blank
        } else {
            Part::Words
        };
        (line, part)
    })
}

/// Whether most lines are rows of one width, and none is the clue of a cage.
pub fn is_likely(text: &str) -> bool {
    let (mut widths, mut others) = (Vec::new(), 0);
    for (line, part) in parts(text).filter(|(line, _)| line.comment().is_none()).take(400) {
        let is_clue = line.text.contains(|c: char| c.is_ascii_digit())
            && line.text.contains(['+', '/', '=', '÷', '{']);
        match part {
            Part::Board(_) => return true,
            Part::Row(_) if is_clue => return false,
            Part::Row(row) if row.cells.len() > 2 => widths.push(row.cells.len()),
            Part::Words if is_clue => others += 4,
            Part::Words => others += 1,
            _ => {}
        }
    }
    let width = commonest(&widths)
        .filter(|&width| width > Geometry::LARGEST_SOLVED || BoxShape::usual(width).is_some());
    let alike = widths.iter().filter(|&&other| Some(other) == width).count();
    3 * alike > 2 * widths.len() && 2 * alike >= others
}

/// The first of the commonest.
fn commonest(widths: &[usize]) -> Option<usize> {
    widths
        .iter()
        .rev()
        .copied()
        .max_by_key(|width| widths.iter().filter(|&other| other == width).count())
}

pub fn read(text: &str) -> Result<Vec<Imported>, TextError> {
    let (mut boards, mut titles) = (Boards::default(), Titles::default());
    let mut reader = Reader { parts: parts(text), ahead: VecDeque::new() };
    while let Some((line, part)) = reader.peek(0).cloned() {
        let mut imported = match part {
            Part::Heading(size, shape) => {
                reader.ahead.pop_front();
                reader.grid(line, Some(size), shape)?
            }
            // Two numbers above a grid give its size.
            Part::Row(row) if row.cells.len() > 2 => reader.grid(line, None, None)?,
            Part::Dashes(Some(_)) if reader.dashes_start_grid() => reader.grid(line, None, None)?,
            _ => match reader.ahead.pop_front().map(|(_, part)| part) {
                Some(Part::Link) => super::link::read(line.text).map_err(|why| line.fault(why))?,
                Some(Part::Board(board)) => from_line(line, board, None)?,
                _ => {
                    let names_columns = line.text.contains(',') && !line.text.contains(' ');
                    if !names_columns {
                        titles.see(line);
                    }
                    continue;
                }
            },
        };
        imported.title = titles.take().or(imported.title);
        boards.push(line, imported)?;
    }
    boards.finish(SUDOKU)
}

struct Reader<'a, I> {
    parts: I,
    ahead: VecDeque<(Line<'a>, Part<'a>)>,
}

impl<'a, I: Iterator<Item = (Line<'a>, Part<'a>)>> Reader<'a, I> {
    fn peek(&mut self, index: usize) -> Option<&(Line<'a>, Part<'a>)> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.parts.next()?);
        }
        self.ahead.get(index)
    }

    /// Up to `most` of the rows that come next, with only rules between them.
    fn coming(&mut self, most: usize) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for index in 0..2 * most {
            match self.peek(index) {
                Some((_, Part::Row(row))) if rows.len() < most => rows.push(row.clone()),
                Some((_, Part::Dashes(_))) => {}
                Some((_, Part::Blank)) if rows.is_empty() => {}
                _ => break,
            }
        }
        rows
    }

    fn dashes_start_grid(&mut self) -> bool {
        let rows = self.coming(25);
        matches!(self.peek(0), Some((_, Part::Dashes(Some(dashes)))) if is_dashed_row(dashes, &rows))
    }

    /// The board that starts here.
    fn grid(
        &mut self,
        first: Line<'a>,
        size: Option<usize>,
        shape: Option<BoxShape>,
    ) -> Result<Imported, TextError> {
        let coming = self.coming(16);
        if let Some(line) = self.lone_line(&coming, size) {
            return from_line(line.0, line.1, shape);
        }
        let widths: Vec<usize> = coming.iter().take(4).map(|row| row.cells.len()).collect();
        let size = size.or(commonest(&widths)).unwrap_or_default();
        if size > Geometry::LARGEST_SOLVED
            && coming.first().is_some_and(|row| row.cells.iter().all(|cell| cell.len() == 1))
        {
            return Err(first.fault(format!("this line has {size} cells, but a 9x9 Sudoku has 81")));
        }
        let ruled = coming
            .first()
            .and_then(|row| row.box_width)
            .map(|width| BoxShape { height: size / width, width });
        let stated = shape.or(ruled.filter(|shape| shape.height * shape.width == size));
        let shape = validate::box_shape(size, stated).map_err(|why| first.fault(why))?;
        let rows = self.take_rows(size, shape, &coming)?;
        let last = rows.last().map_or(first, |row| row.line);
        let is_rectangle = !rows.is_empty() && rows.iter().all(Row::is_full);
        if rows.len() < size && !is_rectangle {
            return Err(last.fault(format!(
                "the grid ends here with {}, not {size}",
                words::count(rows.len(), "row")
            )));
        }
        build(&rows, shape, stated.is_some())
    }

    /// A whole board on the next line. Sixteen characters are a 4x4, unless they, or the lines
    /// below, need the digits of a 16x16.
    fn lone_line(
        &mut self,
        coming: &[Row<'a>],
        size: Option<usize>,
    ) -> Option<(Line<'a>, &'a str)> {
        let is_small = |row: &Row| {
            row.cells.iter().all(|&cell| is_empty_cell(cell) || ("1"..="4").contains(&cell))
        };
        let are_small = size
            .map_or(coming.iter().filter(|row| row.cells.len() == 16).all(is_small), |size| {
                size == 4
            });
        let found = match *self.peek(0)? {
            (line, Part::Board(board)) if size.is_none_or(|size| size * size == board.len()) => {
                (line, board)
            }
            (line, Part::Row(_)) if are_small => (line, row::whole_board(line.text)?),
            _ => return None,
        };
        self.ahead.pop_front();
        Some(found)
    }

    /// Blank lines may part the bands of a grid, or all its rows.
    fn take_rows(
        &mut self,
        size: usize,
        shape: BoxShape,
        coming: &[Row],
    ) -> Result<Vec<Row<'a>>, TextError> {
        let mut rows: Vec<Row> = Vec::new();
        let mut run = 0;
        while rows.len() < size {
            match self.peek(0) {
                Some((_, Part::Blank)) if run > 1 && !rows.len().is_multiple_of(shape.height) => {
                    break;
                }
                Some((_, Part::Blank)) => run = 0,
                Some((_, Part::Dashes(Some(row)))) if is_dashed_row(row, coming) => {
                    rows.push(row.clone())
                }
                Some((_, Part::Dashes(_))) => {}
                Some((line, Part::Row(row))) if row.cells.len() != size => {
                    return Err(line.fault(format!(
                        "row {} has {} cells, not {size}",
                        rows.len() + 1,
                        row.cells.len()
                    )));
                }
                Some((_, Part::Row(row))) => {
                    rows.push(row.clone());
                    run += 1;
                }
                Some((line, Part::Words))
                    if line.comment().is_some() && !rows.iter().all(Row::is_full) => {}
                _ => break,
            }
            self.ahead.pop_front();
        }
        Ok(rows)
    }
}

/// Whether dashes are a row of empty cells: the rows beside them use dashes so, and are as long.
fn is_dashed_row(dashes: &Row, rows: &[Row]) -> bool {
    rows.iter().any(|row| row.cells.contains(&"-") && row.cells.len() == dashes.cells.len())
}

fn from_line(line: Line, board: &str, stated: Option<BoxShape>) -> Result<Imported, TextError> {
    let size = board.len().isqrt();
    let shape = validate::box_shape(size, stated).map_err(|why| line.fault(why))?;
    let cells: Vec<&str> = characters(board).collect();
    let rows: Vec<Row> = cells
        .chunks(size)
        .map(|cells| Row { line, cells: cells.to_vec(), box_width: None })
        .collect();
    build(&rows, shape, stated.is_some())
}

/// How a board wider than 9 is written with one character a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    /// 1 to 9, then A for 10.
    Usual,
    /// 0 to F.
    Hexadecimal,
    /// A for 1.
    Letters,
}

impl Alphabet {
    fn of(rows: &[Row], size: usize) -> Self {
        let any = |test: &dyn Fn(&str) -> bool| {
            rows.iter().flat_map(|row| &row.cells).any(|cell| test(cell))
        };
        let has_letter_past =
            |last: usize| any(&|cell| letter(cell).is_some_and(|letter| letter > last));
        let zeros_are_few =
            rows.iter().all(|row| row.cells.iter().filter(|&&cell| cell == "0").count() <= 1);
        if size <= 9 || !has_letter_past(0) {
            Self::Usual
        } else if !any(&|cell| cell.parse::<usize>().is_ok_and(|number| number > 0)) {
            Self::Letters
        } else if size == 16 && !has_letter_past(6) && any(&|cell| cell == "0") && zeros_are_few {
            Self::Hexadecimal
        } else {
            Self::Usual
        }
    }

    /// `Ok(None)` is an empty cell.
    fn number(self, cell: &str, size: usize) -> Result<Option<Digit>, String> {
        let shift = usize::from(self == Self::Hexadecimal);
        let number = match letter(cell) {
            Some(letter) if self == Self::Letters => Some(letter),
            Some(letter) if size > 9 => Some(letter + 9 + shift),
            _ if is_empty_cell(cell) && !(cell == "0" && self == Self::Hexadecimal) => {
                return Ok(None);
            }
            _ => cell.parse::<Digit>().ok().map(|number| usize::from(number) + shift),
        };
        match number.filter(|number| (1..=size).contains(number)) {
            Some(number) => Ok(Some(number as Digit)),
            None => Err(format!(
                "{} is not a number from 1 to {size}, or a dot for an empty cell",
                excerpt(cell)
            )),
        }
    }

    fn reading(self) -> Option<String> {
        match self {
            Self::Usual => None,
            Self::Hexadecimal => Some("The symbols 0 to F were read as 1 to 16.".into()),
            Self::Letters => Some("The letters were read as numbers, with A as 1.".into()),
        }
    }
}

/// Rows that are missing at the end are empty.
fn build(rows: &[Row], shape: BoxShape, is_stated: bool) -> Result<Imported, TextError> {
    let BoxShape { height, width } = shape;
    let size = height * width;
    let alphabet = Alphabet::of(rows, size);
    let mut givens = Partial::filled(size, None);
    for (number, row) in rows.iter().enumerate() {
        for (col, typed) in row.cells.iter().enumerate() {
            let cell = Cell::new(number, col);
            givens[cell] = alphabet
                .number(typed, size)
                .map_err(|why| row.line.fault(format!("{cell}: {why}")))?;
        }
    }
    let mut warnings = Vec::from_iter(alphabet.reading());
    if height != width && !is_stated {
        warnings.push(format!("Its boxes were taken to be {height} cells high and {width} wide."));
    }
    if rows.len() < size {
        let count = words::count(rows.len(), "full row");
        warnings.push(format!(
            "It has {count}, read as the top of a {size}x{size} Sudoku whose other rows are empty."
        ));
    }
    Ok(Imported { board: with_givens(shape, givens).into(), title: None, warnings })
}
