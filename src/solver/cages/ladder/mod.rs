//! The techniques of a board with cages, in the order that a person tries them.

mod arguments;
mod explain;
mod repeat;
mod steps;
pub mod totals;

pub use totals::bands;

use super::kernel::propagate::Pass;
use super::kernel::{Kernel, Level, State, TECHNIQUES};
use super::search::CageSearch;
use crate::engine::ladder::{Deduce, StepLog};
use crate::engine::{
    Answers, Board, Budget, Cage, Clues, Difficulty, Digits, Grade, Halt, Partial, Pattern, Query,
    Reason, Removals, Rules, Step, Stop, Technique, chain, probe,
};

/// Solves one board after another under the same rules, reusing its memory.
pub struct Ladder {
    /// It holds the kernel.
    search: CageSearch,
    state: State,
    /// No other technique is used. Only experiments narrow it.
    pub allowed: Level,
    /// The quick techniques at whose fixpoint the state is.
    reached: Option<Level>,
    marked: (State, Option<Level>),
}

impl Ladder {
    /// It keeps the givens and the further clues, whichever cages it is given.
    pub fn new(rules: &Rules, clues: &Clues) -> Self {
        let (kernel, allowed) = (Kernel::new(rules, clues), Level::of(&TECHNIQUES));
        Self {
            search: CageSearch::new(kernel),
            state: State::default(),
            allowed,
            reached: None,
            marked: Default::default(),
        }
    }

    pub fn of(board: &Board, budget: &mut Budget) -> Result<Self, Stop> {
        let mut solver = Self::new(&board.rules, &board.clues);
        solver.load(board.clues.cages.iter(), budget)?;
        Ok(solver)
    }

    /// Starts afresh on these cages.
    pub fn load<'a>(
        &mut self,
        cages: impl Iterator<Item = &'a Cage>,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        self.search.load(cages, &mut self.state, budget)?;
        self.reached = None;
        Ok(())
    }

    /// Takes digits as settled, before any reasoning.
    pub fn write(&mut self, digits: &Partial) {
        for (candidates, digit) in self.state.candidates.iter_mut().zip(digits.values()) {
            *candidates = candidates
                .into_iter()
                .filter(|&candidate| digit.is_none_or(|d| d == candidate))
                .collect();
        }
    }

    /// Goes on to the fixpoint of a level, short of probing. Says whether that solves the board.
    pub fn propagate_at(&mut self, level: Level, budget: &mut Budget) -> Result<bool, Halt> {
        let level = level.and(self.allowed);
        let quick = level.and(Level::QUICK);
        self.search.kernel_mut().level = quick;
        if self.reached.replace(quick) != Some(quick) {
            self.search.kernel_mut().run(&mut self.state, budget, |pass| pass.review())?;
        }
        while !self.state.is_solved() {
            let Some(removed) = self.find_pattern(level, budget)? else { return Ok(false) };
            self.remove(&removed, budget)?;
        }
        Ok(true)
    }

    /// Remembers where the solver stands.
    pub fn mark(&mut self) {
        self.marked.0.clone_from(&self.state);
        self.marked.1 = self.reached;
    }

    /// Goes back to the last mark. It can be used once.
    pub fn rewind(&mut self) {
        std::mem::swap(&mut self.state, &mut self.marked.0);
        self.reached = self.marked.1;
    }

    /// Searches on from here, which is the fixpoint of `Level::QUICK` or beyond it.
    pub fn search(&mut self, query: Query, budget: &mut Budget) -> Answers {
        self.search.run(self.state.clone(), query, budget)
    }

    /// For experiments that measure what the kernel does alone.
    pub fn kernel_and_state(&mut self) -> (&mut Kernel, &State) {
        (self.search.kernel_mut(), &self.state)
    }

    /// Removes candidates, and draws the quick consequences.
    fn remove(&mut self, removed: &Removals, budget: &mut Budget) -> Result<(), Halt> {
        let size = self.search.kernel().model.size;
        let remove = |pass: &mut Pass| {
            removed.iter().try_for_each(|&(cell, lost)| pass.remove(cell.index(size), lost))
        };
        self.search.kernel_mut().run(&mut self.state, budget, remove)
    }

    /// Removes candidates, and draws no consequence.
    fn strike(&mut self, removed: &Removals) {
        let size = self.search.kernel().model.size;
        removed.iter().for_each(|&(cell, lost)| self.state.candidates[cell.index(size)] -= lost);
        self.reached = None;
    }

    fn find_argument(&self, budget: &mut Budget) -> Result<Option<Pattern>, Stop> {
        budget.spend(16 * self.candidates().len() + self.state.weight())?;
        Ok(arguments::find(&self.search.kernel().model, &self.state))
    }

    fn find_pattern(&self, level: Level, budget: &mut Budget) -> Result<Option<Removals>, Stop> {
        let (model, candidates) = (&self.search.kernel().model, self.candidates());
        let mut found = None;
        if level.has(Technique::Subset) {
            budget.spend(4 * candidates.len())?;
            found = model.subset(candidates).map(|(_, subset)| subset.removed);
        }
        let widest = match (level.has(Technique::Totals), level.has(Technique::Subset)) {
            (true, _) => totals::widest(model, Grade::Hard),
            (false, true) => totals::widest(model, Grade::Medium),
            _ => 0,
        };
        if found.is_none() && widest > 0 {
            budget.spend(8 * candidates.len())?;
            found = totals::find(model, &self.state, widest).map(|total| total.removed);
        }
        if found.is_none() && level.has(Technique::Totals) {
            found = model.confined(candidates).map(|confined| confined.removed);
        }
        if found.is_none() && level.has(Technique::Fish) {
            found = model.fish(candidates).map(|(_, fish)| fish.removed);
        }
        Ok(found)
    }
}

impl Deduce for Ladder {
    fn candidates(&self) -> &[Digits] {
        &self.state.candidates
    }

    fn propagate(&mut self, up_to: Grade, budget: &mut Budget) -> Result<(), Halt> {
        self.propagate_at(Level::up_to(up_to), budget).map(drop)
    }

    fn probe(&mut self, budget: &mut Budget) -> Result<bool, Halt> {
        if !self.allowed.has(Technique::Probe) {
            return Ok(false);
        } else if probe::round(self.search.kernel_mut(), &mut self.state, budget)? {
            return Ok(true);
        }
        let Some(argument) = self.find_argument(budget)? else { return Ok(false) };
        self.remove(&argument.removed, budget).map(|()| true)
    }

    fn step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        let (Kernel { model, queue, .. }, state) = (self.search.kernel_mut(), &mut self.state);
        budget.spend(2 * state.candidates.len() + queue.as_mut().map_or(0, |it| it.take_work()))?;
        let Some(step) = steps::easiest(model, queue.as_deref_mut(), state, log, budget)? else {
            return Ok(false);
        };
        log.record(step.difficulty, || {
            let reason = explain::reason(model, state, &step.source);
            Step::new(step.difficulty, reason, step.removed.clone(), &state.candidates)
        });
        self.strike(&step.removed);
        Ok(true)
    }

    fn probe_step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        if let Some(Pattern { reason, cells, removed }) = self.find_argument(budget)? {
            let difficulty = match &reason {
                Reason::TwoCages { ways, .. } => {
                    Difficulty::new(Technique::TwoCages, Grade::Expert, 12 + 2 * ways.len())
                }
                _ => Difficulty::new(Technique::Parity, Grade::Expert, cells.len()),
            };
            log.record(difficulty, || {
                Step::new(difficulty, (reason, cells), removed.clone(), &self.state.candidates)
            });
            self.strike(&removed);
            return Ok(true);
        }
        let (kernel, state) = (self.search.kernel_mut(), &self.state);
        let length = |after: &State| probe::cells_changed(&state.candidates, &after.candidates);
        // No length makes up for another candidate, which keeps rating quick.
        let handicap = state.candidates.len();
        let Some(found) = probe::easiest(kernel, state, handicap, length, budget)? else {
            return Ok(false);
        };
        let difficulty =
            Difficulty::of_probe(10 * state.candidates[found.cell].len() + 2 * found.length);
        log.record(difficulty, || {
            let mut constraints = explain::constraints(&kernel.model, state);
            constraints.extend(kernel.queue.iter().flat_map(|queue| queue.constraints()));
            chain::step(&state.candidates, found, difficulty, &constraints)
        });
        let cell = kernel.model.sites[found.cell].cell;
        self.strike(&vec![(cell, Digits::only(found.digit))]);
        Ok(true)
    }

    /// A trial is short if its cell has two candidates, and it touches few other cells.
    fn short_trial(&self) -> u32 {
        20 + 2 * (2 * self.search.kernel().model.size as u32 + 2)
    }

    fn repeats(&mut self, step: &Step, candidates: &[Digits]) -> bool {
        self.state.candidates.copy_from_slice(candidates);
        repeat::repeats(&self.search.kernel().model, &mut self.state, step).unwrap_or(false)
    }
}
