//! Sudoku's techniques in the order that a person tries them.

use std::rc::Rc;

use super::marks::{Marks, Single};
use super::probe;
use crate::engine::chain::{self, Chain, Constraint};
use crate::engine::ladder::{Deduce, StepLog};
use crate::engine::position::{last_digit_reason, last_place_reason, scanning_effort};
use crate::engine::probe::Refutation;
use crate::engine::{
    Budget, Cell, Claim, Depth, Difficulty, Digits, Finding, Focus, Grade, Halt, House, Pattern,
    Peers, Position, Reason, Removals, Round, SharedFocus, Step, Stop, Technique,
};

impl Deduce for Marks<'_> {
    fn candidates(&self) -> &[Digits] {
        &self.candidates
    }

    fn propagate(&mut self, up_to: Grade, budget: &mut Budget) -> Result<(), Halt> {
        loop {
            self.write_singles(up_to >= self.last_digit_grade(), budget)?;
            let depth = if up_to == Grade::Easy { Depth::Easy } else { Depth::Full };
            if self.apply_further_clues(depth, budget)? {
                continue;
            } else if up_to == Grade::Easy
                || !self.written.contains(&None)
                || !self.strike(up_to, &mut StepLog::default(), budget)?
            {
                return Ok(());
            }
        }
    }

    fn probe(&mut self, budget: &mut Budget) -> Result<bool, Halt> {
        probe::round(self, budget)
    }

    fn step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        if self.candidates.contains(&Digits::NONE) {
            return Err(Halt::Contradiction);
        } else if !self.written.contains(&None) {
            return Ok(false);
        }
        budget.spend(self.written.len() / 3)?;
        let naked =
            Difficulty::new(Technique::NakedSingle, self.last_digit_grade(), self.geometry.size());
        let single = self.easiest_hidden_single().or_else(|| Some((self.naked_single()?, naked)));
        let Some((single, difficulty)) = single else {
            return Ok(self.strike_by_further_clue(log, budget)?
                || self.strike(Grade::Hard, log, budget)?);
        };
        log.record(difficulty, || self.single_step(single, difficulty));
        self.write(single.cell, single.digit);
        Ok(true)
    }

    fn round(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        budget.spend(self.written.len())?;
        for round in [Round::Boxes, Round::Lines, Round::LastDigits] {
            let singles = self.singles(round);
            if !singles.is_empty() {
                log.tally.round(round);
                for single in singles {
                    self.write(single.cell, single.digit);
                }
                return Ok(true);
            }
        }
        for (depth, grade) in [(Depth::Easy, Grade::Easy), (Depth::Full, Grade::Medium)] {
            if self.apply_further_clues(depth, budget)? {
                log.tally.take(Difficulty::new(Technique::Clue, grade, self.geometry.size()));
                return Ok(true);
            }
        }
        Ok(self.written.contains(&None) && self.strike(Grade::Hard, log, budget)?)
    }

    fn probe_step(&mut self, log: &mut StepLog, budget: &mut Budget) -> Result<bool, Halt> {
        let Some(found) = probe::easiest(self, &[], budget)? else { return Ok(false) };
        let difficulty = self.difficulty_of(found);
        log.record(difficulty, || {
            let Step { reason, evidence, removed, .. } =
                Chain::new(&self.candidates, found, &self.constraints()).step(difficulty);
            striking(Pattern { reason, cells: evidence, removed }, difficulty)
        });
        self.candidates[found.cell] -= Digits::only(found.digit);
        Ok(true)
    }

    /// A trial is short if it writes few digits.
    fn short_trial(&self) -> u32 {
        let size = self.geometry.size() as u32;
        6 * size + 2 * (size + 3)
    }

    fn last_digit_grade(&self) -> Grade {
        Grade::of_last_digit(self.queue.is_none())
    }

    fn peers(&mut self) -> Rc<Peers> {
        Rc::clone(&self.patterns().peers)
    }

    fn foci(&mut self) -> Vec<Focus> {
        self.foci = SharedFocus::all(self.patterns()).collect();
        self.foci.iter().map(|focus| focus.describe(self.patterns())).collect()
    }

    fn look(
        &mut self,
        focus: usize,
        candidates: &[Digits],
        budget: &mut Budget,
    ) -> Result<Option<Finding>, Stop> {
        budget.spend(2 * self.geometry.size())?;
        Ok(self.foci[focus].find(self.patterns(), candidates))
    }

    fn reason(&mut self, focus: usize, candidates: &[Digits]) -> Option<(Reason, Vec<Cell>)> {
        self.foci[focus].reason(self.patterns(), candidates)
    }

    fn trial(
        &mut self,
        position: &Position,
        spared: &[(Cell, Digits)],
        budget: &mut Budget,
    ) -> Result<Option<(Step, Removals)>, Halt> {
        self.candidates.copy_from_slice(position.marks.values());
        self.written.copy_from_slice(position.written.values());
        let Some(found) = probe::easiest(self, spared, budget)? else { return Ok(None) };
        let constraints = self.constraints();
        let chain = Chain::new(&self.candidates, found, &constraints);
        Ok(Some((chain.step(self.difficulty_of(found)), chain.premises())))
    }
}

/// Says only what goes. A cell that is left with one mark is written in by a step of its own.
fn striking(Pattern { reason, cells, removed }: Pattern, difficulty: Difficulty) -> Step {
    let narrowed = removed.iter().map(|&(cell, gone)| (cell, Claim::NoneOf(gone))).collect();
    Step { removed, narrowed, ..Step::statement(difficulty, cells, reason) }
}

impl Marks<'_> {
    fn difficulty_of(&self, trial: Refutation) -> Difficulty {
        Difficulty::of_probe(6 * self.geometry.size() + 2 * trial.length)
    }

    /// What a trial draws on.
    fn constraints(&self) -> Vec<Box<dyn Constraint + '_>> {
        let mut constraints = chain::latin_constraints(self.geometry);
        constraints.extend(self.queue.iter().flat_map(|queue| queue.constraints()));
        constraints
    }

    /// All the singles of the round's kind that stand at once.
    fn singles(&self, round: Round) -> Vec<Single> {
        let is_meant = |house: &usize| {
            matches!(self.geometry.houses()[*house], House::Box(_) | House::Region(_))
                == (round == Round::Boxes)
        };
        let hidden = |house| {
            self.summary(house)
                .lone
                .into_iter()
                .filter_map(move |digit| self.hidden_single(house, digit))
        };
        match round {
            Round::LastDigits => self.naked_singles().collect(),
            _ => (0..self.geometry.houses().len()).filter(is_meant).flat_map(hidden).collect(),
        }
    }

    /// Writes singles until none is left. It takes them in any order, since only the outcome matters.
    fn write_singles(&mut self, takes_last_digits: bool, budget: &mut Budget) -> Result<(), Stop> {
        let mut goes_on = true;
        while goes_on {
            goes_on = false;
            budget.spend(self.written.len())?;
            for cell in (0..self.written.len()).filter(|_| takes_last_digits) {
                if let (None, Some(digit)) = (self.written[cell], self.candidates[cell].single()) {
                    self.write(cell, digit);
                    goes_on = true;
                }
            }
            for house in 0..self.geometry.houses().len() {
                for digit in self.summary(house).lone {
                    if let Some(single) = self.hidden_single(house, digit) {
                        self.write(single.cell, digit);
                        goes_on = true;
                    }
                }
            }
        }
        Ok(())
    }

    fn easiest_hidden_single(&self) -> Option<(Single, Difficulty)> {
        let scan = |(index, house): (usize, &House)| {
            let summary = self.summary(index);
            let effort = scanning_effort(*house, summary.empty);
            (!summary.lone.is_empty())
                .then(|| (effort, summary.empty, index, summary.lone.lowest()))
        };
        let (effort, _, house, digit) =
            self.geometry.houses().iter().enumerate().filter_map(scan).min()?;
        Some((
            self.hidden_single(house, digit)?,
            Difficulty::new(Technique::HiddenSingle, Grade::Easy, effort),
        ))
    }

    /// Strikes out some pencil marks, if a pattern can.
    fn strike(
        &mut self,
        up_to: Grade,
        log: &mut StepLog,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        let size = self.geometry.size();
        budget.spend(size.pow(3))?;
        if self.is_contradictory() {
            return Err(Halt::Contradiction);
        }
        let Some((pattern, difficulty)) = self.patterns().first(&self.candidates, up_to) else {
            return Ok(false);
        };
        self.take(pattern, difficulty, log);
        Ok(true)
    }

    /// Strikes out the pencil marks of one cell, if a further clue can.
    fn strike_by_further_clue(
        &mut self,
        log: &mut StepLog,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        let Some(queue) = &mut self.queue else { return Ok(false) };
        let found = queue.easiest_step(&self.candidates)?;
        budget.spend(queue.take_work())?;
        let Some((pattern, difficulty)) = found else { return Ok(false) };
        self.take(pattern, difficulty, log);
        Ok(true)
    }

    /// Runs the further clues to their fixpoint, with no steps to tell. Says whether any candidate went.
    fn apply_further_clues(&mut self, depth: Depth, budget: &mut Budget) -> Result<bool, Halt> {
        let Some(queue) = &mut self.queue else { return Ok(false) };
        let left = queue.narrowed(&self.candidates, depth).ok_or(Halt::Contradiction)?;
        let removes_any = left != self.candidates;
        self.candidates.copy_from_slice(left);
        budget.spend(queue.take_work())?;
        Ok(removes_any)
    }

    fn take(&mut self, pattern: Pattern, difficulty: Difficulty, log: &mut StepLog) {
        for &(cell, gone) in &pattern.removed {
            self.candidates[cell.index(self.geometry.size())] -= gone;
        }
        log.record(difficulty, || striking(pattern, difficulty));
    }

    fn single_step(&self, Single { cell, digit, house }: Single, difficulty: Difficulty) -> Step {
        let (geometry, only) = (self.geometry, Digits::only(digit));
        let lost = |other: usize| {
            if other == cell {
                self.candidates[cell] - only
            } else if geometry.are_peers(cell, other) {
                self.candidates[other] & only
            } else {
                Digits::NONE
            }
        };
        let losses = (0..self.written.len()).map(|other| (geometry.cell(other), lost(other)));
        let removed = losses.filter(|(_, gone)| !gone.is_empty()).collect();
        let (peers, written) = (&self.patterns().peers, &self.written);
        let reason = match house {
            Some(house) => last_place_reason(geometry, peers, written, (cell, digit), house),
            None => last_digit_reason(geometry, peers, written, cell),
        };
        Step { removed, ..Step::writing(difficulty, reason, vec![(geometry.cell(cell), digit)]) }
    }
}
