//! What no genre owns.

pub mod genre;
pub mod grid;
pub mod latin;
pub mod rng;
pub mod scene;
pub mod solve;
