//! The tasks that the machine carries out on a setter's board.

use super::anneal::anneal;
use crate::engine::{
    Board, Budget, Error, ErrorKind, Event, Geometry, Grade, Mixture, Options, Puzzle, Rng, Stop,
    Task, Work,
};
use crate::setter::further::{Answer, Density};

pub fn run(board: &Board, task: Task, options: &Options, work: &mut Work) -> Result<Board, Error> {
    if board.size() > Geometry::LARGEST_SOLVED {
        return Err(Stop::TooLarge.into());
    }
    work.record(|| (board.clone().into(), Event::Started(task)));
    let with_clues = |clues| Options { clues, all_marked: false, ..options.clone() };
    let (afresh, givens_alone) =
        (&with_clues(board.wanted_mixture(options)), &with_clues(Mixture::default()));
    let answered = match task {
        Task::RandomiseAnswer => with_sums(board.with_random_answer(work)?, options),
        Task::CompleteAnswer => complete_answer(board, work)?,
        Task::RandomiseClues => {
            return Ok(board.with_any_answer(work)?.generate(givens_alone, true, work)?.0);
        }
        Task::RandomiseBoth => return Ok(board.generate(afresh, false, work)?.0),
        Task::Repair => return repair(board, options, work),
        Task::Make => return make(board, afresh, work),
        Task::Tighten => {
            let mut tight = board.answered(&Puzzle::from(board.clone()).only_answer(work.budget)?);
            return tight.remove_spare(options, work).map(|()| tight);
        }
        Task::Fill if board.printed().is_empty() && !board.clues.further.is_empty() => {
            return fill_with_givens(board, givens_alone, work);
        }
        Task::Fill => return fill(board, options, work),
        Task::FewestSigns | Task::FewestClues | Task::Theme => {
            return Err(board.kind.refusal());
        }
    };
    work.record(|| (answered.clone().into(), Event::NewAnswer));
    Ok(answered)
}

fn make(board: &Board, options: &Options, work: &mut Work) -> Result<Board, Error> {
    let cleared = board.kept_clues_alone().cleared_for(&options.clues)?;
    let mut bare = with_sums(cleared.with_random_answer(work)?, options);
    bare.scatter(&options.clues, Density::Light, options.symmetry, Answer::Free, work)?;
    work.record(|| (bare.clone().into(), Event::NewAnswer));
    let mut made = pin(&bare, options, work)?;
    made.remove_further_clues(options, work)?;
    if options.drop_sums {
        made.remove_clues(&made.line_positions(), options.symmetry, options.hardest(), work)?;
    }
    Ok(made)
}

/// A board with no sum at all is a fresh one, and gets them all.
fn with_sums(mut board: Board, options: &Options) -> Board {
    if board.printed_sums().next().is_none() {
        board.reveal_free(&board.line_positions(), options.symmetry);
    }
    board
}

fn complete_answer(board: &Board, work: &mut Work) -> Result<Board, Error> {
    let typed = &board.draft.digits;
    let Some(answer) = board.random_completion(typed, work)? else {
        return Err(match board.houses().clashes(typed) {
            none if none.is_empty() => Error::no_answer_with(typed, board.clues()),
            clashes => ErrorKind::DigitsClash.at(clashes),
        });
    };
    let (mut whole, mut newly_known) = (board.answered(&answer), board.line_positions());
    newly_known.retain(|&line| board.read(typed, line).is_none() && !board.is_locked(line));
    // Sums that were typed ahead of the digits are the setter's pattern.
    if newly_known.iter().all(|&line| board.value_at(line).is_none()) {
        whole.reveal(&newly_known);
    }
    Ok(whole)
}

fn repair(board: &Board, options: &Options, work: &mut Work) -> Result<Board, Error> {
    let answered = board.with_any_answer(work)?;
    let is_unique = answered.is_proved_unique(work.budget)?;
    let start = if is_unique { answered.clone() } else { with_sums(answered.clone(), options) };
    if start != answered {
        work.record(|| (start.clone().into(), Event::AllPrinted));
    }
    pin(&start, options, work)
}

/// Adds clues until the answer is pinned, and takes back the new ones that are then spare. The
/// setter's own givens go only if the limit on givens asks for it.
fn pin(start: &Board, options: &Options, work: &mut Work) -> Result<Board, Error> {
    const TRIES: usize = 200;
    let once = |most, work: &mut Work| {
        let mut board = start.clone();
        board.add_own_clues(options, work)?;
        board.remove_givens_down_to(most, options, work).map(|()| board)
    };
    let Some(most) = options.max_givens else { return once(usize::MAX, work) };
    start.check_enough_givens(Some(most))?;
    let enough = work.budget.left().saturating_sub(Budget::BRIEF);
    for _ in 0..TRIES {
        // Only the try that succeeds is recorded.
        let rng = Rng::new(work.rng.bits());
        if once(most, &mut Work::new(&mut rng.clone(), work.budget))?.given_count() <= most {
            *work.rng = rng;
            return once(most, work);
        } else if work.budget.left() < enough {
            break;
        }
    }
    Err(ErrorKind::TooManyGivens { most }.into())
}

fn fill(board: &Board, options: &Options, work: &mut Work) -> Result<Board, Error> {
    let mut nearest = with_sums(board.with_random_answer(work)?, options);
    board.check_enough_givens(Some(nearest.given_count()))?;
    let most = 2 * board.tuning().work_limit;
    let Ok(filled) = work.capped(most, |work| anneal(&mut nearest, options, work)) else {
        let open = nearest.fixpoint(Grade::Hard, work.budget)?.open_cells();
        return Err(ErrorKind::PatternNotFilled(options.difficulty).at(open));
    };
    work.record(|| (filled.clone().into(), Event::Found));
    Ok(filled)
}

/// For a pattern of further clues alone: of some answers, the one that takes the fewest givens.
fn fill_with_givens(board: &Board, options: &Options, work: &mut Work) -> Result<Board, Error> {
    const TRIES: usize = 40;
    let enough = work.budget.left().saturating_sub(Budget::BRIEF);
    let one = |work: &mut Work| board.generate(options, false, work).map(|(filled, _)| filled);
    let mut best = one(&mut Work::new(work.rng, work.budget))?;
    for _ in 1..TRIES {
        if best.given_count() == 0 || work.budget.left() < enough {
            break;
        }
        let other = work.attempt(Budget::BRIEF, one)?;
        best = other.filter(|other| other.given_count() < best.given_count()).unwrap_or(best);
    }
    work.record(|| (best.clone().into(), Event::Found));
    Ok(best)
}
