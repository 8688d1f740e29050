//! Keen, Solo, Towers and Unequal, from Simon Tatham's Portable Puzzle Collection: game IDs, links and save files.

mod id;
mod keen;
mod save;
mod solo;
mod towers;
mod unequal;
mod walls;

pub use keen::are_clues as are_keen_clues;

use super::reader::{Format, Read};
use crate::engine::CAGE;

pub const KEEN: Format = Format {
    name: Some("keen"),
    read: Read::Codes(keen::read_all),
    holds: &[CAGE],
    write: keen::write,
};
pub const SOLO: Format = Format::read_only("solo", Read::Codes(solo::read_all));
pub const TOWERS: Format = Format::read_only("towers", Read::Codes(towers::read_all));
pub const UNEQUAL: Format = Format::read_only("unequal", Read::Codes(unequal::read_all));
pub const SAVE: Format = Format::read_only("tatham-save", Read::File(save::read));
