//! What can be said of a board at a glance, quickly enough for the window's thread.

use super::{cages, doppelblock, sudoku};
use crate::engine::{Board, CluePosition, Fact, Note, between_blocks};

impl Board {
    /// Clues that cannot be met even alone, and givens that clash, each with the reason.
    pub fn impossible_clues(&self) -> Vec<Note> {
        let (alphabet, mut notes) = (&self.houses().alphabet, cages::facts::impossible_clues(self));
        let most = between_blocks::largest_sum(alphabet);
        for (line, sum) in self.printed_sums().filter(|&(_, sum)| sum > most) {
            let sum = self.describe(line, sum);
            notes.push(Fact::SumTooLarge { sum, most }.at(line.cells(self.size())));
        }
        for clue in &self.clues.further {
            let why = self.around().of(clue).why_unmeetable();
            notes.extend(why.map(|why| Fact::Unmeetable(clue.clue(), why).at(clue.cells.clone())));
        }
        for (house, digit, cells) in self.houses().repeats(&self.clues.givens) {
            notes.push(Fact::Repeated(house, alphabet.symbol(digit)).at(cells));
        }
        notes
    }

    /// What is worth knowing about the clue at a position or, with none, about the whole board.
    pub fn facts(&self, position: Option<CluePosition>) -> Vec<Note> {
        if self.kind.has_cages() {
            return Vec::from_iter(cages::facts::fact(self, position));
        }
        match position {
            None if self.kind.has_sums() => doppelblock::facts::of_board(self),
            None if self.given_count() > 0 => sudoku::facts::of_board(self),
            None => Vec::new(),
            Some(CluePosition::Cell(cell)) => {
                let is_plain = !self.kind.has_sums() && self.clues.givens[cell].is_none();
                Vec::from_iter(is_plain.then(|| sudoku::facts::of_cell(self, cell)))
            }
            Some(line) => doppelblock::facts::of_line(self, line).unwrap_or_default(),
        }
    }
}
