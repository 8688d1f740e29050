//! The ladder: solving as a person would, by the easiest technique that makes progress.
//!
//! Every technique is monotone: it still applies when there are fewer candidates. So the fixpoint
//! of some techniques does not depend on their order, and the fast `grade` agrees with `path`.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::score::Tally;
use super::{
    Arithmetic, Budget, Difficulty, Grade, Halt, Measures, Path, Pattern, Peers, Position, Rating,
    Reason, Removals, Step, Stop,
};
use crate::engine::grid::{Candidates, Cell, Digits};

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

    /// `None` for a board with no cages.
    fn arithmetic(&self) -> Option<Arithmetic> {
        None
    }

    /// The grade of writing in a cell's last candidate.
    fn last_digit_grade(&self) -> Grade {
        Grade::of_last_digit(false)
    }

    fn peers(&mut self) -> Rc<Peers>;

    /// Everything that a person can look at, but for singles and trials. The methods below take a
    /// place in this list and any candidates, and leave the solver of no use to those above.
    fn foci(&mut self) -> Vec<Focus>;

    /// What follows at a focus. No settled digit may still be a candidate in its houses.
    fn look(
        &mut self,
        focus: usize,
        candidates: &[Digits],
        budget: &mut Budget,
    ) -> Result<Option<Finding>, Stop>;

    /// The reason for what `look` finds, and the cells that this is about.
    fn reason(&mut self, focus: usize, candidates: &[Digits]) -> Option<(Reason, Vec<Cell>)>;

    /// The easiest trial of a candidate that is not `spared`, where nothing else follows; and the
    /// removals that it rests on.
    fn trial(
        &mut self,
        position: &Position,
        spared: &[(Cell, Digits)],
        budget: &mut Budget,
    ) -> Result<Option<(Step, Removals)>, Halt>;
}

/// A thing to look at, such as a cage or one digit of a row.
pub struct Focus {
    /// The lowest grade that a step there can have.
    pub grade: Grade,
    /// A step there rests only on which of these digits those cells have, by their indices.
    pub cells: Vec<usize>,
    pub digits: Digits,
}

/// A step whose reason has not been worked out.
#[derive(Clone, Debug)]
pub struct Finding {
    pub difficulty: Difficulty,
    pub removed: Removals,
}

impl From<(Pattern, Difficulty)> for Finding {
    fn from((pattern, difficulty): (Pattern, Difficulty)) -> Self {
        Self { difficulty, removed: pattern.removed }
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
const MOST_TRIALS: usize = 3;

/// Whether the board falls to the hard techniques and a few short trials.
pub fn needs_few_trials(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<bool, Stop> {
    Ok(Halt::unless_stopped(solve_with_few_trials(solver, budget))? == Some(true))
}

fn solve_with_few_trials(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<bool, Halt> {
    let (log, most) = (&mut StepLog::default(), solver.short_trial());
    for _ in 0..MOST_TRIALS {
        if fixpoint(solver, Grade::Hard, budget)? {
            return Ok(true);
        }
        let has_trial = solver.probe_step(log, budget)?;
        if !has_trial || log.hardest.is_some_and(|hardest| hardest.effort > most) {
            return Ok(false);
        }
    }
    fixpoint(solver, Grade::Hard, budget)
}

/// Past so many trials the steps are slow to find, so the cells still open are charged instead.
const MOST_TRIALS_SCORED: usize = 2 * MOST_TRIALS;

/// The grade of a board that has an answer, from where `measures` has left its solver. That spares
/// the trials being made twice. `None` for one below expert.
pub fn grade_after(
    measures: &Measures,
    solver: &mut dyn Deduce,
    budget: &mut Budget,
) -> Result<Option<Grade>, Stop> {
    Ok(match (measures.expert_steps, is_solved(solver.candidates())) {
        (0, true) => None,
        (_, true) => Some(Grade::Expert),
        (..MOST_TRIALS_SCORED, false) => Some(Grade::Guess),
        _ => lowest_grade(solver, Grade::Expert..=Grade::Expert, budget)?.or(Some(Grade::Guess)),
    })
}

pub fn measures(solver: &mut dyn Deduce, budget: &mut Budget) -> Result<Measures, Stop> {
    let log = &mut StepLog::default();
    Halt::unless_stopped(take_steps(solver, Deduce::round, MOST_TRIALS_SCORED, log, budget))?;
    let open_cells = solver.candidates().iter().filter(|digits| digits.is_open()).count();
    Ok(log.tally.measures(solver.arithmetic(), open_cells))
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

/// Takes steps, and a trial whenever they run out. Says whether that solves the board.
fn take_steps<'s>(
    solver: &mut (dyn Deduce + 's),
    step: impl Fn(&mut (dyn Deduce + 's), &mut StepLog, &mut Budget) -> Result<bool, Halt>,
    most_trials: usize,
    log: &mut StepLog,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    for trials in 0.. {
        while step(solver, log, budget)? {}
        let is_over = trials == most_trials || is_solved(solver.candidates());
        if is_over || !solver.probe_step(log, budget)? {
            break;
        }
    }
    Ok(is_solved(solver.candidates()))
}
