//! Recipes: what a bank should hold, as people type it, and the making of it.

mod calendar;
mod class;
mod even;
mod like;
mod line;
mod make;
mod numbers;
pub mod options;
mod order;
mod parse;
mod presets;
mod rising;
mod volume;

pub use calendar::{Calendar, Week};
pub use class::{Class, Group};
pub use like::{line_like, replacement};
pub use line::Line;
pub use make::*;
pub use order::{Order, Recipe, Sorting};
pub use parse::{Defaults, RecipeError, parse, total};
pub use presets::{PRESETS, Preset, USUAL_WEEK};
pub use rising::{rating, rising_in_sections, rising_order};
pub use volume::*;
