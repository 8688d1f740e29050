//! The setter's and the solver's parts, one by one, for experiments.

pub use super::checker::Counters;
use super::cut::cut_afresh;
use super::design::CageDesign;
use super::working::WorkingBoard;
use crate::engine::ladder::{self, Deduce};
use crate::engine::{
    Answers, Board, Budget, Candidates, Error, Grade, Grid, Halt, Houses, Options, Partial, Query,
    Rng, Search, Stop, Technique, Work,
};
use crate::genres::CALCUDOKU;
use crate::setter::loops;
use crate::solver::cages::Ladder;
pub use crate::solver::cages::facts::fillings_shown_and_hidden;
use crate::solver::cages::kernel::Level;
pub use crate::solver::cages::kernel::TECHNIQUES;

fn working_board(square: &Grid, options: &Options) -> WorkingBoard {
    let mut blank = Board::blank(CALCUDOKU, Houses::latin(square.size()));
    blank.rules.long_minus_divide = options.long_minus_divide;
    WorkingBoard::fresh(&blank, square.clone(), options)
}

/// The square cut and labelled at random, with no regard for uniqueness.
pub fn random_cut(square: &Grid, options: &Options, rng: &mut Rng) -> Board {
    let mut board = working_board(square, options);
    cut_afresh(&mut board, rng);
    board.finished()
}

/// How to run the setter's loop.
#[derive(Clone, Copy, Debug)]
pub struct Loop {
    pub checks_flips: bool,
    pub tightens: bool,
}

/// Cuts the square and repairs it, up to `options.ceiling`.
pub fn set(
    square: &Grid,
    options: &Options,
    how: Loop,
    work: &mut Work,
) -> Result<(Board, Counters), Error> {
    let mut design = CageDesign::new(working_board(square, options));
    let goal = design.goal(options.ceiling);
    design.checker.checks_flips = how.checks_flips;
    cut_afresh(&mut design.board, work.rng);
    loops::repair(&mut design, goal, work)?;
    if how.tightens {
        design.merge_cages(goal, work)?;
    }
    Ok((design.board.finished(), design.checker.counters))
}

fn solver(board: &Board, techniques: &[Technique], budget: &mut Budget) -> Result<Ladder, Stop> {
    let mut solver = Ladder::of(board, budget)?;
    solver.allowed = Level::of(techniques);
    Ok(solver)
}

/// What these techniques alone leave; `None` when they meet a contradiction. A probe draws on those
/// of single, cage, hidden and must that are among them, and brings parity and two cages with it.
pub fn fixpoint(
    board: &Board,
    techniques: &[Technique],
    budget: &mut Budget,
) -> Result<Option<Candidates>, Stop> {
    let mut solver = solver(board, techniques, budget)?;
    let ending = Halt::unless_stopped(ladder::fixpoint(&mut solver, Grade::Expert, budget))?;
    Ok(ending.map(|_| Candidates::from_slice(solver.candidates())))
}

/// The search for two answers, drawing only on these of single, cage, hidden and must. Single or
/// hidden must be among them. A cage with no filling left is noticed in any case.
pub fn search_with(
    board: &Board,
    techniques: &[Technique],
    budget: &mut Budget,
) -> Result<Answers, Stop> {
    let query =
        Query { limit: 2, assumptions: &[], prefer: &Partial::filled(board.rules.size(), None) };
    let mut solver = solver(board, techniques, budget)?;
    if let Err(halt) = solver.propagate_at(Level::QUICK, budget) {
        return Ok(halt.into());
    }
    let (kernel, state) = solver.kernel_and_state();
    Ok(Search::default().resume(kernel, state, query, budget))
}
