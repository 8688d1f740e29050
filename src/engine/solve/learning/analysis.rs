//! From a conflict to a clause that rules it out, by resolution up to the first unique implication
//! point.

use super::causes::{Failure, all_causes};
use super::clauses::Literal;
use super::propagation::Propagation;
use super::trail::{Cause, Conflict, Level, Removal, Trail};
use crate::engine::grid::Digits;

/// A clause whose literals are all false.
pub struct Learnt {
    /// Each with the level at which it became false, the latest first.
    pub literals: Vec<(Literal, Level)>,
    /// It shuts out an answer that has been listed.
    pub is_blocking: bool,
}

impl Learnt {
    /// Says that one of the guesses on the trail is to be otherwise.
    pub fn against_decisions(trail: &Trail, floor: Level) -> Self {
        let since = trail.removals.iter().rev().take_while(|removal| removal.level > floor);
        let decisions = since.filter(|removal| removal.cause == Cause::Decision);
        let literals = decisions.map(|it| (Literal::new(it.cell, it.lost), it.level)).collect();
        Self { literals, is_blocking: true }
    }

    pub fn level(&self) -> Level {
        self.literals.first().map_or(0, |&(_, level)| level)
    }

    pub fn second_level(&self) -> Level {
        self.literals.get(1).map_or(0, |&(_, level)| level)
    }
}

pub struct Analysis {
    /// The candidates before any decision. The loss of other digits needs no reason.
    facts: Vec<Digits>,
    /// For each cell, the digits whose loss the conflict rests on.
    needed: Vec<Digits>,
    /// For each cell, whether it has had such digits at any point of the analysis.
    is_involved: Vec<bool>,
    /// For each cell, what it has lost at the level that is being resolved.
    recent: Vec<Digits>,
    /// How many cells have a digit that is both needed and recent.
    open_cells: usize,
}

impl Analysis {
    pub fn new(facts: &[Digits]) -> Self {
        Self {
            facts: facts.to_vec(),
            needed: vec![Digits::NONE; facts.len()],
            is_involved: vec![false; facts.len()],
            recent: vec![Digits::NONE; facts.len()],
            open_cells: 0,
        }
    }

    pub fn take_as_facts(&mut self, candidates: &[Digits]) {
        self.facts.copy_from_slice(candidates);
    }

    pub fn involved_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.facts.len()).filter(|&cell| self.is_involved[cell])
    }

    /// It undoes part of the trail. Above the floor, just one literal is of the clause's level.
    pub fn learn_from(
        &mut self,
        conflict: Conflict,
        floor: Level,
        state: &mut Propagation,
    ) -> Learnt {
        self.needed.fill(Digits::NONE);
        self.is_involved.fill(false);
        self.explain_conflict(conflict, state);
        // A filter's reason may lie wholly in earlier levels, so one resolution may not be enough.
        let mut learnt = self.learnt(&state.trail);
        while learnt.level() > floor && learnt.second_level() == learnt.level() {
            state.trail.back_to(learnt.level());
            self.resolve_last_level(state);
            learnt = self.learnt(&state.trail);
        }
        state.work += 2 * self.facts.len() + state.trail.removals.len();
        self.minimise(learnt.level(), state);
        self.learnt(&state.trail)
    }

    fn learnt(&self, trail: &Trail) -> Learnt {
        let mut literals = Vec::with_capacity(self.needed.len());
        for (cell, &digits) in self.needed.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            literals.push((Literal::new(cell, digits), trail.level_of(cell, digits)));
        }
        literals.sort_by_key(|&(_, level)| std::cmp::Reverse(level));
        Learnt { literals, is_blocking: false }
    }

    fn explain_conflict(&mut self, conflict: Conflict, state: &mut Propagation) {
        match conflict {
            Conflict::Emptied => {
                let removal = state.trail.undo().expect("a removal has emptied the cell");
                self.need(removal.cell, self.facts[removal.cell] - removal.lost);
                self.explain(&removal, removal.lost, state);
            }
            Conflict::NoPlace(group, digit) => {
                for cell in state.groups.get(group).cells() {
                    self.need(cell, Digits::only(digit));
                }
            }
            Conflict::Filter(filter) => self.ask_filter(filter, None, state),
        }
    }

    /// Replaces the removals of the last level by their causes, until those left are all of one cell.
    fn resolve_last_level(&mut self, state: &mut Propagation) {
        let level = state.trail.level;
        self.recent.fill(Digits::NONE);
        for removal in state.trail.removals.iter().rev().take_while(|it| it.level == level) {
            self.recent[removal.cell] |= removal.lost;
        }
        let cells = self.needed.iter().zip(&self.recent);
        self.open_cells = cells.filter(|&(needed, &recent)| needed.meets(recent)).count();
        while self.open_cells > 1 {
            let removal = state.trail.undo().expect("a level starts with a decision on one cell");
            let (cell, digits) = (removal.cell, removal.lost & self.needed[removal.cell]);
            self.recent[cell] -= removal.lost;
            if !digits.is_empty() {
                self.needed[cell] -= digits;
                self.open_cells -= usize::from(!self.needed[cell].meets(self.recent[cell]));
                self.explain(&removal, digits, state);
            }
        }
    }

    /// Needs what made the removal take these digits. The trail is as it was before the removal.
    fn explain(&mut self, removal: &Removal, digits: Digits, state: &mut Propagation) {
        state.work += 6;
        if let Cause::Filter(filter) = removal.cause {
            return self.ask_filter(filter as usize, Some((removal.cell, digits)), state);
        } else if let Cause::Clause(index) = removal.cause {
            state.clauses.mark_used(index);
        }
        all_causes(removal, digits, state, |cell, digits| {
            self.need(cell, digits);
            true
        });
    }

    #[inline]
    fn need(&mut self, cell: usize, digits: Digits) {
        let (digits, recent) = (digits & self.facts[cell], self.recent[cell]);
        self.open_cells += usize::from(digits.meets(recent) && !self.needed[cell].meets(recent));
        self.needed[cell] |= digits;
        self.is_involved[cell] |= !digits.is_empty();
    }

    /// Needs what makes the filter fail or, if it has `removed` digits from a cell, fail with those.
    fn ask_filter(
        &mut self,
        index: usize,
        removed: Option<(usize, Digits)>,
        state: &mut Propagation,
    ) {
        let (wired, candidates) = (&state.network.filters[index], &state.trail.candidates);
        let mut held = wired.held(candidates);
        let mut causes = Vec::with_capacity(held.len());
        for (place, &cell) in wired.scope.iter().enumerate() {
            match removed {
                Some((target, digits)) if target == cell => held[place] = digits,
                _ => causes.push((place, cell)),
            }
        }
        let Some(mut failure) = Failure::of(wired, held) else {
            // It does not see its own removal again, so all that it saw then is the reason.
            for &cell in &wired.scope {
                self.need(cell, self.facts[cell] - candidates[cell]);
            }
            return;
        };
        for (place, cell) in causes {
            // What is needed already costs nothing more, and may spare another cell.
            failure.widen(place, self.facts[cell] - candidates[cell] - self.needed[cell]);
            self.need(cell, self.facts[cell] - failure.held[place]);
        }
        state.work += failure.runs * wired.work();
    }

    /// Drops the removals before the level that follow from the other needed ones.
    fn minimise(&mut self, level: Level, state: &Propagation) {
        let mut implied = self.needed.clone();
        let earlier = state.trail.removals.iter().take_while(|removal| removal.level < level);
        for removal in earlier.skip_while(|removal| removal.level == 0) {
            let is_implied = |cell: usize, digits: Digits| {
                ((digits & self.facts[cell]) - implied[cell]).is_empty()
            };
            if all_causes(removal, removal.lost, state, is_implied) {
                implied[removal.cell] |= removal.lost;
                self.needed[removal.cell] -= removal.lost;
            }
        }
    }
}
