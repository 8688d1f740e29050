//! The genres.

pub mod cages;
pub mod givens;
pub mod puzzle;
