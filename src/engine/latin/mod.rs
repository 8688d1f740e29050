//! Latin squares: drawing them uniformly, and the swaps that turn one into another.

mod chain;
mod swaps;

pub use chain::{Chain, sample};
pub use swaps::{Intercalate, cycles_between, intercalates, switched};
