//! Which reading was taken where a text allowed two. The user is told of each.

use std::fmt;

use crate::engine::{BoxShape, Op};
use crate::text::words::{self, count};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    HiddenSigns,
    LongMinusDivide,
    FurtherSign(Op),
    SumsAsKiller { size: usize },
    SumsAsCalcudoku,
    Punctuation(Op),
    Equations,
    Diagonals,
    Unwrapped { line: usize },
    LetterIsColumn,
    LetterIsRow,
    PairsAreRowThenColumn,
    ZeroIsEmpty,
    ZeroIsBlock,
    TopRows { rows: usize, size: usize },
    PlacedBySolving,
    Hexadecimal,
    Letters,
    Boxes(BoxShape),
    SingleMarksAreGivens,
    PlayersDigitsLeftOut,
    FieldNotRead { characters: usize },
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::HiddenSigns => {
                "A target with no sign, on several cells, was read as a hidden sign."
            }
            Self::LongMinusDivide => {
                "Minus and divide on more than two cells were read as the largest number minus, or \
                 divided by, all the rest."
            }
            Self::FurtherSign(op) => {
                let meaning = match op {
                    Op::Modulo => "the remainder of a division",
                    Op::Power => "a power",
                    _ => "a bitwise or",
                };
                &format!("The sign {} was read as {meaning}.", op.ascii())
            }
            Self::SumsAsKiller { size } => &format!(
                "The sums were read as a Killer, with boxes and no digit twice in a cage. If they \
                 are not, put \"Calcudoku {size}x{size}\" above them."
            ),
            Self::SumsAsCalcudoku => {
                "The sums were read as a Calcudoku, since as a Killer they have no answer."
            }
            Self::Punctuation(op) => {
                let mark = if op == Op::Subtract { "dash" } else { "colon or slash" };
                &format!("The {mark} that every cage has was read as punctuation, not as a sign.")
            }
            Self::Equations => "Each equation was read as a cage.",
            Self::Diagonals => {
                "Diagonals were added, since the file names them and the puzzle has one answer only \
                 with them."
            }
            Self::Unwrapped { line } => {
                &format!("Line {line} was read as the end of the ID or link above it.")
            }
            Self::LetterIsColumn => {
                "B3 was read as column B, row 3. If the letter is the row, transpose the board."
            }
            Self::LetterIsRow => {
                "B3 was read as row B, column 3. If the letter is the column, transpose the board."
            }
            Self::PairsAreRowThenColumn => {
                "Pairs were read as row, column. If they are x, y, transpose the board."
            }
            Self::ZeroIsEmpty => "A 0 in the grid was read as an empty cell.",
            Self::ZeroIsBlock => "A 0 in the grid was read as a block.",
            Self::TopRows { rows, size } => &format!(
                "It has {}, read as the top of {a} {size}x{size} Sudoku whose other rows are empty.",
                count(rows, "full row"),
                a = words::article(size)
            ),
            Self::PlacedBySolving => {
                "Of the empty rows and columns around the grid, those were taken as its own with \
                 which it has one answer."
            }
            Self::Hexadecimal => "The symbols 0 to F were read as 1 to 16.",
            Self::Letters => "The letters were read as numbers, with A as 1.",
            Self::Boxes(BoxShape { height, width }) => {
                &format!("Its boxes were taken to be {height} cells high and {width} wide.")
            }
            Self::SingleMarksAreGivens => {
                "Cells with one pencil mark were read as givens, and the other marks were dropped. \
                 If the marks are clues, the puzzle is not whole without them."
            }
            Self::PlayersDigitsLeftOut => "The digits after + are a player's, and were left out.",
            Self::FieldNotRead { characters } => {
                &format!("A field of {characters} characters beside a puzzle was not read.")
            }
        };
        f.write_str(text)
    }
}
