//! The further types of clue, each in its own file.

mod all_marked;
mod arrow;
mod between;
mod chess;
mod difference;
mod distinct;
mod greater;
mod little_killer;
mod palindrome;
mod parity;
mod quad;
mod ratio;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod sum;
mod thermo;
mod whisper;

pub use difference::DIFFERENCE;
pub use distinct::DISTINCT;
pub use ratio::RATIO;

use super::FurtherType;

/// A type that is listed here can be placed, solved, explained, printed, played and saved. They are
/// drawn in this order, so broad marks come before fine ones.
pub const FURTHER_TYPES: &[&FurtherType] = &[
    &distinct::DISTINCT,
    &parity::ODD,
    &parity::EVEN,
    &renban::RENBAN,
    &thermo::THERMO,
    &palindrome::PALINDROME,
    &whisper::WHISPER,
    &region_sum::REGION_SUM,
    &arrow::ARROW,
    &between::BETWEEN,
    &difference::DIFFERENCE,
    &ratio::RATIO,
    &sum::SUM,
    &greater::GREATER,
    &quad::QUAD,
    &skyscraper::SKYSCRAPER,
    &sandwich::SANDWICH,
    &little_killer::LITTLE_KILLER,
    &chess::ANTI_KNIGHT,
    &chess::ANTI_KING,
    &all_marked::ALL_DIFFERENCES,
    &all_marked::ALL_RATIOS,
    &all_marked::ALL_SUMS,
];

impl FurtherType {
    pub fn by_key(key: &str) -> Option<&'static Self> {
        FURTHER_TYPES.iter().copied().find(|known| known.key.eq_ignore_ascii_case(key))
    }
}
