//! Proving how many answers a board has, and solving it as a person would.
//!
//! Three kernels and a search that learns do the work, and the board's clues choose among them.
//! Beside a kernel, further clues run in a `ClueQueue`.

mod advice;
mod ambiguity;
pub mod cages;
mod counts;
pub mod doppelblock;
mod facts;
mod fingerprint;
mod fixpoints;
mod flips;
mod hint;
mod needs;
mod route;
pub mod sudoku;

pub use advice::{Conflict, Judgement};
pub use ambiguity::Ambiguity;
pub use counts::CandidateCounts;
pub use fingerprint::duplicates;
pub use fixpoints::Fixpoints;
pub use hint::{Hint, Hinter};

use crate::engine::ladder::{self, Deduce};
use crate::engine::{
    Answers, Board, Budget, Candidates, Geometry, Grade, Grid, Halt, Learner, Measures, Partial,
    Path, Query, Rating, Score, Searcher, Stop, TrueCandidates, Verdict,
};

#[derive(Clone, Copy)]
enum KernelChoice {
    /// Compact-Table over the fillings of cages.
    Tables,
    /// Dynamic programming over each line and its two blocks.
    Lines,
    /// A bit set of cells for each digit.
    Planes,
    /// Clause learning. It is the faster where cages say little, and only searches.
    Learning,
}

impl Board {
    fn kernel(&self) -> KernelChoice {
        if self.houses().alphabet.has_blocks() {
            KernelChoice::Lines
        } else if self.clues.cages.is_empty() && self.clues.further.is_empty() {
            KernelChoice::Planes
        } else if !self.clues.further.is_empty() && !self.is_mostly_caged() {
            KernelChoice::Learning
        } else {
            KernelChoice::Tables
        }
    }

    /// Whether three quarters of the cells are in cages with a target.
    fn is_mostly_caged(&self) -> bool {
        let clued = self.clues.cages.iter().filter(|cage| cage.target.is_some());
        4 * clued.map(|cage| cage.cells.len()).sum::<usize>() >= 3 * self.size().pow(2)
    }

    fn learner(&self) -> Learner {
        Learner::new(self.around(), &self.clues.givens, cages::cage_filters(self))
    }

    fn solve_by_tables(&self, query: Query, budget: &mut Budget) -> Answers {
        let prover = cages::Prover::of(self, budget);
        prover.map(|mut prover| prover.solve(query, budget)).unwrap_or_default()
    }

    /// A board with more answers than the learner lists quickly is loose enough for the plain search.
    fn solve_by_learning(&self, query: Query, budget: &mut Budget) -> Answers {
        let limit = query.limit.min(Learner::MOST_ANSWERS);
        let first = self.learner().solve_once(Query { limit, ..query }, budget);
        if first.found.len() < limit || limit == query.limit {
            return first;
        }
        let more = self.solve_by_tables(query, budget);
        if more.found.len() < limit { first } else { more }
    }

    /// The one entry to the search, with or without assumptions.
    pub fn solve(&self, query: Query, budget: &mut Budget) -> Answers {
        match self.kernel() {
            KernelChoice::Tables => self.solve_by_tables(query, budget),
            KernelChoice::Learning => self.solve_by_learning(query, budget),
            KernelChoice::Lines => doppelblock::solve(self, query, budget),
            KernelChoice::Planes => sudoku::solve(self, query, budget),
        }
    }

    /// For many questions about one board, with the kernel prepared only once.
    pub fn searcher(&self, budget: &mut Budget) -> Result<Searcher<'_>, Stop> {
        match self.kernel() {
            KernelChoice::Tables => {
                let mut prover = cages::Prover::of(self, budget)?;
                Ok(Box::new(move |query, budget| prover.solve(query, budget)))
            }
            KernelChoice::Learning => {
                let mut learner = self.learner();
                Ok(Box::new(move |query, budget| learner.solve(query, budget)))
            }
            KernelChoice::Lines => doppelblock::searcher(self, budget),
            KernelChoice::Planes => {
                Ok(Box::new(|query, budget| sudoku::solve(self, query, budget)))
            }
        }
    }

    /// The ladder at its start.
    pub fn ladder(&self, budget: &mut Budget) -> Result<Box<dyn Deduce + '_>, Stop> {
        if self.size() > Geometry::LARGEST_SOLVED {
            return Err(Stop::TooLarge);
        }
        Ok(match self.kernel() {
            KernelChoice::Lines => Box::new(doppelblock::Ladder::new(self, &self.clues.givens)),
            _ if self.clues.cages.is_empty() => {
                Box::new(sudoku::Marks::new(self, &self.clues.givens))
            }
            _ => Box::new(cages::Ladder::of(self, budget)?),
        })
    }

    /// Up to `limit` answers. If the draft is an answer, it comes first.
    pub fn answers(&self, limit: usize, budget: &mut Budget) -> Answers {
        self.solve(Query { limit, assumptions: &[], prefer: &self.draft.digits }, budget)
    }

    pub fn verdict(&self, budget: &mut Budget) -> Verdict {
        self.answers(2, budget).verdict()
    }

    /// An answer that has the `fixed` digits, and is near `prefer` if that comes easily. `None` is
    /// a proof that there is none.
    pub fn completion(
        &self,
        fixed: &Partial,
        prefer: &Grid,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, Stop> {
        let query =
            Query { limit: 1, assumptions: &fixed.assumptions(), prefer: &prefer.to_partial() };
        self.solve(query, budget).any(budget)
    }

    pub fn grade(&self, budget: &mut Budget) -> Result<Grade, Stop> {
        ladder::grade(&mut *self.ladder(budget)?, budget)
    }

    pub fn rate(&self, budget: &mut Budget) -> Result<Rating, Stop> {
        ladder::rate(&mut *self.ladder(budget)?, budget)
    }

    /// Every step of the ladder, always the easiest.
    pub fn path(&self, budget: &mut Budget) -> Result<Path, Stop> {
        ladder::path(&mut *self.ladder(budget)?, budget)
    }

    pub fn score(&self, budget: &mut Budget) -> Result<Score, Stop> {
        Ok(self.measures(budget)?.score())
    }

    /// The board must have an answer. This is quicker than `grade` and `score` in turn.
    pub fn grade_and_score(&self, budget: &mut Budget) -> Result<(Grade, Score), Stop> {
        let solver = &mut *self.ladder(budget)?;
        let measures = ladder::measures(solver, budget)?;
        let grade = ladder::grade_after(&measures, solver, budget)?;
        Ok((grade.map_or_else(|| self.grade(budget), Ok)?, measures.score()))
    }

    pub fn measures(&self, budget: &mut Budget) -> Result<Measures, Stop> {
        ladder::measures(&mut *self.ladder(budget)?, budget)
    }

    /// What is not settled when the budget ends is left undecided.
    pub fn true_candidates(
        &self,
        budget: &mut Budget,
        report: &mut dyn FnMut(&TrueCandidates),
    ) -> Result<TrueCandidates, Stop> {
        if self.size() > Geometry::LARGEST_SOLVED {
            return Err(Stop::TooLarge);
        }
        let within = budget.capped(Budget::GLANCE, |budget| self.fixpoint(Grade::Hard, budget));
        let within = within
            .unwrap_or_else(|_| Candidates::filled(self.size(), self.houses().alphabet.digits()));
        Ok(TrueCandidates::find(within, self.searcher(budget)?, budget, report))
    }

    /// The candidates that the techniques up to the grade leave, or had left at a contradiction.
    pub fn fixpoint(&self, up_to: Grade, budget: &mut Budget) -> Result<Candidates, Stop> {
        let mut solver = self.ladder(budget)?;
        Halt::unless_stopped(ladder::fixpoint(&mut *solver, up_to, budget))?;
        Ok(Candidates::from_slice(solver.candidates()))
    }
}
