//! Propagation over the whole board, for the search and for probes.

use super::line::{Line, MAX_SIZE, Sum};
use crate::engine::{
    Answers, Board, Budget, Digits, Geometry, Halt, Ones, Partial, Propagate, Query, Search,
    Searcher, Stop, with_restarts,
};

/// Rows and then columns, one bit each.
pub type Lines = u32;

/// What each cell may hold, in reading order.
pub type State = Vec<Digits>;

/// The lines of a board. They are numbered as its sums are.
#[derive(Clone, Copy)]
pub struct Layout<'b> {
    pub geometry: &'b Geometry,
    pub size: usize,
    sums: &'b [Option<Sum>],
}

impl<'b> Layout<'b> {
    pub fn of(board: &'b Board) -> Self {
        Self {
            geometry: &board.houses().geometry,
            size: board.houses().size(),
            sums: &board.clues.sums,
        }
    }

    pub const fn all(self) -> Lines {
        (1 << (2 * self.size)) - 1
    }

    pub fn through(self, cell: usize) -> Lines {
        self.geometry.house_set(cell) as Lines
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

/// The candidates before any reasoning.
pub fn start(board: &Board, known: &Partial) -> State {
    known
        .values()
        .iter()
        .map(|digit| digit.map_or(board.houses().alphabet.digits(), Digits::only))
        .collect()
}

/// The gac technique, which does the work of all those below it.
pub struct Solver<'b> {
    pub layout: Layout<'b>,
    /// How often each line has failed.
    failures: [u32; 2 * MAX_SIZE],
}

impl<'b> Solver<'b> {
    pub fn new(board: &'b Board) -> Self {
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

    /// The state is at its fixpoint but for the `pending` lines.
    fn solve(
        &mut self,
        mut state: State,
        mut pending: Lines,
        query: Query,
        budget: &mut Budget,
    ) -> Answers {
        for &(cell, allowed) in query.assumptions {
            let cell = cell.index(self.layout.size);
            pending |=
                if (state[cell] - allowed).is_empty() { 0 } else { self.layout.through(cell) };
            state[cell] &= allowed;
        }
        if state.contains(&Digits::NONE) {
            return Answers::none();
        }
        match self.propagate(&mut state, pending, budget) {
            Ok(()) => {
                let mut search = Search::default();
                with_restarts(Budget::GLANCE / 10, query, budget, |query, budget| {
                    search.resume(self, &state, query, budget)
                })
            }
            Err(halt) => halt.into(),
        }
    }

    /// Revises the `pending` lines, then those that they change, and so on.
    pub fn propagate(
        &mut self,
        state: &mut [Digits],
        mut pending: Lines,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        while pending != 0 {
            for number in Ones(pending) {
                let line = self.revise(state, number, budget)?;
                pending = pending & !(1 << number) | self.layout.write(state, number, &line);
            }
        }
        Ok(())
    }
}

impl Propagate for Solver<'_> {
    type State = State;

    fn size(&self) -> usize {
        self.layout.size
    }

    #[inline]
    fn domain(state: &State, cell: usize) -> Digits {
        state[cell]
    }

    fn narrow(
        &mut self,
        state: &mut State,
        cell: usize,
        allowed: Digits,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        state[cell] &= allowed;
        self.propagate(state, self.layout.through(cell), budget)
    }

    fn weight(&self, cell: usize) -> u32 {
        Ones(self.layout.through(cell)).map(|number| self.failures[number]).sum::<u32>() + 1
    }
}

pub fn solve(board: &Board, query: Query, budget: &mut Budget) -> Answers {
    let mut solver = Solver::new(board);
    solver.solve(start(board, &board.clues.givens), solver.layout.all(), query, budget)
}

pub fn searcher<'b>(board: &'b Board, budget: &mut Budget) -> Result<Searcher<'b>, Stop> {
    let (mut solver, mut state) = (Solver::new(board), start(board, &board.clues.givens));
    Ok(match Halt::unless_stopped(solver.propagate(&mut state, solver.layout.all(), budget))? {
        Some(()) => Box::new(move |query, budget| solver.solve(state.clone(), 0, query, budget)),
        None => Box::new(|_, _| Answers::none()),
    })
}
