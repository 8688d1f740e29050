//! Writing a page of f-puzzles. A clue of a type that the site lacks is drawn, and told in the rules.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde_json::{Map, Value, json};

use super::names::{CONSTRAINTS, OUR_TEXT, Shape};
use crate::engine::{
    BoxShape, Cage, Cell, Further, Layout, Puzzle, Site, Takes, Wording, letters, pieces,
};
use crate::files::formats::keyed;
use crate::files::formats::links::packing::LONGEST;
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::genres::DOPPELBLOCK;
use crate::text::{self, Language, Translation};

const ADDRESS: &str = "https://www.f-puzzles.com/?load=";
const SIZES: RangeInclusive<usize> = 3..=16;
/// The lines that only add-ons of the site have a type for: our key, their name, and its colour.
const ADDED_LINES: [(&str, &str, &str); 3] = [
    ("whisper", "Whispers", "#67F067"),
    ("renban", "Renban", "#F067F0"),
    ("region_sum", "Region Sum Line", "#2ECBFF"),
];

static WORDING: LazyLock<Language> = LazyLock::new(|| {
    let own = include_str!("../../../../../assets/f-puzzles.ftl");
    Language::new(Translation::ALL[0], own).expect("the bundled messages are valid")
});

pub fn write(
    puzzle: &Puzzle,
    enclosed: Enclosed,
    to: TextFormat,
) -> Option<Result<String, String>> {
    (to == TextFormat::FPuzzles && puzzle.kind != DOPPELBLOCK).then(|| link(puzzle, enclosed))
}

fn link(puzzle: &Puzzle, Enclosed { notes, answer }: Enclosed) -> Result<String, String> {
    let size = puzzle.size();
    if !SIZES.contains(&size) || !puzzle.houses().alphabet.is_counting() {
        return Err("f-puzzles holds only boards of 1 to n, from 3x3 to 16x16.".into());
    } else if puzzle.cages().iter().any(Cage::is_in_pieces) {
        return Err("f-puzzles cannot show that several pieces make one cage.".into());
    }
    let mut page = Page { puzzle, fields: Map::new(), outside: Vec::new(), is_typed: true };
    page.set("size", size);
    page.set("title", notes.title.as_deref().unwrap_or(puzzle.kind.name));
    if let Some(author) = &notes.author {
        page.set("author", author.as_str());
    }
    page.set("ruleset", text::rules_in(puzzle, &WORDING).join("\n"));
    page.add_grid();
    page.add_cages();
    puzzle.clues.further.iter().try_for_each(|clue| page.add_clue(clue))?;
    // SudokuPad checks one character for each cell.
    if let Some(answer) = answer.filter(|_| size <= 9) {
        page.set("solution", answer.values());
    }
    if !page.is_typed {
        page.set(OUR_TEXT, keyed::text(puzzle));
    }
    let data = lz_str::compress_to_base64(&Value::from(page.fields).to_string());
    let too_much = || "The board and its title are too much for a link.".into();
    (data.len() <= LONGEST).then(|| format!("{ADDRESS}{data}")).ok_or_else(too_much)
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

struct Page<'p> {
    puzzle: &'p Puzzle,
    fields: Map<String, Value>,
    /// The places outside the grid that are taken.
    outside: Vec<String>,
    /// The site's own types say all of the puzzle.
    is_typed: bool,
}

impl Page<'_> {
    fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.fields.insert(name.into(), value.into());
    }

    fn push(&mut self, name: &str, item: Value) {
        if let Value::Array(items) = self.fields.entry(name).or_insert(json!([])) {
            items.push(item);
        }
    }

    /// Adds a drawing that the site gives no meaning.
    fn draw(&mut self, shape: &str, cells: Vec<String>, text: impl ToString, side: f64) {
        self.is_typed = false;
        let item = json!({
            "cells": cells, "value": text.to_string(), "width": side, "height": side, "size": side,
            "baseC": "#FFFFFF", "outlineC": "#000000", "fontC": "#000000",
        });
        self.push(shape, item);
    }

    fn add_grid(&mut self) {
        let (size, layout) = (self.puzzle.size(), self.puzzle.houses().geometry.layout());
        let is_usual =
            BoxShape::usual(size).is_some_and(|it| Layout::boxed(it).regions == layout.regions);
        let cells = self.puzzle.clues.givens.map(|given| match given {
            Some(digit) => json!({ "value": digit, "given": true }),
            None => json!({}),
        });
        let mut rows = Vec::from_iter(cells.rows().map(<[Value]>::to_vec));
        for cell in Cell::all(size).filter(|_| !is_usual) {
            rows[cell.row()][cell.col()]["region"] = layout.region_at(cell).into();
        }
        self.set("grid", rows);
        if layout.has_diagonals {
            self.set("diagonal+", true);
            self.set("diagonal-", true);
        }
    }

    fn add_cages(&mut self) {
        for cage in self.puzzle.cages() {
            let (cells, label) = (names(&cage.cells), cage.printed().to_string());
            if self.puzzle.rules.forbids_repeats() {
                self.push("killercage", json!({ "cells": cells, "value": label }));
            } else {
                self.draw(
                    "cage",
                    cells,
                    if cage.target.is_some() { label } else { String::new() },
                    1.0,
                );
            }
        }
    }

    fn add_clue(&mut self, clue: &Further) -> Result<(), String> {
        let (key, value, cells) = (clue.clue_type.key, clue.values.first(), &clue.cells);
        match key {
            "greater" => {
                let sign = match Site::heading(cells, self.puzzle.size()) {
                    (0, 1) => '>',
                    (0, _) => '<',
                    (1, _) => '∨',
                    _ => '∧',
                };
                self.draw("text", names(cells), sign, 0.6);
            }
            "sum" if value != 10 && value != 5 => self.draw("rectangle", names(cells), value, 0.4),
            "skyscraper" => {
                let place = self.take_outside(clue)?;
                self.draw("circle", vec![place], value, 0.7);
            }
            _ if clue.clue_type.marks.is_some() => self.add_negative(clue),
            _ => match CONSTRAINTS.iter().find(|known| known.1 == key) {
                Some(&(name, _, shape)) => self.add_typed(clue, name, shape)?,
                None => return Err(format!("f-puzzles cannot show {}.", clue.clue())),
            },
        }
        Ok(())
    }

    fn add_typed(&mut self, clue: &Further, name: &str, shape: Shape) -> Result<(), String> {
        let (placed, cells) = (self.puzzle.around().of(clue), names(&clue.cells));
        let mut item = match shape {
            Shape::Switch => {
                self.set(name, true);
                return Ok(());
            }
            Shape::Cell => json!({ "cell": cells[0] }),
            Shape::Cells => json!({ "cells": cells }),
            Shape::Lines => json!({ "lines": [cells] }),
            Shape::Outside => json!({ "cell": self.take_outside(clue)? }),
        };
        match clue.clue_type.takes {
            Takes::Nothing => {}
            Takes::Digits => item["values"] = clue.values.as_slice().into(),
            Takes::Number { .. } => {
                if let Some(value) = placed.printed_value() {
                    item["value"] = value.to_string().into();
                }
            }
        }
        match clue.clue_type.key {
            "arrow" => item["cells"] = json!([cells[0]]),
            "sum" => item["value"] = if placed.value() == 10 { "X" } else { "V" }.into(),
            "little_killer" => {
                let (down, right) = Site::heading(&clue.cells, self.puzzle.size());
                let letters = [if down > 0 { 'D' } else { 'U' }, if right > 0 { 'R' } else { 'L' }];
                item["direction"] = String::from_iter(letters).into();
                item["cell"] = self.take_outside(clue)?.into();
            }
            "whisper" if placed.printed_value().is_some() => {
                self.draw("text", cells[..2].to_vec(), placed.value(), 0.4);
            }
            "distinct" if (clue.clue_type.wording)(placed) != Wording::PLAIN => {
                let earlier = self.fields.get(name).and_then(Value::as_array).map_or(0, Vec::len);
                for piece in pieces(&clue.cells) {
                    self.draw("cage", names(&piece), letters(earlier).to_uppercase(), 1.0);
                }
            }
            _ => {}
        }
        if let Some((_, from, colour)) =
            ADDED_LINES.iter().find(|line| line.0 == clue.clue_type.key)
        {
            let line = json!({ "lines": [cells], "outlineC": colour, "width": 0.3, "fromConstraint": from });
            self.push("line", line);
        }
        self.push(name, item);
        Ok(())
    }

    /// The site has such rules only for the usual values, and only for X and V together.
    fn add_negative(&mut self, rule: &Further) {
        let further = &self.puzzle.clues.further;
        let has = |value| {
            further.iter().any(|it| it.clue_type == rule.clue_type && it.values.first() == value)
        };
        let mut marks = further.iter().filter(|it| rule.clue_type.marks == Some(it.clue_type));
        match (rule.clue_type.key, rule.values.first()) {
            ("all_marked_difference", 1) => self.set("nonconsecutive", true),
            ("all_marked_ratio", 2) if marks.all(|dot| dot.values == rule.values) => {
                self.push("negative", "ratio".into());
            }
            ("all_marked_sum", 10) if has(5) => self.push("negative", "xv".into()),
            ("all_marked_sum", 5) if has(10) => {}
            _ => self.is_typed = false,
        }
    }

    /// The name of the place before the clue's first cell.
    fn take_outside(&mut self, clue: &Further) -> Result<String, String> {
        let (first, (down, right)) =
            (clue.cells[0], Site::heading(&clue.cells, self.puzzle.size()));
        let place =
            format!("R{}C{}", first.row() as isize + 1 - down, first.col() as isize + 1 - right);
        if self.outside.contains(&place) {
            return Err(format!("f-puzzles has no room for {}: its place is taken.", clue.clue()));
        }
        self.outside.push(place.clone());
        Ok(place)
    }
}
