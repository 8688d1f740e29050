//! Any choice of techniques run to its fixpoint, with the work counted, to show what each is worth.
//!
//! Here gac hunts one whole filling for each candidate, the textbook way, so that its work can be
//! counted in fillings and the cheaper techniques can save some. It keeps what the solver's gac keeps.

use super::TECHNIQUES;
use super::line::{BLOCKED, Line, MAX_SIZE, Pair, Places, Sum};
use super::search::{Layout, Lines, State, start};
use crate::engine::{
    Board, Budget, Candidates, Digits, Halt, Ones, Propagate, Stop, Technique, probe,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixpoint {
    /// For a board with no answer, as they were when a line failed.
    pub candidates: Candidates,
    /// The whole fillings of a line that gac built.
    pub assignments: u64,
    /// The candidates that were assumed.
    pub probes: u64,
}

/// A probe draws its consequences with the other techniques of the choice.
pub fn fixpoint(
    board: &Board,
    techniques: &[Technique],
    budget: &mut Budget,
) -> Result<Fixpoint, Stop> {
    let mut trial = Trial { layout: Layout::of(board), techniques, assignments: 0, probes: 0 };
    let mut state = start(board, &board.clues.givens);
    let mut run = || {
        trial.propagate(&mut state, trial.layout.all(), budget)?;
        while techniques.contains(&Technique::Probe)
            && probe::round(&mut trial, &mut state, budget)?
        {}
        Ok(())
    };
    Halt::unless_stopped(run())?;
    let candidates = Candidates::from_values(trial.layout.size, state);
    Ok(Fixpoint { candidates, assignments: trial.assignments, probes: trial.probes })
}

struct Trial<'a> {
    layout: Layout<'a>,
    techniques: &'a [Technique],
    assignments: u64,
    probes: u64,
}

impl Propagate for Trial<'_> {
    type State = State;

    fn size(&self) -> usize {
        self.layout.size
    }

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
        let ending = self.propagate(state, self.layout.through(cell), budget);
        // A probe that fails is counted by the call that then removes its candidate.
        self.probes += u64::from(ending.is_ok());
        ending
    }
}

impl Trial<'_> {
    /// A technique runs only when those below it have nothing left to do.
    fn propagate(
        &mut self,
        state: &mut State,
        changed: Lines,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let mut pending = TECHNIQUES.map(|_| changed);
        let chosen = self.techniques;
        let chosen = TECHNIQUES
            .into_iter()
            .enumerate()
            .filter(|(_, technique)| *technique != Technique::Probe && chosen.contains(technique));
        while let Some((index, technique, number)) = chosen
            .clone()
            .find_map(|(index, technique)| Some((index, technique, Ones(pending[index]).next()?)))
        {
            budget.spend(if technique == Technique::Gac { 300 } else { 15 })?;
            let line = self
                .apply(technique, &self.layout.read(state, number))
                .ok_or(Halt::Contradiction)?;
            let crossing = self.layout.write(state, number, &line);
            if crossing != 0 {
                for pending in &mut pending {
                    *pending |= crossing | 1 << number;
                }
            }
            if crossing == 0 || technique == Technique::Gac {
                pending[index] &= !(1 << number);
            }
        }
        Ok(())
    }

    fn apply(&mut self, technique: Technique, line: &Line) -> Option<Line> {
        match technique {
            Technique::Line => Some(line.without_used()?.line.with_only_place()?.line),
            Technique::Scope => Some(line.scope()?.line),
            Technique::Bounds => Some(line.bounds()?.line),
            _ => hunt(line, &mut self.assignments),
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
                for (used, symbol) in used.cells.iter_mut().zip(filling) {
                    *used |= symbol;
                }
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
        let Some(place) = Ones(empty).min_by_key(|&place| (cells[place] & free).len()) else {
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
