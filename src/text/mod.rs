//! The engine's reasons, rules, notes and errors as whole sentences.
//!
//! Most are `Display` impls, in English. Steps and rules are printed in books too, so their words
//! come from a `Language`.

mod arithmetic;
mod changes;
mod errors;
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub mod labels;
mod language;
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

pub(crate) use language::say;
pub use language::{Language, Translation};
#[cfg(feature = "gui")]
pub use mentions::{Mention, Mentions};
pub use names::{cell, cell_list, numbers, placed_clues};
pub use rules::{range, rule, rules};
pub use steps::Explainer;
