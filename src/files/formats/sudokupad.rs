//! Links to SudokuPad, which shows any grid with walls and small labels, and checks the answer.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::engine::{Budget, Cell, Digit, Kind, Partial, Puzzle, Verdict, hash};
use crate::files::bank::Notes;
use crate::text::rule;

pub const ADDRESS: &str = "https://sudokupad.app/scl";
/// Packed data can unpack to the square of its length. No link of ours is this long.
const LONGEST: usize = 16_000;
/// The site takes one key press for a digit, and checks one character for each cell.
const HIGHEST_DIGIT: Digit = 9;

/// A straight wall between two corners of the grid, each counted like the cell below and right of it.
pub type Wall = [Cell; 2];

/// What a genre draws over the grid, its boxes and its givens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    pub walls: Vec<Wall>,
    /// Small text in the top left corner of a cell.
    pub labels: Vec<(Cell, String)>,
    pub shaded: Vec<Cell>,
    /// A word for a rule that only the text of the rules shows, so that it can be read back.
    pub variant: String,
}

/// A link to play the board. The site can check the answer of a unique board up to 9x9.
pub fn link(board: &Puzzle, drawing: &Drawing, notes: &Notes) -> Result<String, String> {
    address(page(board, drawing, notes), board.kind().key, &drawing.variant)
}

/// `key` and `variant` go into the page's id, by which `is_ours` knows it.
pub fn address(mut page: Value, key: &str, variant: &str) -> Result<String, String> {
    let hash = hash(0, &page.to_string());
    page["id"] = format!("{}{variant}-{hash:x}", id_start(key)).into();
    let payload = pack(&page.to_string());
    if payload.len() > LONGEST {
        return Err("The board and its title are too much for a link.".into());
    }
    Ok(format!("{ADDRESS}{}", utf8_percent_encode(&payload, NON_ALPHANUMERIC)))
}

pub fn page(board: &Puzzle, drawing: &Drawing, notes: &Notes) -> Value {
    let (houses, givens) = (board.houses(), board.givens());
    let cell = |given: &Option<Digit>| given.map_or_else(|| json!({}), |it| json!({ "value": it }));

    let wall = |wall| json!({ "wayPoints": wall, "color": "#000000", "thickness": 4 });
    let label = |(cell, text): &(Cell, String)| {
        // Text is centred, so a longer one moves right to keep clear of the wall.
        let right = 7 + 6 * text.chars().count().min(7);
        let at = [cell.row() * 100 + 20, cell.col() * 100 + right].map(|at| at as f64 / 100.0);
        json!({ "center": at, "width": 0, "height": 0, "fontSize": 14, "text": text })
    };
    let last = houses.size() - 1;
    let bounds = json!({ "cells": [[0, 0], [last, last]], "unique": false, "hidden": true });
    let facts = facts(board, notes).into_iter().map(|fact| json!({ "value": fact }));
    let mut page = json!({ "id": "",
        "cellSize": 64,
        "cells": Vec::from_iter(givens.rows().map(|row| Vec::from_iter(row.iter().map(cell)))),
        "regions": Vec::from_iter(houses.geometry.regions()),
        "cages": Vec::from_iter([bounds].into_iter().chain(facts)),
        "lines": Vec::from_iter(drawing.walls.iter().map(wall)),
        "overlays": Vec::from_iter(drawing.labels.iter().map(label)), });
    let shade = |cell: &Cell| json!({ "center": [cell.row() as f64 + 0.5, cell.col() as f64 + 0.5], "width": 1, "height": 1, "backgroundColor": "#CFCFCF" });
    if !drawing.shaded.is_empty() {
        page["underlays"] = drawing.shaded.iter().map(shade).collect();
    }
    page
}

fn facts(board: &Puzzle, notes: &Notes) -> Vec<String> {
    let mut facts = vec![format!("title: {}", notes.title.as_deref().unwrap_or(board.kind().name))];
    facts.extend(notes.author.iter().map(|author| format!("author: {author}")));
    let fits_keys = board.houses().alphabet.highest_digit() <= HIGHEST_DIGIT;
    let mut rules = Vec::from_iter(board.rules().into_iter().map(|it| rule(it, false)));
    rules.extend((!fits_keys).then(|| "Enter 10 as A, 11 as B, and so on.".into()));
    facts.push(format!("rules: {}", rules.join(" ")));
    if fits_keys && let Verdict::Unique(answer) = board.verdict(&mut Budget::new(Budget::BRIEF)) {
        let digits: String = answer
            .values()
            .iter()
            .map(|&it| board.houses().alphabet.value(it).to_string())
            .collect();
        facts.push(format!("solution: {digits}"));
    }
    facts
}

fn id_start(key: &str) -> String {
    format!("cagewright-{key}-")
}

pub fn pack(json: &str) -> String {
    lz_str::compress_to_base64(json).trim_end_matches('=').to_owned()
}

/// The page that the link in the line holds, as JSON.
pub fn unpack(line: &str) -> Option<String> {
    let payload = payload(line).filter(|payload| payload.len() <= LONGEST)?;
    let json = lz_str::decompress_from_base64(&(payload + "=="))?;
    (json.len() <= 16 * LONGEST).then(|| String::from_utf16_lossy(&json))
}

/// The packed data of any SudokuPad link in the line.
pub fn payload(line: &str) -> Option<String> {
    let (_, rest) = line.split_once(ADDRESS.trim_start_matches("https://"))?;
    let rest = percent_decode_str(rest).map(char::from);
    Some(rest.take_while(|&c| c.is_ascii_alphanumeric() || "+/".contains(c)).collect())
}

/// Whether the line holds a link that `link` made under this key. Other people's links may draw
/// rules that we cannot see, so they are not read.
pub fn is_ours(key: &str, line: &str) -> bool {
    payload(line).is_some_and(|payload| {
        // Packing goes from left to right, so equal starts pack alike, but for the last codes.
        let start = pack(&format!("{{\"id\":\"{}", id_start(key)));
        payload.starts_with(&start[..start.len() - 6])
    })
}

/// What one of our links shows.
#[derive(Clone, Debug)]
pub struct Shown {
    pub givens: Partial,
    /// The cells of each box.
    pub boxes: Vec<Vec<Cell>>,
    pub drawing: Drawing,
    pub title: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Page {
    id: String,
    #[serde(rename = "cellSize")]
    _cell_size: u32,
    cells: Vec<Vec<Valued<Digit>>>,
    regions: Vec<Vec<Cell>>,
    cages: Vec<Valued<String>>,
    lines: Vec<Stroke>,
    overlays: Vec<Overlay>,
    #[serde(default)]
    underlays: Vec<Overlay>,
}

#[derive(Deserialize)]
struct Valued<T> {
    value: Option<T>,
}

#[derive(Deserialize)]
struct Stroke {
    #[serde(rename = "wayPoints")]
    ends: Wall,
}

#[derive(Deserialize)]
struct Overlay {
    center: [f64; 2],
    #[serde(default)]
    text: String,
}

/// Reads a link for which `is_ours` holds. Its cells and digits are yet to be checked.
pub fn read(kind: Kind, line: &str) -> Result<Shown, String> {
    let damaged = || "the SudokuPad link is damaged or cut short".to_owned();
    let page = unpack(line).and_then(|json| serde_json::from_str::<Page>(&json).ok());
    let page = page.ok_or_else(damaged)?;
    let id = page.id.strip_prefix(&id_start(kind.key)).and_then(|id| id.split_once('-'));
    let variant = id.ok_or_else(damaged)?.0.to_owned();
    let rows = page.cells.iter().map(|row| row.iter().map(|cell| cell.value).collect());
    let givens = Partial::from_rows(rows.collect());
    let fact = |name: &str| {
        let mut facts = page.cages.iter().filter_map(|cage| cage.value.as_deref());
        facts.find_map(|fact| fact.strip_prefix(name)).map(str::to_owned)
    };
    let label = |Overlay { center: [row, col], text }| (Cell::from((row as u8, col as u8)), text);
    Ok(Shown {
        givens: givens.filter(|it| it.size() <= usize::from(Digit::MAX)).ok_or_else(damaged)?,
        title: fact("title: ").filter(|title| title != kind.name),
        boxes: page.regions,
        drawing: Drawing {
            walls: page.lines.into_iter().map(|stroke| stroke.ends).collect(),
            labels: page.overlays.into_iter().map(label).collect(),
            shaded: page.underlays.into_iter().map(|it| label(it).0).collect(),
            variant,
        },
    })
}
