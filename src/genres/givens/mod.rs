//! The genres that print part of their answer. They share one board type, its edits, its advice
//! and its setter; each `Variant` brings a solver.

mod advice;
mod anneal;
mod answer;
mod board;
mod design;
pub mod doppelblock;
mod draw;
mod edit;
mod generate;
mod genre;
pub mod sudoku;
mod tasks;
#[cfg(test)]
pub mod tests;

pub use board::{GivensPuzzle, Value};
