//! Doppelblock: two blocks and the digits 1 to n−2 in every line, with sums between the blocks.

pub mod ablation;
mod explain;
pub mod facts;
mod fillings;
mod ladder;
mod line;
pub mod reference;
mod sampler;
mod search;
mod stage;
#[cfg(test)]
pub mod tests;

pub use facts::sharpness;
pub use ladder::Ladder;
pub use line::{TECHNIQUES, window_lengths};
pub use sampler::{block_cycles, paint, sample, traded};
pub use search::{searcher, solve};

use crate::engine::{Board, Grid};
use crate::genres::DOPPELBLOCK;

/// All the sums of an answer and nothing in the grid, with the answer as the draft.
pub fn of_answer(answer: &Grid) -> Board {
    let mut board = DOPPELBLOCK.blank(answer.size()).answered(answer);
    board.reveal(&board.line_positions());
    board
}
