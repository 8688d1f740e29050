//! Reading f-puzzles' typed constraints as further clues.

use serde_json::Value;

use super::names::{CONSTRAINTS, Shape};
use crate::engine::{Cell, FurtherType, Number, Setting, Site, Takes, Values};
use crate::files::formats::cell_names::cell_named;
use crate::files::formats::links::packing::{is_set, items, number};
use crate::files::formats::sketch::{Sketch, groups};

/// The error is what Cagewright lacks.
pub fn read(page: &Value, sketch: &mut Sketch) -> Result<(), String> {
    for (name, key, shape) in CONSTRAINTS {
        if shape == Shape::Switch && is_set(&page[name]) {
            sketch.add_clue(key, Vec::new(), Values::NONE);
        }
        for item in items(&page[name]) {
            let values = values(item, key, sketch.size());
            let values = values.ok_or_else(|| format!("{name} with no plain number"))?;
            let places = places(item, key, shape, sketch.size());
            for cells in places.ok_or_else(|| format!("{name} on such cells"))? {
                sketch.add_clue(key, cells, values);
            }
        }
    }
    read_groups(page, sketch)?;
    read_negatives(page, sketch)?;
    check_drawn_lines(page)
}

pub fn cells_in(list: &Value) -> Option<Vec<Cell>> {
    items(list).iter().map(|name| cell_named(name.as_str()?)).collect()
}

fn values(item: &Value, key: &str, size: usize) -> Option<Values> {
    let (takes, value) = (FurtherType::by_key(key)?.takes, &item["value"]);
    match takes {
        Takes::Nothing => (!is_set(value)).then_some(Values::NONE),
        Takes::Digits => {
            let listed: Option<Vec<Number>> = items(&item["values"]).iter().map(number).collect();
            Values::of(&listed?).filter(|&values| takes.allows(values))
        }
        _ if value == "X" || value == "x" => Some(Values::one(10)),
        _ if value == "V" || value == "v" => Some(Values::one(5)),
        _ if is_set(value) => number(value).map(Values::one),
        _ => <[Values; 1]>::try_from(takes.untyped(size)).ok().map(|[usual]| usual),
    }
}

/// The cells of each clue that the item makes.
fn places(item: &Value, key: &str, shape: Shape, size: usize) -> Option<Vec<Vec<Cell>>> {
    Some(match shape {
        Shape::Switch => Vec::new(),
        Shape::Cell => vec![vec![cell_named(item["cell"].as_str()?)?]],
        Shape::Cells => vec![cells_in(&item["cells"])?],
        Shape::Outside => vec![line_beside(item["cell"].as_str()?, size)?],
        Shape::Lines => {
            let mut lines = Vec::new();
            for line in items(&item["lines"]) {
                let line = cells_in(line)?;
                // An arrow from a pill of several cells sums to a number of several figures.
                if key == "arrow" && cells_in(&item["cells"])? != line.get(..1)? {
                    return None;
                }
                lines.extend(opened(line, key));
            }
            (!lines.is_empty()).then_some(lines)?
        }
    })
}

/// A loop names its first cell again at its end. Our lines visit no cell twice.
fn opened(line: Vec<Cell>, key: &str) -> Vec<Vec<Cell>> {
    match (key, &line[..]) {
        ("renban", [first, .., last]) if first == last => vec![line[1..].to_vec()],
        ("whisper", [first, _, .., last]) if first == last => {
            vec![line[..2].to_vec(), line[1..].to_vec()]
        }
        _ => vec![line],
    }
}

/// The row or column from a place such as R0C3, which counts from 1.
fn line_beside(place: &str, size: usize) -> Option<Vec<Cell>> {
    let (row, col) = place.strip_prefix('R')?.split_once('C')?;
    let (row, col): (u8, u8) = (row.parse().ok()?, col.parse().ok()?);
    let inwards = |line: u8| isize::from(line == 0) - isize::from(usize::from(line) == size + 1);
    let heading = (inwards(row), inwards(col));
    let first = Cell::from((row, col)).offset(heading.0 - 1, heading.1 - 1, size)?;
    Site::run(first, heading, size)
}

/// One diagonal alone, and the groups of cells that have the same place in their boxes.
fn read_groups(page: &Value, sketch: &mut Sketch) -> Result<(), String> {
    let size = sketch.size();
    match ["diagonal-", "diagonal+"].map(|name| is_set(&page[name])) {
        [false, false] => {}
        [true, true] if sketch.kind.reads(Setting::Diagonals) => sketch.stated.has_diagonals = true,
        [falls, rises] => {
            let diagonals = [(falls, Cell::new(0, 0), 1), (rises, Cell::new(0, size - 1), -1)];
            for (_, first, right) in diagonals.into_iter().filter(|diagonal| diagonal.0) {
                let cells = Site::run(first, (1, right), size).unwrap_or_default();
                sketch.add_clue("distinct", cells, Values::NONE);
            }
        }
    }
    if is_set(&page["disjointgroups"]) {
        let shape = sketch.stated.shape.ok_or("disjoint groups with no boxes")?;
        let places = Cell::all(size).map(|it| (it.row() % shape.height, it.col() % shape.width));
        for (_, cells) in groups(size, places) {
            sketch.add_clue("distinct", cells, Values::NONE);
        }
    }
    Ok(())
}

/// A negative rule for dots is for each value that some dot has, or else for the usual one.
fn read_negatives(page: &Value, sketch: &mut Sketch) -> Result<(), String> {
    if is_set(&page["nonconsecutive"]) {
        sketch.add_clue("all_marked_difference", Vec::new(), Values::one(1));
    }
    for name in items(&page["negative"]) {
        let key = match name.as_str() {
            Some("xv") => "sum",
            Some(key @ ("ratio" | "difference")) => key,
            _ => return Err(format!("negative {}", name.as_str().unwrap_or_default())),
        };
        let dots = sketch.further.iter().filter(|it| it.clue_type.key == key && key != "sum");
        let mut values = Vec::from_iter(dots.map(|dot| dot.values));
        if values.is_empty() {
            values.extend(
                FurtherType::by_key(key).iter().flat_map(|it| it.takes.untyped(sketch.size())),
            );
        }
        for values in values {
            sketch.add_clue(&format!("all_marked_{key}"), Vec::new(), values);
        }
    }
    Ok(())
}

/// The site's add-ons draw each typed line again as a plain one. Any other may be a rule.
fn check_drawn_lines(page: &Value) -> Result<(), String> {
    for line in items(&page["line"]).iter().flat_map(|item| items(&item["lines"])) {
        let typed = CONSTRAINTS.iter().flat_map(|(name, ..)| items(&page[name]));
        let mut typed = typed.flat_map(|item| items(&item["lines"])).map(items);
        if !typed.any(|other| other == items(line) || other.iter().rev().eq(items(line))) {
            return Err("a drawn line of no type".into());
        }
    }
    Ok(())
}
