//! The ladder: solving as a person would, by the easiest technique that makes progress.
//!
//! Every technique is monotone: it still applies when there are fewer candidates. So the fixpoint
//! of some techniques does not depend on their order, and the fast `grade` agrees with `path`.

use std::ops::RangeInclusive;

use super::score::Tally;
use super::{Budget, Difficulty, Grade, Halt, Path, Rating, Score, Step, Stop};
use crate::engine::grid::{Candidates, Digits};

/// A board that is being solved by a genre's techniques.
pub trait Deduce {
    /// In reading order.
    fn candidates(&self) -> &[Digits];

    /// Applies the techniques up to the grade, but for probing, in any order until none applies.
    fn propagate(&mut self, up_to: Grade, budget: &mut Budget) -> Result<(), Halt>;

    /// Removes candidates by the expert techniques, such as `probe::round`. Says whether any went.
    fn probe(&mut self, budget: &mut Budget) -> Result<bool, Halt>;

    /// Takes the easiest step short of probing. Says whether there was one.
    fn step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt>;

    /// Takes what a person finds at one look, for the score. Says whether there was anything.
    fn round(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        self.step(log, budget)
    }

    /// Takes one expert step, such as `probe::easiest` finds. Says whether there was one.
    fn probe_step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt>;

    /// The most effort that a trial may take in a board of our own making.
    fn short_trial(&self) -> u32;

    /// Whether a step of the path holds, for the same reason, among these wider candidates. False
    /// is always safe. The solver is of no other use afterwards.
    fn repeats(&mut self, _: &Step, _candidates: &[Digits]) -> bool {
        false
    }
}

/// The steps taken so far: always their difficulty, and their reasons if those will be read.
#[derive(Default)]
pub struct StepLog {
    hardest: Option<Difficulty>,
    pub tally: Tally,
    steps: Option<Vec<Step>>,
}

impl StepLog {
    pub fn record(&mut self, difficulty: Difficulty, step: impl FnOnce() -> Step) {
        self.hardest = self.hardest.max(Some(difficulty));
        self.tally.take(difficulty);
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

/// The most expert steps in a board of our own making.
pub const MOST_TRIALS: usize = 3;

/// Whether the board falls to the hard techniques and a few short trials.
pub fn needs_few_trials(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<bool, Stop> {
    let (log, most) = (&mut StepLog::default(), solver.short_trial());
    let mut solves = || {
        for _ in 0..MOST_TRIALS {
            if fixpoint(solver, Grade::Hard, budget)? {
                return Ok(true);
            } else if !solver.probe_step(log, budget)?
                || log.hardest.is_some_and(|hardest| hardest.effort > most)
            {
                return Ok(false);
            }
        }
        fixpoint(solver, Grade::Hard, budget)
    };
    Ok(Halt::unless_stopped(solves())? == Some(true))
}

/// Past a few trials the steps are slow to find, so the cells still open are charged instead.
pub fn score(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<Score, Stop> {
    let log = &mut StepLog::default();
    Halt::unless_stopped(take_steps(solver, Deduce::round, 2 * MOST_TRIALS, log, budget))?;
    Ok(log.tally.score(solver.candidates().iter().filter(|digits| digits.is_open()).count()))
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
    let grade =
        match Halt::unless_stopped(take_steps(solver, Deduce::step, usize::MAX, log, budget))? {
            Some(true) => log.hardest.map_or(Grade::Easy, |hardest| hardest.grade),
            _ => Grade::Guess,
        };
    Ok(Rating { grade, hardest: log.hardest.map(|hardest| hardest.technique) })
}

/// Says whether they solve the board.
fn take_steps<'s>(
    solver: &mut (dyn Deduce + 's),
    step: impl Fn(&mut (dyn Deduce + 's), &mut StepLog, &mut Budget) -> Result<bool, Halt>,
    most_trials: usize,
    log: &mut StepLog,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let mut trials = 0..most_trials;
    while step(solver, log, budget)?
        || (!is_solved(solver.candidates())
            && trials.next().is_some()
            && solver.probe_step(log, budget)?)
    {}
    Ok(is_solved(solver.candidates()))
}
