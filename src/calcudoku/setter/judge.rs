//! Whether a design is solved within a grade and, if not, where the trouble is.

use super::design::Design;
use crate::calcudoku::flips::misses;
use crate::calcudoku::solver::{Reach, Solver};
use crate::grid::{Cell, Grid, name_cells};
use crate::latin::Intercalate;
use crate::solve::{Budget, Grade, Halt, Stop};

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
    pub checks_flips: bool,
    /// The most work that one search, or one round of probing, may take.
    pub patience: u64,
    pub tally: Tally,
}

impl Judge {
    pub fn new(size: usize) -> Self {
        let patience = 1000 * (size * size) as u64;
        Self { solver: Solver::new(size), checks_flips: true, patience, tally: Tally::default() }
    }

    /// Climbs from `floor` to `ceiling`. A ceiling of `Grade::Guess` asks for uniqueness alone.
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
        self.solver.load(design.cages(), long, budget)?;
        for grade in Grade::FAIR
            .into_iter()
            .filter(|grade| (floor..=ceiling.min(Grade::Hard)).contains(grade))
        {
            if self.settle(Reach::up_to(grade), budget)? {
                return Ok(Finding::Solved(grade));
            }
        }
        if ceiling <= Grade::Hard {
            return Ok(self.stalled(ceiling));
        }
        if floor > Grade::Hard && self.settle(Reach::QUICK, budget)? {
            return Ok(Finding::Solved(ceiling));
        }
        // A search shows a second answer much sooner than probing shows that it is stuck.
        let mut answers = budget.capped(self.patience, |budget| {
            self.solver.search(Reach::QUICK, 2, Some(design.square()), budget)
        });
        budget.check()?;
        self.tally.nodes += answers.nodes;
        if answers.found.len() > 1 {
            let other = answers.found.swap_remove(1);
            let cells = design.square().differences(&other);
            return Ok(Finding::Stuck(Obstacle { cause: Cause::SecondAnswer(other), cells }));
        } else if !answers.exhaustive {
            return Ok(self.stuck(Cause::Undecided));
        } else if ceiling == Grade::Guess {
            return Ok(Finding::Solved(ceiling));
        }
        let is_solved =
            budget.capped(self.patience, |budget| self.settle(Reach::up_to(Grade::Expert), budget));
        budget.check()?;
        Ok(if is_solved == Ok(true) {
            Finding::Solved(Grade::Expert)
        } else {
            self.stalled(ceiling)
        })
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
        self.stuck(Cause::Stalled(
            ceiling,
            self.solver.candidates().iter().map(|digits| digits.len()).sum(),
        ))
    }

    fn stuck(&self, cause: Cause) -> Finding {
        Finding::Stuck(Obstacle { cause, cells: self.solver.open_cells().collect() })
    }
}
