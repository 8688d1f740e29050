//! Calcudoku: a Latin square cut into cages, each with a target and a sign.

mod board;
mod cage;
mod forms;
mod record;

pub use board::Calcudoku;
