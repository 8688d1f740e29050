//! What no genre owns. Nothing here reads a disk or a clock, or makes a sentence.
//!
//! Other layers name its items directly, so they do not depend on how it is divided.

mod bits;
mod clue;
mod genre;
mod grid;
pub mod latin;
mod letters;
mod parallel;
mod rng;
mod scene;
pub mod set;
mod solve;

pub use bits::*;
pub use clue::*;
pub use genre::*;
pub use grid::*;

pub use letters::letters;
pub use parallel::*;
pub use rng::*;
pub use scene::*;
pub use solve::*;
