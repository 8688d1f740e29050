//! Solving a board that has neither cages nor blocks, such as a Sudoku.

pub mod facts;
mod ladder;
mod marks;
mod planes;
mod probe;
pub mod rectangle;
mod search;
mod singles;
#[cfg(test)]
pub mod tests;

pub use marks::Marks;
pub use search::solve;
