//! Killer, and the other genres with rules of their own, as text and as links.
//!
//! The text is a heading and then one `key: value` on each line. It is read by way of the genre's
//! record, so it is checked as a saved bank is.

use serde_json::{Value, json};

use super::TextFormat;
use super::calcudoku::pad;
use super::genre::{Boards, Confidence, Formats, Imported};
use super::grid::{dimensions, heading};
use super::lines::{Line, TextError, Titles, lines};
use super::sudokupad::{self, Drawing};
use crate::engine::{Cell, Kind, Ops, Puzzle};
use crate::files::bank::Notes;
use crate::files::records::read_board;
use crate::genres::cages::{Cage, CagePuzzle};
use crate::genres::{CALCUDOKU, KILLER, SUDOKU};
use crate::text::words::{excerpt, joined};

pub const FORMATS: Formats = Formats { kind: KILLER, sniff, read, write };

const NAMES: [(Kind, &str); 3] =
    [(KILLER, "Killer Sudoku"), (SUDOKU, "Variant Sudoku"), (CALCUDOKU, "Variant Calcudoku")];
/// Each rule that a heading can name, and its field in the record.
const SWITCHES: [(&str, &str); 3] = [
    ("diagonals", "diagonals"),
    ("sparse", "sparse"),
    ("long minus and divide", "long_minus_divide"),
];
/// Marks our links, and is the field in which they carry the text.
const LINK_KEY: &str = "variant";

/// Whether the genre's own forms would lose a rule.
pub fn is_variant(puzzle: &Puzzle) -> bool {
    let has_other_ops = |board: &CagePuzzle| {
        let mut signs = board.cages().iter().filter_map(Cage::printed_op);
        board.rules.ops != Ops::BASIC || signs.any(|op| !Ops::BASIC.contains(op))
    };
    !puzzle.houses().alphabet.is_counting()
        || puzzle.houses().geometry.layout().is_variant()
        || puzzle.downcast().is_some_and(has_other_ops)
}

fn write(puzzle: &Puzzle, format: TextFormat, notes: &Notes) -> Result<String, String> {
    match format {
        TextFormat::Text => Ok(text(puzzle)),
        TextFormat::Keen => {
            Err("Keen holds only Calcudoku on 1 to n, with the four operations.".into())
        }
        TextFormat::Link => link(puzzle, notes),
    }
}

fn text(puzzle: &Puzzle) -> String {
    let (geometry, alphabet) = (&puzzle.houses().geometry, &puzzle.houses().alphabet);
    let board = puzzle.downcast::<CagePuzzle>();
    let name = NAMES.iter().find(|(kind, _)| *kind == puzzle.kind()).map_or("", |(_, name)| name);
    let are_on = [
        geometry.layout().has_diagonals,
        board.is_some_and(|it| it.rules.is_sparse),
        board.is_some_and(|it| it.rules.long_minus_divide),
    ];
    let switches =
        SWITCHES.iter().zip(are_on).filter(|it| it.1).map(|((rule, _), _)| format!(", {rule}"));
    let mut lines = vec![format!("{name} {0}x{0}{1}", puzzle.size(), String::from_iter(switches))];
    lines.extend(
        (!alphabet.is_counting()).then(|| format!("digits: {}", joined(alphabet.numbers(), " "))),
    );
    lines.extend(
        board.filter(|it| !it.rules.is_killer()).map(|it| format!("signs: {}", it.rules.ops)),
    );
    match geometry.box_shape() {
        Some(shape) => lines.push(format!("boxes: {}x{}", shape.height, shape.width)),
        None => {
            lines.extend(geometry.regions().map(|cells| format!("region: {}", joined(cells, " "))))
        }
    }
    for cage in board.iter().flat_map(|board| board.cages()) {
        let sign = match cage.printed_op() {
            _ if cage.hides_sign() => Some('?'),
            op => op.filter(|_| cage.has_sign() && cage.target.is_some()).map(|op| op.ascii()),
        };
        let clue = joined(cage.target, "") + &joined(sign, "");
        lines
            .push(format!("cage: {}", format!("{clue} {}", joined(&cage.cells, " ")).trim_start()));
    }
    let givens = puzzle.givens();
    for digit in alphabet.digits() {
        let cells = joined(givens.known().filter(|it| it.1 == digit).map(|it| it.0), " ");
        lines.extend(
            (!cells.is_empty()).then(|| format!("given: {} {cells}", alphabet.value(digit))),
        );
    }
    lines.join("\n")
}

fn link(puzzle: &Puzzle, notes: &Notes) -> Result<String, String> {
    let (size, alphabet) = (puzzle.size(), &puzzle.houses().alphabet);
    if !alphabet.is_counting() && (alphabet.least() < 0 || alphabet.largest() > 9) {
        return Err(
            "SudokuPad has keys for the digits 0 to 9 alone, so it cannot hold this board.".into(),
        );
    }
    let (killer, calcudoku) = match puzzle.downcast::<CagePuzzle>() {
        Some(board) if board.rules.is_killer() => (Some(board), None),
        other => (None, other),
    };
    let mut page =
        sudokupad::page(puzzle, &calcudoku.map_or_else(Drawing::default, pad::drawing), notes);
    let mut add = |list: &str, item: Value| page[list].as_array_mut().map(|all| all.push(item));
    for Cage { cells, target, .. } in killer.iter().flat_map(|board| board.cages()) {
        add("cages", json!({ "cells": cells[..], "value": joined(*target, ""), "unique": true }));
    }
    if puzzle.houses().geometry.layout().has_diagonals {
        for ends in [[[0, 0], [size, size]], [[0, size], [size, 0]]] {
            add("lines", json!({ "wayPoints": ends, "color": "#34BBE6", "thickness": 2 }));
        }
    }
    if !alphabet.is_counting() {
        let (at, text) =
            ([size as f64 + 0.4, size as f64 / 2.0], joined(alphabet.numbers(), "   "));
        add(
            "overlays",
            json!({ "center": at, "width": 0.6, "height": 0.6, "fontSize": 22, "text": text }),
        );
    }
    page[LINK_KEY] = joined(
        notes
            .title
            .iter()
            .map(|it| format!("# {}\n", joined(it.split_whitespace(), " ")))
            .chain([text(puzzle)]),
        "",
    )
    .into();
    sudokupad::address(page, LINK_KEY, "")
}

/// The genre, the size and the rules after them.
fn start(line: &str) -> Option<(Kind, usize, String)> {
    NAMES
        .iter()
        .find_map(|&(kind, name)| heading(line, name).map(|(size, rest)| (kind, size, rest)))
}

fn sniff(text: &str) -> Confidence {
    let is_marked =
        |line: Line| start(line.text).is_some() || sudokupad::is_ours(LINK_KEY, line.text);
    if lines(text).any(is_marked) { Confidence::Certain } else { Confidence::No }
}

fn read(text: &str) -> Result<Vec<Imported>, TextError> {
    let (mut boards, mut titles) = (Boards::default(), Titles::default());
    let mut lines = lines(text).filter(|line| !line.text.is_empty()).peekable();
    while let Some(line) = lines.next() {
        if let Some((kind, size, rules)) = start(line.text) {
            let mut record = json!({ "size": size });
            if kind != SUDOKU {
                record["cages"] = json!([]);
            }
            for rule in rules.split(',').map(str::trim).filter(|rule| !rule.is_empty()) {
                let known = SWITCHES.iter().find(|(known, _)| *known == rule);
                record[known
                    .ok_or_else(|| line.fault(format!("unknown rule {}", excerpt(rule))))?
                    .1] = true.into();
            }
            let is_field = |it: &Line| it.comment().is_none() && sniff(it.text) == Confidence::No;
            while let Some(field) = lines.next_if(is_field) {
                add_field(&mut record, kind, field.uncommented().text)
                    .map_err(|why| field.fault(why))?;
            }
            let board = read_board(kind, record).map_err(|why| line.fault(why.to_string()))?;
            let board = board.map_err(|why| line.fault(why))?;
            boards.push(line, Imported { board, title: titles.take(), warnings: Vec::new() })?;
        } else if sudokupad::is_ours(LINK_KEY, line.text) {
            let page = sudokupad::unpack(line.text)
                .and_then(|json| serde_json::from_str::<Value>(&json).ok());
            // Text that held another link could nest without end.
            let text = page.as_ref().and_then(|page| page[LINK_KEY].as_str());
            let text = text.filter(|it| {
                self::lines(it)
                    .all(|it| it.comment().is_some() || sudokupad::payload(it.text).is_none())
            });
            let held = text.and_then(|text| read(text).ok()?.pop());
            let held =
                held.ok_or_else(|| line.fault("the SudokuPad link is damaged or cut short"))?;
            boards.push(line, Imported { title: titles.take().or(held.title.clone()), ..held })?;
        } else if line.text.contains(':') && line.comment().is_none() {
            return Err(
                line.fault("this line has no heading above it, such as \"Killer Sudoku 9x9\"")
            );
        } else {
            titles.see(line);
        }
    }
    boards.finish(KILLER)
}

fn add_field(record: &mut Value, kind: Kind, line: &str) -> Result<(), String> {
    let unknown = || {
        format!(
            "{} does not start with digits:, signs:, boxes:, region:, cage: or given:",
            excerpt(line)
        )
    };
    let (key, value) = line.split_once(':').ok_or_else(unknown)?;
    let words = Vec::from_iter(value.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
    let (first, rest) =
        words.split_first().ok_or_else(|| format!("{} has no value", excerpt(key)))?;
    let mut push = |list: &str, item: Value| match record[list].as_array_mut() {
        Some(all) => all.push(item),
        None => record[list] = json!([item]),
    };
    match key.trim().to_lowercase().as_str() {
        "digits" => words.iter().try_for_each(|word| number(word).map(|it| push("digits", it)))?,
        "region" => push("regions", json!(cells(&words)?)),
        "given" => {
            let digit = number(first)?;
            cells(rest)?
                .iter()
                .for_each(|cell| push("givens", json!([cell.row(), cell.col(), digit])));
        }
        "cage" if cell(first).is_some() => push("cages", json!({ "cells": cells(&words)? })),
        "cage" => {
            let target = first.trim_end_matches(|c: char| !c.is_ascii_digit());
            let mut cage = json!({ "cells": cells(rest)?, "target": number(target)? });
            match &first[target.len()..] {
                "" => {}
                "+" if kind == KILLER => {}
                sign => cage["op"] = sign.into(),
            }
            push("cages", cage);
        }
        "signs" => record["ops"] = value.trim().into(),
        "boxes" => record["box"] = json!(dimensions(first).ok_or("boxes are given as 2x3")?),
        _ => return Err(unknown()),
    }
    Ok(())
}

fn number(word: &str) -> Result<Value, String> {
    let number = word.replace('−', "-").parse::<serde_json::Number>();
    number.map(Value::from).map_err(|_| format!("{} is not a number", excerpt(word)))
}

fn cell(word: &str) -> Option<Cell> {
    let (row, col) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    Some((index(row)?, index(col)?).into())
}

fn cells(words: &[&str]) -> Result<Vec<Cell>, String> {
    let named = |word: &&str| {
        cell(word).ok_or_else(|| format!("{} is not a cell such as r1c2", excerpt(word)))
    };
    words.iter().map(named).collect()
}
