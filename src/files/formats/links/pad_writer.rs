//! Writing links to SudokuPad, which shows any grid with walls and small labels, and checks the
//! answer.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::packing::{LONGEST, PAD_ADDRESS, pack};
use super::pad_drawing::{CELL_SIZE, Marks};
use crate::engine::{Board, Cage, Cell, Digit, Notation, Puzzle, Rule, cage, hash, outside_spots};
use crate::files::formats::keyed;
use crate::files::formats::writer::{Enclosed, TextFormat, is_variant};
use crate::genres::DOPPELBLOCK;
use crate::text;
use crate::text::words::joined;

/// The site takes one key press for a digit, and checks one character for each cell.
const HIGHEST_DIGIT: Digit = 9;
/// The id of our pages starts so. Then come the genre, words for its rules, and a hash.
pub const OUR_ID: &str = "cagewright-";
pub const LONG_MINUS_DIVIDE: &str = "long";
pub const SPARSE: &str = "sparse";
/// Stands for the genre of a variant, and is the field in which its page carries it as text.
pub const VARIANT: &str = "variant";

pub fn write(
    puzzle: &Puzzle,
    enclosed: Enclosed,
    to: TextFormat,
) -> Option<Result<String, String>> {
    (to == TextFormat::Link && puzzle.kind != DOPPELBLOCK).then(|| link(puzzle, enclosed))
}

fn link(puzzle: &Puzzle, enclosed: Enclosed) -> Result<String, String> {
    let alphabet = &puzzle.houses().alphabet;
    if !alphabet.is_counting() && (alphabet.least() < 0 || alphabet.largest() > 9) {
        return Err(
            "SudokuPad has keys for the digits 0 to 9 alone, so it cannot hold this board.".into(),
        );
    }
    let (mut page, mut genre) = (page(puzzle, enclosed), format!("{}-", puzzle.kind.key));
    if is_variant(puzzle) || puzzle.rules().contains(&Rule::CagesInPieces) {
        (page[VARIANT], genre) = (keyed::text(puzzle).into(), format!("{VARIANT}-"));
    } else {
        let rules = &puzzle.rules;
        genre.extend(rules.long_minus_divide.then_some(LONG_MINUS_DIVIDE));
        genre.extend(rules.is_sparse.then_some(SPARSE));
    }
    page["id"] = format!("{OUR_ID}{genre}-{:x}", hash(0, &page.to_string())).into();
    let data = pack(&page.to_string());
    if data.len() > LONGEST {
        return Err("The board and its title are too much for a link.".into());
    }
    let settings = if needs_letters(puzzle) { "?setting-toolletter=1" } else { "" };
    Ok(format!("{PAD_ADDRESS}{}{settings}", utf8_percent_encode(&data, NON_ALPHANUMERIC)))
}

fn needs_letters(puzzle: &Puzzle) -> bool {
    puzzle.houses().alphabet.largest() > HIGHEST_DIGIT.into()
}

fn page(puzzle: &Puzzle, enclosed: Enclosed) -> Value {
    let (houses, size) = (puzzle.houses(), puzzle.size());
    // A given must be what the player would type, or the two raise no conflict.
    let cell = |given: &Option<Digit>| match *given {
        None => json!({}),
        Some(digit @ 10..36) if size < 36 => json!({ "value": char::from(b'A' + digit - 10) }),
        Some(digit) => json!({ "value": houses.alphabet.value(digit) }),
    };
    let bounds =
        json!({ "cells": [[0, 0], [size - 1, size - 1]], "unique": false, "hidden": true });
    let mut cages = vec![bounds];
    cages.extend(facts(puzzle, enclosed).into_iter().map(|fact| json!({ "value": fact })));
    let mut marks = Marks::default();
    let Marks { lines, overlays, underlays } = &mut marks;
    match Some(puzzle).filter(|puzzle| puzzle.kind.has_cages()) {
        Some(killer) if killer.rules.forbids_repeats() => {
            let (split, whole): (Vec<&Cage>, Vec<&Cage>) =
                killer.cages().iter().partition(|cage| cage.is_in_pieces());
            cages.extend(whole.iter().map(|Cage { cells, target, .. }| {
                json!({ "cells": cells[..], "value": joined(*target, ""), "unique": true })
            }));
            // The site labels only a cage's first cell, so each piece gets a label of its own.
            cages.extend(
                split.iter().map(|cage| json!({ "cells": cage.cells[..], "unique": true })),
            );
            for (piece, text) in cage::draw::labels(killer.cages(), Notation::Usual) {
                if split.iter().any(|cage| cage.cells.contains(&piece[0])) {
                    cages.push(label(piece[0], text));
                }
            }
        }
        Some(board) => {
            let clued = board.cages().iter().filter(|cage| cage.target.is_some());
            cages.extend(clued.map(|cage| label(cage.anchor(), cage.printed().to_string())));
            lines.extend(
                walls(board)
                    .iter()
                    .map(|ends| json!({ "wayPoints": ends, "color": "#000000", "thickness": 6 })),
            );
            underlays.extend(board.uncaged().iter().map(|cell| {
                let center = [cell.row() as f64 + 0.5, cell.col() as f64 + 0.5];
                json!({ "center": center, "width": 1, "height": 1, "backgroundColor": "#CFCFCF" })
            }));
        }
        None => {}
    }
    if houses.geometry.layout().has_diagonals {
        let diagonals = [[[0, 0], [size, size]], [[0, size], [size, 0]]];
        lines.extend(
            diagonals.map(|ends| json!({ "wayPoints": ends, "color": "#34BBE6", "thickness": 2 })),
        );
    }
    if !houses.alphabet.is_counting() {
        let below = outside_spots(&puzzle.clues.further, size).into_iter().flatten();
        let top = below.fold(size as f64, |top, spot| top.max(f64::from(spot.y) + 0.5));
        let (at, text) = ([top + 0.4, size as f64 / 2.0], joined(houses.alphabet.numbers(), "   "));
        overlays.push(
            json!({ "center": at, "width": 0.6, "height": 0.6, "fontSize": 22, "text": text }),
        );
    }
    marks.add_further_clues(puzzle);
    json!({
        "id": "",
        "cellSize": CELL_SIZE,
        "cells": Vec::from_iter(puzzle.clues.givens.rows().map(|row| Vec::from_iter(row.iter().map(cell)))),
        "regions": Vec::from_iter(houses.geometry.regions()),
        "cages": cages,
        "lines": marks.lines,
        "overlays": marks.overlays,
        "underlays": marks.underlays,
    })
}

/// A cage with no outline, because the site keeps a cage's label clear of walls and pencil marks.
fn label(cell: Cell, text: String) -> Value {
    json!({ "cells": [cell], "value": text, "unique": false, "outlineC": "#0000" })
}

fn facts(board: &Puzzle, Enclosed { notes, answer }: Enclosed) -> Vec<String> {
    let mut facts = vec![format!("title: {}", notes.title.as_deref().unwrap_or(board.kind.name))];
    facts.extend(notes.author.iter().map(|author| format!("author: {author}")));
    let mut rules = text::rules(board);
    let letters = "Enter 10 as A, 11 as B, and so on: hold Alt, or choose the letter tool.";
    rules.extend(needs_letters(board).then(|| letters.into()));
    facts.push(format!("rules: {}", rules.join(" ")));
    // The site compares one character for each cell, with lower-case letters from 10 up.
    let key = |&digit: &Digit| {
        char::from_digit(board.houses().alphabet.value(digit).try_into().ok()?, 36)
    };
    let keys =
        answer.and_then(|answer| answer.values().iter().map(key).collect::<Option<String>>());
    facts.extend(keys.map(|keys| format!("solution: {keys}")));
    facts
}

/// Each straight run as one wall, which keeps the link short. A corner of the grid is counted like
/// the cell below and right of it.
fn walls(board: &Board) -> Vec<[Cell; 2]> {
    let (size, owners) = (board.rules.size(), board.owners());
    let mut walls = Vec::new();
    for corner in [Cell::new, |along, line| Cell::new(line, along)] {
        for line in 0..=size {
            let is_wall = |along: usize| {
                line % size == 0 || owners[corner(along, line - 1)] != owners[corner(along, line)]
            };
            let steps = Vec::from_iter((0..size).filter(|&along| is_wall(along)));
            let runs = steps.chunk_by(|step, next| step + 1 == *next);
            walls.extend(runs.map(|run| [run[0], run[0] + run.len()].map(|end| corner(end, line))));
        }
    }
    walls
}
