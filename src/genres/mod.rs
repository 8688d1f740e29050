//! The genres, in two families: those set by cages, and those set by printing part of the answer.

pub mod cages;

pub mod givens;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use cages::{CALCUDOKU, KILLER};
pub use givens::doppelblock::DOPPELBLOCK;
pub use givens::sudoku::SUDOKU;

use crate::engine::Kind;

pub const ALL: &[Kind] = &[CALCUDOKU, DOPPELBLOCK, SUDOKU, KILLER];

pub fn by_key(key: &str) -> Option<Kind> {
    ALL.iter().copied().find(|kind| kind.key.eq_ignore_ascii_case(key))
}
