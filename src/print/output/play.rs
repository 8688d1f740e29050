//! One HTML file in which the puzzles can be played with no network.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::Renderer;
use super::svg::Glyphs;
use crate::engine::{
    BLOCK, Budget, Cell, Digits, FURTHER_TYPES, Look, Op, Puzzle, Rule, Scene, Step, Stop, Wording,
    hash, in_order, point,
};
use crate::print::proof::Proof;
use crate::print::{Document, Progress, Style};
use crate::solver::Hinter;
use crate::text::{paced, say};

const PAGE: &str = include_str!("../../../assets/play/page.html");
const SCRIPT: &str = include_str!("../../../assets/play/play.js");
const WORDS: &str = "choose previous next pencil erase undo check hint restart rules keys right wrong conflict solved";
const FEWEST_HINTS: usize = 3;
/// For the hints of one puzzle. It covers a 16x16, and ends those of a board that needs hundreds of trials.
const HINT_WORK: u64 = 3 * Budget::BRIEF;
/// A cell's side in the units of the picture.
const CELL: f32 = 100.0;

pub fn write(
    document: &Document,
    renderer: &Renderer,
    out: &mut (dyn Write + Send),
    progress: Progress,
) -> io::Result<()> {
    let (style, language) = (document.style(), &document.style().language);
    // With no angle bracket left in it, no text can end the element.
    let escaped = |data: &Value| data.to_string().replace('<', "\\u003c");
    let (mut glyphs, mut rules, mut separator) = (Glyphs::default(), Vec::new(), "");
    // Each puzzle is written as soon as it is ready, so that a large bank takes little memory.
    write!(out, "{PAGE}<script id=\"data\" type=\"application/json\">{{\"puzzles\":[")?;
    let described = |(name, proof): (String, _)| {
        let budget = &mut Budget::thorough().cancelled_by(progress.cancel);
        (describe(&name, proof, style, budget), proof)
    };
    in_order(
        document.named_puzzles().into_iter(),
        described,
        |(mut entry, Proof { puzzle, .. })| {
            progress.step().map_err(io::Error::other)?;
            let mut number = |rule| {
                let text = style.rule(rule, [puzzle; 2]);
                rules.iter().position(|known: &[String; 2]| known[0] == text).unwrap_or_else(|| {
                    let is_first = !matches!(rule, Rule::OfClue(_, Wording::NOT_ALL_MARKED));
                    let sample =
                        rule.pictured().filter(|_| is_first).map(|it| it.sample(&Look::default()));
                    rules.push([
                        text,
                        sample.map(|it| svg(it, renderer, &mut glyphs)).unwrap_or_default(),
                    ]);
                    rules.len() - 1
                })
            };
            entry["rules"] = puzzle.rules().into_iter().map(&mut number).collect();
            (entry["picture"], entry["grid"]) = picture(puzzle, style, renderer, &mut glyphs);
            write!(out, "{}{}", std::mem::replace(&mut separator, ","), escaped(&entry))
        },
    )?;
    let mut words = Map::from_iter(
        WORDS.split(' ').map(|key| (key.into(), say!(language, &format!("play-{key}")).into())),
    );
    words.insert("stuck".into(), say!(language, "no-hint").into());
    words.insert("cell".into(), say!(language, "cell", row = "{row}", column = "{column}").into());
    let glyphs = format!(
        "<svg width=\"0\" height=\"0\" aria-hidden=\"true\">{}</svg>",
        glyphs.definitions()
    );
    let shared = json!({ "title": style.title, "language": language.tag(), "words": words, "rules": rules, "glyphs": glyphs });
    let further_fields = &escaped(&shared)[1..];
    write!(out, "],{further_fields}</script>\n<script>\n{SCRIPT}")?;
    for clue_type in FURTHER_TYPES {
        writeln!(out, "holds.{} = {};", clue_type.key, clue_type.play_rule)?;
    }
    write!(out, "</script>\n</html>\n")
}

/// The board as SVG, and where its grid lies in that, in percent.
fn picture(
    puzzle: &Puzzle,
    style: &Style,
    renderer: &Renderer,
    glyphs: &mut Glyphs,
) -> (Value, Value) {
    let size = puzzle.size() as f32;
    // A phone shows the whole board, so a larger one needs larger clues.
    let look = Look {
        min_text: (0.034 * size).min(0.33),
        min_line: 0.003 * size,
        notation: style.notation,
        ..Look::default()
    };
    let drawn = puzzle.draw(&look);
    let bounds = drawn.bounds;
    let (width, height) = (bounds.width(), bounds.height());
    let text = svg(drawn, renderer, glyphs);
    let grid = [-bounds.min.x / width, -bounds.min.y / height, size / width, size / height];
    (text.into(), grid.iter().map(|share| format!("{:.2}", share * 100.0)).collect())
}

/// The player's digits lie under it, and must show through its shading and its lines.
fn svg(drawn: Scene, renderer: &Renderer, glyphs: &mut Glyphs) -> String {
    let (width, height) = (drawn.bounds.width() * CELL, drawn.bounds.height() * CELL);
    let mut scene = Scene::default();
    scene.place(drawn, point(0.0, 0.0), CELL);
    format!(
        "<svg viewBox=\"0 0 {width:.0} {height:.0}\" stroke-linecap=\"square\" aria-hidden=\"true\">\
         <g style=\"mix-blend-mode:multiply\">{}</g></svg>",
        glyphs.draw(&scene, renderer)
    )
}

fn describe(name: &str, proof: &Proof, style: &Style, budget: &mut Budget) -> Value {
    let (puzzle, size) = (&proof.puzzle, proof.puzzle.size());
    let numbers = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| cell.index(size)));
    let (geometry, alphabet) = (&puzzle.houses().geometry, &puzzle.houses().alphabet);
    let mut distinct = Vec::from_iter(
        (2 * size..geometry.houses().len()).map(|house| geometry.members(house).to_vec()),
    );
    let (mut cages, mut sums, mut further, mut clues) =
        (Vec::new(), Vec::new(), Vec::new(), Map::new());
    for cage in puzzle.cages() {
        let Some(clue) = puzzle.rules.clue(cage) else { continue };
        if puzzle.rules.forbids_repeats() {
            distinct.push(numbers(&cage.cells));
        }
        if let Some(target) = cage.target {
            let signs = String::from_iter(clue.possible_ops.iter().map(Op::ascii));
            cages.push(json!([numbers(&cage.cells), target.to_string(), signs]));
            clues.insert(
                cage.anchor().index(size).to_string(),
                cage.printed().label(style.notation).into(),
            );
        }
    }
    for (line, sum) in puzzle.printed_sums() {
        sums.push(json!([numbers(&Vec::from_iter(line.cells(size))), sum]));
    }
    for clue in &puzzle.clues.further {
        let name = style.explainer(puzzle).clue(&clue.clue()).to_string();
        let groups = puzzle.around().of(clue).groups();
        further.push(json!({
            "type": clue.clue_type.key,
            "values": clue.values.as_slice(),
            "groups": Vec::from_iter(groups.iter().map(|cells| numbers(cells))),
            "cells": numbers(&clue.cells),
            "regions": Vec::from_iter(clue.cells.iter().map(|&it| geometry.layout().region_at(it))),
            "name": name,
        }));
    }
    let answer = proof
        .answer
        .as_ref()
        .filter(|_| style.answers && proof.grade.is_some())
        .map(|it| it.values());
    // All the hints together give the answer away.
    let most_hints = if answer.is_some() { usize::MAX } else { style.hints.max(FEWEST_HINTS) };
    json!({
        "name": name,
        // A turned board has the same fingerprint, but must not get the same progress.
        "key": format!("{:x}-{:x}", proof.fingerprint, hash(0, &format!("{:?}", puzzle.clues()))),
        "size": size,
        "values": alphabet.numbers(),
        "blocks": alphabet.quota(BLOCK),
        "givens": puzzle.clues.givens.values(),
        "distinct": distinct,
        "cages": cages,
        "sums": sums,
        "further": further,
        "clues": clues,
        "answer": answer,
        "hints": hints(puzzle, most_hints, style, budget).unwrap_or_default(),
    })
}

/// One for each digit in turn. Each rests only on the digits of those before it, so the page can give
/// the first whose digit the player lacks.
fn hints(
    puzzle: &Puzzle,
    most: usize,
    style: &Style,
    budget: &mut Budget,
) -> Result<Vec<Value>, Stop> {
    let index = |cell: Cell| cell.index(puzzle.size());
    // A player whose marks show all that a step rules out is not told it.
    let ruled_out = |step: &Step| {
        let claims = step.narrowed.iter().map(|&(cell, claim)| (cell, claim.ruled_out()));
        let placed =
            step.placed.iter().map(|&(cell, digit)| (cell, Digits::ANY - Digits::only(digit)));
        let all = puzzle.houses().alphabet.digits();
        Vec::from_iter(
            claims.chain(placed).map(|(cell, digits)| [index(cell) as u32, (digits & all).bits()]),
        )
    };
    let described = |steps: Vec<Step>| {
        let placed = Vec::from_iter(
            steps
                .iter()
                .flat_map(|step| &step.placed)
                .map(|&(cell, digit)| json!([index(cell), digit])),
        );
        let steps = paced(puzzle, steps);
        let words = style.explainer(puzzle).hint(&steps);
        let why = words.why.iter().zip(&steps).map(|(sentence, step)| {
            let cells = Vec::from_iter(step.evidence.iter().copied().map(index));
            json!([sentence.to_string(), cells, ruled_out(step)])
        });
        json!({
            "look": words.look.to_string(),
            "cells": Vec::from_iter(words.cells.into_iter().map(index)),
            "why": Vec::from_iter(why),
            "digit": words.digit.to_string(),
            "placed": placed,
        })
    };
    let mut hinter = Hinter::new(puzzle, None, budget)?;
    let givens = puzzle.clues.givens.clone();
    let series = budget.capped(HINT_WORK, |budget| hinter.series(givens, most, budget));
    Ok(series.into_iter().map(described).collect())
}
