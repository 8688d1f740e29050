//! Whether a working board is solved within a grade and, if not, where the trouble is.

use super::working::WorkingBoard;
use crate::engine::ladder::{self, Deduce};
use crate::engine::{
    Budget, Cage, Candidates, Cause, Cell, Error, ErrorKind, Grade, Grid, Halt, Obstacle, Query,
    Stop,
};
use crate::setter::loops::Goal;
use crate::solver::cages::Ladder;
use crate::solver::cages::flips::misses;
use crate::solver::cages::kernel::Level;

/// The work of a search that is only meant to come upon an obvious second answer.
const GLANCE_PER_CELL: u64 = 40;

const SECOND_ANSWERS_KEPT: usize = 64;

/// The lowest grade, from the floor up, whose techniques solve the board; or what is in the way.
pub type Assessment = Result<Grade, Obstacle>;

/// What the repair loop has done, for the lab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub repairs: usize,
    /// The repairs that the flip check found, with no search.
    pub repairs_by_flip: usize,
    pub nodes: u64,
}

pub struct Checker {
    solver: Ladder,
    /// Those that searches have found, and the cells where each differs from the square.
    second_answers: Vec<(Grid, Vec<Cell>)>,
    pub checks_flips: bool,
    /// An expert board counts as solved only if a few short trials do it.
    pub limits_trials: bool,
    pub counters: Counters,
}

impl Checker {
    pub fn new(board: &WorkingBoard) -> Self {
        Self {
            solver: Ladder::new(&board.rules, &board.kept_clues),
            second_answers: Vec::new(),
            checks_flips: true,
            limits_trials: false,
            counters: Counters::default(),
        }
    }

    /// `floor` is the goal's ceiling or the grade below it. The cheapest tests come first.
    pub fn assess(
        &mut self,
        board: &WorkingBoard,
        floor: Grade,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Assessment, Error> {
        if let Some(obstacle) = self.unnoticed_flip(board).or_else(|| self.old_second_answer(board))
        {
            return Ok(Err(obstacle));
        }
        self.solver.load(board.cages(), budget)?;
        match goal.ceiling {
            Grade::Easy | Grade::Medium => Ok(self.solve_by_ladder(floor, goal.ceiling, budget)?),
            Grade::Hard if floor < Grade::Hard => self.assess_hard(board, budget),
            _ if self.solves(Level::QUICK, budget)? => Ok(Ok(floor)),
            Grade::Hard => Ok(self.solve_by_ladder(floor, goal.ceiling, budget)?),
            // The totals of boxes shorten the search by more than they cost.
            _ if board.rules.houses.geometry.has_further_houses()
                && self.solves(Level::up_to(Grade::Hard), budget)? =>
            {
                Ok(Ok(floor))
            }
            Grade::Expert | Grade::Guess => Ok(self.assess_open(board, floor, goal, budget)?),
        }
    }

    pub fn grade(&mut self, board: &WorkingBoard, budget: &mut Budget) -> Result<Grade, Stop> {
        self.solver.load(board.cages(), budget)?;
        ladder::grade(&mut self.solver, budget)
    }

    fn unnoticed_flip(&self, board: &WorkingBoard) -> Option<Obstacle> {
        let square = board.square();
        let flip = board.intercalates().iter().find(|&&flip| {
            self.checks_flips
                && flip
                    .0
                    .iter()
                    .all(|&cell| misses(&board.rules, board.cage_at(cell), square, flip))
        })?;
        Some(Obstacle { cause: Cause::Flip(flip.flipped(square)), cells: flip.0.to_vec() })
    }

    /// A second answer that was met before and holds again, as happens in each pass of merges.
    fn old_second_answer(&self, board: &WorkingBoard) -> Option<Obstacle> {
        let (other, _) = self.second_answers.iter().find(|(other, differing)| {
            let holds = |cage: &Cage| board.rules.holds(cage, other);
            // The cells that differed are where it is likeliest to fail, even if the square has changed.
            differing.iter().all(|&cell| holds(board.cage_at(cell)))
                && board.cages().all(holds)
                && other != board.square()
        })?;
        Some(Obstacle::differing(board.square(), other.clone()))
    }

    /// Medium or hard, with the slow techniques left until nothing else can tell.
    fn assess_hard(
        &mut self,
        board: &WorkingBoard,
        budget: &mut Budget,
    ) -> Result<Assessment, Error> {
        if self.solves(Level::BASIC, budget)? {
            return Ok(Ok(Grade::Medium));
        }
        self.solver.mark();
        if !self.solves(Level::QUICK, budget)? {
            let glance = GLANCE_PER_CELL * board.size().pow(2) as u64;
            if let Some(found) = self
                .search(board, glance, budget)?
                .filter(|obstacle| obstacle.cause != Cause::Undecided)
            {
                return Ok(Err(found));
            } else if !self.solves(Level::up_to(Grade::Hard), budget)? {
                return Ok(Err(Obstacle::stalled(Grade::Hard, self.solver.candidates())));
            }
        }
        self.solver.rewind();
        Ok(Ok(if self.solves(Level::up_to(Grade::Medium), budget)? {
            Grade::Medium
        } else {
            Grade::Hard
        }))
    }

    /// For a board that the quick techniques leave open. A search shows a second answer much sooner
    /// than probing shows that it is stuck.
    fn assess_open(
        &mut self,
        board: &WorkingBoard,
        floor: Grade,
        Goal { ceiling, work_limit }: Goal,
        budget: &mut Budget,
    ) -> Result<Assessment, Stop> {
        // On the way to an exact grade, a board that is slow to prove is quicker to change.
        let most = if floor < ceiling { work_limit / 8 } else { work_limit };
        if let Some(obstacle) = self.search(board, most, budget)? {
            return Ok(Err(obstacle));
        } else if ceiling == Grade::Guess {
            return Ok(Ok(ceiling));
        }
        let by_ladder =
            budget.capped(work_limit, |budget| self.solve_by_ladder(floor, ceiling, budget));
        budget.check()?;
        Ok(by_ladder.unwrap_or_else(|_| Err(Obstacle::stalled(ceiling, self.solver.candidates()))))
    }

    /// What keeps a search of so much work from proving the board unique.
    fn search(
        &mut self,
        board: &WorkingBoard,
        most: u64,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Stop> {
        let query = Query { limit: 2, assumptions: &[], prefer: &board.draft().digits };
        let mut answers = budget.capped(most, |budget| self.solver.search(query, budget));
        budget.check()?;
        self.counters.nodes += answers.nodes;
        let Some(other) = answers.found.pop().filter(|other| other != board.square()) else {
            let cells = || Candidates::from_slice(self.solver.candidates()).open_cells();
            return Ok(
                (!answers.exhaustive).then(|| Obstacle { cause: Cause::Undecided, cells: cells() })
            );
        };
        if self.second_answers.len() == SECOND_ANSWERS_KEPT {
            self.second_answers.remove(0);
        }
        let obstacle = Obstacle::differing(board.square(), other.clone());
        self.second_answers.push((other, obstacle.cells.clone()));
        Ok(Some(obstacle))
    }

    fn solve_by_ladder(
        &mut self,
        floor: Grade,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<Assessment, Stop> {
        let grade = match ceiling {
            Grade::Expert if self.limits_trials => {
                match ladder::lowest_grade(&mut self.solver, floor..=Grade::Hard, budget)? {
                    None => ladder::needs_few_trials(&mut self.solver, budget)?.then_some(ceiling),
                    easier => easier,
                }
            }
            _ => ladder::lowest_grade(&mut self.solver, floor..=ceiling, budget)?,
        };
        Ok(grade.ok_or_else(|| Obstacle::stalled(ceiling, self.solver.candidates())))
    }

    fn solves(&mut self, level: Level, budget: &mut Budget) -> Result<bool, Error> {
        let solved = Halt::unless_stopped(self.solver.propagate_at(level, budget))?;
        solved.ok_or_else(|| ErrorKind::AnswerBreaksClues.into())
    }
}
