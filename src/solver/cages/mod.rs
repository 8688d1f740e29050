//! Solving a board with cages. The ladder and the search share one kernel.

pub mod facts;
mod fillings;
pub mod flips;
pub mod kernel;
mod ladder;
mod search;

pub use ladder::Ladder;
pub use search::{Prover, cage_filters};
