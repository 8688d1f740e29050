//! Doppelblock and Sudoku.

use super::Benchmark;

pub const ALL: &[Benchmark] = &[];
