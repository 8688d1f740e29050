//! The engine's reasons, rules, notes and errors as whole English sentences.
//!
//! Most are `Display` impls. Steps and rules are printed in books too, where the signs can differ,
//! so they have functions that take the style.

mod changes;
mod errors;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub mod labels;
#[cfg(feature = "gui")]
mod mentions;
mod names;
mod notes;
pub mod rectangles;
mod rules;
mod steps;
#[cfg(feature = "gui")]
pub mod story;
pub mod words;

#[cfg(feature = "gui")]
pub use mentions::{Mention, Mentions};
pub use names::{cell_list, numbers, placed_clues};
pub use rules::rule;
pub use steps::Explainer;
