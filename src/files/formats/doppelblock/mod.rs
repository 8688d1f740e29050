//! Doppelblock as text and as puzz.link addresses.

mod puzzlink;
#[cfg(test)]
mod tests;
mod text;

use super::TextFormat;
use super::genre::{Confidence, Formats, board_of, not_for_keen};
use super::lines::lines;
use crate::engine::Puzzle;
use crate::files::bank::Notes;
use crate::genres::DOPPELBLOCK;

pub const FORMATS: Formats = Formats { kind: DOPPELBLOCK, sniff, read: text::read, write };

fn sniff(text: &str) -> Confidence {
    let is_certain = |line: &str| puzzlink::path(line).is_some() || text::heading(line).is_some();
    if lines(text).any(|line| line.comment().is_none() && is_certain(line.text)) {
        Confidence::Certain
    } else if text::is_likely(text) {
        Confidence::Likely
    } else {
        Confidence::No
    }
}

fn write(puzzle: &Puzzle, format: TextFormat, _: &Notes) -> Result<String, String> {
    match format {
        TextFormat::Text => Ok(text::write(board_of(puzzle))),
        TextFormat::Link => puzzlink::write(board_of(puzzle)),
        TextFormat::Keen => Err(not_for_keen(DOPPELBLOCK)),
    }
}
