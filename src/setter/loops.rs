//! The loops that set a puzzle: repair adds to a board until it is solved, and tighten takes away
//! what it can spare.

use crate::engine::{Budget, Cause, Change, Error, Event, Grade, Obstacle, Puzzle, Work};

/// When a design counts as solved.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// The hardest techniques that may be needed. `Grade::Guess` asks for uniqueness alone.
    pub ceiling: Grade,
    /// The most work that one search may take.
    pub work_limit: u64,
}

/// A board with a fixed answer, whose clues the machine changes in place.
pub trait Design {
    /// A change that has been made, with what it takes to undo it.
    type Move;

    /// `None` is a proof that the goal is met. If `weakened_by` is given, it was met before that.
    fn obstacle(
        &mut self,
        goal: Goal,
        weakened_by: Option<&Self::Move>,
        budget: &mut Budget,
    ) -> Result<Option<Obstacle>, Error>;

    /// Makes the board say more where the obstacle is, or says what prevents that.
    fn strengthen(&mut self, obstacle: &Obstacle, work: &mut Work) -> Result<Self::Move, Error>;

    fn undo(&mut self, last: Self::Move);

    fn describe(&self, last: &Self::Move) -> Change;

    fn puzzle(&self) -> Puzzle;
}

pub fn repair(design: &mut impl Design, goal: Goal, work: &mut Work) -> Result<(), Error> {
    while let Some(obstacle) = design.obstacle(goal, None, work.budget)? {
        let made = design.strengthen(&obstacle, work)?;
        work.record(|| (design.puzzle(), Event::Strengthened(design.describe(&made), obstacle)));
    }
    Ok(())
}

/// Keeps each move of `weaken` after which the goal is still met, and undoes the others. `weaken`
/// is told whether its last move was kept. Says whether every refusal was proved.
pub fn tighten<D: Design>(
    design: &mut D,
    goal: Goal,
    work: &mut Work,
    mut weaken: impl FnMut(&mut D, bool) -> Option<D::Move>,
) -> Result<bool, Error> {
    let (mut was_kept, mut is_proved) = (false, true);
    while let Some(tried) = weaken(design, was_kept) {
        let change = work.recorder.is_some().then(|| (design.describe(&tried), design.puzzle()));
        let obstacle = design.obstacle(goal, Some(&tried), work.budget)?;
        was_kept = obstacle.is_none();
        if let Some(obstacle) = &obstacle {
            is_proved &= obstacle.cause != Cause::Undecided;
            design.undo(tried);
        }
        if let Some((change, tried)) = change {
            let event = match obstacle {
                None => Event::Weakened(change, goal.ceiling),
                Some(obstacle) => Event::Refused { change, tried, obstacle },
            };
            work.record(|| (design.puzzle(), event));
        }
    }
    Ok(is_proved)
}
