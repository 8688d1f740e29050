//! How a board with no cages gets a mixture of further clues, and its givens.

use super::{Method, Tuning, sudoku};
use crate::engine::{Board, Budget, Error, Event, Grade, Options, Stop, Work};
use crate::setter::further::{Answer, Density};

pub(super) const METHOD: Method = Method {
    tuning,
    try_generate,
    local_search: |_, _, _| Err(Stop::Exhausted.into()),
    ..sudoku::METHOD
};

fn tuning(size: usize) -> Tuning {
    let work_limit = match size {
        ..=4 => Budget::BRIEF / 20,
        5..=6 => Budget::BRIEF / 4,
        _ => Budget::BRIEF,
    };
    Tuning { tries: 4000, work_limit, ..(sudoku::METHOD.tuning)(size) }
}

/// Plenty of further clues, then the givens that they leave to be desired, and then whatever of both
/// the grade can spare is taken away.
fn try_generate(
    mut board: Board,
    options: &Options,
    work: &mut Work,
) -> Result<Option<Board>, Error> {
    board.scatter(&options.mixture(), Density::Full, options.symmetry, Answer::Free, work)?;
    work.record(|| (board.clone().into(), Event::AllPrinted));
    // Trials are slow to test, so they come in only at the end, and only if they are asked for.
    let ceiling = options.hardest().min(Grade::Hard);
    let no_trials = &Options { difficulty: None, ceiling, ..options.clone() };
    if options.max_givens.is_some() {
        board.add_own_clues(no_trials, work)?;
        board.remove_spare(no_trials, work)?;
    } else {
        board.pin_by_ladder(no_trials, work)?;
    }
    match (options.difficulty, options.ceiling) {
        (Some(Grade::Expert), _) => board.remove_for_trials(options.symmetry, work)?,
        (None, Grade::Guess) => board.remove_spare(options, work)?,
        _ => {}
    }
    Ok(Some(board))
}
