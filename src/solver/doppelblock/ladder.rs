//! Doppelblock's techniques in the order that a person tries them.

use std::rc::Rc;

use super::explain::OneLine;
use super::line::{Line, Narrowed, TECHNIQUES};
use super::search::{Lines, Solver, State, start};
use super::stage::Stage;
use crate::engine::chain::{Chain, Constraint};
use crate::engine::ladder::{Deduce, StepLog};
use crate::engine::probe::{self, Refutation};
use crate::engine::{
    Board, Budget, Cell, Difficulty, Digits, Finding, Focus, Grade, Halt, Ones, Partial, Peers,
    Position, Reason, Removals, Step, Stop, Technique,
};

/// How many more changed cells a further candidate is worth when choosing a probe.
const PROBE_HANDICAP: usize = 6;

pub struct Ladder<'b> {
    solver: Solver<'b>,
    state: State,
    /// For each stage, the lines on which it may yet find something.
    pending: [Lines; Stage::ALL.len()],
}

/// A stage, the number of a line, and what it leaves of the line.
type Found = (Stage, usize, Narrowed);

/// Which step to take when a stage has several.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    First,
    Easiest,
}

/// The stages that are more than singles.
const WEIGHING: &[Stage] = Stage::ALL.split_at(2).1;

fn difficulty(stage: Stage, narrowed: &Narrowed) -> Difficulty {
    let (technique, grade) = stage.level();
    // Each technique asks one thing more of every possibility than the one below it.
    let below = TECHNIQUES.iter().take_while(|&&other| other != technique).count();
    Difficulty::new(technique, grade, narrowed.ways as usize + below)
}

impl<'b> Ladder<'b> {
    pub fn new(board: &'b Board, known: &Partial) -> Self {
        let solver = Solver::new(board);
        Self {
            pending: [solver.layout.all(); Stage::ALL.len()],
            solver,
            state: start(board, known),
        }
    }

    fn find(
        &mut self,
        up_to: Grade,
        pick: Pick,
        budget: &mut Budget,
    ) -> Result<Option<Found>, Halt> {
        let layout = self.solver.layout;
        for stage in Stage::ALL.into_iter().take_while(|stage| stage.level().1 <= up_to) {
            let mut best: Option<Found> = None;
            for number in Ones(self.pending[stage as usize]) {
                budget.spend(stage.work(layout.size))?;
                let line = layout.read(&self.state, number);
                let narrowed = stage.apply(&line).ok_or(Halt::Contradiction)?;
                if narrowed.line == line {
                    self.pending[stage as usize] &= !(1 << number);
                } else if pick == Pick::First || stage.level().0 == Technique::Line {
                    return Ok(Some((stage, number, narrowed)));
                } else if best.is_none_or(|(.., best)| narrowed.ways < best.ways) {
                    best = Some((stage, number, narrowed));
                }
            }
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }

    fn easiest_trial(
        &mut self,
        spared: &[(Cell, Digits)],
        budget: &mut Budget,
    ) -> Result<Option<(Refutation, Difficulty)>, Stop> {
        let length = |after: &State| probe::cells_changed(&self.state, after);
        let found =
            probe::easiest(&mut self.solver, &self.state, PROBE_HANDICAP, length, spared, budget)?;
        Ok(found.map(|found| (found, Difficulty::of_probe(10 + found.length))))
    }

    /// What a trial draws on.
    fn constraints(&self) -> Vec<Box<dyn Constraint + '_>> {
        let layout = self.solver.layout;
        Ones(layout.all())
            .map(|number| Box::new(OneLine { layout, number }) as Box<dyn Constraint>)
            .collect()
    }

    /// A focus is a line, and one of the `WEIGHING` stages.
    fn step_at(&self, focus: usize, candidates: &[Digits]) -> Option<Step> {
        let (layout, stage, number) =
            (self.solver.layout, WEIGHING[focus % WEIGHING.len()], focus / WEIGHING.len());
        let line = layout.read(candidates, number);
        let after = stage.apply(&line).filter(|after| after.line != line)?;
        Some(OneLine { layout, number }.step(
            candidates,
            stage,
            difficulty(stage, &after),
            &after.line,
        ))
    }

    fn touch(&mut self, lines: Lines) {
        for pending in &mut self.pending {
            *pending |= lines;
        }
    }

    fn take(&mut self, number: usize, line: &Line) {
        let crossing = self.solver.layout.write(&mut self.state, number, line);
        self.touch(crossing | 1 << number);
    }
}

impl Deduce for Ladder<'_> {
    fn candidates(&self) -> &[Digits] {
        &self.state
    }

    fn propagate(&mut self, up_to: Grade, budget: &mut Budget) -> Result<(), Halt> {
        if up_to >= Grade::Hard {
            return self.solver.propagate(&mut self.state, self.solver.layout.all(), budget);
        }
        while let Some((_, number, narrowed)) = self.find(up_to, Pick::First, budget)? {
            self.take(number, &narrowed.line);
        }
        Ok(())
    }

    fn probe(&mut self, budget: &mut Budget) -> Result<bool, Halt> {
        probe::round(&mut self.solver, &mut self.state, budget)
    }

    fn step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        let Some((stage, number, narrowed)) = self.find(Grade::Hard, Pick::Easiest, budget)? else {
            return Ok(false);
        };
        let difficulty = difficulty(stage, &narrowed);
        let line = OneLine { layout: self.solver.layout, number };
        // The lines still pending at this stage are those on which it finds something.
        log.tally.open(difficulty.effort, self.pending[stage as usize].count_ones() as usize);
        log.record(difficulty, || line.step(&self.state, stage, difficulty, &narrowed.line));
        self.take(number, &narrowed.line);
        Ok(true)
    }

    fn probe_step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        let Some((found, difficulty)) = self.easiest_trial(&[], budget)? else { return Ok(false) };
        log.record(difficulty, || {
            Chain::new(&self.state, found, &self.constraints()).step(difficulty)
        });
        self.state[found.cell] -= Digits::only(found.digit);
        self.touch(self.solver.layout.through(found.cell));
        Ok(true)
    }

    /// A trial is short if it touches few cells.
    fn short_trial(&self) -> u32 {
        10 + 2 * self.solver.layout.size as u32 + 2
    }

    fn peers(&mut self) -> Rc<Peers> {
        Rc::new(Peers::of_houses(self.solver.layout.geometry))
    }

    fn foci(&mut self) -> Vec<Focus> {
        let layout = self.solver.layout;
        let focus = |number, stage: &Stage| Focus {
            grade: stage.level().1,
            cells: layout.geometry.members(number).to_vec(),
            digits: Digits::ANY,
        };
        Ones(layout.all())
            .flat_map(|number| WEIGHING.iter().map(move |it| focus(number, it)))
            .collect()
    }

    fn look(
        &mut self,
        focus: usize,
        candidates: &[Digits],
        budget: &mut Budget,
    ) -> Result<Option<Finding>, Stop> {
        budget.spend(self.solver.layout.size.pow(2))?;
        Ok(self
            .step_at(focus, candidates)
            .map(|Step { difficulty, removed, .. }| Finding { difficulty, removed }))
    }

    fn reason(&mut self, focus: usize, candidates: &[Digits]) -> Option<(Reason, Vec<Cell>)> {
        self.step_at(focus, candidates).map(|step| (step.reason, step.evidence))
    }

    fn trial(
        &mut self,
        position: &Position,
        spared: &[(Cell, Digits)],
        budget: &mut Budget,
    ) -> Result<Option<(Step, Removals)>, Halt> {
        self.state.copy_from_slice(position.marks.values());
        let Some((found, difficulty)) = self.easiest_trial(spared, budget)? else {
            return Ok(None);
        };
        let constraints = self.constraints();
        let chain = Chain::new(&self.state, found, &constraints);
        Ok(Some((chain.step(difficulty), chain.premises())))
    }
}
