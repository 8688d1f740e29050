//! What the page must know of a puzzle to judge a player's digits.

use serde_json::{Value, json};

use super::hints::hints;
use crate::engine::{BLOCK, Budget, Cell, Clue, ClueKind, Op};
use crate::print::Style;
use crate::print::proof::Proof;

const FEWEST_HINTS: usize = 3;

pub fn describe(name: &str, proof: &Proof, style: &Style, budget: &mut Budget) -> Value {
    let (puzzle, size) = (&proof.puzzle, proof.puzzle.size());
    let numbers = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|cell| cell.index(size)));
    let (geometry, alphabet) = (&puzzle.houses().geometry, &puzzle.houses().alphabet);
    let mut distinct = Vec::from_iter(
        (2 * size..geometry.houses().len()).map(|house| geometry.members(house).to_vec()),
    );
    let (mut cages, mut sums, mut further) = (Vec::new(), Vec::new(), Vec::new());
    for cage in puzzle.cages() {
        let Some(clue) = puzzle.rules.clue(cage) else { continue };
        if puzzle.rules.forbids_repeats() {
            distinct.push(numbers(&cage.cells));
        }
        if let Some(target) = cage.target {
            let signs = String::from_iter(clue.possible_ops.iter().map(Op::ascii));
            cages.push(json!([numbers(&cage.cells), target.to_string(), signs]));
        }
    }
    for (line, sum) in puzzle.printed_sums() {
        sums.push(json!([numbers(&Vec::from_iter(line.cells(size))), sum]));
    }
    for clue in &puzzle.clues.further {
        let groups = puzzle.around().of(clue).groups();
        further.push(json!({
            "type": clue.clue_type.key,
            "values": clue.values.as_slice(),
            "groups": Vec::from_iter(groups.iter().map(|cells| numbers(cells))),
            "regions": Vec::from_iter(clue.cells.iter().map(|&it| geometry.layout().region_at(it))),
        }));
    }
    let named =
        |clue: &Clue| json!([style.explainer(puzzle).clue(clue).to_string(), numbers(&clue.cells)]);
    let is_named = |clue: &&Clue| !matches!(clue.kind, ClueKind::Given(_));
    let answer = proof.answer.as_ref().filter(|_| style.answers && proof.grade.is_some());
    // All the hints together give the answer away.
    let most_hints = if answer.is_some() { usize::MAX } else { style.hints.max(FEWEST_HINTS) };
    json!({
        "name": name,
        "size": size,
        "values": alphabet.numbers(),
        "blocks": alphabet.quota(BLOCK),
        "givens": puzzle.clues.givens.values(),
        "distinct": distinct,
        "cages": cages,
        "sums": sums,
        "further": further,
        "clues": Vec::from_iter(puzzle.clues().iter().filter(is_named).map(named)),
        "answer": answer.map(|it| it.values()),
        "hints": hints(puzzle, most_hints, style, budget).unwrap_or_default(),
    })
}
