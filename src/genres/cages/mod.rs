//! Calcudoku: a Latin square cut into cages, each with a target and a sign.

mod board;
mod cage;
mod draw;
mod edit;
mod facts;
mod fillings;
mod fixes;
mod flips;
mod genre;
mod possible;
mod rules;
mod setter;
mod shapes;
mod solver;
#[cfg(test)]
mod tests;

pub use board::Calcudoku;
pub use cage::{Cage, pieces};
pub use genre::CALCUDOKU;
pub use rules::{CageRules, MAX_SIZE};
pub use setter::ablation;
