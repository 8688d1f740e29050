//! Recipes: what a bank should hold, as people type it, and the making of it.

mod like;
mod line;
mod make;
mod order;
mod parse;
mod presets;
mod volume;

pub use like::{options_like, replacement};
pub use line::Line;
pub use make::{Batch, make};
pub use order::rising_order;
pub use parse::{Defaults, parse, total};
pub use presets::{PRESETS, Preset};
pub use volume::{Volume, fingerprints};
