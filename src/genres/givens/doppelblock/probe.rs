//! The probe rung: assume a candidate, and drop it when the lines then fail.

use super::line::{BLOCKED, each};
use super::solver::{Solver, State};
use crate::engine::grid::{Digit, Digits};
use crate::engine::solve::{Budget, Halt, Rules, Stop};
use crate::genres::givens::leanest;

/// Probes until nothing more goes. `state` is at the fixpoint of the lines.
pub fn exhaust(solver: &mut Solver, state: &mut State, budget: &mut Budget) -> Result<(), Halt> {
    let mut trial = state.clone();
    // What a probe settles without failing cannot fail either, until something else has gone.
    let mut safe = vec![Digits::NONE; state.len()];
    let (mut cell, mut quiet) = (0, 0);
    while quiet < state.len() {
        quiet += 1;
        for symbol in state[cell].into_iter().map(Digits::only) {
            if !state[cell].is_open() || !(state[cell] - safe[cell]).meets(symbol) {
                continue;
            }
            trial.clone_from(state);
            match solver.narrow(&mut trial, cell, symbol, budget) {
                Ok(()) => safe
                    .iter_mut()
                    .zip(&trial)
                    .filter(|(_, left)| !left.is_open())
                    .for_each(|(safe, &left)| *safe |= left),
                Err(Halt::Contradiction) => {
                    solver.narrow(state, cell, state[cell] - symbol, budget)?;
                    safe.fill(Digits::NONE);
                    quiet = 0;
                }
                Err(stopped) => return Err(stopped),
            }
        }
        cell = (cell + 1) % state.len();
    }
    Ok(())
}

/// A candidate that fails.
#[derive(Clone, Copy)]
pub struct Refuted {
    pub cell: usize,
    pub symbol: Digit,
    /// The lines that were looked at before one failed.
    pub length: u32,
}

/// One line takes symbols from one of its cells.
#[derive(Clone, Copy)]
pub struct Link {
    pub line: usize,
    pub place: usize,
    pub gone: Digits,
}

/// The candidate whose failure is quickest to see, counting against those that settle nothing.
pub fn easiest(
    solver: &mut Solver,
    state: &State,
    budget: &mut Budget,
) -> Result<Option<Refuted>, Stop> {
    let handicap = |cell: usize, symbol: Digit| match state[cell].len() {
        2 => 0,
        _ if Digits::only(symbol) == BLOCKED => 4,
        count => 4 * count as u32,
    };
    let open = (0..state.len()).filter(|&cell| state[cell].is_open());
    let mut trials: Vec<(usize, Digit)> =
        open.flat_map(|cell| state[cell].into_iter().map(move |symbol| (cell, symbol))).collect();
    trials.sort_by_key(|&(cell, symbol)| handicap(cell, symbol));
    let (mut best, mut trial) = (None, state.clone());
    for mut limit in [16, 48, u32::MAX] {
        for &(cell, symbol) in &trials {
            let most = limit.saturating_sub(handicap(cell, symbol));
            trial.clone_from(state);
            trial[cell] = Digits::only(symbol);
            if let Some((_, length)) = follow(solver, &mut trial, cell, most, budget, |_| {})? {
                limit = length + handicap(cell, symbol) - 1;
                best = Some(Refuted { cell, symbol, length });
            }
        }
        if best.is_some() {
            break;
        }
    }
    Ok(best)
}

/// Revises at most `most` lines, outwards from a cell. Tells which fails, and after how many.
fn follow(
    solver: &mut Solver,
    state: &mut [Digits],
    cell: usize,
    most: u32,
    budget: &mut Budget,
    mut watch: impl FnMut(Link),
) -> Result<Option<(usize, u32)>, Stop> {
    let layout = solver.layout;
    let (mut pending, mut length) = (layout.through(cell), 0);
    while pending != 0 {
        for number in each(pending) {
            if length == most {
                return Ok(None);
            }
            length += 1;
            let line = match solver.revise(state, number, budget) {
                Ok(line) => line,
                Err(Halt::Contradiction) => return Ok(Some((number, length))),
                Err(Halt::Stopped(stop)) => return Err(stop),
            };
            for place in 0..layout.size {
                watch(Link {
                    line: number,
                    place,
                    gone: state[layout.cell(number, place)] - line.cells[place],
                });
            }
            pending = pending & !(1 << number) | layout.write(state, number, &line);
        }
    }
    Ok(None)
}

/// The links that a refutation cannot do without, and the line that then fails.
pub fn chain(solver: &mut Solver, state: &State, refuted: Refuted) -> (Vec<Link>, usize) {
    let layout = solver.layout;
    let mut assumed = state.clone();
    assumed[refuted.cell] = Digits::only(refuted.symbol);
    let mut links = Vec::new();
    let watch = |link: Link| links.extend((!link.gone.is_empty()).then_some(link));
    let followed = follow(
        solver,
        &mut assumed.clone(),
        refuted.cell,
        refuted.length,
        &mut Budget::thorough(),
        watch,
    );
    let (failing, _) = followed.ok().flatten().expect("a refutation fails again");
    let holds = |links: &[Link]| {
        let mut state = assumed.clone();
        let follows = links.iter().all(|link| {
            let left = layout.read(&state, link.line).gac();
            state[layout.cell(link.line, link.place)] -= link.gone;
            left.is_some_and(|left| !left.line.cells[link.place].meets(link.gone))
        });
        follows && layout.read(&state, failing).gac().is_none()
    };
    (leanest(links, holds), failing)
}
