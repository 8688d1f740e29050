//! Fixes that change givens, sums and further clues.

use crate::engine::{
    Board, Budget, Candidates, Change, Clue, ClueKind, Fix, Further, Grid, Outcome, Partial,
    Symbol, Symmetry, Value,
};

/// Clues to print from the setter's answer, or else from one that keeps the locked digits. Those
/// that rule out the most other answers come first.
pub fn additions(
    board: &Board,
    known: [&Grid; 2],
    symmetry: Symmetry,
    budget: &mut Budget,
) -> Vec<Fix> {
    const SAMPLED: usize = 40;
    let mut answers = budget.capped(Budget::GLANCE, |budget| board.answers(SAMPLED, budget)).found;
    answers.extend(known.map(Grid::clone));
    let answer = board
        .solution()
        .or_else(|| answers.iter().find(|answer| board.keeps_locks(answer)).cloned());
    let Some(solved) = answer.map(|answer| board.answered(&answer)) else { return Vec::new() };
    let others: Vec<Partial> = answers.iter().map(Grid::to_partial).collect();
    let mut ranked = Vec::new();
    for position in board.positions() {
        let mut orbit = board.orbit(position, symmetry);
        orbit.retain(|image| board.value_at(*image).is_none());
        if orbit.first() != Some(&position) || board.any_locked(&orbit) {
            continue;
        }
        let mut fixed = solved.clone();
        fixed.reveal(&orbit);
        let survives = |other: &&Partial| {
            orbit.iter().all(|&image| board.read(other, image) == fixed.value_at(image))
        };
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

/// For the givens, sums and further clues of a set that has no answer: other clues in their places,
/// and then their removal.
pub fn corrections(
    board: &Board,
    conflict: Vec<Clue>,
    symmetry: Symmetry,
    budget: &mut Budget,
) -> Vec<Fix> {
    let (mut changes, mut removals) = (Vec::new(), Vec::new());
    for clue in conflict.into_iter().filter(|clue| !board.has_lock_on(clue)) {
        changes.extend(replacements(board, &clue, budget));
        let together = if clue.kind.is_further() {
            vec![clue]
        } else {
            let orbit = board.orbit(clue.position, symmetry);
            if board.any_locked(&orbit) {
                continue;
            }
            board.clues_at(&orbit)
        };
        let mut looser = board.clone();
        for clue in &together {
            looser.remove(clue);
        }
        let looser = if_solvable(looser.clone(), budget).map_or(looser, |(_, solved)| solved);
        removals.push(Fix { change: Change::Remove(together), board: looser.into() });
    }
    changes.sort_by_key(|(outcome, _)| *outcome);
    changes.into_iter().map(|(_, fix)| fix).chain(removals).chain(follow_draft(board)).collect()
}

/// The board, if it has an answer. That takes the place of a whole draft which no longer holds.
fn if_solvable(board: Board, budget: &mut Budget) -> Option<(Outcome, Board)> {
    let verdict = budget.capped(Budget::GLANCE / 10, |budget| board.verdict(budget));
    let answer = *verdict.answers().first()?;
    let replaces = board.draft.digits.complete().is_some() && board.keeps_locks(answer);
    Some((verdict.outcome(), if replaces { board.answered(answer) } else { board }))
}

/// Each clue that gives the board an answer in the place of the old one.
fn replacements(board: &Board, old: &Clue, budget: &mut Budget) -> Vec<(Outcome, Fix)> {
    let mut looser = board.clone();
    looser.remove(old);
    if if_solvable(looser.clone(), budget).is_none() {
        return Vec::new();
    }
    let mut fixes = Vec::new();
    for (new, changed) in with_each_alternative(&looser, old) {
        if let Some((outcome, changed)) = if_solvable(changed, budget) {
            fixes.push((
                outcome,
                Fix { change: Change::Replace(old.clone(), new), board: changed.into() },
            ));
        }
    }
    fixes
}

/// Each clue that could stand where the old one did, and the board with it.
fn with_each_alternative(looser: &Board, old: &Clue) -> Vec<(Clue, Board)> {
    let mut boards = Vec::new();
    if let Some(old) = Further::of(old) {
        // Another value would make a rule of the whole board another rule.
        let alternatives = looser.around().of(&old).alternatives();
        for new in alternatives.into_iter().filter(|new| !new.cells.is_empty()) {
            let (clue, mut board) = (new.clue(), looser.clone());
            board.clues.further.push(new);
            boards.push((clue, board));
        }
        return boards;
    }
    let any = Candidates::filled(looser.size(), looser.houses().alphabet.digits());
    let locked = old.position.cell().and_then(|cell| looser.draft.locked_digits()[cell]);
    for value in looser.possible_values(old.position, &any) {
        if locked.is_none_or(|digit| value == Value::from(digit)) {
            let mut board = looser.clone();
            board.set_value(old.position, Some(value));
            boards.push((board.describe(old.position, value), board));
        }
    }
    boards
}

/// Mends several clues at once, when the setter's answer shows what they should be.
fn follow_draft(board: &Board) -> Option<Fix> {
    let answer = board.draft.digits.complete().filter(|grid| board.houses().admit(grid))?;
    let wrong = board.violated_clues(&board.draft.digits);
    let is_free = wrong.iter().all(|clue| !clue.kind.is_cage() && !board.has_lock_on(clue));
    (wrong.len() > 1 && is_free).then(|| Fix {
        change: Change::FollowAnswer(wrong),
        board: board.following(&answer).into(),
    })
}
