//! Setting a board by cutting its answer into cages: cut, label, repair, tighten, steer. Givens and
//! further clues are placed first, and stay as they are while the cages change.

pub mod ablation;
mod checker;
mod cover;
mod cut;
mod design;
mod fill;
mod generate;
mod mixed;
mod repair;
mod steer;
mod strengthen;
pub mod table;
mod tasks;
mod taste;
mod theme;
mod working;

pub use generate::{check_settings, generate};
pub use tasks::run;
