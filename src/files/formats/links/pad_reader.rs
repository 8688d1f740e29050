//! Reading links to SudokuPad: our own, and other makers' when nothing is drawn that might be a
//! further rule.

use serde::Deserialize;
use serde_json::Value;

use super::packing::{Page, is_set, items, number, pages, text_in, unknown_field};
use super::pad_writer::{LONG_MINUS_DIVIDE, OUR_ID, SPARSE, VARIANT};
use crate::engine::{Cell, Number};
use crate::files::formats::cages::clue::{add_cage, clue_in};
use crate::files::formats::keyed;
use crate::files::formats::sketch::Sketch;
use crate::files::formats::walls::{across, down_by_rows, rooms};
use crate::genres::{CALCUDOKU, SUDOKU};
use crate::setter::typed_clue::Sign;
use crate::text::words::excerpt;

const DAMAGED: &str = "the SudokuPad link is damaged or cut short";
const KEYS: &[&str] =
    &["id", "cellSize", "cs", "cells", "regions", "cages", "metadata", "md", "settings"];
const FACTS: &[&str] = &["title", "author", "rules", "solution", "source", "msgcorrect"];

pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    pages(line, Page::SudokuPad).map(|page| read_page(&page?)).collect()
}

pub fn read_page(page: &Value) -> Result<Sketch, String> {
    let id = page["id"].as_str().and_then(|id| id.strip_prefix(OUR_ID)?.split_once('-'));
    let mut sketch = match id {
        Some((VARIANT, _)) => keyed::read_own(page[VARIANT].as_str().ok_or(DAMAGED)?)?,
        Some(("calcudoku", rules)) => our_calcudoku(page, rules)?,
        Some(("sudoku", _)) => sudoku(page)?,
        Some(("killer", _)) => Sketch { prose: None, ..others(page)? },
        _ => others(page)?,
    };
    let fact = |name| facts(page).find(|it| it.0 == name).map(|it| it.1);
    sketch.title = fact("title").filter(|title| title != sketch.kind.name);
    sketch.author = fact("author");
    Ok(sketch)
}

/// The names and texts in the cages that have no cells, and in the metadata.
fn facts(page: &Value) -> impl Iterator<Item = (&str, String)> {
    let notes = items(&page["cages"]).iter().filter(|cage| !is_set(&cage["cells"]));
    let notes = notes.filter_map(|cage| cage["value"].as_str()?.split_once(':'));
    let metadata = ["metadata", "md"].into_iter().filter_map(|key| page[key].as_object()).flatten();
    let metadata =
        metadata.filter(|it| is_set(it.1)).map(|(key, value)| (key.as_str(), text_in(value)));
    notes.map(|(name, text)| (name, text.strip_prefix(' ').unwrap_or(text).into())).chain(metadata)
}

fn parse<'a, T: Deserialize<'a>>(value: &'a Value) -> Result<T, String> {
    T::deserialize(value).map_err(|_| DAMAGED.into())
}

/// The givens and the regions. Above 9 a given may be a letter.
fn sudoku(page: &Value) -> Result<Sketch, String> {
    let rows = items(&page["cells"]);
    let (mut sketch, size) = (Sketch::new(SUDOKU, rows.len())?, rows.len());
    if rows.iter().any(|row| items(row).len() != size) {
        return Err("this SudokuPad grid is not square".into());
    }
    for (cell, held) in Cell::all(size).zip(rows.iter().flat_map(items)) {
        let letter = || Number::from_str_radix(held["value"].as_str()?, 36).ok();
        if is_set(&held["value"]) {
            let wrong = || {
                format!("{cell} holds {}, which is no digit", excerpt(&held["value"].to_string()))
            };
            sketch.givens[cell] = Some(number(&held["value"]).or_else(letter).ok_or_else(wrong)?);
        }
    }
    if let Some(regions) = page.get("regions") {
        sketch.set_regions(parse(regions)?);
    }
    Ok(sketch)
}

fn others(page: &Value) -> Result<Sketch, String> {
    let refuse = |what: String| {
        Err(format!("this SudokuPad puzzle has {what}, which may be a rule that Cagewright lacks"))
    };
    let cells = items(&page["cells"]).iter().flat_map(items);
    let drawn = unknown_field(page, KEYS)
        .or_else(|| cells.clone().find_map(|it| unknown_field(it, &["value"])));
    if let Some(key) = drawn.or_else(|| facts(page).map(|it| it.0).find(|it| !FACTS.contains(it))) {
        return refuse(excerpt(key));
    } else if !is_set(&page["regions"]) {
        // The site makes boxes from the regions alone, and its short form leaves out an empty list.
        return refuse("no boxes".into());
    }
    let mut sketch = sudoku(page)?;
    for cage in items(&page["cages"]).iter().filter(|cage| is_set(&cage["cells"])) {
        let (cells, sum): (Vec<Cell>, _) = (parse(&cage["cells"])?, number(&cage["value"]));
        let is_line = cells.len() == sketch.size()
            && cells.iter().all(|a| cells.iter().all(|b| a.shares_line(*b)));
        match (is_set(&cage["hidden"]), cage["unique"] == false, is_set(&cage["value"])) {
            (true, true, false) => {}
            (true, _, _) if is_line && sum.is_none() => {}
            (false, false, has_value) if has_value == sum.is_some() => sketch.add_sum(cells, sum),
            _ => return refuse(format!("a cage at {} that is not a Killer's", cells[0])),
        }
    }
    let texts = |name| facts(page).filter(move |fact| fact.0 == name).map(|fact| fact.1);
    let solution = texts("solution").next().unwrap_or_default();
    let answer =
        Vec::from_iter(solution.chars().map(|key| key.to_digit(36).map(|value| value as Number)));
    sketch.set_rules_and_answer(&Vec::from_iter(texts("rules")).join(" "), &answer);
    Ok(sketch.finished())
}

/// A clue is a cage of one cell or, in the links of format version 1, an overlay.
fn our_calcudoku(page: &Value, rules: &str) -> Result<Sketch, String> {
    let mut sketch = Sketch::new(CALCUDOKU, items(&page["cells"]).len())?;
    sketch.stated.long_minus_divide = rules.contains(LONG_MINUS_DIVIDE);
    sketch.stated.is_sparse = rules.contains(SPARSE);
    let under = |it: &Value| {
        parse(&it["center"]).map(|[row, col]: [f64; 2]| Cell::from((row as u8, col as u8)))
    };
    let overlays = items(&page["overlays"]).iter().map(|it| Ok((under(it)?, &it["text"])));
    let cages = items(&page["cages"]).iter().filter(|cage| items(&cage["cells"]).len() == 1);
    let labels = overlays.chain(cages.map(|it| Ok((parse(&it["cells"][0])?, &it["value"]))));
    let labels = labels.collect::<Result<Vec<(Cell, &Value)>, String>>()?;
    let shaded = items(&page["underlays"]).iter().map(under).collect::<Result<Vec<_>, _>>()?;
    let walls = items(&page["lines"]).iter().map(|line| parse(&line["wayPoints"]));
    let walls = walls.collect::<Result<Vec<[Cell; 2]>, _>>()?;
    // The edge before a cell starts at that cell's own corner.
    let is_open = |&[a, b]: &[Cell; 2]| {
        let covers = |&[from, to]: &[Cell; 2]| {
            if a.row() == b.row() {
                [from.col(), to.col()] == [b.col(); 2] && (from.row()..to.row()).contains(&b.row())
            } else {
                [from.row(), to.row()] == [b.row(); 2] && (from.col()..to.col()).contains(&b.col())
            }
        };
        !walls.iter().any(covers)
    };
    let size = sketch.size();
    let rooms = rooms(size, across(size).chain(down_by_rows(size)).filter(is_open));
    for cells in rooms.into_iter().filter(|cells| !shaded.contains(&cells[0])) {
        let label = labels.iter().find(|(cell, _)| *cell == cells[0]);
        let clue = label.and_then(|(_, text)| {
            let (target, sign) = clue_in(text.as_str()?).ok()?;
            Some((target, if sign == Sign::Missing { Sign::Hidden } else { sign }))
        });
        if clue.is_none() && (label.is_some() || !sketch.stated.is_sparse) {
            return Err(format!("the link has no clue at {}", cells[0]));
        }
        add_cage(&mut sketch, cells, clue)?;
    }
    Ok(sketch)
}
