//! Boards and their clues as data, and the parts of solving that every kernel shares. Nothing here
//! reads a disk or a clock, or makes a sentence.
//!
//! Other layers name its items directly, so they do not depend on how it is divided.

mod bits;
mod board;
mod clue;
mod grid;
pub mod latin;
mod letters;
mod op;
mod parallel;
mod rng;
mod scene;
mod solve;

pub use bits::*;
pub use board::*;
pub use clue::*;
pub use grid::*;
pub use letters::letters;
pub use op::{Notation, Op, Ops, Target};
pub use parallel::*;
pub use rng::*;
pub use scene::*;
pub use solve::*;
