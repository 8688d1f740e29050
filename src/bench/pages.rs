//! Printing.

use super::Benchmark;

pub const ALL: &[Benchmark] = &[];
