//! How a Sudoku gets its givens.

use super::{Commission, Method, Tuning};
use crate::engine::{
    Board, Budget, CluePosition, Digit, Error, Event, Further, Grade, Grid, Houses, Options, Stop,
    Work,
};

pub(super) const METHOD: Method =
    Method { tuning, neighbour, fewest_givens, try_generate, local_search };

fn tuning(size: usize) -> Tuning {
    let (tries, work_limit) = match size {
        ..=4 => (4000, Budget::GLANCE),
        5..=6 => (4000, Budget::BRIEF / 3),
        7..=9 => (300, Budget::BRIEF),
        _ => (4, 10 * Budget::BRIEF),
    };
    Tuning { proof_work: 4 * Budget::GLANCE, tries, work_limit }
}

/// Found by exhaustive search; the 17 by McGuire, Tugemann and Civario (2012). On any board,
/// two digits that are never printed can trade places.
fn fewest_givens(houses: &Houses) -> usize {
    match (houses.geometry.plain_boxes().map(|shape| shape.height.min(shape.width)), houses.size())
    {
        (Some(2), 4) => 4,
        (Some(2), 6) => 8,
        (Some(3), 9) => 17,
        (_, size) => size - 1,
    }
}

/// One given or further clue changes, and one or two givens may change with it.
fn neighbour(board: &Board, answer: &Grid, work: &mut Work) -> Option<Grid> {
    let mut freed = board.printed();
    freed.retain(|&position| !board.is_locked(position));
    let can_follow = |clue: &&Further| !clue.is_locked && clue.clue_type.fits_any_answer();
    let further = Vec::from_iter(board.clues.further.iter().filter(can_follow));
    let changing = further.get(work.rng.below((further.len() + freed.len()).max(1)));
    work.rng.shuffle(&mut freed);
    freed.truncate(1 + work.rng.below(3));
    let mut looser = board.concealed(&freed);
    for cell in freed.iter().filter_map(|position| position.cell()) {
        looser.draft.digits[cell] = Some(work.rng.below(board.size()) as Digit + 1);
    }
    if let Some(&clue) = changing {
        looser.clues.further.retain(|other| other != clue);
        freed.insert(0, CluePosition::Cell(work.rng.pick(&clue.cells)?));
    }
    let (first, most) = (freed.get(..1)?, board.tuning().proof_work / 100);
    work.budget.capped(most, |budget| looser.second_solution(answer, first, budget)).ok()?
}

fn try_generate(
    mut board: Board,
    options: &Options,
    work: &mut Work,
) -> Result<Option<Board>, Error> {
    let cells = board.cell_positions();
    board.reveal_free(&cells, options.symmetry);
    work.record(|| (board.clone().into(), Event::AllPrinted));
    // Cells that are locked empty may leave a second answer from the start.
    if board.given_count() < cells.len() && !board.verdict(work.budget).is_unique() {
        return Ok(None);
    }
    // From this size a minimal variant seldom has short trials, so it is made hard first.
    let is_large_variant = board.size() >= 9 && is_variant(&board);
    if is_large_variant && options.max_givens.is_none() && hardest(&board, options) == Grade::Expert
    {
        board.remove_clues(&cells, options.symmetry, Grade::Hard, work)?;
        return make_expert(board, options, work).map(Some);
    }
    let is_minimal = thin(&mut board, &cells, options, work)?
        && count_spare(&board, 1, options, work.budget)? == 0;
    Ok(is_minimal.then_some(board))
}

/// Takes one orbit from a board that can spare none at hard: one that leaves short trials, if there
/// is one.
fn make_expert(mut board: Board, options: &Options, work: &mut Work) -> Result<Board, Error> {
    let mut orbits = board.printed_orbits(&board.printed(), options.symmetry);
    work.rng.shuffle(&mut orbits);
    let (answer, most) = (board.answer(), board.tuning().proof_work);
    let mut chosen = None;
    for orbit in orbits {
        let harder = board.concealed(&orbit);
        if harder.search(&answer, &orbit, most, work.budget)?.is_none() {
            chosen = Some(orbit);
            if harder.needs_few_trials(work.budget)? {
                break;
            }
        }
    }
    board.remove_clues(&chosen.unwrap_or_default(), options.symmetry, Grade::Guess, work)?;
    Ok(board)
}

/// Prints a few cells and takes away all that it then can, again and again, keeping the boards that
/// are no further from the request.
fn local_search(
    mut board: Board,
    commission: &mut Commission,
    work: &mut Work,
) -> Result<Board, Error> {
    let options = commission.options;
    board.reveal_free(&board.cell_positions(), options.symmetry);
    if !board.verdict(work.budget).is_unique() {
        return Err(Stop::Exhausted.into());
    }
    let mut distance = usize::MAX;
    loop {
        let mut next = board.clone();
        for _ in 0..2 + board.size() / 10 * 3 {
            next.reveal_any(options.symmetry, work.rng);
        }
        if !thin(&mut next, &board.printed(), options, work)? {
            continue;
        }
        let added = Vec::from_iter(
            next.printed().into_iter().filter(|&position| board.value_at(position).is_none()),
        );
        if !thin(&mut next, &added, options, work)? || next == board {
            continue;
        }
        let excess = next.given_count().saturating_sub(options.max_givens.unwrap_or(usize::MAX));
        let spare = count_spare(&next, distance.saturating_add(2), options, work.budget)?;
        if spare == 0 && commission.accept(&next, work.budget)?.is_some() {
            return Ok(next);
        }
        if excess + spare <= distance || excess + spare == distance + 1 && work.rng.chance(1, 16) {
            (board, distance) = (next, excess + spare);
        }
    }
}

fn is_variant(board: &Board) -> bool {
    board.houses().geometry.plain_boxes().is_none() || !board.clues.further.is_empty()
}

/// On a wide variant probes are slow, so any grade means hard at most.
fn hardest(board: &Board, options: &Options) -> Grade {
    let is_any = options.difficulty.is_none() && options.ceiling == Grade::Expert;
    if is_any && board.size() > 9 && is_variant(board) { Grade::Hard } else { options.hardest() }
}

/// The grade that holds back the removal of givens. On a wide board or a variant, removing all that
/// uniqueness allows hardly ever leaves one that needs no probe.
fn ceiling(board: &Board, options: &Options) -> Grade {
    Some(hardest(board, options))
        .filter(|&grade| (board.size() > 9 || is_variant(board)) && grade < Grade::Expert)
        .unwrap_or(Grade::Guess)
}

/// Removes those of the givens that can go. False if that was undecided for one of them.
fn thin(
    board: &mut Board,
    positions: &[CluePosition],
    options: &Options,
    work: &mut Work,
) -> Result<bool, Error> {
    board.remove_clues(positions, options.symmetry, ceiling(board, options), work)
}

/// How many givens that `thin` has left, up to `most`, are not proved to be needed for uniqueness.
/// A variant has none: it keeps the givens that its grade needs.
fn count_spare(
    board: &Board,
    most: usize,
    options: &Options,
    budget: &mut Budget,
) -> Result<usize, Stop> {
    if ceiling(board, options) == Grade::Guess || is_variant(board) {
        return Ok(0);
    }
    let (answer, mut spare) = (board.answer(), 0);
    for orbit in board.printed_orbits(&board.printed(), options.symmetry) {
        let obstacle =
            board.concealed(&orbit).search(&answer, &orbit, board.tuning().proof_work, budget)?;
        spare += usize::from(obstacle.is_none_or(|obstacle| obstacle.second_answer().is_none()));
        if spare == most {
            break;
        }
    }
    Ok(spare)
}
