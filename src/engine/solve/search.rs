//! Depth-first search with restarts, over any genre's propagation.

use super::{Answers, Budget, Stop};
use crate::engine::grid::{Cell, Digit, Digits, Grid, Partial};

/// Why propagation did not reach a fixpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Contradiction,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl Halt {
    /// The result, or `None` for a contradiction.
    pub fn unless_stopped<T>(result: Result<T, Self>) -> Result<Option<T>, Stop> {
        match result {
            Ok(value) => Ok(Some(value)),
            Err(Self::Contradiction) => Ok(None),
            Err(Self::Stopped(stop)) => Err(stop),
        }
    }
}

/// A question for a solver.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    /// The most answers that are wanted.
    pub limit: usize,
    /// Only answers in which each of these cells holds one of its digits.
    pub assumptions: &'a [(Cell, Digits)],
    /// These digits are tried first, so if they are an answer it comes first.
    pub prefer: &'a Partial,
}

/// What is known of the answers when propagation halts before any search.
impl From<Halt> for Answers {
    fn from(halt: Halt) -> Self {
        Self { exhaustive: halt == Halt::Contradiction, ..Self::default() }
    }
}

/// A genre's propagation. Cells are indices in reading order.
pub trait Propagate {
    /// Copied at each branch with `clone_from`, which should not allocate.
    type State: Clone;

    fn size(&self) -> usize;

    /// The candidates of a cell.
    fn domain(state: &Self::State, cell: usize) -> Digits;

    /// Keeps only `allowed` in the cell, which is never all or none of its candidates, and draws
    /// the consequences. A state with one candidate in every cell must then be an answer.
    fn narrow(
        &mut self,
        state: &mut Self::State,
        cell: usize,
        allowed: Digits,
        budget: &mut Budget,
    ) -> Result<(), Halt>;

    /// How often the cell's constraints have failed, plus one. Heavy cells are branched on first.
    fn weight(&self, _cell: usize) -> u32 {
        1
    }

    /// The digit to try first in a cell for which none is preferred.
    fn guess(&mut self, open: Digits) -> Digit {
        open.lowest()
    }
}

/// Makes the failures under earlier assumptions count for less in the choice of a branch.
pub fn fade(failures: &mut [u32]) {
    for count in failures {
        *count -= *count / 4;
    }
}

/// Runs a search again and again with more work each time, since one early wrong turn can cost any
/// amount. What the search has learnt of the constraints that fail leads it another way.
/// Unless the search records what it has finished, the first `allowance` should cover a usual proof.
pub fn with_restarts(
    mut allowance: u64,
    query: Query,
    budget: &mut Budget,
    mut search: impl FnMut(Query, &mut Budget) -> Answers,
) -> Answers {
    let (mut best, mut nodes) = (Answers::default(), 0);
    loop {
        let found = best.found.first().map(Grid::to_partial);
        let prefer = found.as_ref().unwrap_or(query.prefer);
        let answers = budget.capped(allowance, |budget| search(Query { prefer, ..query }, budget));
        nodes += answers.nodes;
        allowance += if answers.found.is_empty() { allowance / 2 } else { 3 * allowance };
        if answers.exhaustive || answers.found.len() >= best.found.len() {
            best = answers;
        }
        if best.exhaustive || best.found.len() >= query.limit || budget.check().is_err() {
            return Answers { nodes, ..best };
        }
    }
}

/// A step down the tree of a search.
#[derive(Clone, Copy)]
enum Decision {
    /// The cell was given these digits, and the branch is still being explored.
    Tried(usize, Digits),
    /// Every answer with one of these digits in the cell, after the decisions before, is known.
    Finished(usize, Digits),
}

/// A search that can be stopped and run again. It never goes back into a branch that an earlier
/// run finished (Lecoutre and others, "Nogood recording from restarts", 2007).
#[derive(Default)]
pub struct Search {
    answers: Answers,
    /// Where each earlier run stopped.
    nogoods: Vec<Vec<Decision>>,
}

impl Search {
    /// All the answers so far, after a further run. `start` is at its fixpoint, with the assumptions
    /// made. It may be narrower than the last time, but only by what no answer has.
    pub fn resume<P: Propagate>(
        &mut self,
        propagator: &mut P,
        start: &P::State,
        query: Query,
        budget: &mut Budget,
    ) -> Answers {
        self.answers.nodes = 0;
        self.run(propagator, start, query, budget);
        self.answers.clone()
    }

    fn run<P: Propagate>(
        &mut self,
        propagator: &mut P,
        start: &P::State,
        Query { limit, prefer, .. }: Query,
        budget: &mut Budget,
    ) {
        let cells = propagator.size().pow(2);
        // Each level holds a state. All but the last have a branch that is being explored.
        let (mut states, mut depth, mut path) = (vec![start.clone()], 0, Vec::new());
        let mut result = Ok(());
        loop {
            result =
                result.and_then(|()| self.apply_nogoods(propagator, &mut states[depth], budget));
            match result.and_then(|()| Ok(budget.spend(cells / 4 + 8)?)) {
                Ok(()) => {}
                Err(Halt::Stopped(_)) => return self.nogoods.push(path),
                Err(Halt::Contradiction) => {
                    let Some((cell, tried)) = back_up(&mut path) else {
                        self.answers.exhaustive = true;
                        return;
                    };
                    depth -= 1;
                    let untried = P::domain(&states[depth], cell) - tried;
                    result = propagator.narrow(&mut states[depth], cell, untried, budget);
                    continue;
                }
            }
            let domain = |cell| P::domain(&states[depth], cell);
            let Some(cell) = branching_cell(propagator, (0..cells).map(domain)) else {
                let digits = (0..cells).map(|cell| domain(cell).lowest()).collect();
                self.answers.found.push(Grid::from_values(propagator.size(), digits));
                if self.answers.found.len() >= limit {
                    self.answers.exhaustive = depth == 0;
                    return;
                }
                result = Err(Halt::Contradiction);
                continue;
            };
            let open = domain(cell);
            let preferred = prefer.values()[cell].filter(|&digit| open.contains(digit));
            let tried = Digits::only(preferred.unwrap_or_else(|| propagator.guess(open)));
            path.push(Decision::Tried(cell, tried));
            self.answers.nodes += 1;
            depth += 1;
            match states.split_at_mut(depth) {
                ([.., parent], [child, ..]) => child.clone_from(parent),
                _ => states.push(states[depth - 1].clone()),
            }
            result = propagator.narrow(&mut states[depth], cell, tried, budget);
        }
    }

    /// Shuts out the finished branches whose earlier decisions all hold.
    fn apply_nogoods<P: Propagate>(
        &self,
        propagator: &mut P,
        state: &mut P::State,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let mut has_changed = !self.nogoods.is_empty();
        while has_changed {
            has_changed = false;
            for path in &self.nogoods {
                has_changed |= apply_nogood(path, propagator, state, budget)?;
            }
        }
        Ok(())
    }
}

/// Follows one earlier path for as long as its decisions hold, and removes the digits of the branches
/// that it finished. Says whether any went.
fn apply_nogood<P: Propagate>(
    path: &[Decision],
    propagator: &mut P,
    state: &mut P::State,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let mut has_changed = false;
    for &decision in path {
        let (Decision::Tried(cell, digits) | Decision::Finished(cell, digits)) = decision;
        let open = P::domain(state, cell);
        let others = open - digits;
        match decision {
            Decision::Tried(..) if !others.is_empty() => break,
            Decision::Finished(..) if open.meets(digits) => {
                if others.is_empty() {
                    return Err(Halt::Contradiction);
                }
                propagator.narrow(state, cell, others, budget)?;
                has_changed = true;
            }
            _ => {}
        }
    }
    Ok(has_changed)
}

/// Marks the deepest branch that is being explored as finished, and gives it.
fn back_up(path: &mut Vec<Decision>) -> Option<(usize, Digits)> {
    loop {
        if let Decision::Tried(cell, digits) = path.pop()? {
            path.push(Decision::Finished(cell, digits));
            return Some((cell, digits));
        }
    }
}

/// The open cell with the fewest candidates for its weight: the dom/wdeg heuristic.
fn branching_cell(
    propagator: &impl Propagate,
    domains: impl Iterator<Item = Digits>,
) -> Option<usize> {
    let mut best = None;
    let (mut best_count, mut best_weight) = (1, 0);
    for (cell, open) in domains.enumerate().filter(|(_, digits)| digits.is_open()) {
        let (count, weight) = (open.len() as u64, u64::from(propagator.weight(cell)));
        if count * best_weight < best_count * weight {
            (best, best_count, best_weight) = (Some(cell), count, weight);
        }
    }
    best
}
