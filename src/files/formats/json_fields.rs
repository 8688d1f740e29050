//! The fields of other programs' JSON: which hold a board, which are notes, and which may be rules.

use serde::Deserialize;

use super::lines::{Line, TextError};
use super::rule_words::named_rules;

/// The fields whose value is a board, or the answer of one.
pub const BOARDS: &[&str] = &[
    "grid", "puzzle", "board", "givens", "clues", "sudoku", "matrix", "quiz", "question",
    "problem", "data", "value", "rows", "cells", "solution", "answer",
];
/// Fields that may be true or hold a list, and are no rule.
pub const HARMLESS: &[&str] =
    &["tags", "techniques", "unique", "valid", "solved", "symmetric", "minimal"];

/// Endings of the names of fields in which 1 is a number, and does not mean yes.
const NUMBERS: &[&str] = &[
    "id",
    "index",
    "no",
    "nr",
    "num",
    "number",
    "page",
    "volume",
    "day",
    "week",
    "month",
    "order",
    "level",
    "difficulty",
    "grade",
    "rating",
    "rank",
    "score",
    "stars",
    "time",
    "seed",
    "version",
    "count",
    "total",
    "results",
    "solutions",
    "name",
    "title",
];

/// Whether a field that holds one value says yes to something, which may then be a rule.
pub fn is_switched_on(name: &str, json: &str) -> bool {
    let value = json.trim_matches('"').to_lowercase();
    let names_rule = !named_rules(name).is_empty() || name.contains("diagonal");
    match value.parse::<f64>() {
        Ok(number) if names_rule => number != 0.0,
        Ok(number) => number == 1.0 && !NUMBERS.iter().any(|ending| name.ends_with(ending)),
        Err(_) => ["true", "yes", "on"].contains(&value.as_str()),
    }
}

/// Whether a field of this name only describes a puzzle.
pub fn is_note(name: &str) -> bool {
    let name = name.to_lowercase();
    // "grid" ends as "id" does.
    let is_numbered = NUMBERS.iter().any(|it| name.ends_with(it)) && !name.ends_with("grid");
    is_numbered || HARMLESS.contains(&&*name) || ["date", "source"].contains(&&*name)
}

pub fn fault(start: Line, error: &serde_json::Error) -> TextError {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(&*message, |(what, _)| what);
    let message = message[..message.floor_char_boundary(200)].to_owned();
    TextError { line: start.number + error.line().saturating_sub(1), message }
}

/// The value that the line holds whole. An error names its own line.
pub fn parse<'a, T: Deserialize<'a>>(value: Line<'a>) -> Result<T, TextError> {
    serde_json::from_str(value.text).map_err(|why| fault(value, &why))
}
