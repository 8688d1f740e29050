//! The route that a person takes through a puzzle: again and again, the shortest way to a digit.

mod search;
mod telling;

use std::rc::Rc;

use self::search::{Search, Way};
use super::ladder::Deduce;
use super::{
    BreakIn, Budget, Difficulty, Finding, Focus, Grade, Halt, Peers, Position, Reason, Removals,
    Step, Stop, Technique,
};
use crate::engine::grid::{Candidates, Cell, Digit, Digits, Houses, Partial};

pub use telling::folded;

pub struct Route<'b> {
    solver: Box<dyn Deduce + 'b>,
    houses: &'b Houses,
    peers: Rc<Peers>,
    foci: Vec<Focus>,
    /// No harder step is taken while one of this grade is left.
    up_to: Grade,
    /// A step that is not to be taken.
    pub shunned: Option<BreakIn>,
    start: Position,
    now: Position,
    taken: Vec<Taken>,
}

/// A step with all that it removes, and what is needed to tell which of that matters.
struct Taken {
    step: Step,
    /// The earlier removals that it rests on.
    premises: Removals,
    /// All that its digits rule out elsewhere.
    struck: Removals,
}

impl<'b> Route<'b> {
    pub fn new(mut solver: Box<dyn Deduce + 'b>, houses: &'b Houses, up_to: Grade) -> Self {
        let size = houses.size();
        let marks = Candidates::filled(size, houses.alphabet.digits());
        let start = Position { marks, written: Partial::filled(size, None) };
        let (peers, foci, up_to) = (solver.peers(), solver.foci(), up_to.min(Grade::Expert));
        Self {
            solver,
            houses,
            peers,
            foci,
            up_to,
            shunned: None,
            now: start.clone(),
            start,
            taken: Vec::new(),
        }
    }

    /// Forgets the steps so far. A cell with no marks may hold anything.
    pub fn start_from(&mut self, written: &Partial, marks: Option<&Candidates>) {
        let own = |cell| marks.map(|marks| marks[cell]).filter(|digits| !digits.is_empty());
        let marks = Candidates::from_fn(written.size(), |it| {
            own(it).unwrap_or(self.houses.alphabet.digits())
        });
        self.start = Position::new(written, marks, self.houses, &self.peers);
        self.now = self.start.clone();
        self.taken.clear();
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn now(&self) -> &Position {
        &self.now
    }

    /// Copies the digits that are printed as cages of one cell.
    pub fn write_givens(&mut self, givens: impl Iterator<Item = (Cell, Digit)>) {
        let placed = Vec::from_iter(givens.filter(|&(cell, _)| self.now.written[cell].is_none()));
        if !placed.is_empty() {
            let difficulty = Difficulty::new(Technique::Cage, Grade::Easy, 0);
            let cells = placed.iter().map(|&(cell, _)| cell).collect();
            self.take(Step::writing(difficulty, (Reason::Givens, cells), placed), Vec::new());
        }
    }

    /// Takes steps until one writes a digit. Says whether one did.
    pub fn reach_digit(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut up_to = self.up_to;
        while self.now.written.values().contains(&None)
            && !self.now.marks.values().contains(&Digits::NONE)
        {
            budget.spend(4 * self.now.marks.values().len())?;
            if let Some(single) = self.single(up_to) {
                let premises = self.premises_of_single(&single);
                self.take(single, premises);
                return Ok(true);
            }
            let before = self.taken.len();
            match Search::new(self, up_to).shortest_way(budget)? {
                Way::Steps(foci) => self.follow(&foci, budget)?,
                Way::Stalled(_) if up_to < Grade::Expert => {
                    up_to = Grade::FAIR[up_to as usize + 1];
                    continue;
                }
                Way::Stalled(stall) => {
                    if !self.try_a_candidate(stall, budget)? {
                        return Ok(false);
                    }
                }
            }
            match self.taken[before..].last() {
                Some(last) if !last.step.placed.is_empty() => return Ok(true),
                Some(_) => {}
                None => break,
            }
        }
        Ok(false)
    }

    fn single(&self, up_to: Grade) -> Option<Step> {
        let last_digit = Some(self.solver.last_digit_grade()).filter(|&grade| grade <= up_to);
        self.now.easiest_single(self.houses, &self.peers, last_digit)
    }

    /// Takes the step of each focus in turn, until a digit can be written.
    fn follow(&mut self, foci: &[usize], budget: &mut Budget) -> Result<(), Stop> {
        for &focus in foci {
            let marks = self.now.marks.clone();
            let Some(Finding { difficulty, removed }) = self.look(focus, marks.values(), budget)?
            else {
                continue;
            };
            let Some(reason) = self.solver.reason(focus, marks.values()) else { continue };
            let step = Step::new(difficulty, reason, removed, marks.values());
            let (places_a_digit, premises) = (!step.placed.is_empty(), self.premises(&step, focus));
            self.take(step, premises);
            if places_a_digit || self.now.marks.values().contains(&Digits::NONE) {
                break;
            }
        }
        Ok(())
    }

    /// Takes the easiest trial after the steps that it needs. With no trial left, it takes every step
    /// that there is, and says so.
    fn try_a_candidate(&mut self, stall: search::Stall, budget: &mut Budget) -> Result<bool, Stop> {
        let position = Position { marks: stall.marks.clone(), written: self.now.written.clone() };
        let spared = self.shunned.as_ref().map_or(&[][..], |shunned| &shunned.removed);
        let trial = Halt::unless_stopped(self.solver.trial(&position, spared, budget))?.flatten();
        let everything =
            || self.now.marks.iter().map(|(cell, it)| (cell, it - stall.marks[cell])).collect();
        let wanted = trial.as_ref().map_or_else(everything, |(_, premises)| premises.clone());
        let foci = Search::new(self, Grade::Expert).steps_that_remove(&wanted, stall, budget)?;
        let before = self.taken.len();
        self.follow(&foci, budget)?;
        if wanted.iter().any(|&(cell, digits)| self.now.marks[cell].meets(digits)) {
            // A focus has shown something else this time, so the search starts again from there.
            return Ok(self.taken.len() > before);
        }
        let Some((Step { difficulty, reason, evidence, removed, .. }, mut premises)) = trial else {
            return Ok(false);
        };
        let step = Step::new(difficulty, (reason, evidence), removed, self.now.marks.values());
        premises.extend(step.placed.iter().map(|&(cell, _)| (cell, Digits::ANY)));
        self.take(step, premises);
        Ok(true)
    }

    fn look(
        &mut self,
        focus: usize,
        marks: &[Digits],
        budget: &mut Budget,
    ) -> Result<Option<Finding>, Stop> {
        let finding = self.solver.look(focus, marks, budget)?;
        let Some(shunned) = &self.shunned else { return Ok(finding) };
        Ok(finding.filter(|finding| {
            !shunned.shares_a_removal(&finding.removed)
                || self
                    .solver
                    .reason(focus, marks)
                    .is_some_and(|(_, cells)| !shunned.is_about(&cells))
        }))
    }

    fn premises_of_single(&self, step: &Step) -> Removals {
        let (cell, digit) = step.placed[0];
        match step.reason {
            Reason::LastDigit(_) | Reason::LastCandidate(_) => vec![(cell, Digits::ANY)],
            _ => step.evidence.iter().map(|&other| (other, Digits::only(digit))).collect(),
        }
    }

    fn premises(&self, step: &Step, focus: usize) -> Removals {
        let Focus { cells, digits, .. } = &self.foci[focus];
        let mut premises = Vec::from_iter(step.placed.iter().map(|&(cell, _)| (cell, Digits::ANY)));
        let in_houses = |houses: &[_], digits: Digits| {
            let houses = houses.iter().filter_map(|&house| self.houses.geometry.index_of(house));
            Vec::from_iter(
                houses.flat_map(|it| self.houses.geometry.cells_of(it)).map(|it| (it, digits)),
            )
        };
        // A pattern rests on less than was searched to find it.
        premises.extend(match &step.reason {
            Reason::HiddenSubset { house, digits, .. } => in_houses(&[*house], *digits),
            Reason::Fish { base, .. } => in_houses(base, *digits),
            Reason::Kite { houses, .. } => in_houses(houses, *digits),
            Reason::NakedSubset { .. } | Reason::Wing { .. } | Reason::TwoCages { .. } => {
                step.evidence.iter().map(|&cell| (cell, Digits::ANY)).collect()
            }
            _ => cells.iter().map(|&cell| (self.houses.geometry.cell(cell), *digits)).collect(),
        });
        premises
    }

    fn take(&mut self, step: Step, mut premises: Removals) {
        for (cell, digits) in &mut premises {
            *digits &= self.start.marks[*cell] - self.now.marks[*cell];
        }
        for &(cell, gone) in &step.removed {
            self.now.marks[cell] -= gone;
        }
        let mut struck = Vec::new();
        for &(cell, digit) in &step.placed {
            struck.extend(self.now.write(cell, digit, self.houses, &self.peers));
        }
        self.taken.push(Taken { step, premises, struck });
    }
}
