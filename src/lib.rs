//! Set, prove, grade and print Calcudoku, Killer, Sudoku and Doppelblock.
//!
//! Cagewright is first of all a program. As a library it reads, makes, judges and saves banks:
//!
//! ```
//! use cagewright::{Bank, Verdict};
//!
//! let bank = Bank::read("3:_baa_3a,a5m6s1s1")?;
//! for puzzle in bank.puzzles() {
//!     let answer = vec![vec![1, 2, 3], vec![3, 1, 2], vec![2, 3, 1]];
//!     assert_eq!(puzzle?.verdict(), Verdict::Unique(answer));
//! }
//! # Ok::<(), cagewright::Error>(())
//! ```

// Much of the inside serves the window alone. The default build still finds what nothing uses.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[warn(missing_docs)]
mod api;

mod cli;
mod engine;
mod files;
mod genres;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod lab;
mod print;
mod recipe;
mod setter;
mod solver;
#[cfg(feature = "gui")]
mod studio;
mod text;

pub use api::{Bank, Error, Puzzle, Verdict};
pub use cli::main;
pub use engine::Grade;
