//! The engine's reasons, rules, notes and errors as whole sentences.
//!
//! Most are `Worded`, in English. Steps and rules are printed in books too, so their words
//! come from a `Language`.

mod arithmetic;
mod changes;
mod errors;
mod grouping;
pub mod labels;
mod language;
mod names;
mod notes;
pub mod rectangles;
mod rules;
mod sentence;
mod steps;
pub mod story;
pub mod words;

pub use changes::new_clues;
pub use grouping::grouped;
pub(crate) use language::say;
pub use language::{Language, Translation};
pub use names::{cell, cell_list, numbers, placed_clues, variant_name};
pub use rules::{range, rule, rules, rules_in};
pub(crate) use sentence::sentence;
pub use sentence::{Sentence, Subject, Worded};
pub use steps::{Explainer, HintWords, paced};
