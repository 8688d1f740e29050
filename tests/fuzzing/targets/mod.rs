//! What must hold of each reader and task on any input. `tests/fuzz` drives these targets with libFuzzer,
//! and `cargo test` with seeded damage.

mod checks;
#[path = "../../../src/files/formats/tests/packed.rs"]
mod packed;
mod seeds;

use cagewright::internals::*;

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

/// The readers of files, pasted text, recipes and typed rows, and the work on what they read.
pub const TARGETS: &[Target] = &[
    Target {
        name: "ron",
        seeds: || seeds::banks(Syntax::Ron),
        run: |bytes| file_if(bytes, |text| first_bracket(text) == Some("(")),
    },
    Target {
        name: "json",
        seeds: || seeds::banks(Syntax::Json),
        run: |bytes| file_if(bytes, |text| first_bracket(text) == Some("{")),
    },
    Target { name: "encodings", seeds: seeds::encoded, run: checks::file },
    Target { name: "keen", seeds: seeds::keen, run: checks::file },
    Target { name: "cage-list", seeds: seeds::cage_lists, run: checks::file },
    Target { name: "label-map", seeds: seeds::label_maps, run: checks::file },
    Target { name: "cage-json", seeds: seeds::json_cages, run: checks::file },
    Target { name: "sudokupad", seeds: seeds::pad_pages, run: pad_page },
    Target { name: "f-puzzles", seeds: seeds::f_puzzles_pages, run: pad_page },
    Target { name: "clues", seeds: seeds::mixtures, run: checks::file },
    Target { name: "towers-unequal", seeds: seeds::towers_and_unequal, run: checks::file },
    Target { name: "doppelblock", seeds: seeds::doppelblocks, run: checks::file },
    Target { name: "sudoku", seeds: seeds::sudokus, run: checks::file },
    Target { name: "game-ids", seeds: seeds::game_ids, run: checks::file },
    Target { name: "tables", seeds: seeds::tables, run: checks::file },
    Target { name: "blocks", seeds: seeds::blocks, run: checks::file },
    Target { name: "workbook", seeds: seeds::workbooks, run: workbook },
    Target {
        name: "register",
        seeds: seeds::registers,
        run: |bytes| typed(bytes, checks::register),
    },
    Target { name: "csv", seeds: seeds::csv_banks, run: checks::file },
    Target { name: "documents", seeds: seeds::documents, run: checks::file },
    Target { name: "rows", seeds: seeds::rows, run: |bytes| typed(bytes, checks::rows) },
    Target { name: "recipe", seeds: seeds::recipes, run: |bytes| typed(bytes, checks::recipe) },
    Target { name: "boards", seeds: seeds::boards, run: checks::boards },
    Target { name: "tasks", seeds: seeds::tasks, run: checks::tasks },
];

fn file_if(bytes: &[u8], is_meant: impl Fn(&str) -> bool) -> Outcome {
    if is_meant(&String::from_utf8_lossy(bytes)) { checks::file(bytes) } else { Outcome::Astray }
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
        page if page.starts_with('{') => {
            let start = if page.contains("grid") {
                "https://f-puzzles.com/?load="
            } else {
                links::PAD_ADDRESS
            };
            checks::file(format!("{start}{}", links::pack(&page)).as_bytes())
        }
        link if links::packed(&link).next().is_some() => checks::file(bytes),
        _ => Outcome::Astray,
    }
}

/// A damaged zip seldom unpacks, so the rows of a sheet are damaged first and packed after.
fn workbook(bytes: &[u8]) -> Outcome {
    match String::from_utf8_lossy(bytes) {
        rows if rows.starts_with("<row") => checks::file(&packed::xlsx(&[("A", rows.into())])),
        rows if rows.starts_with("<table") => checks::file(&packed::ods(&rows)),
        _ if bytes.starts_with(b"\xd0\xcf") => checks::file(bytes),
        _ => Outcome::Astray,
    }
}
