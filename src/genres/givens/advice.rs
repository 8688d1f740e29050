//! Fixes, and the clues that a position could have.

use super::{GivensPuzzle, Value};
use crate::engine::{
    Board, Budget, Candidates, Change, Clue, ClueKind, CluePosition, Fix, Grid, Outcome, Partial,
    Puzzle, Solve, Symbol, Symmetry,
};

/// Clues to print from the setter's answer, or else from one that keeps the locked digits. Those
/// that rule out the most other answers come first.
pub fn additions(
    board: &GivensPuzzle,
    known: [&Grid; 2],
    symmetry: Symmetry,
    budget: &mut Budget,
) -> Vec<Fix> {
    const SAMPLED: usize = 40;
    let mut answers = budget.capped(Budget::GLANCE, |budget| board.answers(SAMPLED, budget)).found;
    answers.extend(known.map(Grid::clone));
    let answer =
        board.solution().or_else(|| answers.iter().find(|it| board.keeps_locks(it)).cloned());
    let Some(solved) = answer.map(|answer| board.answered(&answer)) else { return Vec::new() };
    let others: Vec<Partial> = answers.iter().map(Grid::to_partial).collect();
    let mut ranked = Vec::new();
    for position in board.positions() {
        let mut orbit = board.orbit(position, symmetry);
        orbit.retain(|image| board.clue(*image).is_none());
        if orbit.first() != Some(&position) || board.any_locked(&orbit) {
            continue;
        }
        let mut fixed = solved.clone();
        fixed.reveal(&orbit);
        let survives =
            |other: &&Partial| orbit.iter().all(|&it| board.read(other, it) == fixed.clue(it));
        let (survivors, clues) = (others.iter().filter(survives).count(), fixed.clues_at(&orbit));
        if survivors < others.len() {
            let prints_block = clues.iter().any(|clue| clue.kind == ClueKind::Given(Symbol::Block));
            ranked.push((
                (survivors, prints_block),
                Fix { change: Change::Print(clues), board: fixed.into() },
            ));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, fix)| fix).collect()
}

/// Any one change that mends a board must be to a clue of each set that has no answer.
pub fn corrections(board: &GivensPuzzle, symmetry: Symmetry, budget: &mut Budget) -> Vec<Fix> {
    let (mut changes, mut removals) = (Vec::new(), Vec::new());
    for clue in Puzzle::from(board.clone()).conflict(budget).clues {
        let orbit = board.orbit(clue.position, symmetry);
        if !board.is_locked(clue.position) {
            changes.extend(other_values(board, &clue, budget));
        }
        if !board.any_locked(&orbit) {
            let (change, looser) =
                (Change::Remove(board.clues_at(&orbit)), board.concealed(&orbit));
            let board =
                if_solvable(looser.clone(), budget).map_or(looser, |(_, board)| board).into();
            removals.push(Fix { change, board });
        }
    }
    changes.sort_by_key(|(outcome, _)| *outcome);
    changes.into_iter().map(|(_, fix)| fix).chain(removals).chain(follow_draft(board)).collect()
}

/// The board, if it has an answer. That takes the place of a whole draft which no longer holds.
fn if_solvable(board: GivensPuzzle, budget: &mut Budget) -> Option<(Outcome, GivensPuzzle)> {
    let verdict = budget.capped(Budget::GLANCE / 10, |budget| board.verdict(budget));
    let answer = *verdict.answers().first()?;
    let replaces = board.draft.digits.complete().is_some() && board.keeps_locks(answer);
    Some((verdict.outcome(), if replaces { board.answered(answer) } else { board }))
}

/// Each value of the clue that gives the board an answer.
fn other_values(board: &GivensPuzzle, old: &Clue, budget: &mut Budget) -> Vec<(Outcome, Fix)> {
    let position = old.position;
    if if_solvable(board.concealed(&[position]), budget).is_none() {
        return Vec::new();
    }
    let any = Candidates::filled(board.size(), board.houses.alphabet.digits());
    let locked =
        board.read(&board.draft.locked_digits(), position).filter(|_| position.cell().is_some());
    let values = values_at(board, position, &any)
        .into_iter()
        .filter(|&it| locked.is_none_or(|locked| it == locked));
    let replace = |value: Value| {
        let mut changed = board.clone();
        changed.set_clue(position, Some(value));
        let (outcome, changed) = if_solvable(changed, budget)?;
        let change = Change::Replace(old.clone(), board.describe(position, value).kind);
        Some((outcome, Fix { change, board: changed.into() }))
    };
    values.filter_map(replace).collect()
}

/// Mends several clues at once, when the setter's answer shows what they should be.
fn follow_draft(board: &GivensPuzzle) -> Option<Fix> {
    let answer = board.draft.digits.complete().filter(|grid| board.houses.admit(grid))?;
    let wrong = board.violated_clues(&board.draft.digits);
    let is_free = wrong.iter().all(|clue| !board.is_locked(clue.position));
    (wrong.len() > 1 && is_free).then(|| Fix {
        change: Change::FollowAnswer(wrong),
        board: board.following(&answer).into(),
    })
}

/// Every candidate of a cell, or every sum of a line.
pub fn values_at(board: &GivensPuzzle, position: CluePosition, within: &Candidates) -> Vec<Value> {
    match position.cell() {
        Some(cell) => within[cell].into_iter().map(Value::from).collect(),
        None => (0..=board.largest_sum()).collect(),
    }
}
