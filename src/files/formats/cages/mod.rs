//! Cages as text. There is no standard, so each family has one tolerant reader.

pub mod cage_json;
pub mod cage_line;
pub mod cage_list;
pub mod cage_table;
pub mod clue;
pub mod clue_table;
pub mod gauguin;
mod killer_strings;
pub mod label_map;
pub mod typed_cages;

use super::reader::{Format, Read};

pub const KILLER_STRING: Format =
    Format::read_only("killer-string", Read::Codes(killer_strings::read_all));
