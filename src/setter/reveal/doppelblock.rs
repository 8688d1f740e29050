//! How a Doppelblock gets its sums and its givens.

use super::anneal::anneal;
use super::{Commission, Method, Tuning};
use crate::engine::{Board, Budget, Error, Event, Grade, Options, Stop, Work};
use crate::solver::doppelblock::traded;

pub(super) const METHOD: Method = Method {
    tuning,
    neighbour: |_, answer, work| traded(answer, work.rng),
    fewest_givens: |_| 0,
    try_generate,
    local_search,
};

fn tuning(size: usize) -> Tuning {
    let (tries, work_limit) = match size {
        ..=5 => (2000, Budget::BRIEF / 10),
        6..=8 => (2000, Budget::BRIEF),
        // Fewer than one answer in thousands is pinned by its sums.
        _ => (100, 12 * Budget::BRIEF),
    };
    Tuning { proof_work: Budget::GLANCE, tries, work_limit }
}

fn try_generate(
    mut board: Board,
    options: &Options,
    work: &mut Work,
) -> Result<Option<Board>, Error> {
    let ceiling = options.hardest();
    board.reveal_free(&board.line_positions(), options.symmetry);
    work.record(|| (board.clone().into(), Event::AllPrinted));
    if options.max_givens != Some(0) {
        board.add_clues(options.symmetry, ceiling, work)?;
    } else if (ceiling >= Grade::Expert && !board.is_proved_unique(work.budget)?)
        || (ceiling < Grade::Guess && board.where_stalled(ceiling, work.budget)?.is_some())
    {
        return Ok(None);
    }
    board.remove_spare(options, work)?;
    // Passing over a board with long trials would bias the answers, so it gets more cells.
    let is_free = options.difficulty.is_none()
        && options.max_givens.is_none()
        && board.clues.locked.is_empty();
    if is_free && ceiling == Grade::Expert && !board.needs_few_trials(work.budget)? {
        board.add_clues(options.symmetry, Grade::Hard, work)?;
        board.remove_spare(&Options { ceiling: Grade::Hard, ..options.clone() }, work)?;
    }
    Ok(Some(board))
}

/// Prints as many cells as are allowed, and changes the answer until they are enough.
fn local_search(
    mut board: Board,
    commission: &mut Commission,
    work: &mut Work,
) -> Result<Board, Error> {
    if commission.keeps_answer {
        return Err(Stop::Exhausted.into());
    }
    let (options, allowed) =
        (commission.options, commission.options.max_givens.unwrap_or_default());
    board.reveal_free(&board.line_positions(), options.symmetry);
    for _ in 0..allowed.min(board.houses().size()) {
        let mut fuller = board.clone();
        fuller.reveal_any(options.symmetry, work.rng);
        if fuller.given_count() <= allowed {
            board = fuller;
        }
    }
    loop {
        let mut found = anneal(&mut board, options, work)?;
        found.remove_spare(options, work)?;
        if commission.accept(&found, work.budget)?.is_some() {
            return Ok(found);
        }
    }
}
