//! Typed text, CSV and workbooks, as the same rows of cells.

mod entries;
mod fields;
mod labels;
mod row;
pub mod workbook;

pub use entries::*;
pub use fields::*;
pub use labels::drop_labels;
pub use row::Row;
