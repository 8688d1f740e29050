//! Proving how many answers a board has.
//!
//! Small cages are tables, as they are for the ladder. Large ones are linear equations, which cost
//! nothing to list. A board that has those, or that resists, also gets the equations that its
//! houses imply.

mod equation;
mod filters;
mod linear;
mod network;
mod weights;

pub use self::filters::cage_filters;
use self::linear::LinearSystem;
use self::network::Network;
use super::kernel::{Kernel, Model, State, is_out_of_bounds};
use crate::engine::{
    Answers, Board, Budget, Cage, Halt, Measure, Op, Ops, Query, Rules, Search, Stop, with_restarts,
};

/// The work of the first run of a search.
const FIRST_ALLOWANCE: u64 = 30_000;
/// The work of setting up the equations of a board, for each cell.
const SET_UP_WORK: usize = 300;

/// The one search for cages. A verdict starts it from the fixpoint of the tables, and the setter
/// from wherever its ladder has got to.
pub struct CageSearch {
    network: Network,
    has_equations: bool,
}

/// Answers one question after another about a board.
pub struct Prover {
    search: CageSearch,
    /// At the fixpoint of the tables. `None` if that is a contradiction.
    start: Option<State>,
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

impl CageSearch {
    pub fn new(kernel: Kernel) -> Self {
        Self { network: Network::new(kernel), has_equations: false }
    }

    #[inline]
    pub fn kernel(&self) -> &Kernel {
        &self.network.kernel
    }

    #[inline]
    pub fn kernel_mut(&mut self) -> &mut Kernel {
        &mut self.network.kernel
    }

    /// Starts afresh on these cages, and sets the state to know nothing.
    pub fn load<'c>(
        &mut self,
        cages: impl Iterator<Item = &'c Cage>,
        state: &mut State,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        if std::mem::take(&mut self.has_equations) {
            self.network.forget_equations();
        }
        self.network.kernel.load(cages, state, budget)
    }

    /// Adds the equations of the large cages and of the houses. Gives back the cages that still
    /// need a table.
    fn add_equations<'c>(
        &mut self,
        cages: &'c [Cage],
        budget: &mut Budget,
    ) -> Result<Vec<&'c Cage>, Stop> {
        let Model { rules, givens, .. } = &self.network.kernel.model;
        let (rules, givens) = (rules.clone(), givens.clone());
        budget.spend_uncapped(SET_UP_WORK * rules.size().pow(2))?;
        self.has_equations = true;
        let Some(mut system) = LinearSystem::new(&rules, &givens) else {
            return Ok(cages.iter().collect());
        };
        let mut tabled = Vec::new();
        for cage in cages {
            match system.add(cage) {
                Some((measure, equations))
                    if is_large(&rules, cage, measure)
                        && equations.len() <= self.network.room() =>
                {
                    self.network.add(equations);
                }
                _ => tabled.push(cage),
            }
        }
        self.network.add(system.implied().into_iter().take(self.network.room()));
        Ok(tabled)
    }

    /// Gives a board that has resisted a run its equations, unless it has them or has no clued cage.
    fn add_late_equations(&mut self, state: &mut State, budget: &mut Budget) -> Result<(), Halt> {
        let model = &self.network.kernel.model;
        if self.has_equations || model.cages.iter().all(|cage| cage.clue.is_none()) {
            return Ok(());
        }
        let cages = model.clued_cages();
        self.add_equations(&cages, budget)?;
        self.network.review(state, budget)
    }

    /// `state` is at the fixpoint of the tables, with the query's assumptions made.
    pub fn run(&mut self, mut state: State, query: Query, budget: &mut Budget) -> Answers {
        if let Err(halt) = self.network.review(&mut state, budget) {
            return halt.into();
        }
        let (mut search, mut runs) = (Search::default(), 0);
        with_restarts(FIRST_ALLOWANCE, query, budget, |query, budget| {
            runs += 1;
            if runs > 1 && self.add_late_equations(&mut state, budget) == Err(Halt::Contradiction) {
                return Answers::none();
            }
            search.resume(&mut self.network, &state, query, budget)
        })
    }
}

impl Prover {
    pub fn of(board: &Board, budget: &mut Budget) -> Result<Self, Stop> {
        let rules = &board.rules;
        let mut search =
            CageSearch::new(Kernel { sifts_free_cells: false, ..Kernel::new(rules, &board.clues) });
        let may_be_large = |cage: &Cage| {
            rules.clue(cage).is_some_and(|clue| {
                let is_product = clue.possible_ops == Ops::only(Op::Multiply);
                is_large(rules, cage, if is_product { Measure::Product } else { Measure::Sum })
            })
        };
        let tabled = if board.cages().iter().any(may_be_large) {
            search.add_equations(board.cages(), budget)?
        } else {
            board.cages().iter().collect()
        };
        // Bounds can refuse a large cage long before its table would be given up.
        if tabled.iter().any(|cage| may_be_large(cage) && is_out_of_bounds(rules, cage)) {
            return Ok(Self { search, start: None });
        }
        let (kernel, mut state) = (search.kernel_mut(), State::default());
        kernel.load(tabled.into_iter(), &mut state, budget)?;
        let reviewed = kernel.run(&mut state, budget, |pass| pass.review());
        Ok(Self { search, start: Halt::unless_stopped(reviewed)?.map(|()| state) })
    }

    /// The assumptions are forgotten afterwards, but not which constraints tend to fail.
    pub fn solve(&mut self, query: Query, budget: &mut Budget) -> Answers {
        let Some(mut state) = self.start.clone() else { return Answers::none() };
        self.search.network.fade_failures();
        let (kernel, mut allowed) = (self.search.kernel_mut(), state.candidates.clone());
        for &(cell, digits) in query.assumptions {
            allowed[cell.index(kernel.model.size)] &= digits;
        }
        match kernel.run(&mut state, budget, |pass| pass.keep(&allowed)) {
            Ok(()) => self.search.run(state, query, budget),
            Err(halt) => halt.into(),
        }
    }
}
