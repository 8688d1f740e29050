//! Links to the sites at which puzzles are played.

mod f_puzzles;
mod packing;
mod pad_drawing;
mod pad_reader;
mod pad_writer;
mod puzzlink;

pub use f_puzzles::read_page as read_f_puzzles;
pub use packing::packed;
#[cfg(any(test, feature = "internals"))]
pub use packing::{PAD_ADDRESS, pack, unpack};
pub use pad_reader::read_page as read_sudoku_pad;

use super::reader::{Format, Read};
use crate::engine::{BETWEEN_BLOCKS, CAGE, FURTHER, GIVEN};

pub const PUZZ_LINK: Format = Format {
    name: Some("puzzlink"),
    read: Read::Codes(puzzlink::read_all),
    holds: &[BETWEEN_BLOCKS, GIVEN],
    write: puzzlink::write,
};
pub const SUDOKU_PAD: Format = Format {
    name: Some("sudokupad"),
    read: Read::Codes(pad_reader::read_all),
    holds: &[CAGE, GIVEN, FURTHER],
    write: pad_writer::write,
};
pub const F_PUZZLES: Format = Format {
    name: Some("f-puzzles"),
    read: Read::Codes(f_puzzles::read_all),
    holds: &[CAGE, GIVEN, FURTHER],
    write: f_puzzles::write,
};

pub const PUZZ_LINK_FILE: Format = Format::read_only("pzprv3", Read::File(puzzlink::read_file));
