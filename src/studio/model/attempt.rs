//! A test-solve: what a solver has written on a board. It never touches the document.

use crate::engine::{Candidates, Cell, Digit, Digits, Partial, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A key, which may be the second of a number.
    Type(Cell, Digit),
    Put(Cell, Digit),
    Erase(Cell),
    SwitchPen,
    Undo,
}

#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// The givens too.
    pub digits: Partial,
    pub marks: Candidates,
}

pub struct Attempt {
    pub sheet: Sheet,
    earlier: Vec<Sheet>,
    pub in_pencil: bool,
    /// Where a 1 has just been typed, which may be the start of 10 to 16, and the moves before it.
    after_one: Option<(Cell, usize)>,
    /// How many steps of the hint have been asked for.
    pub hints: usize,
    pub clock: Clock,
}

impl Attempt {
    pub fn of(puzzle: &Puzzle) -> Self {
        let sheet = Sheet {
            digits: puzzle.givens(),
            marks: Candidates::filled(puzzle.size(), Digits::NONE),
        };
        Self {
            sheet,
            earlier: Vec::new(),
            in_pencil: false,
            after_one: None,
            hints: 0,
            clock: Clock::default(),
        }
    }

    pub fn has_moves(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn play(&mut self, puzzle: &Puzzle, made: Move) {
        let (digits, after_one) = (self.sheet.digits.clone(), self.after_one.take());
        match (made, after_one) {
            (Move::SwitchPen, _) => self.in_pencil ^= true,
            (Move::Undo, _) => self.go_back_to(self.earlier.len().saturating_sub(1)),
            (Move::Type(cell, digit), Some((at, moves)))
                if at == cell && puzzle.houses().alphabet.digits().contains(10 + digit) =>
            {
                self.go_back_to(moves);
                self.write(puzzle, cell, Some(10 + digit));
            }
            (Move::Type(cell, digit), _) => {
                self.after_one = (digit == 1).then_some((cell, self.earlier.len()));
                self.write(puzzle, cell, Some(digit));
            }
            (Move::Put(cell, digit), _) => self.write(puzzle, cell, Some(digit)),
            (Move::Erase(cell), _) => self.write(puzzle, cell, None),
        }
        if self.sheet.digits != digits {
            self.hints = 0;
        }
    }

    fn go_back_to(&mut self, moves: usize) {
        if let Some(sheet) = self.earlier.drain(moves..).next() {
            self.sheet = sheet;
        }
    }

    fn write(&mut self, puzzle: &Puzzle, cell: Cell, digit: Option<Digit>) {
        let is_foreign =
            digit.is_some_and(|digit| !puzzle.houses().alphabet.digits().contains(digit));
        if is_foreign || puzzle.givens()[cell].is_some() {
            return;
        }
        let before = self.sheet.clone();
        let Sheet { digits, marks } = &mut self.sheet;
        match digit.map(Digits::only) {
            Some(mark) if self.in_pencil && marks[cell].meets(mark) => marks[cell] -= mark,
            Some(mark) if self.in_pencil => marks[cell] |= mark,
            None if digits[cell].is_none() => marks[cell] = Digits::NONE,
            _ => digits[cell] = digit,
        }
        if self.sheet != before {
            self.earlier.push(before);
            self.clock.is_running = true;
        }
    }
}

/// Runs from the first move, while the page is in sight.
#[derive(Default)]
pub struct Clock {
    pub seconds: f64,
    pub is_running: bool,
    pub last_seen: Option<f64>,
}
