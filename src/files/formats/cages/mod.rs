//! Cages as text. There is no standard, so each family has one tolerant reader.

mod cage_json;
mod cage_line;
mod cage_list;
mod cage_table;
mod clue;
mod clue_table;
mod family;
mod gauguin;
mod killer_strings;
mod label_map;

pub use cage_json::{is_cage as is_json_cage, read as read_json};
pub use cage_line::{cell_named, named_cell};
pub use clue::{add_cage, clue_in};
pub use gauguin::read as read_gauguin;

use self::family::Family;
use super::reader::{Format, Read};
use crate::engine::CAGE;

pub const KILLER_STRING: Format =
    Format::read_only("killer-string", Read::Codes(killer_strings::read_all));
pub const TABLE: Format = Format::read_only(
    "cage-table",
    Read::Passage { recognises: cage_table::recognises, read: cage_table::read },
);
pub const LIST: Format = Format::read_only(
    "cage-list",
    Read::Passage { recognises: |it| Family::of(it) == Some(Family::List), read: cage_list::read },
);
pub const MAP: Format = Format {
    name: Some("label-map"),
    read: Read::Passage {
        recognises: |it| Family::of(it) == Some(Family::Map),
        read: label_map::read,
    },
    holds: &[CAGE],
    write: label_map::write,
};
