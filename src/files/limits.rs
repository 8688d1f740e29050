//! The most that a file may hold. Within these limits a bank fits in 2 GB of memory.

use super::Entry;

/// A RON or JSON file.
pub const MAX_BYTES: usize = 500_000_000;
/// A file in a text format.
pub const MAX_TEXT_BYTES: usize = 100_000_000;
/// The lines of a file in a text form.
pub const MAX_LINES: usize = 5_000_000;
/// A workbook, packed or unpacked.
pub const MAX_WORKBOOK_BYTES: usize = 50_000_000;
/// The cells of a workbook, from A1 to the last entry of each sheet.
pub const MAX_WORKBOOK_CELLS: usize = 2_000_000;
/// One puzzle as it stands in a file.
pub const MAX_ENTRY_BYTES: usize = 4_000_000;
/// A font or a picture.
pub const MAX_ATTACHED_BYTES: usize = 128_000_000;
pub const MAX_PUZZLES: usize = 250_000;
/// The cells of all boards together.
pub const MAX_CELLS: usize = 21_000_000;
/// The versions of one draft.
pub const MAX_VERSIONS: usize = 100;
/// The sections of one book.
pub const MAX_SECTIONS: usize = 1000;
/// The puzzles of earlier volumes that a bank remembers.
pub const MAX_EARLIER: usize = 100_000;
/// Brackets within brackets.
pub const MAX_NESTING: usize = 32;

/// Counts the boards of a bank against the limits.
#[derive(Clone, Copy, Debug, Default)]
pub struct SizeLimit {
    puzzles: usize,
    cells: usize,
}

impl SizeLimit {
    /// An entry that was not understood counts as a puzzle with no cells.
    pub fn add_entry(&mut self, entry: &Entry) -> Result<(), String> {
        self.add(entry.puzzle().map_or(0, |puzzle| puzzle.size()))
    }

    /// Counts one more board, `size` cells wide.
    pub fn add(&mut self, size: usize) -> Result<(), String> {
        self.puzzles += 1;
        self.cells += size * size;
        if self.puzzles > MAX_PUZZLES {
            Err(format!("the bank is over the limit of {MAX_PUZZLES} puzzles"))
        } else if self.cells > MAX_CELLS {
            Err(format!("the bank is over the limit of {MAX_CELLS} cells in all"))
        } else {
            Ok(())
        }
    }
}
