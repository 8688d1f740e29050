//! The ladder: solving as a person would, by the easiest technique that makes progress.
//!
//! Every technique is monotone: it still applies when there are fewer candidates. So the fixpoint
//! of some techniques does not depend on their order, and the fast `grade` agrees with `path`.

use std::ops::RangeInclusive;

use super::{Budget, Difficulty, Grade, Halt, Path, Rating, Step, Stop};
use crate::engine::grid::{Candidates, Digits};

/// A board that is being solved by a genre's techniques.
pub trait Deduce {
    /// In reading order.
    fn candidates(&self) -> &[Digits];

    /// Applies the techniques up to the grade, but for probing, in any order until none applies.
    fn propagate(&mut self, up_to: Grade, budget: &mut Budget) -> Result<(), Halt>;

    /// Removes candidates by `probe::round`. Says whether any went.
    fn probe(&mut self, budget: &mut Budget) -> Result<bool, Halt>;

    /// Takes the easiest step short of probing. Says whether there was one.
    fn step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt>;

    /// Takes the step that `probe::easiest` finds. Says whether there was one.
    fn probe_step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt>;
}

/// The steps taken so far: always their difficulty, and their reasons if those will be read.
#[derive(Default)]
pub struct StepLog {
    hardest: Option<Difficulty>,
    effort: u32,
    steps: Option<Vec<Step>>,
}

impl StepLog {
    pub fn record(&mut self, difficulty: Difficulty, step: impl FnOnce() -> Step) {
        self.hardest = self.hardest.max(Some(difficulty));
        self.effort = self.effort.saturating_add(difficulty.effort);
        if let Some(steps) = &mut self.steps {
            steps.push(step());
        }
    }
}

fn is_solved(candidates: &[Digits]) -> bool {
    candidates.iter().fold(true, |solved, digits| solved & digits.single().is_some())
}

/// Applies the techniques up to the grade until none applies. Says whether that solves the board.
pub fn fixpoint(solver: &mut dyn Deduce, up_to: Grade, budget: &mut Budget) -> Result<bool, Halt> {
    loop {
        solver.propagate(up_to, budget)?;
        let is_solved = is_solved(solver.candidates());
        if is_solved || up_to < Grade::Expert || !solver.probe(budget)? {
            return Ok(is_solved);
        }
    }
}

/// The lowest of these grades whose techniques solve the board.
pub fn lowest_grade(
    solver: &mut dyn Deduce,
    grades: RangeInclusive<Grade>,
    budget: &mut Budget,
) -> Result<Option<Grade>, Stop> {
    for grade in Grade::FAIR.into_iter().filter(|grade| grades.contains(grade)) {
        match Halt::unless_stopped(fixpoint(solver, grade, budget))? {
            Some(true) => return Ok(Some(grade)),
            Some(false) => {}
            None => break,
        }
    }
    Ok(None)
}

pub fn grade(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<Grade, Stop> {
    Ok(lowest_grade(solver, Grade::Easy..=Grade::Expert, budget)?.unwrap_or(Grade::Guess))
}

/// The rating of `path`, without the work of finding reasons.
pub fn rate(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<Rating, Stop> {
    walk(solver, &mut StepLog::default(), budget)
}

pub fn path(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<Path, Stop> {
    let start = Candidates::from_slice(solver.candidates());
    let mut log = StepLog { steps: Some(Vec::new()), ..StepLog::default() };
    let rating = walk(solver, &mut log, budget)?;
    Ok(Path { start, steps: log.steps.unwrap_or_default(), rating })
}

fn walk(solver: &mut dyn Deduce, log: &mut StepLog, budget: &mut Budget) -> Result<Rating, Stop> {
    let mut take_all_steps = || {
        while solver.step(log, budget)?
            || (!is_solved(solver.candidates()) && solver.probe_step(log, budget)?)
        {}
        Ok(is_solved(solver.candidates()))
    };
    let grade = match Halt::unless_stopped(take_all_steps())? {
        Some(true) => log.hardest.map_or(Grade::Easy, |hardest| hardest.grade),
        _ => Grade::Guess,
    };
    Ok(Rating { grade, effort: log.effort, hardest: log.hardest.map(|hardest| hardest.technique) })
}
