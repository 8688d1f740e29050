//! Any choice of rungs run to its fixpoint, with the work counted, to show what each is worth.
//!
//! Here gac hunts one whole filling for each candidate, the textbook way, so that its work can be
//! counted in fillings and the cheaper rungs can save some. It keeps what the solver's gac keeps.

use super::board::{Doppelblock, MAX_SIZE, Sum};
use super::line::{BLOCKED, Line, Pair, Places, Rung, each};
use super::solver::{Layout, Lines, State, start};
use crate::engine::grid::{Candidates, Digits};
use crate::engine::solve::{Budget, Halt, Stop};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixpoint {
    /// For a board with no answer, as they were when a line failed.
    pub candidates: Candidates,
    /// The whole fillings of a line that gac built.
    pub assignments: u64,
    /// The candidates that were assumed.
    pub probes: u64,
}

/// A probe draws its consequences with the other rungs of the choice.
pub fn fixpoint(
    board: &Doppelblock,
    rungs: &[Rung],
    budget: &mut Budget,
) -> Result<Fixpoint, Stop> {
    let mut trial = Trial { layout: Layout::of(board), rungs, assignments: 0, probes: 0, budget };
    let mut state = start(board, None);
    if let Err(Halt::Stopped(stop)) = trial.run(&mut state) {
        return Err(stop);
    }
    let candidates = Candidates::from_values(trial.layout.size, state);
    Ok(Fixpoint { candidates, assignments: trial.assignments, probes: trial.probes })
}

struct Trial<'a> {
    layout: Layout<'a>,
    rungs: &'a [Rung],
    assignments: u64,
    probes: u64,
    budget: &'a mut Budget,
}

impl Trial<'_> {
    fn run(&mut self, state: &mut State) -> Result<(), Halt> {
        self.settle(state, self.layout.all())?;
        let mut goes_on = self.rungs.contains(&Rung::Probe);
        while std::mem::take(&mut goes_on) {
            for cell in 0..state.len() {
                for symbol in state[cell].into_iter().map(Digits::only) {
                    if state[cell].is_open()
                        && state[cell].meets(symbol)
                        && self.fails(state, cell, symbol)?
                    {
                        state[cell] -= symbol;
                        self.settle(state, self.layout.through(cell))?;
                        goes_on = true;
                    }
                }
            }
        }
        Ok(())
    }

    fn fails(&mut self, state: &State, cell: usize, symbol: Digits) -> Result<bool, Stop> {
        self.probes += 1;
        let mut assumed = state.clone();
        assumed[cell] = symbol;
        match self.settle(&mut assumed, self.layout.through(cell)) {
            Err(Halt::Stopped(stop)) => Err(stop),
            ending => Ok(ending.is_err()),
        }
    }

    /// A rung runs only when those below it have nothing left to do.
    fn settle(&mut self, state: &mut State, changed: Lines) -> Result<(), Halt> {
        let mut pending = Rung::ALL.map(|_| changed);
        let rungs = self.rungs;
        let chosen =
            Rung::ALL.into_iter().filter(|rung| *rung != Rung::Probe && rungs.contains(rung));
        while let Some((rung, number)) =
            chosen.clone().find_map(|rung| Some((rung, each(pending[rung as usize]).next()?)))
        {
            self.budget.spend(if rung == Rung::Gac { 300 } else { 15 })?;
            let line =
                self.apply(rung, &self.layout.read(state, number)).ok_or(Halt::Contradiction)?;
            let crossing = self.layout.write(state, number, &line);
            if crossing != 0 {
                pending.iter_mut().for_each(|pending| *pending |= crossing | 1 << number);
            }
            if crossing == 0 || rung == Rung::Gac {
                pending[rung as usize] &= !(1 << number);
            }
        }
        Ok(())
    }

    fn apply(&mut self, rung: Rung, line: &Line) -> Option<Line> {
        match rung {
            Rung::Line => Some(line.without_used()?.line.with_only_place()?.line),
            Rung::Scope => Some(line.scope()?.line),
            Rung::Bounds => Some(line.bounds()?.line),
            Rung::Gac | Rung::Probe => hunt(line, &mut self.assignments),
        }
    }
}

/// The candidates that some filling uses. `built` counts the fillings that it took.
pub(super) fn hunt(line: &Line, built: &mut u64) -> Option<Line> {
    let mut used = line.emptied();
    for place in 0..line.size {
        for symbol in line.cells[place].into_iter().map(Digits::only) {
            let mut assumed = *line;
            assumed.cells[place] = symbol;
            if !used.cells[place].meets(symbol)
                && let Some(filling) = assumed.pairs().find_map(|pair| fill(&assumed, pair))
            {
                *built += 1;
                used.cells.iter_mut().zip(filling).for_each(|(used, symbol)| *used |= symbol);
            }
        }
    }
    (!used.cells[0].is_empty()).then_some(used)
}

fn fill(line: &Line, pair: Pair) -> Option<[Digits; MAX_SIZE]> {
    /// Deals the `free` digits to the `empty` places, tightest first. The window must take `owed`.
    fn deal(
        cells: &mut [Digits; MAX_SIZE],
        window: Places,
        empty: Places,
        free: Digits,
        owed: Option<Sum>,
    ) -> bool {
        let inside = (empty & window).count_ones() as usize;
        let rising = || free.into_iter().map(Sum::from);
        let reach = rising().take(inside).sum()..=rising().skip(free.len() - inside).sum();
        if owed.is_some_and(|owed| !reach.contains(&owed)) {
            return false;
        }
        let Some(place) = each(empty).min_by_key(|&place| (cells[place] & free).len()) else {
            return true;
        };
        let held = cells[place];
        for digit in held & free {
            let paid = Sum::from(digit) * (window >> place & 1);
            cells[place] = Digits::only(digit);
            if owed.is_none_or(|owed| paid <= owed)
                && deal(
                    cells,
                    window,
                    empty ^ 1 << place,
                    free - cells[place],
                    owed.map(|owed| owed - paid),
                )
            {
                return true;
            }
        }
        cells[place] = held;
        false
    }
    let mut cells = line.cells;
    (cells[pair.first], cells[pair.second]) = (BLOCKED, BLOCKED);
    deal(&mut cells, pair.window(), line.all() & !pair.ends(), line.digits(), line.sum)
        .then_some(cells)
}
