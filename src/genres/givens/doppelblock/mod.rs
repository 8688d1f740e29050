//! Doppelblock: two blocks and the digits 1 to n−2 in every line, with sums between the blocks.

mod board;
mod draw;
mod facts;
mod fillings;
mod forms;
mod genre;
mod ladder;
mod line;
pub mod plain;
mod probe;
mod reasons;
mod record;
mod sampler;
mod setter;
mod solver;
#[cfg(test)]
mod tests;
pub mod trials;

pub use board::Doppelblock;
pub use line::{Rung, window_lengths};
pub use sampler::{block_cycles, paint, sample};
