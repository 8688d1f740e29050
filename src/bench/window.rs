//! The studio's work for one frame.

use super::Benchmark;

pub const ALL: &[Benchmark] = &[];
