//! Set, prove, grade and print Calcudoku, Doppelblock and Sudoku.

// Much of the engine is there for the window alone.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod bank;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod calcudoku;
mod cli;
mod disk;
mod doppelblock;
mod exchange;
mod genre;
mod givens;
mod grid;
mod lab;
mod latin;
mod print;
mod puzzle;
mod recipe;
mod rectangle;
mod rng;
mod scene;
mod solve;
#[cfg(feature = "gui")]
mod studio;
mod sudoku;
mod words;

pub use cli::main;
