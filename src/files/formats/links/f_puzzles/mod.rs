//! Links to f-puzzles, and its data inside the links of other sites.

mod constraints;
mod names;
mod reader;
mod writer;

pub use reader::{read_all, read_page};
pub use writer::write;
