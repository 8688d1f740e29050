//! Doppelblock's techniques in the order that a person tries them.

use super::explain::OneLine;
use super::line::{Line, Narrowed, TECHNIQUES};
use super::search::{Lines, Solver, State, start};
use super::stage::Stage;
use crate::engine::chain::{self, Constraint};
use crate::engine::ladder::{Deduce, StepLog};
use crate::engine::{
    Board, Budget, Difficulty, Digits, Grade, Halt, Ones, OpenMove, Partial, Step, Technique, probe,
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

    fn touch(&mut self, lines: Lines) {
        self.pending.iter_mut().for_each(|pending| *pending |= lines);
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
        let (technique, grade) = stage.level();
        // Each technique asks one thing more of every possibility than the one below it.
        let below = TECHNIQUES.iter().take_while(|&&other| other != technique).count();
        let difficulty = Difficulty::new(technique, grade, narrowed.ways as usize + below);
        let line = OneLine { layout: self.solver.layout, number };
        // The lines still pending at this stage are those on which it finds something.
        log.tally.open(
            OpenMove::Weighing(difficulty.effort),
            self.pending[stage as usize].count_ones() as usize,
        );
        log.record(difficulty, || line.step(&self.state, stage, difficulty, &narrowed.line));
        self.take(number, &narrowed.line);
        Ok(true)
    }

    fn probe_step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        let (layout, state) = (self.solver.layout, &self.state);
        let length = |after: &State| probe::cells_changed(state, after);
        let Some(found) = probe::easiest(&mut self.solver, state, PROBE_HANDICAP, length, budget)?
        else {
            return Ok(false);
        };
        let difficulty = Difficulty::of_probe(10 + found.length);
        let lines = Ones(layout.all())
            .map(|number| Box::new(OneLine { layout, number }) as Box<dyn Constraint>);
        log.record(difficulty, || chain::step(state, found, difficulty, &Vec::from_iter(lines)));
        self.state[found.cell] -= Digits::only(found.digit);
        self.touch(layout.through(found.cell));
        Ok(true)
    }

    /// A trial is short if it touches few cells.
    fn short_trial(&self) -> u32 {
        10 + 2 * self.solver.layout.size as u32 + 2
    }

    fn repeats(&mut self, step: &Step, candidates: &[Digits]) -> bool {
        let layout = self.solver.layout;
        let lines = Ones(layout.through(step.removed[0].0.index(layout.size)));
        let stages =
            Stage::ALL.into_iter().filter(|stage| stage.level().0 == step.difficulty.technique);
        lines.flat_map(|number| stages.clone().map(move |stage| (number, stage))).any(
            |(number, stage)| {
                let line = layout.read(candidates, number);
                stage.apply(&line).filter(|after| after.line != line).is_some_and(|after| {
                    let again = OneLine { layout, number }.step(
                        candidates,
                        stage,
                        step.difficulty,
                        &after.line,
                    );
                    step.follows_from(&again.reason, &again.removed)
                })
            },
        )
    }
}
