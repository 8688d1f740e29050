//! Depth-first search over any genre's rules.

use super::{Answers, Budget, Stop};
use crate::engine::grid::{Digits, Grid};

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

/// What is known of the answers when propagation halts before any search.
impl From<Halt> for Answers {
    fn from(halt: Halt) -> Self {
        Self { exhaustive: halt == Halt::Contradiction, ..Self::default() }
    }
}

/// A genre's propagation. Cells are indices in reading order.
pub trait Rules {
    /// Copied at each branch with `clone_from`, which should not allocate.
    type State: Clone;

    fn size(&self) -> usize;

    fn candidates<'s>(&self, state: &'s Self::State) -> &'s [Digits];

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

/// Up to `limit` answers from a state that is already at its fixpoint. The digits of `prefer`
/// are tried first, so if it is an answer it comes first.
pub fn search<R: Rules>(
    rules: &mut R,
    start: &R::State,
    limit: usize,
    prefer: Option<&Grid>,
    budget: &mut Budget,
) -> Answers {
    let mut answers = Answers::default();
    // Each level holds a state and, while a deeper level explores it, the branch that it took.
    let mut states = vec![start.clone()];
    let mut branches: Vec<(usize, Digits)> = Vec::new();
    loop {
        let depth = branches.len();
        let candidates = rules.candidates(&states[depth]);
        if budget.spend(candidates.len() / 4 + 8).is_err() {
            return answers;
        }
        let mut result = match tightest_cell(rules, candidates) {
            None => {
                let digits = candidates.iter().map(|only| only.lowest()).collect();
                answers.found.push(Grid::from_values(rules.size(), digits));
                if answers.found.len() >= limit {
                    answers.exhaustive = branches.is_empty();
                    return answers;
                }
                Err(Halt::Contradiction)
            }
            Some(cell) => {
                let open = candidates[cell];
                let preferred =
                    prefer.map(|grid| grid.values()[cell]).filter(|&d| open.contains(d));
                let tried = Digits::only(preferred.unwrap_or(open.lowest()));
                branches.push((cell, open - tried));
                answers.nodes += 1;
                match states.split_at_mut(depth + 1) {
                    ([.., parent], [child, ..]) => child.clone_from(parent),
                    _ => states.push(states[depth].clone()),
                }
                rules.narrow(&mut states[depth + 1], cell, tried, budget)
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
            result = rules.narrow(&mut states[branches.len()], cell, untried, budget);
        }
    }
}

/// The open cell with the fewest candidates for its weight.
fn tightest_cell<R: Rules>(rules: &R, candidates: &[Digits]) -> Option<usize> {
    let mut best = None;
    let (mut best_count, mut best_weight) = (1, 0);
    for (cell, open) in candidates.iter().enumerate().filter(|(_, digits)| digits.is_open()) {
        let (count, weight) = (open.len() as u64, u64::from(rules.weight(cell)));
        if count * best_weight < best_count * weight {
            (best, best_count, best_weight) = (Some(cell), count, weight);
        }
    }
    best
}
