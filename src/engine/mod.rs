//! What no genre owns. Nothing here reads a disk or a clock, or makes a sentence.

pub mod bits;
pub mod clue;
pub mod genre;
pub mod grid;
pub mod latin;
pub mod parallel;
pub mod rng;
pub mod scene;
pub mod set;
pub mod solve;
