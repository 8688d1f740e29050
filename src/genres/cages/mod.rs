//! Calcudoku and Killer: a Latin square cut into cages, each with a target.

mod board;
mod cage;
mod draw;
mod edit;
mod facts;
mod fillings;
mod fixes;
mod flips;
mod genre;
mod outline;
mod possible;
mod prover;
mod rules;
mod setter;
mod shapes;
mod solver;
#[cfg(test)]
mod tests;

pub use board::CagePuzzle;
pub use cage::{Cage, pieces};
pub use genre::{CALCUDOKU, KILLER};
pub use rules::{CageRules, MAX_SIZE};
pub use setter::ablation;
