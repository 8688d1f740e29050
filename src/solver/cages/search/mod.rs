//! Proving how many answers a board has.
//!
//! Small cages are tables, as they are for the ladder. Large ones are linear equations, which cost
//! nothing to list. A board that has those, or that resists, also gets the equations that its
//! houses imply.

mod equation;
mod linear;
mod network;
mod weights;

use self::linear::LinearSystem;
use self::network::Network;
use super::kernel::{Kernel, State, is_out_of_bounds};
use crate::engine::{
    Answers, Board, Budget, Cage, Halt, Measure, Op, Ops, Query, Rules, Search, Stop, with_restarts,
};

/// The work of the first run of a search.
const FIRST_ALLOWANCE: u64 = 30_000;
/// The work of setting up the equations of a board, for each cell.
const SET_UP_WORK: usize = 300;

/// Answers one question after another about a board.
pub struct Prover<'b> {
    board: &'b Board,
    network: Network,
    /// At the fixpoint of the tables. `None` if that is a contradiction.
    start: Option<State>,
    has_equations: bool,
}

/// Whether an equation suits the cage better than a table does.
fn is_large(rules: &Rules, cage: &Cage, measure: Measure) -> bool {
    cage.cells.len()
        > match measure {
            _ if rules.forbids_repeats() => 2,
            Measure::Sum => 4,
            Measure::Product => 6,
        }
}

impl<'b> Prover<'b> {
    pub fn of(board: &'b Board, budget: &mut Budget) -> Result<Self, Stop> {
        let rules = &board.rules;
        let network =
            Network::new(Kernel { sifts_free_cells: false, ..Kernel::new(rules, &board.clues) });
        let mut prover = Self { board, network, start: None, has_equations: false };
        let may_be_large = |cage: &Cage| {
            rules.clue(cage).is_some_and(|clue| {
                let is_product = clue.possible_ops == Ops::only(Op::Multiply);
                is_large(rules, cage, if is_product { Measure::Product } else { Measure::Sum })
            })
        };
        let tabled = match board.clues.cages.iter().any(may_be_large) {
            true => prover.add_equations(budget)?,
            false => board.clues.cages.iter().collect(),
        };
        // Bounds can refuse a large cage long before its table would be given up.
        if tabled.iter().any(|cage| may_be_large(cage) && is_out_of_bounds(rules, cage)) {
            return Ok(prover);
        }
        let (kernel, mut state) = (&mut prover.network.kernel, State::default());
        kernel.load(tabled.into_iter(), &mut state, budget)?;
        let reviewed = kernel.run(&mut state, budget, |pass| pass.review());
        prover.start = Halt::unless_stopped(reviewed)?.map(|()| state);
        Ok(prover)
    }

    /// Gives back the cages that still need a table.
    fn add_equations(&mut self, budget: &mut Budget) -> Result<Vec<&'b Cage>, Stop> {
        let (rules, mut tabled) = (&self.board.rules, Vec::from_iter(&self.board.clues.cages));
        budget.spend_uncapped(SET_UP_WORK * rules.size().pow(2))?;
        self.has_equations = true;
        let Some(mut system) = LinearSystem::new(rules, &self.network.kernel.model.givens) else {
            return Ok(tabled);
        };
        tabled.retain(|cage| match system.add(cage) {
            Some((measure, equations))
                if is_large(rules, cage, measure) && equations.len() <= self.network.room() =>
            {
                equations.into_iter().for_each(|it| self.network.add(it));
                false
            }
            _ => true,
        });
        system.implied().into_iter().take(self.network.room()).for_each(|it| self.network.add(it));
        Ok(tabled)
    }

    /// The assumptions are forgotten afterwards, but not which constraints tend to fail.
    pub fn solve(&mut self, query: Query, budget: &mut Budget) -> Answers {
        let Some(mut state) = self.start.clone() else { return Answers::none() };
        self.network.fade_failures();
        if let Err(halt) = self.assume(query, &mut state, budget) {
            return halt.into();
        }
        let (mut search, mut runs) = (Search::default(), 0);
        with_restarts(FIRST_ALLOWANCE, query, budget, |query, budget| {
            runs += 1;
            if runs > 1 && !self.has_equations {
                let added = self.add_equations(budget).map_err(Halt::from);
                if added.and_then(|_| self.network.review(&mut state, budget))
                    == Err(Halt::Contradiction)
                {
                    return Answers::none();
                }
            }
            search.resume(&mut self.network, &state, query, budget)
        })
    }

    fn assume(&mut self, query: Query, state: &mut State, budget: &mut Budget) -> Result<(), Halt> {
        let mut allowed = state.candidates.clone();
        for &(cell, digits) in query.assumptions {
            allowed[cell.index(self.board.rules.size())] &= digits;
        }
        self.network.kernel.run(state, budget, |pass| pass.keep(&allowed))?;
        self.network.review(state, budget)
    }
}
