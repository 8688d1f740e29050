//! Cages as a reader found them, and the board that they make.

use crate::engine::{Cell, Op, Ops};
use crate::files::formats::genre::Imported;
use crate::files::formats::lines::{Line, TextError};
use crate::files::validate;
use crate::genres::cages::{Cage, CageRules, pieces};
use crate::text::cell_list;
use crate::text::words::excerpt;

/// What stands beside a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Shown(Op),
    /// `?`
    Hidden,
    /// Right for one cell. On more it may be hidden, or forgotten.
    Missing,
}

impl Sign {
    /// The sign or the word for one at the start of the text, and the rest.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (word, rest) = text.split_at(text.ceil_char_boundary(letters.max(1)));
        Some((Self::from_word(word)?, rest))
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Some(Self::Shown(match word.to_ascii_lowercase().as_str() {
            "add" | "plus" | "sum" | "addition" => Op::Add,
            "sub" | "subtract" | "minus" | "diff" | "difference" | "subtraction" => Op::Subtract,
            "mul" | "mult" | "multiply" | "times" | "product" | "multiplication" => Op::Multiply,
            "div" | "divide" | "quotient" | "ratio" | "division" => Op::Divide,
            "?" => return Some(Self::Hidden),
            "=" | "!" | "none" | "const" | "given" | "eq" | "equal" | "equals" => {
                return Some(Self::Missing);
            }
            _ => Op::from_char(word.parse().ok()?).filter(|&op| Ops::BASIC.contains(op))?,
        }))
    }
}

/// What the line above a puzzle may say of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub size: Option<usize>,
    pub long_minus_divide: bool,
    pub is_sparse: bool,
}

pub struct Sketch<'a> {
    heading: Heading,
    cages: Vec<(Line<'a>, Cage)>,
    warnings: Vec<String>,
}

impl<'a> Sketch<'a> {
    pub fn new(heading: Heading) -> Self {
        Self { heading, cages: Vec::new(), warnings: Vec::new() }
    }

    pub fn note(&mut self, reading: &str) {
        if !self.warnings.iter().any(|noted| noted == reading) {
            self.warnings.push(reading.into());
        }
    }

    /// `cells` are on the board, and in no other cage.
    pub fn add(&mut self, line: Line<'a>, cells: Vec<Cell>, clue: Option<(u64, Sign)>) {
        let op = match clue {
            Some((_, Sign::Shown(op))) => Some(op),
            Some((_, Sign::Missing)) if cells.len() > 1 => {
                self.note("A target with no sign, on several cells, was read as a hidden sign.");
                None
            }
            _ => None,
        };
        if cells.len() > 2
            && op.is_some_and(|op| !op.is_sum_or_product())
            && !self.heading.long_minus_divide
        {
            self.heading.long_minus_divide = true;
            self.note(
                "Minus and divide on more than two cells were read as the largest number minus, \
                 or divided by, all the rest.",
            );
        }
        self.cages.push((line, Cage::new(cells, op, clue.map(|(target, _)| target.into()))));
    }

    /// Errors that belong to no cage are put at `start`.
    pub fn finish(self, start: Line, size: usize) -> Result<Imported, TextError> {
        if let Some((line, cage)) = self.cages.iter().find(|(_, it)| pieces(&it.cells).len() > 1) {
            let cells = cell_list(&cage.cells);
            return Err(line.fault(format!("{cells} are one cage, but do not join edge to edge")));
        }
        let cages = self.cages.into_iter().map(|(_, cage)| cage).collect();
        validate::calcudoku_size(size).map_err(|why| start.fault(why))?;
        let Heading { long_minus_divide, is_sparse, .. } = self.heading;
        let rules = CageRules { long_minus_divide, is_sparse, ..CageRules::usual(size) };
        let board = validate::cages(rules, cages).map_err(|why| start.fault(why))?;
        Ok(Imported { board: board.into(), title: None, warnings: self.warnings })
    }
}

/// The groups of cells that no wall divides, in the reading order of their first cells.
/// `is_open` is asked about a cell and its neighbour to the right or below.
pub fn rooms(size: usize, is_open: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let mut is_seen = vec![false; size * size];
    let mut is_new = |cell: Cell| !std::mem::replace(&mut is_seen[cell.index(size)], true);
    let mut rooms = Vec::new();
    for first in Cell::all(size) {
        let mut room = Vec::from_iter(is_new(first).then_some(first));
        let mut next = 0;
        while let Some(&from) = room.get(next) {
            let reached = from.neighbours(size).filter(|&to| is_open(from.min(to), from.max(to)));
            room.extend(reached.filter(|&to| is_new(to)));
            next += 1;
        }
        rooms.extend((!room.is_empty()).then_some(room));
    }
    rooms
}

/// The number at the start of the text, and the rest. `None` if there is no digit.
pub fn leading_number(text: &str) -> Option<Result<(u64, &str), String>> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let too_large = |_| format!("{} is over 64 bits", excerpt(digits));
    (!digits.is_empty()).then(|| digits.parse().map(|number| (number, rest)).map_err(too_large))
}

/// A target with commas between its thousands and a sign right after it, as in `1,296x`, and the
/// rest from that sign on.
pub fn grouped_target(text: &str) -> Option<(u64, &str)> {
    // The most that 64 bits take; looking further would be slow on a long list of numbers.
    const LONGEST: usize = 26;
    let is_part = |byte: &u8| byte.is_ascii_digit() || *byte == b',';
    let (number, rest) = text.split_at(text.bytes().take(LONGEST).take_while(is_part).count());
    let (first, groups) = number.split_once(',')?;
    let is_grouped = (1..=3).contains(&first.len()) && groups.split(',').all(|it| it.len() == 3);
    let (sign, after) = Sign::leading(rest).filter(|_| is_grouped)?;
    let is_clue = sign != Sign::Missing && !after.starts_with(|c: char| c.is_ascii_digit());
    Some((number.replace(',', "").parse().ok().filter(|_| is_clue)?, rest))
}

/// The line without the bullet that starts it, if one does. A dash or a star may instead be a sign.
pub fn past_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(['-', '–', '*', '•', '·', '◦', '▪'])?.strip_prefix(char::is_whitespace)
}
