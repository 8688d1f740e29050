//! A search that learns a clause from each conflict, as SAT solvers do.
//!
//! A literal says that a cell holds one of a set of digits, so "at most 4" is one literal (Veksler
//! and Strichman, "A proof-producing CSP solver", 2010). A filter is asked for its reasons only when
//! a conflict needs them, so a type of clue needs no code for this.

mod analysis;
mod branching;
mod causes;
mod clauses;
mod exclusions;
mod groups;
mod propagation;
mod trail;

use self::analysis::{Analysis, Learnt};
use self::branching::Branching;
use self::groups::{Group, Groups};
use self::propagation::Propagation;
use self::trail::{Cause, Conflict, Level};
use super::network::Network;
use super::{Answers, Budget, Query};
use crate::engine::clue::{Filter, Surroundings};
use crate::engine::grid::{Digits, Grid, Partial};

/// The conflicts between two restarts are so many,
const LEAST_RUN: u64 = 100;
/// and one more for so many that have gone before.
const RUN_GROWTH: u64 = 32;

pub struct Learner {
    state: Propagation,
    analysis: Analysis,
    branching: Branching,
    /// Propagation alone has shown that there is no answer.
    is_refuted: bool,
}

impl Learner {
    /// Each answer is shut out by a clause that must be kept, so listing many more than this is slow.
    pub const MOST_ANSWERS: usize = 2000;

    /// `filters` are those of the clues that are neither givens nor further clues.
    pub fn new(around: Surroundings, givens: &Partial, mut filters: Vec<Filter>) -> Self {
        let (geometry, size) = (&around.rules.houses.geometry, givens.size());
        let mut groups = Vec::from_iter(Group::houses(geometry));
        for clue in around.further {
            let placed = around.of(clue);
            filters.extend(placed.parts().into_iter().map(|part| part.filter));
            filters.extend((clue.clue_type.implied)(placed));
            groups.extend(Group::of_clue(placed));
        }
        let network = Network::new(size, filters);
        let branching = Branching::new(&network);
        let mut state = Propagation::new(geometry, network, Groups::new(size, groups));
        let is_refuted = state.assume(&givens.assumptions()).and_then(|()| state.start()).is_err();
        Self { analysis: Analysis::new(&state.trail.candidates), state, branching, is_refuted }
    }

    /// Answers one question only. What follows from its assumptions is then a plain fact, which
    /// keeps the clauses short.
    pub fn solve_once(mut self, query: Query, budget: &mut Budget) -> Answers {
        self.search(query, 0, budget)
    }

    /// The assumptions are forgotten afterwards, but not what was learnt.
    pub fn solve(&mut self, query: Query, budget: &mut Budget) -> Answers {
        let answers = self.search(query, 1, budget);
        self.state.back_to(0);
        if query.limit > 1 {
            self.state.clauses.drop_temporary(&mut self.state.trail);
        }
        answers
    }

    /// The assumptions are made at the level `floor`, and the search never goes back further.
    fn search(&mut self, query: Query, floor: Level, budget: &mut Budget) -> Answers {
        if self.is_refuted {
            return Answers::none();
        }
        let mut answers = Answers::default();
        let mut next_restart = LEAST_RUN;
        self.branching.prefer(query.prefer);
        self.state.trail.level = floor;
        let mut progress = self.state.assume(query.assumptions);
        loop {
            progress = progress.and_then(|()| self.state.run());
            let is_at_floor = self.state.trail.level == floor;
            if progress.is_err() && is_at_floor {
                return Answers { exhaustive: true, ..answers };
            } else if budget.spend(self.state.take_work()).is_err() {
                return answers;
            } else if self.state.trail.level == 0 {
                self.analysis.take_as_facts(&self.state.trail.candidates);
            }
            let learnt = if let Err(conflict) = progress {
                answers.nodes += 1;
                self.analyse(conflict, floor)
            } else if answers.nodes >= next_restart {
                next_restart = answers.nodes + LEAST_RUN + answers.nodes / RUN_GROWTH;
                self.state.restart(floor);
                continue;
            } else if let Some((cell, digit)) = self.branching.choose(&self.state.trail.candidates)
            {
                self.state.trail.level += 1;
                progress = self.state.trail.keep(cell, Digits::only(digit), Cause::Decision);
                continue;
            } else {
                answers.found.push(self.answer());
                if answers.found.len() >= query.limit {
                    return Answers { exhaustive: is_at_floor, ..answers };
                }
                Learnt::against_decisions(&self.state.trail, floor)
            };
            if learnt.level() <= floor {
                return Answers { exhaustive: true, ..answers };
            }
            progress = self.state.learn(learnt, floor, !answers.found.is_empty());
        }
    }

    fn analyse(&mut self, conflict: Conflict, floor: Level) -> Learnt {
        let learnt = self.analysis.learn_from(conflict, floor, &mut self.state);
        self.branching.reward(self.analysis.involved_cells());
        learnt
    }

    /// Every cell is settled. Another answer is likely to be near this one.
    fn answer(&mut self) -> Grid {
        let (candidates, size) = (&self.state.trail.candidates, self.state.size);
        let answer = Grid::from_fn(size, |cell| candidates[cell.index(size)].lowest());
        self.branching.prefer(&answer.to_partial());
        answer
    }
}
