//! Reading a page of f-puzzles.

use serde_json::Value;

use super::constraints::{self, cells_in};
use super::names::{CONSTRAINTS, OUR_TEXT};
use crate::engine::{Cell, Layout};
use crate::files::formats::keyed;
use crate::files::formats::links::packing::{
    Page, is_set, items, number, pages, text_in, unknown_field,
};
use crate::files::formats::sketch::{Sketch, groups};
use crate::files::validate;
use crate::genres::{LATIN, SUDOKU};
use crate::text::words::excerpt;

/// Beside those of `CONSTRAINTS`.
const KEYS: &[&str] = &[
    "size",
    "title",
    "author",
    "ruleset",
    "solution",
    "grid",
    "killercage",
    "diagonal+",
    "diagonal-",
    "disjointgroups",
    "nonconsecutive",
    "negative",
    "line",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];
/// Those after the first three are the player's.
const CELL_KEYS: &[&str] =
    &["value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "highlight"];

pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    pages(line, Page::FPuzzles).map(|page| read_page(&page?)).collect()
}

pub fn read_page(page: &Value) -> Result<Sketch, String> {
    let mut sketch = match page[OUR_TEXT].as_str() {
        Some(text) => keyed::read_own(text)?,
        None => typed(page)?,
    };
    [sketch.title, sketch.author] = ["title", "author"]
        .map(|key| page[key].as_str().filter(|it| !it.is_empty()).map(String::from));
    Ok(sketch)
}

fn lacked(rule: &str) -> String {
    format!("this f-puzzles puzzle has the rule {}, which Cagewright lacks", excerpt(rule))
}

fn damaged(part: &str) -> String {
    format!("the {part} of this f-puzzles puzzle is damaged")
}

fn typed(page: &Value) -> Result<Sketch, String> {
    let keys = [KEYS, &CONSTRAINTS.map(|(name, ..)| name)].concat();
    unknown_field(page, &keys).map_or(Ok(()), |rule| Err(lacked(rule)))?;
    let mut sketch = grid(items(&page["grid"]))?;
    for cage in items(&page["killercage"]) {
        if sketch.kind == LATIN {
            return Err(lacked("cages with no boxes"));
        }
        let sum = is_set(&cage["value"])
            .then(|| number(&cage["value"]).ok_or(lacked("a cage with no number")));
        sketch.add_sum(cells_in(&cage["cells"]).ok_or(damaged("list of cages"))?, sum.transpose()?);
    }
    constraints::read(page, &mut sketch).map_err(|rule| lacked(&rule))?;
    let answer = Vec::from_iter(items(&page["solution"]).iter().map(number));
    sketch.set_rules_and_answer(&text_in(&page["ruleset"]), &answer);
    Ok(sketch.finished())
}

/// The givens and the regions.
fn grid(rows: &[Value]) -> Result<Sketch, String> {
    let (size, cells) = (rows.len(), rows.iter().flat_map(items));
    let has_no_boxes =
        size > 0 && cells.clone().all(|cell| cell.get("region") == Some(&Value::Null));
    let mut sketch = Sketch::new(if has_no_boxes { LATIN } else { SUDOKU }, size)?;
    if rows.iter().any(|row| items(row).len() != size) {
        return Err(damaged("grid"));
    }
    let (boxes, mut regions) = (validate::box_shape(size, None).map(Layout::boxed), Vec::new());
    for (cell, held) in Cell::all(size).zip(cells) {
        let is_given = is_set(&held["given"]);
        // Marks that a maker has left under a given say nothing.
        let keys = [CELL_KEYS, if is_given { &["givenPencilMarks"] } else { &[] }].concat();
        if let Some(key) = unknown_field(held, &keys) {
            return Err(lacked(if matches!(key, "c" | "cArray") { "coloured cells" } else { key }));
        } else if is_given {
            sketch.givens[cell] =
                Some(number(&held["value"]).ok_or(damaged(&format!("given at {cell}")))?);
        }
        regions.push(match held.get("region") {
            _ if has_no_boxes => None,
            Some(region) => Some(number(region).ok_or(lacked("cells in no box"))?),
            // At a prime size the site's own regions are the rows.
            None => boxes.as_ref().map_or(Some(cell.row()), |it| it.region_at(cell)),
        });
    }
    if !has_no_boxes {
        sketch.set_regions(groups(size, regions).into_iter().map(|it| it.1).collect());
    }
    Ok(sketch)
}
