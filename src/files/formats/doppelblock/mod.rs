//! A Doppelblock typed as it is printed, in a spreadsheet, or as two lists of sums.

mod edges;
mod parts;
mod read;
mod write;

use super::reader::{Format, Read};
use crate::engine::{BETWEEN_BLOCKS, GIVEN};

pub const FORMAT: Format = Format {
    name: Some("doppelblock-grid"),
    read: Read::Passage { recognises: edges::recognises, read: read::read },
    holds: &[BETWEEN_BLOCKS, GIVEN],
    write: write::write,
};
