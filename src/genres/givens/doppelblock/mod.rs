//! Doppelblock: two blocks and the digits 1 to n−2 in every line, with sums between the blocks.

pub mod ablation;
mod explain;
mod facts;
mod fillings;
mod ladder;
mod line;
pub mod reference;
mod sampler;
mod solver;
mod stage;
#[cfg(test)]
pub mod tests;
mod variant;

pub use facts::sharpness;
pub use line::{MAX_SIZE, TECHNIQUES, window_lengths};
pub use sampler::{block_cycles, paint, sample};
pub use variant::{DOPPELBLOCK, blank, of_answer};
