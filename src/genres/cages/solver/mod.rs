//! The Calcudoku solver: the ladder's fixpoints, and the search.

mod explain;
mod giant;
mod lines;
mod model;
mod propagate;
mod rung;
mod steps;
mod table;
mod totals;

pub use explain::path;
pub use giant::{PRIMES, exponent};
pub use rung::{Reach, Rung};
pub use steps::rate;

use self::model::{Model, State};
use self::propagate::{Agenda, Contradiction, Pass};
use self::table::Table;
use super::board::Calcudoku;
use super::cage::Cage;
use crate::engine::grid::{Cell, Digits, Grid, Houses, Partial};
use crate::engine::solve::{
    Answers, Budget, Grade, Halt, LARGEST_PATTERN, Rules, Stop, find_fish, find_subset, search,
};

/// How many ways there are to fill the cage alone; `None` for too many to list.
pub fn count_fillings(size: usize, cage: &Cage, long_minus_divide: bool) -> Option<usize> {
    let demand = cage.demand(long_minus_divide)?;
    Table::of(size, &cage.cells, Some(demand)).map(|table| table.count)
}

/// Solves one board after another, reusing its memory.
pub struct Solver {
    engine: Engine,
    state: State,
    trial: State,
    /// The quick rungs at whose fixpoint the state is.
    settled_at: Option<Reach>,
    marked: (State, Option<Reach>),
}

struct Engine {
    model: Model,
    agenda: Agenda,
    /// What is drawn from each assumption of the search.
    branching: Reach,
}

impl Solver {
    pub fn new(size: usize) -> Self {
        let engine =
            Engine { model: Model::new(size), agenda: Agenda::new(size), branching: Reach::QUICK };
        Self {
            engine,
            state: State::default(),
            trial: State::default(),
            settled_at: None,
            marked: Default::default(),
        }
    }

    pub fn of(board: &Calcudoku, budget: &mut Budget) -> Result<Self, Stop> {
        let mut solver = Self::new(board.size);
        solver.load(board.cages.iter(), board.long_minus_divide, budget)?;
        Ok(solver)
    }

    /// Starts afresh on these cages.
    pub fn load<'a>(
        &mut self,
        cages: impl Iterator<Item = &'a Cage>,
        long_minus_divide: bool,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.engine.model.load(cages, long_minus_divide, &mut self.state, budget)?;
        self.settled_at = None;
        self.engine.agenda.reset(&self.engine.model.cages);
        Ok(())
    }

    pub fn candidates(&self) -> &[Digits] {
        &self.state.candidates
    }

    pub fn open_cells(&self) -> impl Iterator<Item = Cell> {
        let cells = self.engine.model.sites.iter().zip(self.candidates());
        cells.filter(|(_, digits)| digits.is_open()).map(|(site, _)| site.cell)
    }

    /// Goes on to the fixpoint of these rungs, and says whether that settles every cell.
    pub fn settle(&mut self, reach: Reach, budget: &mut Budget) -> Result<bool, Halt> {
        let quick = reach.and(Reach::QUICK);
        if self.settled_at.replace(quick) != Some(quick) {
            self.engine.run(&mut self.state, quick, budget, |pass| pass.review())?;
        }
        while !self.state.is_solved() {
            if let Some(removed) = self.find_pattern(reach, budget)? {
                let size = self.engine.model.size;
                let remove = |pass: &mut Pass| {
                    removed.iter().try_for_each(|&(cell, lost)| pass.remove(cell.index(size), lost))
                };
                self.engine.run(&mut self.state, quick, budget, remove)?;
            } else if !(reach.has(Rung::Probe) && self.probe(quick, budget)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Remembers where the solver stands.
    pub fn mark(&mut self) {
        self.marked.0.clone_from(&self.state);
        self.marked.1 = self.settled_at;
    }

    /// Goes back to the last mark. It can be used once.
    pub fn rewind(&mut self) {
        std::mem::swap(&mut self.state, &mut self.marked.0);
        self.settled_at = self.marked.1;
    }

    /// The lowest grade whose rungs finish the board.
    pub fn grade(&mut self, budget: &mut Budget) -> Result<Grade, Stop> {
        for grade in Grade::FAIR {
            match self.settle(Reach::up_to(grade), budget) {
                Ok(true) => return Ok(grade),
                Ok(false) => {}
                Err(Halt::Contradiction) => break,
                Err(Halt::Stopped(stop)) => return Err(stop),
            }
        }
        Ok(Grade::Guess)
    }

    /// Up to `limit` answers, drawing on `reach` at each branch.
    pub fn answers(
        &mut self,
        reach: Reach,
        limit: usize,
        prefer: Option<&Grid>,
        budget: &mut Budget,
    ) -> Answers {
        match self.settle(reach, budget) {
            Ok(_) => self.search_with_restarts(reach, limit, prefer, budget),
            Err(halt) => halt.into(),
        }
    }

    /// An early wrong turn can cost any amount of work. So the search starts over at growing
    /// intervals, and what it has learnt of the troublesome cages leads it another way.
    fn search_with_restarts(
        &mut self,
        reach: Reach,
        limit: usize,
        prefer: Option<&Grid>,
        budget: &mut Budget,
    ) -> Answers {
        let (mut allowance, mut nodes) = (Budget::GLANCE / 10, 0);
        let mut best = Answers::default();
        loop {
            let prefer = best.found.first().or(prefer).cloned();
            let answers = budget
                .capped(allowance, |budget| self.search(reach, limit, prefer.as_ref(), budget));
            nodes += answers.nodes;
            allowance += if answers.found.is_empty() { allowance / 2 } else { 3 * allowance };
            if answers.exhaustive || answers.found.len() >= best.found.len() {
                best = answers;
            }
            if best.exhaustive || best.found.len() >= limit || budget.check().is_err() {
                return Answers { nodes, ..best };
            }
        }
    }

    /// One answer that keeps these digits, as near to `prefer` as comes easily.
    pub fn answer_given(
        &mut self,
        digits: &Partial,
        prefer: &Grid,
        budget: &mut Budget,
    ) -> Answers {
        let size = self.engine.model.size;
        let pin = |pass: &mut Pass| {
            digits.known().try_for_each(|(cell, digit)| {
                pass.remove(cell.index(size), Digits::up_to(size) - Digits::only(digit))
            })?;
            pass.review()
        };
        match self.engine.run(&mut self.state, Reach::QUICK, budget, pin) {
            Ok(()) => self.search_with_restarts(Reach::QUICK, 1, Some(prefer), budget),
            Err(halt) => halt.into(),
        }
    }

    /// `answers`, when the solver is already at the fixpoint of `reach` or beyond it.
    pub fn search(
        &mut self,
        reach: Reach,
        limit: usize,
        prefer: Option<&Grid>,
        budget: &mut Budget,
    ) -> Answers {
        self.engine.branching = reach;
        search(&mut self.engine, &self.state, limit, prefer, budget)
    }

    fn find_pattern(
        &self,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<Option<Vec<(Cell, Digits)>>, Stop> {
        let (model, candidates) = (&self.engine.model, self.candidates());
        let mut counts = 2..=LARGEST_PATTERN.min(model.size / 2);
        let mut found = None;
        if reach.has(Rung::Subset) {
            budget.spend(4 * candidates.len())?;
            found = counts
                .clone()
                .find_map(|count| find_subset(Houses::latin(model.size), candidates, count))
                .map(|subset| subset.removed);
        }
        if found.is_none() && reach.has(Rung::Totals) {
            budget.spend(8 * candidates.len())?;
            found = totals::find(model, &self.state).map(|total| total.removed);
        }
        if found.is_none() && reach.has(Rung::Fish) {
            found = counts
                .find_map(|count| find_fish(model.size, candidates, count))
                .map(|fish| fish.removed);
        }
        Ok(found)
    }

    /// Removes the digits that fail when tried, in the cells with the fewest candidates among
    /// which there are any. Says whether there were.
    fn probe(&mut self, quick: Reach, budget: &mut Budget) -> Result<bool, Halt> {
        let cells = self.state.candidates.len();
        // A digit that a harmless assumption forces is harmless too.
        let mut harmless = vec![Digits::NONE; cells];
        for count in 2..=self.engine.model.size {
            let mut removed_any = false;
            for cell in 0..cells {
                if self.state.candidates[cell].len() != count {
                    continue;
                }
                for digit in self.state.candidates[cell] {
                    let (open, tried) = (self.state.candidates[cell], Digits::only(digit));
                    if !open.is_open() || !(open - harmless[cell]).contains(digit) {
                        continue;
                    }
                    self.trial.clone_from(&self.state);
                    match self
                        .engine
                        .run(&mut self.trial, quick, budget, |pass| pass.remove(cell, open - tried))
                    {
                        Ok(()) => mark_settled(&mut harmless, &self.trial),
                        Err(Halt::Contradiction) => {
                            self.engine.run(&mut self.state, quick, budget, |pass| {
                                pass.remove(cell, tried)
                            })?;
                            removed_any = true;
                        }
                        Err(stop) => return Err(stop),
                    }
                }
            }
            if removed_any {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn mark_settled(marks: &mut [Digits], state: &State) {
    for (mark, &digits) in marks.iter_mut().zip(&state.candidates) {
        *mark |= if digits.is_open() { Digits::NONE } else { digits };
    }
}

impl Engine {
    fn run(
        &mut self,
        state: &mut State,
        reach: Reach,
        budget: &mut Budget,
        changes: impl FnOnce(&mut Pass) -> Result<(), Contradiction>,
    ) -> Result<(), Halt> {
        self.agenda.work = state.weight();
        let result =
            Pass { model: &self.model, agenda: &mut self.agenda, state, reach }.run(changes);
        budget.spend(self.agenda.work)?;
        result.map_err(|Contradiction| Halt::Contradiction)
    }
}

impl Rules for Engine {
    type State = State;

    fn size(&self) -> usize {
        self.model.size
    }

    fn candidates<'s>(&self, state: &'s State) -> &'s [Digits] {
        &state.candidates
    }

    fn narrow(
        &mut self,
        state: &mut State,
        cell: usize,
        allowed: Digits,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let lost = state.candidates[cell] - allowed;
        self.run(state, self.branching, budget, |pass| pass.remove(cell, lost))
    }

    fn weight(&self, cell: usize) -> u32 {
        1 + self.agenda.failures[usize::from(self.model.sites[cell].cage)]
    }
}
