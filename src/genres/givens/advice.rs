//! Flips, fixes, and which clues are needed.

use super::answer::keeps_locks;
use super::setter::orbit;
use super::{Givens, Value, cells_of, symbol_name};
use crate::engine::genre::advice::{conflict, swaps_between};
use crate::engine::genre::{Clue, Draft, Fix, Options, Spot, Swap, Worth};
use crate::engine::grid::{Digit, Grid, Partial};
use crate::engine::latin::Intercalate;
use crate::engine::solve::{Budget, Outcome, Verdict};

/// How much of a design each kind of fix changes.
const SHOW_SUM: u8 = 1;
const PRINT_CELL: u8 = 2;
const CHANGE_CLUE: u8 = 1;
const REMOVE_CLUE: u8 = 2;
const FOLLOW_DRAFT: u8 = 3;

/// Those of the intercalates whose flip is another answer.
pub fn flips<G: Givens>(board: &G, answer: &Grid, intercalates: Vec<Intercalate>) -> Vec<Swap> {
    let is_free =
        |flip: &Intercalate| flip.0.iter().all(|&cell| board.sheet().givens[cell].is_none());
    let swap = |flip: Intercalate| {
        let other = Some(flip.flipped(answer)).filter(|other| board.holds(other))?;
        let swap = swaps_between(board, answer, &other).pop()?;
        Some(Swap { cells: flip.0.to_vec(), ..swap })
    };
    intercalates.into_iter().filter(is_free).filter_map(swap).collect()
}

pub fn worth<G: Givens>(board: &G, budget: &mut Budget) -> Vec<Worth> {
    let solved = match board.verdict(budget) {
        Verdict::Unique(answer) => Some((board.with_draft(Draft::of(&answer)), answer)),
        _ => None,
    };
    let weigh = |clue: Clue| {
        let Some((board, answer)) = &solved else {
            let detail = "Known once the board has one answer".into();
            return Worth { clue, detail, needed: None };
        };
        let (spot, looser) = ([clue.spot], board.without(&[clue.spot]));
        let rival = budget.capped(board.proof_work(), |budget| looser.rival(answer, &spot, budget));
        let (needed, detail) = match rival {
            Ok(Some(other)) => {
                let loose = answer.differences(&other).len();
                (Some(true), format!("Without it, a second answer differs in {loose} cells"))
            }
            Ok(None) => (Some(false), "Redundant: the other clues imply it".into()),
            Err(_) => (None, "Undecided: the search ran out of budget".into()),
        };
        Worth { clue, detail, needed }
    };
    board.clues().into_iter().map(weigh).collect()
}

pub fn fixes<G: Givens>(
    board: &G,
    verdict: &Verdict,
    options: &Options,
    budget: &mut Budget,
) -> Vec<Fix<G>> {
    match verdict {
        Verdict::Several(first, second) => additions(board, [first, second], options, budget),
        Verdict::None => corrections(board, options, budget),
        Verdict::Unique(_) | Verdict::Undecided => Vec::new(),
    }
}

/// Clues to print from the setter's answer, or else from one that keeps the locked digits. Those
/// that rule out the most other answers come first.
fn additions<G: Givens>(
    board: &G,
    known: [&Grid; 2],
    options: &Options,
    budget: &mut Budget,
) -> Vec<Fix<G>> {
    const SAMPLED: usize = 40;
    let mut answers = budget.capped(Budget::GLANCE, |budget| board.answers(SAMPLED, budget)).found;
    answers.extend(known.map(Grid::clone));
    let pinned = board.draft().pinned();
    let keeps_locks = |answer: &&Grid| pinned.known().all(|(cell, digit)| answer[cell] == digit);
    let Some(answer) = board.solution().or_else(|| answers.iter().find(keeps_locks).cloned())
    else {
        return Vec::new();
    };
    let solved = board.with_draft(board.draft().with_answer(&answer));
    let others: Vec<Partial> = answers.iter().map(Grid::to_partial).collect();
    let mut ranked = Vec::new();
    for spot in board.spots() {
        let mut spots = orbit(spot, options.symmetry, board.size());
        spots.retain(|spot| board.clue(*spot).is_none());
        if spots.first() != Some(&spot) || spots.iter().any(|&spot| board.is_locked(spot)) {
            continue;
        }
        let mut fixed = solved.clone();
        fixed.reveal(&spots);
        let survives =
            |other: &&Partial| spots.iter().all(|&spot| G::read(other, spot) == fixed.clue(spot));
        let survivors = others.iter().filter(survives).count();
        if survivors < others.len() {
            let prints_block = spots
                .iter()
                .any(|&spot| matches!(spot, Spot::Cell(_)) && fixed.clue(spot) == Some(0));
            let fix = Fix {
                label: format!("Print {}", fixed.name_clues(&spots)),
                cells: cells_of(&spots, board.size()),
                change: if matches!(spot, Spot::Cell(_)) { PRINT_CELL } else { SHOW_SUM },
                board: fixed,
            };
            ranked.push(((survivors, prints_block), fix));
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, fix)| fix).collect()
}

/// Any one change that mends a board must be to a clue of each set that has no answer.
fn corrections<G: Givens>(board: &G, options: &Options, budget: &mut Budget) -> Vec<Fix<G>> {
    let (mut changes, mut removals) = (Vec::new(), Vec::new());
    for Clue { spot, .. } in conflict(board, budget).clues {
        let spots = orbit(spot, options.symmetry, board.size());
        if !board.is_locked(spot) {
            changes.extend(other_values(board, spot, budget));
        }
        if !spots.iter().any(|&spot| board.is_locked(spot)) {
            let (label, cells) =
                (format!("Take away {}", board.name_clues(&spots)), cells_of(&spots, board.size()));
            let looser = board.without(&spots);
            let board = answered(looser.clone(), budget).map_or(looser, |(_, board)| board);
            removals.push(Fix { label, cells, change: REMOVE_CLUE, board });
        }
    }
    changes.sort_by_key(|(outcome, _)| *outcome);
    changes.into_iter().map(|(_, fix)| fix).chain(removals).chain(follow_draft(board)).collect()
}

/// The board, if it has an answer. That takes the place of a whole draft which no longer holds.
fn answered<G: Givens>(board: G, budget: &mut Budget) -> Option<(Outcome, G)> {
    let verdict = budget.capped(Budget::GLANCE / 10, |budget| board.verdict(budget));
    let answer = *verdict.answers().first()?;
    let replaces = board.draft().digits.complete().is_some() && keeps_locks(&board, answer);
    let board = if replaces { board.with_draft(board.draft().with_answer(answer)) } else { board };
    Some((verdict.outcome(), board))
}

/// Each value of the clue at the spot that gives the board an answer.
fn other_values<G: Givens>(board: &G, spot: Spot, budget: &mut Budget) -> Vec<(Outcome, Fix<G>)> {
    if answered(board.without(&[spot]), budget).is_none() {
        return Vec::new();
    }
    let highest = Value::from(board.houses().highest_digit());
    let values = match spot {
        Spot::Cell(cell) => match board.draft().pinned()[cell].map(Value::from) {
            Some(locked) => locked..=locked,
            None => Value::from(board.houses().blocks == 0)..=highest,
        },
        _ => 0..=highest * (highest + 1) / 2,
    };
    let change = |value: Value| {
        let mut changed = board.clone();
        changed.set_clue(spot, Some(value));
        let (outcome, changed) = answered(changed, budget)?;
        let new = if matches!(spot, Spot::Cell(_)) {
            symbol_name(value as Digit)
        } else {
            value.to_string()
        };
        let label = format!("Change {} to {new}", board.name_clues(&[spot]));
        Some((
            outcome,
            Fix {
                label,
                cells: cells_of(&[spot], board.size()),
                change: CHANGE_CLUE,
                board: changed,
            },
        ))
    };
    values.filter_map(change).collect()
}

/// Mends several clues at once, when the setter's answer shows what they should be.
fn follow_draft<G: Givens>(board: &G) -> Option<Fix<G>> {
    let answer = board.draft().digits.complete().filter(|grid| board.houses().admit(grid))?;
    let wrong: Vec<Spot> =
        board.broken(&board.draft().digits).iter().map(|clue| clue.spot).collect();
    (wrong.len() > 1 && !wrong.iter().any(|&spot| board.is_locked(spot))).then(|| Fix {
        label: format!("Change {} clues to match your answer", wrong.len()),
        cells: cells_of(&wrong, board.size()),
        change: FOLLOW_DRAFT,
        board: board.following(&answer),
    })
}
