//! Cells as people name them.

use super::lines::leading_number;
use crate::engine::Cell;

/// A cell, or half of one, before the whole puzzle has shown how it is to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mention {
    /// `B3`, as the letter from 1 and the number.
    Lettered(u64, u64),
    /// `r2c3`.
    RowColumn(u64, u64),
    /// A cell's place in reading order, or one of a pair.
    Number(u64),
}

impl Mention {
    pub fn is_named(&self) -> bool {
        !matches!(self, Self::Number(_))
    }
}

/// `B3` or `r2c3` at the start of the text, and the rest. No board is wide enough for a column x.
pub fn named_cell(text: &str) -> Option<(Mention, &str)> {
    let letter = text.bytes().next()?.to_ascii_lowercase();
    let index = (b'a'..b'x').contains(&letter).then(|| u64::from(letter - b'a') + 1)?;
    let (number, rest) = leading_number(&text[1..])?.ok()?;
    match rest.strip_prefix(['c', 'C']).filter(|_| letter == b'r').and_then(leading_number) {
        Some(Ok((column, rest))) => Some((Mention::RowColumn(number, column), rest)),
        _ => Some((Mention::Lettered(index, number), rest)),
    }
}

/// `r2c3`, and nothing else.
pub fn cell_named(word: &str) -> Option<Cell> {
    let (Mention::RowColumn(row, col), "") = named_cell(word)? else { return None };
    let index = |number: u64| u8::try_from(number).ok()?.checked_sub(1);
    Some((index(row)?, index(col)?).into())
}
