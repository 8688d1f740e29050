//! The ladder's fixpoint on one board after another, as a setter asks for it.

use super::sudoku::Marks;
use crate::engine::ladder;
use crate::engine::{Board, Budget, Candidates, ClueQueue, Grade, Halt, Stop};

/// Its boards all have the same rules. Building their further clues would take as long as solving
/// them, so it keeps what it has built.
#[derive(Default)]
pub struct Fixpoints {
    queue: Option<Box<ClueQueue>>,
}

impl Fixpoints {
    /// As `Board::fixpoint`.
    pub fn of(
        &mut self,
        board: &Board,
        up_to: Grade,
        budget: &mut Budget,
    ) -> Result<Candidates, Stop> {
        if board.clues.further.is_empty() || !board.clues.cages.is_empty() {
            return board.fixpoint(up_to, budget);
        }
        let queue = ClueQueue::after(self.queue.take(), board.around());
        let mut marks = Marks::with_queue(board, &board.clues.givens, queue);
        Halt::unless_stopped(ladder::fixpoint(&mut marks, up_to, budget))?;
        self.queue = marks.queue;
        Ok(Candidates::from_slice(&marks.candidates))
    }
}
