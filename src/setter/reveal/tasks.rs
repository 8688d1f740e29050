//! The tasks that the machine carries out on a setter's board.

use super::anneal::anneal;
use crate::engine::{
    Board, Budget, Error, ErrorKind, Event, Geometry, Grade, Options, Puzzle, Rng, Stop, Task, Work,
};

pub fn run(board: &Board, task: Task, options: &Options, work: &mut Work) -> Result<Board, Error> {
    if board.size() > Geometry::LARGEST_SOLVED {
        return Err(Stop::TooLarge.into());
    }
    work.record(|| (board.clone().into(), Event::Started(task)));
    let answered = match task {
        Task::RandomiseAnswer => with_sums(board.following(&board.random_answer(work)?), options),
        Task::CompleteAnswer => complete_answer(board, work)?,
        Task::RandomiseClues => {
            return Ok(board.with_any_answer(work)?.generate(options, true, work)?.0);
        }
        Task::RandomiseBoth => return Ok(board.generate(options, false, work)?.0),
        Task::Repair => return repair(board, options, work),
        Task::Make => {
            let bare =
                with_sums(board.answered(&board.random_answer(work)?).kept_clues_alone(), options);
            work.record(|| (bare.clone().into(), Event::NewAnswer));
            let mut made = pin(&bare, options, work)?;
            if options.drop_sums {
                made.remove_clues(
                    &made.line_positions(),
                    options.symmetry,
                    options.hardest(),
                    work,
                )?;
            }
            return Ok(made);
        }
        Task::Tighten => {
            let mut tight = board.answered(&Puzzle::from(board.clone()).only_answer(work.budget)?);
            return tight.remove_spare(options, work).map(|()| tight);
        }
        Task::Fill => return fill(board, options, work),
        Task::FewestSigns | Task::FewestClues | Task::Theme => {
            return Err(board.kind.refusal());
        }
    };
    work.record(|| (answered.clone().into(), Event::NewAnswer));
    Ok(answered)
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

/// Prints clues until the answer is pinned, and takes back the new ones that are then spare. The
/// setter's own givens go only if the limit on givens asks for it.
fn pin(start: &Board, options: &Options, work: &mut Work) -> Result<Board, Error> {
    const TRIES: usize = 200;
    let (symmetry, ceiling) = (options.symmetry, options.hardest());
    let once = |most, work: &mut Work| {
        let mut board = start.clone();
        board.add_clues(symmetry, ceiling, work)?;
        let added = Vec::from_iter(
            board.printed().into_iter().filter(|&position| start.value_at(position).is_none()),
        );
        board.remove_clues(&added, symmetry, ceiling, work)?;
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
    let mut nearest = with_sums(board.following(&board.random_answer(work)?), options);
    board.check_enough_givens(Some(nearest.given_count()))?;
    let most = 2 * board.tuning().work_limit;
    let Ok(filled) = work.capped(most, |work| anneal(&mut nearest, options, work)) else {
        let open = nearest.fixpoint(Grade::Hard, work.budget)?.open_cells();
        return Err(ErrorKind::PatternNotFilled(options.difficulty).at(open));
    };
    work.record(|| (filled.clone().into(), Event::Found));
    Ok(filled)
}
