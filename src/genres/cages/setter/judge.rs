//! Whether a design is solved within a grade and, if not, where the trouble is.

use super::design::Design;
use crate::engine::grid::{Cell, Grid, name_cells};
use crate::engine::latin::Intercalate;
use crate::engine::solve::{Budget, Grade, Halt, Stop};
use crate::genres::cages::cage::Cage;
use crate::genres::cages::flips::misses;
use crate::genres::cages::solver::{Reach, Solver};

/// The work of a search that is only meant to come upon an obvious second answer.
const GLANCE_PER_CELL: u64 = 40;

const RIVALS_KEPT: usize = 64;

pub enum Finding {
    /// The rungs of this grade finish it. It may be easier, if that was below the floor.
    Solved(Grade),
    Stuck(Obstacle),
}

pub struct Obstacle {
    pub cause: Cause,
    /// Where the two answers differ, or else the cells left open.
    pub cells: Vec<Cell>,
}

pub enum Cause {
    Flip(Intercalate),
    SecondAnswer(Grid),
    /// The ladder stalls at this ceiling, with so many candidates left.
    Stalled(Grade, usize),
    Undecided,
}

impl Obstacle {
    pub fn second_answer(&self, square: &Grid) -> Option<Grid> {
        match &self.cause {
            Cause::Flip(flip) => Some(flip.flipped(square)),
            Cause::SecondAnswer(other) => Some(other.clone()),
            Cause::Stalled(..) | Cause::Undecided => None,
        }
    }

    /// A clause, such as "no cage notices the flip of r1c1, r1c2, r2c1 and r2c2".
    pub fn reason(&self) -> String {
        match self.cause {
            Cause::Flip(_) => format!("no cage notices the flip of {}", name_cells(&self.cells)),
            Cause::SecondAnswer(_) => {
                format!("a second answer differs in {}", name_cells(&self.cells))
            }
            Cause::Stalled(ceiling, _) => {
                format!("steps up to {ceiling} leave {} cells open", self.cells.len())
            }
            Cause::Undecided => {
                "the search ran out of budget before it could prove one answer".into()
            }
        }
    }
}

/// What the setter's loops have done, for the lab.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub repairs: usize,
    /// The repairs that the flip check found, with no search.
    pub repairs_by_flip: usize,
    pub merges: usize,
    pub refused_merges: usize,
    pub nodes: u64,
}

pub struct Judge {
    solver: Solver,
    /// The second answers that searches have found, and the cells where each differs from the square.
    rivals: Vec<(Grid, Vec<Cell>)>,
    pub checks_flips: bool,
    /// The most work that one search, or one round of probing, may take.
    pub patience: u64,
    pub tally: Tally,
}

impl Judge {
    pub fn new(size: usize) -> Self {
        let patience = 1000 * (size * size) as u64;
        Self {
            solver: Solver::new(size),
            rivals: Vec::new(),
            checks_flips: true,
            patience,
            tally: Tally::default(),
        }
    }

    /// Climbs from `floor` to `ceiling`, which is the same grade or the next. A ceiling of `Grade::Guess` asks for uniqueness alone.
    pub fn assess(
        &mut self,
        design: &Design,
        floor: Grade,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<Finding, Stop> {
        let long = design.options.long_minus_divide;
        let survives = |flip: &&Intercalate| {
            flip.0.iter().all(|&cell| misses(design.cage_at(cell), design.square(), **flip, long))
        };
        if self.checks_flips
            && let Some(&flip) = design.intercalates().iter().find(survives)
        {
            return Ok(Finding::Stuck(Obstacle {
                cause: Cause::Flip(flip),
                cells: flip.0.to_vec(),
            }));
        }
        if let Some(obstacle) = self.old_rival(design) {
            return Ok(Finding::Stuck(obstacle));
        }
        self.solver.load(design.cages(), long, budget)?;
        match ceiling {
            Grade::Easy | Grade::Medium => self.climb(floor, ceiling, budget),
            Grade::Hard if floor < ceiling => self.assess_hard(design, budget),
            _ if self.settle(Reach::QUICK, budget)? => Ok(Finding::Solved(floor)),
            Grade::Hard => self.climb(floor, ceiling, budget),
            Grade::Expert | Grade::Guess => self.assess_open(design, floor, ceiling, budget),
        }
    }

    /// Medium or hard, with the slow rungs left until nothing else can tell.
    fn assess_hard(&mut self, design: &Design, budget: &mut Budget) -> Result<Finding, Stop> {
        if self.settle(Reach::BASIC, budget)? {
            return Ok(Finding::Solved(Grade::Medium));
        }
        self.solver.mark();
        if !self.settle(Reach::QUICK, budget)? {
            let glance = GLANCE_PER_CELL * design.size().pow(2) as u64;
            if let Some(second @ Obstacle { cause: Cause::SecondAnswer(_), .. }) =
                self.search(design, glance, budget)?
            {
                return Ok(Finding::Stuck(second));
            } else if !self.settle(Reach::up_to(Grade::Hard), budget)? {
                return Ok(self.stalled(Grade::Hard));
            }
        }
        self.solver.rewind();
        Ok(Finding::Solved(if self.settle(Reach::up_to(Grade::Medium), budget)? {
            Grade::Medium
        } else {
            Grade::Hard
        }))
    }

    /// For a design that the quick rungs leave open. A search shows a second answer much sooner than
    /// probing shows that it is stuck.
    fn assess_open(
        &mut self,
        design: &Design,
        floor: Grade,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<Finding, Stop> {
        // On the way to an exact grade, a board that is slow to prove is quicker to change.
        let patience = if floor < ceiling { self.patience / 8 } else { self.patience };
        if let Some(obstacle) = self.search(design, patience, budget)? {
            return Ok(Finding::Stuck(obstacle));
        } else if ceiling == Grade::Guess {
            return Ok(Finding::Solved(ceiling));
        }
        let finding = budget.capped(self.patience, |budget| self.climb(floor, ceiling, budget));
        budget.check()?;
        Ok(finding.unwrap_or_else(|_| self.stalled(ceiling)))
    }

    /// What keeps a search of so much work from proving the design unique.
    fn search(
        &mut self,
        design: &Design,
        most: u64,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Stop> {
        let mut answers = budget.capped(most, |budget| {
            self.solver.search(Reach::QUICK, 2, Some(design.square()), budget)
        });
        budget.check()?;
        self.tally.nodes += answers.nodes;
        let Some(other) = answers.found.pop().filter(|other| other != design.square()) else {
            return Ok((!answers.exhaustive).then(|| self.open(Cause::Undecided)));
        };
        let cells = design.square().differences(&other);
        if self.rivals.len() == RIVALS_KEPT {
            self.rivals.remove(0);
        }
        self.rivals.push((other.clone(), cells.clone()));
        Ok(Some(Obstacle { cells, cause: Cause::SecondAnswer(other) }))
    }

    /// A second answer that was met before and holds again, as happens in each pass of Tighten.
    fn old_rival(&self, design: &Design) -> Option<Obstacle> {
        let long = design.options.long_minus_divide;
        self.rivals.iter().find_map(|(other, differing)| {
            let holds = |cage: &Cage| cage.accepts(&cage.numbers_in(other), long);
            // The cells that differed are where it is likeliest to fail, even if the square has changed.
            let is_answer = differing.iter().all(|&cell| holds(design.cage_at(cell)))
                && design.cages().all(holds);
            (is_answer && other != design.square()).then(|| Obstacle {
                cells: design.square().differences(other),
                cause: Cause::SecondAnswer(other.clone()),
            })
        })
    }

    fn climb(
        &mut self,
        floor: Grade,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<Finding, Stop> {
        for grade in Grade::FAIR.into_iter().filter(|grade| (floor..=ceiling).contains(grade)) {
            if self.settle(Reach::up_to(grade), budget)? {
                return Ok(Finding::Solved(grade));
            }
        }
        Ok(self.stalled(ceiling))
    }

    /// The obstacle to the design's being solved within the ceiling, if there is one.
    pub fn obstacle(
        &mut self,
        design: &Design,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Stop> {
        Ok(match self.assess(design, ceiling, ceiling, budget)? {
            Finding::Solved(_) => None,
            Finding::Stuck(obstacle) => Some(obstacle),
        })
    }

    pub fn grade(&mut self, design: &Design, budget: &mut Budget) -> Result<Grade, Stop> {
        self.solver.load(design.cages(), design.options.long_minus_divide, budget)?;
        self.solver.grade(budget)
    }

    fn settle(&mut self, reach: Reach, budget: &mut Budget) -> Result<bool, Stop> {
        self.solver.settle(reach, budget).map_err(|halt| match halt {
            Halt::Stopped(stop) => stop,
            Halt::Contradiction => unreachable!("a design's square meets all its clues"),
        })
    }

    fn stalled(&self, ceiling: Grade) -> Finding {
        let left = self.solver.candidates().iter().map(|digits| digits.len()).sum();
        Finding::Stuck(self.open(Cause::Stalled(ceiling, left)))
    }

    fn open(&self, cause: Cause) -> Obstacle {
        Obstacle { cause, cells: self.solver.open_cells().collect() }
    }
}
