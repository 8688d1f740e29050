//! Cages beside a mixture of further clues.
//!
//! Cages alone usually pin their answer, which would leave the further clues idle. So each type first
//! gets a witness: a second answer that only its clues rule out. The cages that miss the witness are
//! then kept while the others are steered to the grade.

use super::cut::cut_afresh;
use super::generate::cage;
use super::working::WorkingBoard;
use crate::engine::{
    Board, Budget, Cage, Error, ErrorKind, Grade, Grid, Mixture, Options, Stop, Work,
};
use crate::setter::further::{self, Answer, Density};

/// The tries take these in turn. Many further clues can make a small board too easy, and few may all be
/// needless.
const DENSITIES: [Density; 3] = [Density::Light, Density::Light, Density::Scant];

pub fn generate(
    blank: &Board,
    options: &Options,
    work: &mut Work,
) -> Result<(Board, Grade), Error> {
    let mixture = options.mixture();
    let cleared = blank.cleared_for(&mixture)?;
    let most = Budget::BRIEF / 81 * options.size.pow(2) as u64;
    let enough = work.budget.left().saturating_sub(most);
    let mut tried = 0;
    loop {
        let density = DENSITIES[tried % DENSITIES.len()];
        tried += 1;
        let mut board = cleared.with_random_answer(work)?;
        board.scatter(&mixture, density, options.symmetry, Answer::Free, work)?;
        match work.capped(most / 32, |work| try_generate(&board, options, work)) {
            Ok(made) => return Ok(made),
            Err(error) if work.budget.left() <= enough => {
                work.budget.check()?;
                return Err(explained(error, blank, options));
            }
            Err(_) => {}
        }
    }
}

/// A try that merely ran out of work, or was hemmed in by its witnesses, says nothing to a user.
fn explained(error: Error, blank: &Board, options: &Options) -> Error {
    if matches!(*error.kind, ErrorKind::NotNeeded(_) | ErrorKind::NoCut { .. }) {
        return error;
    }
    let (kind, options) = (blank.kind, options.clone());
    ErrorKind::NotFound { kind, options, keeps_answer: false, has_locks: false, fewest: None }
        .into()
}

fn try_generate(
    board: &Board,
    options: &Options,
    work: &mut Work,
) -> Result<(Board, Grade), Error> {
    let mut working = WorkingBoard::fresh(board, board.answer(), options);
    working.keeps_taste = options.max_cage > 1;
    let mut witnesses = Vec::new();
    for ingredient in options.mixture().ingredients() {
        let witness = find_witness(&mut working, &ingredient, &witnesses, work)?;
        for cell in witness.differences(working.square()) {
            let cage = working.cage_at(cell).clone();
            working.put([Cage { shape_locked: true, clue_locked: true, ..cage }]);
        }
        witnesses.push(witness);
    }
    let kept = Vec::from_iter(working.locked_cages().cloned());
    let fresh = WorkingBoard::fresh(&working.finished(), board.answer(), options);
    let (made, grade) = cage(fresh, &kept, work)?;
    match made.needless_in(&options.mixture(), work.budget)? {
        Some(ingredient) => Err(ErrorKind::NotNeeded(ingredient).into()),
        None => Ok((made, grade)),
    }
}

/// Cuts the free cells again and again, until the cages let in a second answer that the ingredient
/// alone rules out.
fn find_witness(
    working: &mut WorkingBoard,
    ingredient: &Mixture,
    earlier: &[Grid],
    work: &mut Work,
) -> Result<Grid, Error> {
    const CUTS: usize = 60;
    let size = working.size();
    for _ in 0..CUTS {
        work.budget.spend(20 * size * size)?;
        if !cut_afresh(working, work.rng) {
            return Err(ErrorKind::NoCut { size }.into());
        }
        let board = working.finished();
        for other in near_answers(&board.without_mixture(ingredient), work.budget)? {
            if let Some(board) = ruling_out(&board, &other, ingredient, earlier, working, work) {
                working.kept_clues.further = board.clues.further;
                return Ok(other);
            }
        }
    }
    Err(ErrorKind::NotNeeded(ingredient.clone()).into())
}

/// Other answers that differ from the draft in few cells, the nearest first.
fn near_answers(board: &Board, budget: &mut Budget) -> Result<Vec<Grid>, Stop> {
    let answer = board.answer();
    let mut found = budget.capped(Budget::GLANCE / 20, |budget| board.answers(6, budget)).found;
    found.retain(|other| (1..=board.size().max(6)).contains(&other.differences(&answer).len()));
    found.sort_by_key(|other| other.differences(&answer).len());
    budget.check().map(|()| found)
}

/// The board, with one more clue of the ingredient unless it rules out the other answer already. The
/// earlier witnesses meet that clue.
fn ruling_out(
    board: &Board,
    other: &Grid,
    ingredient: &Mixture,
    earlier: &[Grid],
    working: &WorkingBoard,
    work: &mut Work,
) -> Option<Board> {
    if !board.is_solution(other) {
        return Some(board.clone());
    }
    let (clue_type, symmetry) = (*ingredient.placed_types().first()?, working.options.symmetry);
    let cells = other.differences(working.square());
    let additions =
        further::additions_of(board, clue_type, &cells, Some(other), symmetry, work.rng);
    let mut spares_witnesses =
        additions.iter().filter(|it| !earlier.iter().any(|witness| it.rules_out(board, witness)));
    spares_witnesses.next().map(|addition| addition.applied_to(board))
}
