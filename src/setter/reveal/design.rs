//! A board of givens in the repair and tighten loops. Its draft is its answer throughout.

use crate::engine::{
    BLOCK, Board, Budget, Cause, Change, CluePosition, Digits, Error, ErrorKind, Grade, Grid,
    Obstacle, Options, Orbit, Puzzle, Query, Stop, Symmetry, Work,
};
use crate::setter::loops::{self, Design, Goal};

struct GivensDesign<'b> {
    board: &'b mut Board,
    answer: Grid,
    symmetry: Symmetry,
}

impl Design for GivensDesign<'_> {
    /// The positions that were printed, or taken away.
    type Move = Orbit;

    fn obstacle(
        &mut self,
        Goal { ceiling, work_limit }: Goal,
        removed: Option<&Orbit>,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Error> {
        let Self { board, answer, .. } = self;
        // A ladder that finishes proves uniqueness. But probing is slow to fail, and a second
        // answer shows best where to print.
        let searched = match removed {
            Some(_) if ceiling < Grade::Expert => None,
            _ => board.search(answer, removed.map_or(&[], Orbit::as_slice), work_limit, budget)?,
        };
        Ok(match searched {
            None if ceiling < Grade::Guess => board.where_stalled(ceiling, budget)?,
            Some(Obstacle { cause: Cause::Undecided, .. }) if removed.is_none() => {
                board.where_stalled(ceiling.min(Grade::Hard), budget)?
            }
            searched => searched,
        })
    }

    /// Prints open digits before open blocks, and a hidden sum if all the open cells are locked.
    fn strengthen(&mut self, obstacle: &Obstacle, work: &mut Work) -> Result<Orbit, Error> {
        let board = &*self.board;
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
        let chosen = choices.into_iter().min_by_key(|orbit| orbit.iter().filter(is_block).count());
        let locked =
            || ErrorKind::LocksInTheWay(obstacle.clone(), Vec::new()).at(obstacle.cells.clone());
        chosen.inspect(|orbit| self.board.reveal(orbit)).ok_or_else(locked)
    }

    fn undo(&mut self, removed: Orbit) {
        self.board.reveal(&removed);
    }

    fn describe(&self, orbit: &Orbit) -> Change {
        let mut printed = self.board.clone();
        printed.reveal(orbit);
        let change = if printed == *self.board { Change::Print } else { Change::Remove };
        change(printed.clues_at(orbit))
    }

    fn puzzle(&self) -> Puzzle {
        self.board.clone().into()
    }
}

impl Board {
    fn design(&mut self, symmetry: Symmetry, ceiling: Grade) -> (GivensDesign<'_>, Goal) {
        let goal = Goal { ceiling, work_limit: self.tuning().proof_work };
        (GivensDesign { answer: self.answer(), board: self, symmetry }, goal)
    }

    /// Prints clues until the board is unique and no harder than `ceiling`.
    pub(super) fn add_clues(
        &mut self,
        symmetry: Symmetry,
        ceiling: Grade,
        work: &mut Work,
    ) -> Result<(), Error> {
        let (mut design, goal) = self.design(symmetry, ceiling);
        loops::repair(&mut design, goal, work)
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
        let mut orbits = self.printed_orbits(positions, symmetry);
        work.rng.shuffle(&mut orbits);
        let ((mut design, goal), mut orbits) = (self.design(symmetry, ceiling), orbits.into_iter());
        loops::tighten(&mut design, goal, work, |design, _| {
            orbits.next().inspect(|orbit| design.board.conceal(orbit))
        })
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

    /// Takes away cells and then, if the options say so, sums.
    pub(super) fn remove_spare(&mut self, options: &Options, work: &mut Work) -> Result<(), Error> {
        self.remove_clues(&self.cell_positions(), options.symmetry, options.hardest(), work)?;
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

    /// An answer other than `answer`. If cells have just been `removed` from a unique board, any
    /// other answer differs in one of them, and assuming that makes the search much shorter.
    pub(super) fn second_solution(
        &self,
        answer: &Grid,
        removed: &[CluePosition],
        budget: &mut Budget,
    ) -> Result<Option<Grid>, Stop> {
        if removed.first().is_none_or(|position| position.cell().is_none()) {
            let mut answers = self.answers(2, budget);
            answers.found.retain(|other| other != answer);
            return answers.any(budget);
        }
        let mut assumptions = smallvec::SmallVec::<[_; 4]>::new();
        for cell in removed.iter().filter_map(|position| position.cell()) {
            let same = Digits::only(answer[cell]);
            assumptions.push((cell, self.houses().alphabet.digits() - same));
            let query = Query { limit: 1, assumptions: &assumptions, prefer: &self.draft.digits };
            if let Some(other) = self.solve(query, budget).any(budget)? {
                return Ok(Some(other));
            }
            assumptions.pop();
            assumptions.push((cell, same));
        }
        Ok(None)
    }

    /// What keeps a search of so much work from proving the board unique.
    pub(super) fn search(
        &self,
        answer: &Grid,
        removed: &[CluePosition],
        most: u64,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Stop> {
        match budget.capped(most, |budget| self.second_solution(answer, removed, budget)) {
            Ok(other) => Ok(other.map(|other| Obstacle::differing(answer, other))),
            Err(_) => budget
                .check()
                .map(|()| Some(Obstacle { cause: Cause::Undecided, cells: Vec::new() })),
        }
    }

    /// Whether a search of the usual length proves the draft to be the only answer.
    pub(super) fn is_proved_unique(&self, budget: &mut Budget) -> Result<bool, Stop> {
        Ok(self.search(&self.answer(), &[], self.tuning().proof_work, budget)?.is_none())
    }

    /// Where the techniques up to the ceiling stop, unless they solve the board.
    pub(super) fn where_stalled(
        &self,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Stop> {
        let stalled = Obstacle::stalled(ceiling, self.fixpoint(ceiling, budget)?.values());
        Ok((!stalled.cells.is_empty()).then_some(stalled))
    }
}
