//! The techniques of a board with cages, in the order that a person tries them.

mod arguments;
mod explain;
mod extremes;
mod focus;
mod innies;
mod steps;
mod sum_cage;
pub mod totals;
mod weighing;

pub use totals::bands;

use std::rc::Rc;

use self::focus::{CageFocus, Survey, View};
use self::steps::Deduction;
use super::kernel::propagate::Pass;
use super::kernel::table::MOST_FILLINGS;
use super::kernel::{Kernel, Level, State};
use super::search::CageSearch;
use crate::engine::chain::Chain;
use crate::engine::ladder::{Deduce, StepLog};
use crate::engine::probe::{self, Refutation};
use crate::engine::{
    Answers, Arithmetic, Board, Budget, Cage, Cell, Clues, Difficulty, Digits, Finding, Focus,
    Grade, Halt, Pattern, Peers, Position, Query, Reason, Removals, Rules, SharedFocus, Step, Stop,
    Technique,
};

/// Solves one board after another under the same rules, reusing its memory.
pub struct Ladder {
    /// The search owns the kernel, which the ladder shares.
    search: CageSearch,
    state: State,
    /// No other technique is used. Only experiments narrow it.
    pub allowed: Level,
    /// The quick techniques at whose fixpoint the state is.
    reached: Option<Level>,
    marked: (State, Option<Level>),
    survey: Survey,
    /// Both lists are empty until `foci` is called. The board's own foci are numbered first.
    own_foci: Vec<CageFocus>,
    shared_foci: Vec<SharedFocus>,
}

impl Ladder {
    /// It keeps the givens and the further clues, whichever cages it is given.
    pub fn new(rules: &Rules, clues: &Clues) -> Self {
        let (kernel, allowed) = (Kernel::new(rules, clues), Level::ALL);
        Self {
            search: CageSearch::new(kernel),
            state: State::default(),
            allowed,
            reached: None,
            marked: Default::default(),
            survey: Survey::default(),
            own_foci: Vec::new(),
            shared_foci: Vec::new(),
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
        (self.reached, self.survey) = (None, Survey::default());
        Ok(())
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
        for &(cell, lost) in removed {
            self.state.candidates[cell.index(size)] -= lost;
        }
        self.reached = None;
    }

    fn view(&self) -> View<'_> {
        View { kernel: self.search.kernel(), survey: &self.survey, state: &self.state }
    }

    /// Takes on any candidates, and works out the fillings of the cages in which they differ.
    fn take_on(&mut self, candidates: &[Digits], budget: &mut Budget) -> Result<(), Stop> {
        let (model, state) = (&self.search.kernel().model, &mut self.state);
        if state.candidates == candidates {
            return Ok(());
        }
        for cage in &model.cages {
            if model.indices(cage).any(|cell| state.candidates[cell] != candidates[cell]) {
                for cell in model.indices(cage) {
                    state.candidates[cell] = candidates[cell];
                }
                if let Some(table) = model.refill(cage, state) {
                    model.support(cage, table, state);
                    budget.spend(model.size * table.words)?;
                }
            }
        }
        Ok(())
    }

    /// Brings the fillings of every cage up to date with the candidates.
    fn sift(&mut self) {
        let model = &self.search.kernel().model;
        for cage in &model.cages {
            if let Some(table) = &cage.table {
                model.sift(cage, table, &mut self.state);
                model.support(cage, table, &mut self.state);
            }
        }
    }

    fn find_argument(&self, budget: &mut Budget) -> Result<Option<(Pattern, Difficulty)>, Stop> {
        budget.spend(16 * self.candidates().len() + self.state.weight())?;
        Ok(arguments::find(&self.search.kernel().model, &self.state))
    }

    fn find_pattern(&self, level: Level, budget: &mut Budget) -> Result<Option<Removals>, Stop> {
        let view = self.view();
        let find = |focus: CageFocus| {
            if !level.has(focus.technique()) {
                return None;
            }
            view.find(focus).filter(|it| it.difficulty.grade <= level.widest).map(|it| it.removed)
        };
        let mut found = None;
        if level.widest >= Grade::Medium {
            budget.spend(12 * self.candidates().len())?;
            found = view.medium_foci().find_map(find);
        }
        if found.is_none() && level.widest >= Grade::Hard {
            budget.spend(24 * self.candidates().len() + self.state.weight())?;
            found = view.hard_foci().find_map(find);
        }
        Ok(found)
    }

    fn easiest_step(&mut self, budget: &mut Budget) -> Result<Option<Deduction>, Halt> {
        let Kernel { model, queue, .. } = self.search.kernel_mut();
        budget.spend(
            2 * self.state.candidates.len() + queue.as_mut().map_or(0, |it| it.take_work()),
        )?;
        if self.state.candidates.contains(&Digits::NONE) {
            return Err(Halt::Contradiction);
        } else if let Some(step) = steps::elimination(model, &self.state) {
            return Ok(Some(step));
        }
        let by_clue =
            queue.as_mut().map_or(Ok(None), |it| it.easiest_step(&self.state.candidates))?;
        self.sift();
        steps::easiest(self.view(), by_clue.map(Deduction::from), budget)
    }

    fn easiest_trial(
        &mut self,
        spared: &[(Cell, Digits)],
        budget: &mut Budget,
    ) -> Result<Option<(Refutation, Difficulty)>, Stop> {
        let (kernel, state) = (self.search.kernel_mut(), &self.state);
        let length = |after: &State| probe::cells_changed(&state.candidates, &after.candidates);
        // No length makes up for another candidate, which keeps rating quick.
        let found = probe::easiest(kernel, state, state.candidates.len(), length, spared, budget)?;
        Ok(found.map(|it| {
            (it, Difficulty::of_probe(10 * state.candidates[it.cell].len() + 2 * it.length))
        }))
    }
}

impl Deduce for Ladder {
    fn candidates(&self) -> &[Digits] {
        &self.state.candidates
    }

    fn propagate(&mut self, up_to: Grade, budget: &mut Budget) -> Result<(), Halt> {
        self.propagate_at(Level::up_to(up_to), budget)?;
        Ok(())
    }

    fn probe(&mut self, budget: &mut Budget) -> Result<bool, Halt> {
        if !self.allowed.has(Technique::Probe) {
            return Ok(false);
        } else if probe::round(self.search.kernel_mut(), &mut self.state, budget)? {
            return Ok(true);
        }
        let Some((argument, _)) = self.find_argument(budget)? else { return Ok(false) };
        self.remove(&argument.removed, budget)?;
        Ok(true)
    }

    fn step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        let Some(step) = self.easiest_step(budget)? else { return Ok(false) };
        log.record(step.difficulty, || {
            let reason = explain::reason(self.view(), &step.source);
            Step::new(step.difficulty, reason, step.removed.clone(), &self.state.candidates)
        });
        self.strike(&step.removed);
        Ok(true)
    }

    fn probe_step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        if let Some((Pattern { reason, cells, removed }, difficulty)) =
            self.find_argument(budget)?
        {
            log.record(difficulty, || {
                Step::new(difficulty, (reason, cells), removed.clone(), &self.state.candidates)
            });
            self.strike(&removed);
            return Ok(true);
        }
        let Some((found, difficulty)) = self.easiest_trial(&[], budget)? else { return Ok(false) };
        let (kernel, state) = (self.search.kernel(), &self.state);
        log.record(difficulty, || {
            Chain::new(&state.candidates, found, &explain::constraints(kernel, state))
                .step(difficulty)
        });
        let cell = kernel.model.sites[found.cell].cell;
        self.strike(&vec![(cell, Digits::only(found.digit))]);
        Ok(true)
    }

    /// A trial is short if its cell has two candidates, and it touches few other cells.
    fn short_trial(&self) -> u32 {
        20 + 2 * (2 * self.search.kernel().model.size as u32 + 2)
    }

    fn arithmetic(&self) -> Option<Arithmetic> {
        let model = &self.search.kernel().model;
        let fillings =
            model.cages.iter().map(|cage| cage.table.as_ref().map_or(MOST_FILLINGS, |it| it.count));
        // In sevenths, since a library's logarithm may differ from one machine to the next.
        let sevenths: u32 = fillings.map(|count| (count.max(1) as u128).pow(7).ilog2()).sum();
        let joined_cells = model.sites.len() - model.cages.len();
        Some(Arithmetic { load: f64::from(sevenths) / 7.0, joined_cells })
    }

    fn peers(&mut self) -> Rc<Peers> {
        Rc::clone(&self.view().patterns().peers)
    }

    fn foci(&mut self) -> Vec<Focus> {
        self.sift();
        self.own_foci = self.view().own_foci().collect();
        self.shared_foci = SharedFocus::all(self.view().patterns()).collect();
        let view = self.view();
        let own = self.own_foci.iter().map(|&focus| view.describe(focus));
        own.chain(self.shared_foci.iter().map(|focus| focus.describe(view.patterns()))).collect()
    }

    fn look(
        &mut self,
        focus: usize,
        candidates: &[Digits],
        budget: &mut Budget,
    ) -> Result<Option<Finding>, Stop> {
        budget.spend(4 * self.search.kernel().model.size)?;
        if let Some(shared) = focus.checked_sub(self.own_foci.len()) {
            return Ok(self.shared_foci[shared].find(self.view().patterns(), candidates));
        }
        self.take_on(candidates, budget)?;
        let found = self.view().find(self.own_foci[focus]);
        Ok(found.map(|Deduction { difficulty, removed, .. }| Finding { difficulty, removed }))
    }

    fn reason(&mut self, focus: usize, candidates: &[Digits]) -> Option<(Reason, Vec<Cell>)> {
        if let Some(shared) = focus.checked_sub(self.own_foci.len()) {
            return self.shared_foci[shared].reason(self.view().patterns(), candidates);
        }
        self.take_on(candidates, &mut Budget::thorough()).ok()?;
        Some(explain::reason(self.view(), &self.view().find(self.own_foci[focus])?.source))
    }

    fn trial(
        &mut self,
        position: &Position,
        spared: &[(Cell, Digits)],
        budget: &mut Budget,
    ) -> Result<Option<(Step, Removals)>, Halt> {
        self.take_on(position.marks.values(), budget)?;
        let Some((found, difficulty)) = self.easiest_trial(spared, budget)? else {
            return Ok(None);
        };
        // The premises are found by giving candidates back, so the chain needs every filling.
        let any = Digits::up_to(position.marks.size());
        let widest = position.written.map(|digit| digit.map_or(any, Digits::only));
        self.take_on(widest.values(), budget)?;
        let constraints = explain::constraints(self.search.kernel(), &self.state);
        let chain = Chain::new(position.marks.values(), found, &constraints);
        Ok(Some((chain.step(difficulty), chain.premises())))
    }
}
