//! Puzzles written as a list of cages, with cells as A1, r1c1, pairs or numbers.

use std::collections::BTreeMap;

use super::cage_line::CageLine;
use super::typed_cages::{TypedCage, TypedCages};
use crate::engine::{Cell, MAX_CAGED_SIZE, Square};
use crate::files::formats::account::{Piece, Taken};
use crate::files::formats::cell_names::Mention;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reading::Reading;
use crate::files::validate;
use crate::genres::CALCUDOKU;
use crate::setter::typed_clue::Sign;
use crate::text::cell_list;
use crate::text::words;

/// Neighbours share a row or a column, so pairs repeat a number in every cage. Cells never do.
pub fn has_pairs(cages: impl Iterator<Item = CageLine>) -> bool {
    let vote = |mut cage: CageLine| {
        cage.cells.sort_unstable();
        if cage.cells.windows(2).any(|two| two[0] == two[1]) { 1 } else { -1 }
    };
    cages.filter(|cage| cage.cells.len() > 2).map(vote).sum::<i64>() > 0
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: Option<usize>,
    pub is_sparse: bool,
    pub has_pairs: bool,
    /// The dialects that open with a bare size mean the column by a letter; the others, the row.
    pub letter_is_column: bool,
}

/// A cell as it was written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Written {
    One(Mention),
    Pair(u64, u64),
}

impl std::fmt::Display for Written {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::One(Mention::Lettered(letter, number)) => {
                write!(f, "{}{number}", char::from(b'A' + letter as u8 - 1))
            }
            Self::One(Mention::RowColumn(row, col)) => write!(f, "r{row}c{col}"),
            Self::One(Mention::Number(number)) => write!(f, "cell {number}"),
            Self::Pair(row, col) => write!(f, "({row},{col})"),
        }
    }
}

/// The cages of one puzzle.
pub struct List<'a> {
    style: Style,
    cages: Vec<(Line<'a>, Vec<Written>, (u64, Sign))>,
    /// With the number of the line that lists it.
    cells: BTreeMap<Written, usize>,
}

impl<'a> List<'a> {
    pub fn new(style: Style) -> Self {
        Self { style, cages: Vec::new(), cells: BTreeMap::new() }
    }

    fn written(&self, mut mentions: &[Mention]) -> Result<Vec<Written>, String> {
        let mut cells = Vec::new();
        while let [first, rest @ ..] = mentions {
            let cell;
            (cell, mentions) = match (*first, rest) {
                (Mention::Number(row), [Mention::Number(col), rest @ ..])
                    if self.style.has_pairs =>
                {
                    (Written::Pair(row, *col), rest)
                }
                (Mention::Number(odd), _) if self.style.has_pairs => {
                    return Err(format!("the cells are pairs of numbers, but {odd} is left over"));
                }
                (one, rest) => (Written::One(one), rest),
            };
            cells.push(cell);
        }
        Ok(cells)
    }

    pub fn is_whole(&self) -> bool {
        let count = self.cells.len();
        count >= 4 && self.style.size.unwrap_or(count.isqrt()).checked_pow(2) == Some(count)
    }

    pub fn repeats(&self, cage: &CageLine) -> bool {
        self.written(&cage.cells)
            .is_ok_and(|it| it.iter().any(|cell| self.cells.contains_key(cell)))
    }

    pub fn add(&mut self, line: Line<'a>, cage: CageLine) -> Result<(), TextError> {
        let cells = self.written(&cage.cells).map_err(|why| line.fault(why))?;
        for &cell in &cells {
            let why = match self.cells.insert(cell, line.number) {
                Some(other) if other == line.number => format!("{cell} is listed twice"),
                Some(other) => format!("{cell} is also in the cage on line {other}"),
                None if self.cells.len() > MAX_CAGED_SIZE * MAX_CAGED_SIZE => {
                    format!(
                        "a Calcudoku is at most {MAX_CAGED_SIZE} cells wide, and {cell} is one too many"
                    )
                }
                None => continue,
            };
            return Err(line.fault(why));
        }
        self.cages.push((line, cells, (cage.target, cage.sign)));
        Ok(())
    }

    /// The number from which rows, columns or cells are counted. Every board has a first cell.
    fn base(&self) -> u64 {
        let has_zero = |cell: &Written| match *cell {
            Written::One(Mention::Number(n) | Mention::Lettered(_, n)) => n == 0,
            Written::One(Mention::RowColumn(row, col)) | Written::Pair(row, col) => {
                row == 0 || col == 0
            }
        };
        u64::from(!self.cells.keys().any(has_zero))
    }

    /// The row and column, from 0.
    fn place(&self, cell: Written, base: u64, size: usize) -> (u64, u64) {
        match cell {
            Written::One(Mention::Number(n)) => {
                ((n - base) / size as u64, (n - base) % size as u64)
            }
            Written::One(Mention::Lettered(letter, n)) if self.style.letter_is_column => {
                (n - base, letter - 1)
            }
            Written::One(Mention::Lettered(letter, n)) => (letter - 1, n - base),
            Written::One(Mention::RowColumn(row, col)) | Written::Pair(row, col) => {
                (row - base, col - base)
            }
        }
    }

    /// The least size that holds so many cells, or more if two cells call for it. One alone is
    /// likelier to be mistyped.
    fn size(&self, base: u64) -> usize {
        let fits = |size: usize| {
            let places = self.cells.keys().map(|&cell| self.place(cell, base, size));
            let outside = places.filter(|&(row, col)| row.max(col) >= size as u64).count();
            size * size >= self.cells.len() && outside < 2
        };
        self.style
            .size
            .or_else(|| (2..=MAX_CAGED_SIZE).find(|&size| fits(size)))
            .unwrap_or(MAX_CAGED_SIZE)
    }

    /// The list is not empty.
    pub fn finish(self) -> Result<TypedCages<'a>, TextError> {
        let (start, base) = (self.cages[0].0, self.base());
        let size = self.size(base);
        validate::size(CALCUDOKU, size).map_err(|why| start.fault(why))?;
        let mut typed = TypedCages::new(start, size);
        typed.taken.push(Taken::new(Piece::Cages, start, self.cages[self.cages.len() - 1].0));
        let is_equation =
            |line: Line| line.text.split_once('=').is_some_and(|(cells, _)| cells.contains('+'));
        let mut several = self.cages.iter().filter(|(_, cells, _)| cells.len() > 1).peekable();
        if several.peek().is_some() && several.all(|(line, ..)| is_equation(*line)) {
            typed.readings.push(Reading::Equations);
        }
        let mut is_caged = Square::filled(size, false);
        for (line, written, clue) in &self.cages {
            let mut cells = Vec::new();
            for &written in written {
                let (row, col) = self.place(written, base, size);
                if row.max(col) >= size as u64 {
                    return Err(line.fault(format!(
                        "{written} is outside {a} {size}x{size} board",
                        a = words::article(size)
                    )));
                }
                let cell = Cell::new(row as usize, col as usize);
                if std::mem::replace(&mut is_caged[cell], true) {
                    return Err(line.fault(format!("{written} is {cell}, which is listed already")));
                }
                cells.push(cell);
            }
            typed.readings.extend(self.reading(written[0]));
            typed.cages.push(TypedCage { line: *line, cells, clue: Some(*clue) });
        }
        let uncaged = Vec::from_iter(Cell::all(size).filter(|&cell| !is_caged[cell]));
        if !uncaged.is_empty() && !self.style.is_sparse {
            let cells = cell_list(&uncaged);
            return Err(start
                .fault(format!("in the {size}x{size} that starts here, no cage holds {cells}")));
        }
        Ok(typed)
    }

    fn reading(&self, cell: Written) -> Option<Reading> {
        match cell {
            Written::One(Mention::Lettered(..)) if self.style.letter_is_column => {
                Some(Reading::LetterIsColumn)
            }
            Written::One(Mention::Lettered(..)) => Some(Reading::LetterIsRow),
            Written::Pair(..) => Some(Reading::PairsAreRowThenColumn),
            Written::One(_) => None,
        }
    }
}
