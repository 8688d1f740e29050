//! What keeps a board from being solved: a second answer, or a stall of the ladder.

use crate::engine::{
    Board, Budget, Candidates, Cause, CluePosition, Digits, Grade, Grid, Obstacle, Query, Stop,
};

impl Board {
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

    /// How many candidates the techniques up to the ceiling leave.
    pub(in crate::setter) fn candidates_left(
        &self,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<usize, Stop> {
        Ok(self.fixpoint(ceiling, budget)?.values().iter().map(|digits| digits.len()).sum())
    }

    /// Where the techniques up to the ceiling stop, unless they solve the board.
    pub(super) fn where_stalled(
        &self,
        ceiling: Grade,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Stop> {
        Ok(stall(ceiling, &self.fixpoint(ceiling, budget)?))
    }
}

/// `None` if no cell is left open.
pub(super) fn stall(ceiling: Grade, left: &Candidates) -> Option<Obstacle> {
    Some(Obstacle::stalled(ceiling, left.values())).filter(|stalled| !stalled.cells.is_empty())
}
