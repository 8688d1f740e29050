//! Typed text, CSV and workbooks, as the same rows of cells.

mod cells;
mod labels;
pub mod workbook;

pub use cells::*;
pub use labels::drop_labels;
