//! Tables and equations, propagated together.

use super::equation::{Equation, Narrowing};
use crate::engine::{BitSet, Budget, Digit, Digits, Halt, Propagate, Rng, fade};
use crate::solver::cages::kernel::{Kernel, State};

/// Equations by their indices, one bit each.
type Equations = BitSet<4>;

/// What one failure of a table adds to the weight of each of its cells,
const TABLE_FAILURE: u32 = 16;
/// and what one failure of an equation shares out among its cells.
const EQUATION_FAILURE: u32 = 64;

pub struct Network {
    pub kernel: Kernel,
    equations: Vec<Equation>,
    /// For each cell, the equations that it is in.
    watchers: Vec<Equations>,
    failures: Vec<u32>,
    /// Holds the candidates as the equations last saw them.
    narrowing: Narrowing,
    rng: Rng,
}

impl Network {
    pub fn new(kernel: Kernel) -> Self {
        let cells = kernel.model.sites.len();
        let (watchers, failures) = (vec![Equations::NONE; cells], vec![0; cells]);
        Self {
            kernel,
            equations: Vec::new(),
            watchers,
            failures,
            narrowing: Narrowing::default(),
            rng: Rng::new(0),
        }
    }

    /// How many more equations can be added.
    pub fn room(&self) -> usize {
        Equations::CAPACITY - self.equations.len()
    }

    pub fn add(&mut self, equations: impl IntoIterator<Item = Equation>) {
        for equation in equations {
            for cell in equation.cells() {
                self.watchers[cell].insert(self.equations.len());
            }
            self.equations.push(equation);
        }
    }

    pub fn forget_equations(&mut self) {
        self.equations.clear();
        self.watchers.fill(Equations::NONE);
        self.failures.fill(0);
    }

    pub fn fade_failures(&mut self) {
        self.kernel.fade_failures();
        fade(&mut self.failures);
    }

    /// Takes a state from the fixpoint of the tables to that of the equations too.
    pub fn review(&mut self, state: &mut State, budget: &mut Budget) -> Result<(), Halt> {
        self.narrowing.candidates.clone_from(&state.candidates);
        self.propagate(state, Equations::below(self.equations.len()), budget)
    }

    /// The kernel sweeps the whole board each time, so it runs only when the equations are done.
    fn propagate(
        &mut self,
        state: &mut State,
        mut due: Equations,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        loop {
            while !due.is_empty() {
                due = self.apply_each(due, budget)?;
            }
            let narrowed = &self.narrowing.candidates;
            if *narrowed == state.candidates {
                return Ok(());
            }
            self.kernel.run(state, budget, |pass| pass.keep(narrowed))?;
            let cells =
                self.narrowing.candidates.iter_mut().zip(&state.candidates).zip(&self.watchers);
            for ((seen, &now), &watchers) in cells.filter(|((seen, now), _)| *seen != *now) {
                (due, *seen) = (due | watchers, now);
            }
        }
    }

    /// The equations on the cells that have changed.
    fn woken(&self) -> Equations {
        self.narrowing.changed.iter().fold(Equations::NONE, |all, &cell| all | self.watchers[cell])
    }

    /// Gives the equations that these have made due again.
    fn apply_each(&mut self, mut due: Equations, budget: &mut Budget) -> Result<Equations, Halt> {
        let (mut later, mut work) = (Equations::NONE, 0);
        while let Some(index) = due.next() {
            let equation = &self.equations[index];
            let geometry = self.kernel.model.geometry();
            self.narrowing.changed.clear();
            let is_met = self
                .narrowing
                .apply(equation, geometry)
                .and_then(|()| self.narrowing.eliminate(geometry))
                .is_some();
            work += 6 + 3 * equation.groups.len() + 6 * self.narrowing.changed.len();
            if !is_met {
                let share = EQUATION_FAILURE.div_ceil(equation.cells().count().max(1) as u32);
                for cell in equation.cells() {
                    self.failures[cell] = self.failures[cell].saturating_add(share);
                }
                budget.spend(work)?;
                return Err(Halt::Contradiction);
            }
            let Narrowing { changed, candidates, .. } = &self.narrowing;
            let mut woken = self.woken();
            // An equation seldom gains by its own changes, but it must see its cells settled.
            if changed.iter().all(|&cell| candidates[cell].is_open()) {
                woken.remove(index);
            }
            later = later | (woken - due);
        }
        budget.spend(work)?;
        Ok(later)
    }
}

impl Propagate for Network {
    type State = State;

    fn size(&self) -> usize {
        self.kernel.size()
    }

    #[inline]
    fn domain(state: &State, cell: usize) -> Digits {
        Kernel::domain(state, cell)
    }

    fn narrow(
        &mut self,
        state: &mut State,
        cell: usize,
        allowed: Digits,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        if self.equations.is_empty() {
            return self.kernel.narrow(state, cell, allowed, budget);
        }
        self.narrowing.candidates.clone_from(&state.candidates);
        self.narrowing.changed.clear();
        let narrowed = self.narrowing.keep(cell, state.candidates[cell] & allowed);
        narrowed
            .and_then(|()| self.narrowing.eliminate(self.kernel.model.geometry()))
            .ok_or(Halt::Contradiction)?;
        self.propagate(state, self.woken(), budget)
    }

    fn weight(&self, cell: usize) -> u32 {
        self.failures[cell].saturating_add(self.kernel.weight(cell).saturating_mul(TABLE_FAILURE))
    }

    /// Low digits first would use up a long sum's slack in the same way after every restart.
    fn guess(&mut self, open: Digits) -> Digit {
        let place = if self.equations.is_empty() { 0 } else { self.rng.below(open.len()) };
        open.into_iter().nth(place).unwrap_or(open.lowest())
    }
}
