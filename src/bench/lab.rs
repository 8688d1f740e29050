//! The census and rectangle completion.

use super::Benchmark;

pub const ALL: &[Benchmark] = &[];
