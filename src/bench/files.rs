//! Reading and writing banks.

use super::Benchmark;

pub const ALL: &[Benchmark] = &[];
