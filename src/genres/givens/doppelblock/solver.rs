//! Propagation over the whole board, for the search and for probes.

use super::board::{Doppelblock, MAX_SIZE, Sum};
use super::line::{Line, each};
use crate::engine::grid::{Digits, House, Partial};
use crate::engine::solve::{Answers, Budget, Halt, Rules, search};

/// Rows and then columns, one bit each.
pub type Lines = u32;

/// What each cell may hold, in reading order.
pub type State = Vec<Digits>;

/// The lines of a board. They are numbered as its sums are.
#[derive(Clone, Copy)]
pub struct Layout<'b> {
    pub size: usize,
    sums: &'b [Option<Sum>],
}

impl<'b> Layout<'b> {
    pub fn of(board: &'b Doppelblock) -> Self {
        Self { size: board.sheet.houses.size, sums: &board.sums }
    }

    pub const fn all(self) -> Lines {
        (1 << (2 * self.size)) - 1
    }

    pub const fn through(self, cell: usize) -> Lines {
        1 << (cell / self.size) | 1 << (self.size + cell % self.size)
    }

    pub const fn house(self, number: usize) -> House {
        if number < self.size { House::Row(number) } else { House::Column(number - self.size) }
    }

    #[inline]
    pub const fn cell(self, number: usize, place: usize) -> usize {
        if number < self.size {
            number * self.size + place
        } else {
            place * self.size + number - self.size
        }
    }

    #[inline]
    pub fn read(self, state: &[Digits], number: usize) -> Line {
        let mut cells = [Digits::NONE; MAX_SIZE];
        for (place, cell) in cells[..self.size].iter_mut().enumerate() {
            *cell = state[self.cell(number, place)];
        }
        Line { cells, size: self.size, sum: self.sums[number] }
    }

    /// Puts a line back, and tells which of the lines that cross it have changed.
    #[inline]
    pub fn write(self, state: &mut [Digits], number: usize, line: &Line) -> Lines {
        let mut changed = 0;
        for (place, &digits) in line.cells[..self.size].iter().enumerate() {
            let cell = &mut state[self.cell(number, place)];
            changed |= Lines::from(*cell != digits) << place;
            *cell = digits;
        }
        if number < self.size { changed << self.size } else { changed }
    }
}

/// The candidates before any reasoning. A given overrules what is `written` in its cell.
pub fn start(board: &Doppelblock, written: Option<&Partial>) -> State {
    let symbols = board.sheet.houses.symbols();
    let known = |(cell, given): (_, Option<_>)| given.or(written.and_then(|written| written[cell]));
    board
        .sheet
        .givens
        .iter()
        .map(known)
        .map(|symbol| {
            symbol.filter(|&symbol| symbols.contains(symbol)).map_or(symbols, Digits::only)
        })
        .collect()
}

pub fn is_solved(state: &[Digits]) -> bool {
    !state.iter().any(|digits| digits.is_open())
}

/// The gac rung, which does the work of all those below it.
pub struct Solver<'b> {
    pub layout: Layout<'b>,
    /// How often each line has failed.
    failures: [u32; 2 * MAX_SIZE],
}

impl<'b> Solver<'b> {
    pub fn new(board: &'b Doppelblock) -> Self {
        Self { layout: Layout::of(board), failures: [0; 2 * MAX_SIZE] }
    }

    /// What gac leaves of a line.
    #[inline]
    pub fn revise(
        &mut self,
        state: &[Digits],
        number: usize,
        budget: &mut Budget,
    ) -> Result<Line, Halt> {
        let narrowed = self.layout.read(state, number).gac();
        let size = self.layout.size;
        let dealt = narrowed.map_or(1, |narrowed| narrowed.ways as usize);
        budget.spend(size + ((dealt * size) << size.saturating_sub(8)))?;
        narrowed.map(|narrowed| narrowed.line).ok_or_else(|| {
            self.failures[number] += 1;
            Halt::Contradiction
        })
    }

    /// Revises the `pending` lines, then those that they change, and so on.
    pub fn settle(
        &mut self,
        state: &mut [Digits],
        mut pending: Lines,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        while pending != 0 {
            for number in each(pending) {
                let line = self.revise(state, number, budget)?;
                pending = pending & !(1 << number) | self.layout.write(state, number, &line);
            }
        }
        Ok(())
    }
}

impl Rules for Solver<'_> {
    type State = State;

    fn size(&self) -> usize {
        self.layout.size
    }

    fn candidates<'s>(&self, state: &'s State) -> &'s [Digits] {
        state
    }

    fn narrow(
        &mut self,
        state: &mut State,
        cell: usize,
        allowed: Digits,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        state[cell] &= allowed;
        self.settle(state, self.layout.through(cell), budget)
    }

    fn weight(&self, cell: usize) -> u32 {
        each(self.layout.through(cell)).map(|number| self.failures[number]).sum::<u32>() + 1
    }
}

pub fn answers(board: &Doppelblock, limit: usize, budget: &mut Budget) -> Answers {
    let (mut solver, mut state) = (Solver::new(board), start(board, None));
    match solver.settle(&mut state, solver.layout.all(), budget) {
        Ok(()) => {
            let prefer = board.sheet.draft.digits.map(|digit| digit.unwrap_or(u8::MAX));
            search(&mut solver, &state, limit, Some(&prefer), budget)
        }
        Err(halt) => halt.into(),
    }
}
