//! Sudoku: a Latin square whose boxes also hold each digit once.

mod board;
mod forms;
mod genre;
mod ladder;
mod layout;
mod marks;
mod patterns;
mod planes;
mod probe;
mod record;
pub mod rectangle;
mod setter;
mod solver;
#[cfg(test)]
mod tests;

pub use board::Sudoku;
