//! Depth-first search with restarts, over any genre's propagation.

use super::{Answers, Budget, Stop};
use crate::engine::grid::{Cell, Digits, Grid, Partial};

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
}

/// Runs a search again and again with more work each time, since one early wrong turn can cost any
/// amount. What the search has learnt of the constraints that fail leads it another way.
/// A restart throws away a half-made proof, so the first `allowance` should cover the usual one.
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

/// Answers the query from a state that is at its fixpoint, with the assumptions already made.
pub fn search<P: Propagate>(
    propagator: &mut P,
    start: &P::State,
    Query { limit, prefer, .. }: Query,
    budget: &mut Budget,
) -> Answers {
    let cells = propagator.size().pow(2);
    let mut answers = Answers::default();
    // Each level holds a state and, while a deeper level explores it, the branch that it took.
    let mut states = vec![start.clone()];
    let mut branches: Vec<(usize, Digits)> = Vec::new();
    loop {
        let depth = branches.len();
        let domain = |cell| P::domain(&states[depth], cell);
        if budget.spend(cells / 4 + 8).is_err() {
            return answers;
        }
        let mut result = match branching_cell(propagator, (0..cells).map(domain)) {
            None => {
                let digits = (0..cells).map(|cell| domain(cell).lowest()).collect();
                answers.found.push(Grid::from_values(propagator.size(), digits));
                if answers.found.len() >= limit {
                    answers.exhaustive = branches.is_empty();
                    return answers;
                }
                Err(Halt::Contradiction)
            }
            Some(cell) => {
                let open = domain(cell);
                let preferred = prefer.values()[cell].filter(|&d| open.contains(d));
                let tried = Digits::only(preferred.unwrap_or(open.lowest()));
                branches.push((cell, open - tried));
                answers.nodes += 1;
                match states.split_at_mut(depth + 1) {
                    ([.., parent], [child, ..]) => child.clone_from(parent),
                    _ => states.push(states[depth].clone()),
                }
                propagator.narrow(&mut states[depth + 1], cell, tried, budget)
            }
        };
        while let Err(halt) = result {
            if halt != Halt::Contradiction {
                return answers;
            }
            let Some((cell, untried)) = branches.pop() else {
                answers.exhaustive = true;
                return answers;
            };
            result = propagator.narrow(&mut states[branches.len()], cell, untried, budget);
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
