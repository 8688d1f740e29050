//! The engine's reasons, rules, notes and errors as whole English sentences.
//!
//! Most are `Display` impls. Steps and rules are printed in books too, where the signs can differ,
//! so they have functions that take the style.

mod changes;
mod errors;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub mod labels;
mod names;
mod notes;
pub mod rectangles;
mod rules;
mod steps;
pub mod words;

pub use names::{cell_list, placed_clues};
pub use rules::rule;
pub use steps::Explainer;
