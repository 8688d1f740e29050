//! Calcudoku's generator, solver and advice.

use super::Benchmark;

pub const ALL: &[Benchmark] = &[];
