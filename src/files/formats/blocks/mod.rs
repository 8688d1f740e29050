//! Typed text and spreadsheets, read as blocks. `find` cuts a passage into grids, lists of clues
//! and notes, and `fit` makes a puzzle of each run of blocks that belong together.

mod block;
mod family;
mod find;
mod fit;
mod grid;
mod label_rows;
mod parts;
mod placing;
mod sizes;
mod table;
mod table_blocks;
mod typed_rows;

use self::family::Family;
use super::cages::{cage_table, label_map};
use super::found::Found;
use super::lines::TextError;
use super::reader::{Format, Passage, Read};
use super::sudoku;
use crate::engine::{CAGE, GIVEN};

pub const CAGE_TABLE: Format = Format::read_only(
    "cage-table",
    Read::Passage {
        recognises: |it| cage_table::has_header(it.lines),
        read: |passage, found| fit::read(passage, Family::Table, found),
    },
);
pub const CAGE_LIST: Format = Format::read_only(
    "cage-list",
    Read::Passage {
        recognises: |it| Family::of(it) == Family::List,
        read: |passage, found| fit::read(passage, Family::List, found),
    },
);
pub const LABEL_MAP: Format = Format {
    name: Some("label-map"),
    read: Read::Passage {
        recognises: |it| Family::of(it) == Family::Map,
        read: |passage, found| fit::read(passage, Family::Map, found),
    },
    holds: &[CAGE],
    write: label_map::write,
};
pub const GRIDS: Format = Format {
    name: Some("sudoku-grid"),
    read: Read::Passage { recognises: |_| true, read: read_grids },
    holds: &[GIVEN],
    write: sudoku::write_grid,
};

/// Reads a passage that has no lines of clues.
pub fn read_grids(passage: &Passage, found: &mut Found) -> Result<(), TextError> {
    fit::read(passage, Family::Grids, found)
}
