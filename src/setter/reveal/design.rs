//! A board in the repair and tighten loops, as far as clues are put on it and taken off one by one.
//! Its draft is its answer throughout.

use super::obstacles::stall;
use crate::engine::{
    BLOCK, Board, Budget, Cause, Change, CluePosition, Error, ErrorKind, Further, GIVEN, Grade,
    Grid, Obstacle, Options, Orbit, Puzzle, Site, Stop, Symmetry, Work,
};
use crate::setter::further::{self, Revision};
use crate::setter::loops::{self, Design, Goal};
use crate::solver::Fixpoints;

struct ClueDesign<'b> {
    board: &'b mut Board,
    answer: Grid,
    symmetry: Symmetry,
    /// If given, clues of the types that it allows are added before any given.
    own_clues: Option<&'b Options>,
    /// The clues of those types that have been added.
    added: Vec<Revision>,
    /// An expert board counts as solved only if a few short trials do it.
    limits_trials: bool,
    /// Clues are added where a search finds a second answer, and not just where the ladder stalls.
    seeks_second_answers: bool,
    fixpoints: Fixpoints,
}

enum Move {
    /// The positions that were printed, or taken away.
    Positions(Orbit),
    Revised(Revision),
}

impl Design for ClueDesign<'_> {
    type Move = Move;

    fn obstacle(
        &mut self,
        Goal { ceiling, work_limit }: Goal,
        weakened_by: Option<&Move>,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Error> {
        let Self { board, answer, fixpoints, .. } = self;
        let removed = match weakened_by {
            Some(Move::Positions(orbit)) => orbit.as_slice(),
            _ => &[],
        };
        // A ladder that finishes proves uniqueness. But probes and the law of leftovers are slow to
        // fail, and a second answer shows best where to print.
        let is_slow_to_fail = ceiling >= Grade::Expert
            || ceiling == Grade::Hard && board.houses().geometry.layout().is_jigsaw();
        let searches = is_slow_to_fail || weakened_by.is_none() && self.seeks_second_answers;
        let searched =
            if searches { board.search(answer, removed, work_limit, budget)? } else { None };
        let ceiling = match searched {
            None if self.limits_trials && board.needs_few_trials(budget)? => return Ok(None),
            None if self.limits_trials => Grade::Hard,
            None if ceiling < Grade::Guess => ceiling,
            Some(Obstacle { cause: Cause::Undecided, .. }) if weakened_by.is_none() => {
                ceiling.min(Grade::Hard)
            }
            searched => return Ok(searched),
        };
        Ok(stall(ceiling, &fixpoints.of(board, ceiling, budget)?))
    }

    fn strengthen(&mut self, obstacle: &Obstacle, work: &mut Work) -> Result<Move, Error> {
        if let Some(options) = self.own_clues
            && let Some(addition) = self.best_addition(obstacle, options, work)?
        {
            addition.apply(self.board);
            self.added.push(addition.clone());
            return Ok(Move::Revised(addition));
        }
        let Some(orbit) = self.positions_to_print(obstacle, work) else {
            return Err(
                ErrorKind::LocksInTheWay(obstacle.clone(), Vec::new()).at(obstacle.cells.clone())
            );
        };
        self.board.reveal(&orbit);
        Ok(Move::Positions(orbit))
    }

    fn undo(&mut self, last: Move) {
        match last {
            Move::Positions(removed) => self.board.reveal(&removed),
            Move::Revised(revision) => revision.inverse().apply(self.board),
        }
    }

    fn describe(&self, last: &Move) -> Change {
        let orbit = match last {
            Move::Positions(orbit) => orbit,
            Move::Revised(revision) => return revision.change(),
        };
        let mut printed = self.board.clone();
        printed.reveal(orbit);
        let change = if printed == *self.board { Change::Print } else { Change::Remove };
        change(printed.clues_at(orbit))
    }

    fn puzzle(&self) -> Puzzle {
        self.board.clone().into()
    }
}

impl ClueDesign<'_> {
    /// The addition after which the ladder leaves the fewest candidates, if it does any good.
    fn best_addition(
        &self,
        obstacle: &Obstacle,
        options: &Options,
        work: &mut Work,
    ) -> Result<Option<Revision>, Stop> {
        let (board, second) = (&*self.board, obstacle.second_answer());
        let ceiling = options.hardest().min(Grade::Hard);
        let mut fewest = match second {
            Some(_) => usize::MAX,
            None => board.candidates_left(ceiling, work.budget)?,
        };
        let mut best = None;
        for addition in further::additions(board, &obstacle.cells, second, options, work.rng) {
            let left = addition.applied_to(board).candidates_left(ceiling, work.budget)?;
            if left < fewest {
                (best, fewest) = (Some(addition), left);
            }
        }
        Ok(best)
    }

    /// Open digits before open blocks, and a hidden sum if all the open cells are locked. A board that
    /// is full of cages gets none.
    fn positions_to_print(&self, obstacle: &Obstacle, work: &mut Work) -> Option<Orbit> {
        let board = &*self.board;
        if !board.kind.holds(GIVEN) || board.kind.has_cages() && !board.rules.is_sparse {
            return None;
        }
        let free_orbit = |position| {
            let mut orbit = board.orbit(position, self.symmetry);
            orbit.retain(|image| board.value_at(*image).is_none());
            (!orbit.is_empty() && !board.any_locked(&orbit)).then_some(orbit)
        };
        let open = obstacle.cells.iter().copied().map(CluePosition::Cell);
        let mut choices: Vec<Orbit> = open.filter_map(free_orbit).collect();
        if choices.is_empty() {
            let second = obstacle.second_answer().map(Grid::to_partial);
            let tells = |&line: &CluePosition| {
                second.as_ref().is_none_or(|other| {
                    board.read(other, line) != board.read(&board.draft.digits, line)
                })
            };
            choices.extend(board.line_positions().into_iter().filter(tells).filter_map(free_orbit));
        }
        work.rng.shuffle(&mut choices);
        let is_block = |position: &&CluePosition| {
            position.cell().is_some_and(|cell| self.answer[cell] == BLOCK)
        };
        choices.into_iter().min_by_key(|orbit| orbit.iter().filter(is_block).count())
    }

    /// Tries to take away these givens and sums, in a random order. Says whether those left are
    /// proved to be needed.
    fn remove_positions(
        &mut self,
        positions: &[CluePosition],
        goal: Goal,
        work: &mut Work,
    ) -> Result<bool, Error> {
        let mut orbits = self.board.printed_orbits(positions, self.symmetry);
        work.rng.shuffle(&mut orbits);
        let mut orbits = orbits.into_iter();
        loops::tighten(self, goal, work, |design, _| {
            let orbit = orbits.next()?;
            design.board.conceal(&orbit);
            Some(Move::Positions(orbit))
        })
    }

    /// Tries the revisions from the last to the first, until `most` of them have been kept.
    fn try_revisions(
        &mut self,
        mut revisions: Vec<Revision>,
        mut most: usize,
        goal: Goal,
        work: &mut Work,
    ) -> Result<(), Error> {
        let next = |design: &mut Self, was_kept: bool| {
            most -= usize::from(was_kept);
            if most == 0 {
                return None;
            }
            let mut untried = std::iter::from_fn(|| revisions.pop());
            let revision = untried.find(|revision| revision.applies_to(design.board))?;
            revision.apply(design.board);
            Some(Move::Revised(revision))
        };
        loops::tighten(self, goal, work, next).map(drop)
    }

    /// In a random order, the removal of each further clue with its images. Rules and shaded areas
    /// stay, as do marks of which all must be given.
    fn further_removals(&self, work: &mut Work) -> Vec<Revision> {
        let board = &*self.board;
        let marks_all = board.clues.further.iter().any(|rule| rule.clue_type.marks.is_some());
        let can_go = |clue: &Further| {
            let is_rule = matches!(clue.clue_type.site, Site::Whole | Site::Region);
            let is_called_for = || {
                let without = Revision::adding(vec![clue.clone()]).inverse().applied_to(board);
                !without.is_solution(&self.answer)
            };
            !(clue.is_locked || is_rule || marks_all && is_called_for())
        };
        let (mut left, mut removals) = (Vec::from_iter(&board.clues.further), Vec::new());
        while let Some(&clue) = left.last() {
            let site = clue.clue_type.site;
            let images = site.images(&clue.cells, self.symmetry, board.size());
            let is_image = |other: &mut &Further| {
                other.clue_type == clue.clue_type && images.iter().any(|it| other.covers(it))
            };
            let orbit = Vec::from_iter(left.extract_if(.., is_image).cloned());
            if orbit.iter().all(can_go) {
                removals.push(Revision::adding(orbit).inverse());
            }
        }
        work.rng.shuffle(&mut removals);
        removals
    }
}

impl Board {
    fn design(&mut self, symmetry: Symmetry, ceiling: Grade) -> (ClueDesign<'_>, Goal) {
        let (goal, answer) =
            (Goal { ceiling, work_limit: self.tuning().proof_work }, self.answer());
        let design = ClueDesign {
            board: self,
            answer,
            symmetry,
            own_clues: None,
            added: Vec::new(),
            limits_trials: false,
            seeks_second_answers: true,
            fixpoints: Fixpoints::default(),
        };
        (design, goal)
    }

    /// Prints givens and sums until the board is unique and no harder than `ceiling`.
    pub(super) fn add_clues(
        &mut self,
        symmetry: Symmetry,
        ceiling: Grade,
        work: &mut Work,
    ) -> Result<(), Error> {
        let (mut design, goal) = self.design(symmetry, ceiling);
        loops::repair(&mut design, goal, work)
    }

    /// Prints the givens that the further clues leave to be desired, and then takes away whatever of
    /// both the ceiling can spare.
    pub(super) fn pin_by_ladder(
        &mut self,
        options: &Options,
        work: &mut Work,
    ) -> Result<(), Error> {
        let cells = self.cell_positions();
        let (mut design, goal) = self.design(options.symmetry, options.hardest());
        design.seeks_second_answers = false;
        // The hard steps are slow to fail, and the few givens that they would save go again below.
        let no_hard_steps = Goal { ceiling: goal.ceiling.min(Grade::Medium), ..goal };
        loops::repair(&mut design, no_hard_steps, work)?;
        design.remove_positions(&cells, goal, work)?;
        let removals = design.further_removals(work);
        design.try_revisions(removals, usize::MAX, goal, work)
    }

    /// As `add_clues`, but with further clues and cages where they will do. It then takes back
    /// whatever of its own the board can spare. On an error, what was added stays.
    pub(in crate::setter) fn add_own_clues(
        &mut self,
        options: &Options,
        work: &mut Work,
    ) -> Result<(), Error> {
        let mut unprinted = self.positions();
        unprinted.retain(|&position| self.value_at(position).is_none());
        let (mut design, goal) = self.design(options.symmetry, options.hardest());
        design.own_clues = Some(options);
        loops::repair(&mut design, goal, work)?;
        design.remove_positions(&unprinted, goal, work)?;
        let ways_back = design.added.drain(..).map(Revision::inverse).collect();
        design.try_revisions(ways_back, usize::MAX, goal, work)
    }

    /// Tries, in a random order, to take each of these clues from a board that is unique and no
    /// harder than `ceiling`, keeping it so. Says whether those left are proved to be needed.
    pub(super) fn remove_clues(
        &mut self,
        positions: &[CluePosition],
        symmetry: Symmetry,
        ceiling: Grade,
        work: &mut Work,
    ) -> Result<bool, Error> {
        let (mut design, goal) = self.design(symmetry, ceiling);
        design.remove_positions(positions, goal, work)
    }

    /// The same for its further clues.
    pub(in crate::setter) fn remove_further_clues(
        &mut self,
        options: &Options,
        work: &mut Work,
    ) -> Result<(), Error> {
        let (mut design, goal) = self.design(options.symmetry, options.hardest());
        let removals = design.further_removals(work);
        design.try_revisions(removals, usize::MAX, goal, work)
    }

    /// Of a board that can spare nothing at hard, takes the givens that a few short trials make up
    /// for. If there are none, it takes one further clue.
    pub(super) fn remove_for_trials(
        &mut self,
        symmetry: Symmetry,
        work: &mut Work,
    ) -> Result<(), Error> {
        let (cells, givens) = (self.cell_positions(), self.given_count());
        let (mut design, goal) = self.design(symmetry, Grade::Expert);
        design.limits_trials = true;
        design.remove_positions(&cells, goal, work)?;
        if design.board.given_count() < givens {
            return Ok(());
        }
        let removals = design.further_removals(work);
        design.try_revisions(removals, 1, goal, work)
    }

    /// Takes away spare givens until no more than `most` are left, if that can be done.
    pub(super) fn remove_givens_down_to(
        &mut self,
        most: usize,
        options: &Options,
        work: &mut Work,
    ) -> Result<(), Error> {
        let mut orbits = self.printed_orbits(&self.cell_positions(), options.symmetry);
        work.rng.shuffle(&mut orbits);
        while self.given_count() > most
            && let Some(orbit) = orbits.pop()
        {
            self.remove_clues(&orbit, options.symmetry, options.hardest(), work)?;
        }
        Ok(())
    }

    /// Takes away cells, then further clues and, if the options say so, sums.
    pub(super) fn remove_spare(&mut self, options: &Options, work: &mut Work) -> Result<(), Error> {
        self.remove_clues(&self.cell_positions(), options.symmetry, options.hardest(), work)?;
        self.remove_further_clues(options, work)?;
        if options.drop_sums {
            self.remove_clues(&self.line_positions(), options.symmetry, options.hardest(), work)?;
        }
        Ok(())
    }

    /// The printed clues among `positions` that go together under the symmetry, but for locked ones.
    pub(super) fn printed_orbits(
        &self,
        positions: &[CluePosition],
        symmetry: Symmetry,
    ) -> Vec<Orbit> {
        let printed_orbit = |&position: &CluePosition| {
            let mut orbit =
                Some(self.orbit(position, symmetry)).filter(|orbit| !self.any_locked(orbit))?;
            orbit.retain(|image| {
                self.value_at(*image).is_some() && (*image == position || positions.contains(image))
            });
            (orbit.first() == Some(&position)).then_some(orbit)
        };
        positions.iter().filter_map(printed_orbit).collect()
    }
}
