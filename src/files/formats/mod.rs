//! The text formats and links of each genre.

mod bank;
mod calcudoku;
mod doppelblock;
mod genre;
mod grid;
mod lines;
pub mod rows;
mod sudoku;
pub mod sudokupad;
#[cfg(test)]
mod testing;
mod variants;

pub use bank::{read, render, write};
pub use genre::TextFormat;
