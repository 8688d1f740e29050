//! Recipes: what a bank should hold, as people type it, and the making of it.

mod even;
mod like;
mod line;
mod make;
mod numbers;
pub mod options;
mod order;
mod parse;
mod presets;
mod volume;

pub use even::make_even;
pub use like::replacement;
pub use line::Line;
pub use make::*;
pub use order::rising_order;
pub use parse::{Defaults, parse, total};
pub use presets::{PRESETS, Preset};
pub use volume::*;
