//! The five things that a genre does. Methods that take a budget may be slow; the others are quick
//! enough for the window's thread.

use crate::engine::solve::short::shortened;
use std::collections::BTreeSet;

use super::*;
use crate::engine::clue::{Clue, ClueKind, CluePosition};
use crate::engine::grid::{Candidates, Cell, Geometry, Grid, Houses, Partial, Symmetry, Transform};
use crate::engine::scene::{Look, Scene};
use crate::engine::solve::ladder::{self, Deduce};
use crate::engine::solve::{
    Answers, Budget, Grade, Halt, Path, Query, Rating, Score, Searcher, Stop, TrueCandidates,
    Verdict,
};

/// A board, finished or half-drawn, and what can be said of it with no solver.
pub trait Board {
    fn kind(&self) -> Kind;

    fn houses(&self) -> &Houses;

    /// The setter's own digits. They never count as clues.
    fn draft(&self) -> &Draft;

    /// The digits printed in the grid, which a solver cannot change.
    fn givens(&self) -> Partial;

    /// Everything that is printed, clue by clue.
    fn clues(&self) -> Vec<Clue>;

    /// The cells of each cage, or each given cell, whatever the clues say.
    fn pattern(&self) -> Vec<Vec<Cell>>;

    /// What must still be drawn before the board can be published.
    fn missing_parts(&self) -> Vec<Note>;

    /// Clues that cannot be met even alone, each with the reason.
    fn impossible_clues(&self) -> Vec<Note>;

    /// The clues that these digits already break, by the rules as printed.
    fn violated_clues(&self, digits: &Partial) -> Vec<Clue>;

    fn size(&self) -> usize {
        self.houses().size()
    }

    fn is_solution(&self, grid: &Grid) -> bool {
        self.houses().admit(grid) && self.violated_clues(&grid.to_partial()).is_empty()
    }

    /// One-cell cages, or printed cells.
    fn given_count(&self) -> usize;

    fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        let pattern = BTreeSet::from_iter(self.pattern());
        let is_kept = |turn: &Transform| {
            pattern.iter().all(|cells| {
                let mut image =
                    Vec::from_iter(cells.iter().map(|&cell| turn.apply(cell, self.size())));
                image.sort_unstable();
                pattern.contains(&image)
            })
        };
        symmetry.transforms().iter().all(is_kept)
    }

    /// The symmetry that the pattern seems to have by design: one part alone shows none, nor does
    /// a grid full of givens.
    fn symmetry(&self) -> Symmetry {
        let is_telling = (2..self.size().pow(2)).contains(&self.pattern().len());
        let mut all = [Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::Mirror].into_iter();
        all.find(|&symmetry| is_telling && self.has_symmetry(symmetry)).unwrap_or_default()
    }

    /// The draft, when it is complete and an answer.
    fn solution(&self) -> Option<Grid> {
        self.draft().digits.complete().filter(|grid| self.is_solution(grid))
    }
}

/// Proving how many answers there are, and solving as a person would.
pub trait Solve: Board {
    /// The one entry to the search, with or without assumptions.
    fn solve(&self, query: Query, budget: &mut Budget) -> Answers;

    /// For many questions about one board, with the solver prepared only once.
    fn searcher(&self, budget: &mut Budget) -> Result<Searcher<'_>, Stop>;

    /// The ladder at its start, with `written` taken as settled.
    fn ladder(
        &self,
        written: Option<&Partial>,
        budget: &mut Budget,
    ) -> Result<Box<dyn Deduce + '_>, Stop>;

    /// The intercalates of an answer whose flip no clue notices.
    fn flips(&self, answer: &Grid) -> Vec<Swap>;

    /// Up to `limit` answers. If the draft is an answer, it comes first.
    fn answers(&self, limit: usize, budget: &mut Budget) -> Answers {
        self.solve(Query { limit, assumptions: &[], prefer: &self.draft().digits }, budget)
    }

    fn verdict(&self, budget: &mut Budget) -> Verdict {
        self.answers(2, budget).verdict()
    }

    /// An answer that has the `fixed` digits, and is near `prefer` if that comes easily. `None` is
    /// a proof that there is none.
    fn completion(
        &self,
        fixed: &Partial,
        prefer: &Grid,
        budget: &mut Budget,
    ) -> Result<Option<Grid>, Stop> {
        let query =
            Query { limit: 1, assumptions: &fixed.assumptions(), prefer: &prefer.to_partial() };
        self.solve(query, budget).any(budget)
    }

    fn grade(&self, budget: &mut Budget) -> Result<Grade, Stop> {
        ladder::grade(&mut *self.ladder(None, budget)?, budget)
    }

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    fn rate(&self, budget: &mut Budget) -> Result<Rating, Stop> {
        ladder::rate(&mut *self.ladder(None, budget)?, budget)
    }

    fn path(&self, written: Option<&Partial>, budget: &mut Budget) -> Result<Path, Stop> {
        ladder::path(&mut *self.ladder(written, budget)?, budget)
    }

    /// Only the steps that the placements need, with the routine ones folded.
    fn short_path(&self, written: Option<&Partial>, budget: &mut Budget) -> Result<Path, Stop> {
        let solver = &mut *self.ladder(written, budget)?;
        Ok(shortened(&ladder::path(solver, budget)?, &self.houses().geometry, solver))
    }

    fn score(&self, budget: &mut Budget) -> Result<Score, Stop> {
        ladder::score(&mut *self.ladder(None, budget)?, budget)
    }

    /// What is not settled when the budget ends is left undecided.
    fn true_candidates(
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
    fn fixpoint(&self, up_to: Grade, budget: &mut Budget) -> Result<Candidates, Stop> {
        let mut solver = self.ladder(None, budget)?;
        Halt::unless_stopped(ladder::fixpoint(&mut *solver, up_to, budget))?;
        Ok(Candidates::from_slice(solver.candidates()))
    }
}

/// Changes by hand. Each gives a new puzzle.
pub trait Modify: Board {
    fn apply(&self, edit: &Edit, options: EditOptions) -> Result<Puzzle, Error>;

    /// The edits to offer at a position or, with none, the switches of the whole board.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    fn choices(&self, position: Option<CluePosition>) -> Vec<EditChoice>;

    /// The locks on shapes and clues. Those on digits are in the draft.
    fn locks(&self) -> Vec<Lock>;

    /// The same printed clues with this answer as the draft. A hidden sign that the answer breaks
    /// becomes one that it meets.
    fn with_answer(&self, answer: &Grid) -> Puzzle;

    fn without(&self, clues: &[CluePosition]) -> Puzzle;

    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    fn transformed(&self, transform: Transform) -> Puzzle;
}

/// Changes by the machine. All respect the board's locks.
pub trait Set {
    /// Carries out one of the genre's tasks. `options.size` is ignored.
    fn run(&self, task: Task, options: &Options, work: &mut Work) -> Result<Puzzle, Error>;

    /// Small changes that may make the board unique.
    fn fixes(&self, verdict: &Verdict, options: &Options, budget: &mut Budget) -> Vec<Fix>;

    /// What each sign contributes, in a genre that has signs.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    fn sign_values(&self, _: &mut Budget) -> Vec<ClueValue> {
        Vec::new()
    }

    /// The clues to try at a position whose cells hold no digits but those `within`.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    fn possible_clues(
        &self,
        position: CluePosition,
        within: &Candidates,
        options: &Options,
    ) -> Vec<ClueKind>;

    /// The options that would give boards like this one.
    fn options_like(&self) -> Options;
}

/// What there is to show and tell.
pub trait Present {
    fn draw(&self, look: &Look) -> Scene;

    /// The rules that a solver of this board needs.
    fn rules(&self) -> Vec<Rule>;

    /// What is worth knowing about the clue at a position or, with none, about the whole board.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    fn facts(&self, position: Option<CluePosition>) -> Vec<Note>;
}
