//! The cells of a Sudoku as typed, and the board that they make.

use crate::engine::{BoxShape, Cell, Number, letters};
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::is_formula_error;
use crate::files::formats::reading::Reading;
use crate::files::formats::sheet::{is_empty_cell, letter};
use crate::files::formats::sketch::Sketch;
use crate::genres::SUDOKU;
use crate::text::words::excerpt;

/// How a board is written with one character a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbols {
    /// 1 to 9, then A for 10.
    Usual,
    /// 0 to F.
    Hexadecimal,
    /// A for 1.
    Letters,
}

impl Symbols {
    fn of(cells: &[&str], size: usize) -> Self {
        let has_letter_past = |last: usize| cells.iter().any(|cell| letter(cell) > Some(last));
        let zeros =
            || cells.chunks(size).map(|row| row.iter().filter(|&&it| it == "0").count()).max();
        if !has_letter_past(0) {
            Self::Usual
        } else if !cells.iter().any(|cell| cell.parse::<usize>().is_ok_and(|number| number > 0)) {
            Self::Letters
        } else if size == 16 && !has_letter_past(6) && zeros() == Some(1) {
            Self::Hexadecimal
        } else {
            Self::Usual
        }
    }

    /// `Ok(None)` is an empty cell.
    fn number(self, cell: &str, size: usize) -> Result<Option<Number>, String> {
        let shift = usize::from(self == Self::Hexadecimal);
        let number = match letter(cell) {
            Some(letter) if self == Self::Letters => Some(letter),
            Some(letter) if size > 9 => Some(letter + 9 + shift),
            _ if is_empty_cell(cell) && !(cell == "0" && self == Self::Hexadecimal) => {
                return Ok(None);
            }
            _ => cell.parse::<u8>().ok().map(|number| usize::from(number) + shift),
        };
        let wrong = || {
            let symbol = match self {
                _ if is_formula_error(cell) => return format!("{cell} is a formula's error"),
                Self::Letters => format!("a letter from A to {}", letters(size - 1).to_uppercase()),
                _ => format!("a number from 1 to {size}"),
            };
            format!("{} is not {symbol}, or a dot for an empty cell", excerpt(cell))
        };
        number.filter(|it| (1..=size).contains(it)).map(|it| Some(it as Number)).ok_or_else(wrong)
    }
}

/// `cells` are in reading order, and those missing at the end are empty. An error has its row.
pub fn sketch(cells: &[&str], size: usize, heading: &Heading) -> Result<Sketch, (usize, String)> {
    let mut sketch = Sketch::under(heading, SUDOKU, size).map_err(|why| (0, why))?;
    let symbols = Symbols::of(cells, size);
    for (cell, typed) in Cell::all(size).zip(cells) {
        sketch.givens[cell] =
            symbols.number(typed, size).map_err(|why| (cell.row(), format!("{cell}: {why}")))?;
    }
    match symbols {
        Symbols::Usual => {}
        Symbols::Hexadecimal => sketch.note(Reading::Hexadecimal),
        Symbols::Letters => sketch.note(Reading::Letters),
    }
    if let (None, Some(BoxShape { height, width })) = (heading.shape, BoxShape::usual(size))
        && height != width
    {
        sketch.note(Reading::Boxes(BoxShape { height, width }));
    }
    Ok(sketch)
}
