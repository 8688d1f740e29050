//! Links to f-puzzles, and its data inside the links of other sites.

use serde_json::Value;

use super::packing::{Page, is_set, items, number, pages, text_in, unknown_field};
use crate::engine::{Cell, Layout};
use crate::files::formats::cages::cell_named;
use crate::files::formats::sketch::{Sketch, groups};
use crate::files::validate;
use crate::genres::SUDOKU;
use crate::text::words::excerpt;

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
    let lacked = |rule: &str| {
        format!("this f-puzzles puzzle has the rule {}, which Cagewright lacks", excerpt(rule))
    };
    let damaged = |part: &str| format!("the {part} of this f-puzzles puzzle is damaged");
    let rows = items(&page["grid"]);
    let mut sketch = Sketch::new(SUDOKU, rows.len())?;
    let (size, cells) = (rows.len(), rows.iter().flat_map(items));
    let cages = items(&page["killercage"]);
    let in_cell = || cells.clone().find_map(|cell| unknown_field(cell, CELL_KEYS));
    let rule = unknown_field(page, KEYS)
        .or_else(|| in_cell().map(|key| if key == "c" { "coloured cells" } else { key }));
    rule.map_or(Ok(()), |rule| Err(lacked(rule)))?;
    rows.iter().all(|row| items(row).len() == size).then_some(()).ok_or(damaged("grid"))?;
    sketch.stated.has_diagonals = is_set(&page["diagonal+"]);
    if sketch.stated.has_diagonals != is_set(&page["diagonal-"]) {
        return Err(lacked("one diagonal alone"));
    }
    let (boxes, mut regions) = (validate::box_shape(size, None).map(Layout::boxed), Vec::new());
    for (cell, held) in Cell::all(size).zip(cells) {
        if is_set(&held["given"]) {
            sketch.givens[cell] =
                Some(number(&held["value"]).ok_or(damaged(&format!("given at {cell}")))?);
        }
        regions.push(match held.get("region") {
            Some(region) => Some(number(region).ok_or(lacked("cells in no box"))?),
            // At a prime size the site's own regions are the rows.
            None => boxes.as_ref().map_or(Some(cell.row()), |it| it.region_at(cell)),
        });
    }
    sketch.set_regions(groups(size, regions).into_iter().map(|it| it.1).collect());
    for cage in cages {
        let cells = items(&cage["cells"]).iter().map(|name| cell_named(name.as_str()?));
        let sum = is_set(&cage["value"])
            .then(|| number(&cage["value"]).ok_or(lacked("a cage with no number")));
        sketch.add_sum(
            cells.collect::<Option<_>>().ok_or(damaged("list of cages"))?,
            sum.transpose()?,
        );
    }
    let answer = Vec::from_iter(items(&page["solution"]).iter().map(number));
    sketch.set_rules_and_answer(&text_in(&page["ruleset"]), &answer);
    [sketch.title, sketch.author] = ["title", "author"]
        .map(|key| page[key].as_str().filter(|it| !it.is_empty()).map(String::from));
    Ok(sketch.finished())
}
