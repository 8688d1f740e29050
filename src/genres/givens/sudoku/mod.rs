//! Sudoku: a Latin square whose boxes also hold each digit once.

mod facts;
mod ladder;
pub mod layouts;
mod marks;
mod patterns;
mod planes;
mod probe;
pub mod rectangle;
mod setter;
mod solver;
#[cfg(test)]
pub mod tests;
mod variant;

pub use variant::{MAX_SIZE, SUDOKU, blank};
