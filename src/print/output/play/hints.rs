//! A puzzle's hints, worked out beforehand, as the page has no solver.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::engine::{Budget, Cell, Digits, Puzzle, Step, Stop};
use crate::print::Style;
use crate::solver::Hinter;
use crate::text::{Sentence, Subject, paced};

/// The budget for the hints of one puzzle. It covers a 16x16, and ends those of a board that needs
/// hundreds of trials.
const HINT_WORK: u64 = 3 * Budget::BRIEF;

/// One hint for each digit in turn. Each rests only on the digits of those before it, so the page
/// can give the first whose digit the player lacks.
pub fn hints(
    puzzle: &Puzzle,
    most: usize,
    style: &Style,
    budget: &mut Budget,
) -> Result<Vec<Value>, Stop> {
    let mut hinter = Hinter::new(puzzle, None, budget)?;
    let givens = puzzle.clues.givens.clone();
    let series = budget.capped(HINT_WORK, |budget| hinter.series(givens, most, budget));
    Ok(series.into_iter().map(|steps| describe(puzzle, steps, style)).collect())
}

fn describe(puzzle: &Puzzle, steps: Vec<Step>, style: &Style) -> Value {
    let placed = steps.iter().flat_map(|step| &step.placed);
    let placed =
        Vec::from_iter(placed.map(|&(cell, digit)| json!([cell.index(puzzle.size()), digit])));
    let steps = paced(puzzle, steps);
    let words = style.explainer(puzzle).hint(&steps);
    let why = words.why.iter().zip(&steps).map(|(sentence, step)| {
        let mut stage = stage(puzzle, sentence, &step.evidence);
        stage["ruledOut"] = json!(ruled_out(puzzle, step));
        stage
    });
    json!({
        "look": stage(puzzle, &words.look, &words.cells),
        "why": Vec::from_iter(why),
        "digit": stage(puzzle, &words.digit, &[]),
        "placed": placed,
    })
}

/// A sentence, the cells that it names one by one, and the others that it is about.
fn stage(puzzle: &Puzzle, sentence: &Sentence, evidence: &[Cell]) -> Value {
    let (mut named, mut around) = (BTreeSet::new(), BTreeSet::from_iter(evidence.iter().copied()));
    for subject in sentence.spans().iter().filter_map(|span| span.subject.as_ref()) {
        let lit = if matches!(subject, Subject::Cells(_)) { &mut named } else { &mut around };
        lit.extend(subject.cells(&puzzle.houses().geometry));
    }
    let numbers =
        |cells: &BTreeSet<Cell>| Vec::from_iter(cells.iter().map(|it| it.index(puzzle.size())));
    json!({ "text": sentence.to_string(), "named": numbers(&named), "around": numbers(&(&around - &named)) })
}

/// A player whose marks show all that a step rules out is not told it.
fn ruled_out(puzzle: &Puzzle, step: &Step) -> Vec<[u32; 2]> {
    let claims = step.narrowed.iter().map(|&(cell, claim)| (cell, claim.ruled_out()));
    let placed = step.placed.iter().map(|&(cell, digit)| (cell, Digits::ANY - Digits::only(digit)));
    let all = puzzle.houses().alphabet.digits();
    let as_numbers =
        |(cell, digits): (Cell, Digits)| [cell.index(puzzle.size()) as u32, (digits & all).bits()];
    claims.chain(placed).map(as_numbers).collect()
}
