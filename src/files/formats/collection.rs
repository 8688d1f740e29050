//! The puzzles of a text in their order, each matched with the full grid that answers it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::account::{Account, Piece, Taken};
use super::lines::TextError;
use super::sketch::grid_of;
use crate::engine::{Number, Puzzle};
use crate::files::limits::SizeLimit;
use crate::files::{Entry, Notes};

/// Answers at the back of a book are in order, but may skip so many puzzles.
const MOST_SKIPPED: usize = 16;

/// A full grid, in reading order.
pub struct Answer {
    pub values: Vec<Number>,
    pub taken: Taken,
}

#[derive(Default)]
pub struct Collection {
    puzzles: Vec<(Puzzle, Notes, Vec<Taken>)>,
    first_unanswered: usize,
    /// Those whose puzzles have not come yet.
    early_answers: VecDeque<Answer>,
    early_limit: SizeLimit,
}

impl Collection {
    pub fn count(&self) -> usize {
        self.puzzles.len()
    }

    pub fn is_empty(&self) -> bool {
        self.puzzles.is_empty() && self.early_answers.is_empty()
    }

    pub fn last(&self) -> Option<&Puzzle> {
        self.puzzles.last().map(|(puzzle, ..)| puzzle)
    }

    pub fn push(&mut self, puzzle: Puzzle, notes: Notes, taken: Vec<Taken>) {
        self.puzzles.push((puzzle, notes, taken));
        if let Some(answer) = self.early_answers.pop_front()
            && !self.answer(self.count() - 1, &answer)
        {
            self.early_answers.push_front(answer);
        }
    }

    /// Gives the answer to the last puzzle, or else to the next one in order that it solves. False
    /// if it solves none.
    pub fn answer_earlier(&mut self, answer: &Answer) -> bool {
        let count = self.count();
        let in_order = (self.first_unanswered..count).take(MOST_SKIPPED);
        let mut places = count.checked_sub(1).into_iter().chain(in_order);
        let Some(place) = places.find(|&place| self.answer(place, answer)) else {
            return false;
        };
        if place + 1 < count || place == self.first_unanswered {
            self.first_unanswered = place + 1;
        }
        true
    }

    /// Keeps the answer for a puzzle that is still to come.
    pub fn answer_later(&mut self, answer: Answer) -> Result<(), String> {
        self.early_limit.add(answer.values.len().isqrt())?;
        self.early_answers.push_back(answer);
        Ok(())
    }

    /// False if it does not solve the puzzle at that place.
    fn answer(&mut self, place: usize, answer: &Answer) -> bool {
        let (puzzle, _, taken) = &mut self.puzzles[place];
        let grid = grid_of(puzzle, &answer.values).filter(|grid| puzzle.is_solution(grid));
        let Some(grid) = grid else { return false };
        *puzzle = puzzle.with_answer(&grid);
        taken.retain(|part| part.piece != Piece::Answer);
        taken.push(answer.taken);
        true
    }

    /// Refuses an answer that found no puzzle.
    pub fn finish(self) -> Result<(Vec<Arc<Entry>>, Account), TextError> {
        if let Some(answer) = self.early_answers.front() {
            let message = "this grid is full, so it is an answer, but it solves no puzzle here; \
                           under a heading such as \"Sudoku 9x9\" it is read as a board";
            return Err(TextError { line: answer.taken.first_line, message: message.into() });
        }
        let (mut entries, mut account) = (Vec::new(), Account::default());
        for (puzzle, notes, mut taken) in self.puzzles {
            taken.sort_by_key(|part| part.first_line);
            account.0.push(taken);
            entries.push(Arc::new(Entry::Puzzle(puzzle, notes)));
        }
        Ok((entries, account))
    }
}
