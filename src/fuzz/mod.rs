//! What must hold of each reader on any input. `tests/fuzz` drives these targets with libFuzzer,
//! and `cargo test` with seeded damage.

mod checks;
mod seeds;
#[cfg(test)]
mod tests;

use crate::engine::genre::forms::{Claim, Forms, sudokupad};
use crate::files::Syntax;
use crate::genres::cages::Family;
use crate::genres::givens::doppelblock::Doppelblock;
use crate::genres::givens::sudoku::Sudoku;

/// One reader, and the way to try it.
pub struct Target {
    /// As `tests/fuzz` takes it.
    pub name: &'static str,
    /// Sound inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics if the input shows a fault.
    pub run: fn(&[u8]) -> Outcome,
}

/// What became of an input that showed no fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The reader made something of it.
    Read,
    /// The reader gave an error.
    Refused,
    /// It would go to another reader. Dropping it keeps a run on the reader that it is named for.
    Astray,
}

/// The readers of files, pasted text, recipes and typed rows.
pub const TARGETS: &[Target] = &[
    Target {
        name: "ron",
        seeds: || seeds::banks(Syntax::Ron),
        run: |bytes| file_if(bytes, |text| first_bracket(text) == Some("(")),
    },
    Target {
        name: "json",
        seeds: || seeds::banks(Syntax::Json),
        run: |bytes| {
            file_if(bytes, |text| first_bracket(text) == Some("{") && Family::of(text).is_none())
        },
    },
    Target { name: "encodings", seeds: seeds::encoded, run: checks::file },
    Target { name: "keen", seeds: seeds::keen, run: |bytes| calcudoku(bytes, Family::Keen) },
    Target {
        name: "cage-list",
        seeds: seeds::cage_lists,
        run: |bytes| calcudoku(bytes, Family::CageList),
    },
    Target {
        name: "label-map",
        seeds: seeds::label_maps,
        run: |bytes| calcudoku(bytes, Family::LabelMap),
    },
    Target {
        name: "cage-json",
        seeds: seeds::json_cages,
        run: |bytes| calcudoku(bytes, Family::CageJson),
    },
    Target { name: "sudokupad", seeds: seeds::pad_pages, run: pad_page },
    Target {
        name: "doppelblock",
        seeds: seeds::doppelblocks,
        run: |bytes| file_if(bytes, |text| Doppelblock::claim(text) > Claim::No),
    },
    Target {
        name: "sudoku",
        seeds: seeds::sudokus,
        run: |bytes| file_if(bytes, |text| Sudoku::claim(text) > Claim::No),
    },
    Target { name: "rows", seeds: seeds::rows, run: |bytes| typed(bytes, checks::rows) },
    Target { name: "recipe", seeds: seeds::recipes, run: |bytes| typed(bytes, checks::recipe) },
    Target { name: "boards", seeds: seeds::boards, run: checks::boards },
];

fn file_if(bytes: &[u8], is_meant: impl Fn(&str) -> bool) -> Outcome {
    if is_meant(&String::from_utf8_lossy(bytes)) { checks::file(bytes) } else { Outcome::Astray }
}

fn calcudoku(bytes: &[u8], family: Family) -> Outcome {
    file_if(bytes, |text| Family::of(text) == Some(family))
}

fn first_bracket(text: &str) -> Option<&str> {
    text.matches(['(', '{']).next()
}

fn typed(bytes: &[u8], check: fn(&str) -> Outcome) -> Outcome {
    std::str::from_utf8(bytes).map_or(Outcome::Astray, check)
}

/// A damaged link seldom unpacks, so a page is damaged first and packed after.
fn pad_page(bytes: &[u8]) -> Outcome {
    match String::from_utf8_lossy(bytes) {
        page if page.starts_with("{\"id\"") => {
            checks::file(format!("{}{}", sudokupad::ADDRESS, sudokupad::pack(&page)).as_bytes())
        }
        link if sudokupad::payload(&link).is_some() => checks::file(bytes),
        _ => Outcome::Astray,
    }
}
