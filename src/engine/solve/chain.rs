//! The short chain of consequences that shows a person why a probe fails.
//!
//! Consequences are drawn breadth first until a constraint cannot be met. Then each is dropped in
//! turn, and stays out if the constraint still fails without it.

use smallvec::SmallVec;

use super::path::digits_at;
use super::probe::Refutation;
use super::{Claim, Contradiction, Difficulty, Link, Reason, Removals, Step, Via};
use crate::engine::grid::{Cell, Digit, Digits, Geometry};

/// Candidates that go, by the cell's number. It may name some that are gone already.
pub type Losses = SmallVec<[(usize, Digits); 24]>;

/// One rule of a board. Candidates are in reading order.
pub trait Constraint {
    /// What the rule removes, or `None` if it cannot be met. Fewer candidates never remove less.
    fn revise(&self, candidates: &[Digits]) -> Option<Losses>;

    fn via(&self) -> Via;

    /// Why `revise` gives `None`.
    fn contradiction(&self, candidates: &[Digits]) -> Contradiction;
}

/// A constraint, and one cell from which it removes candidates.
type Inference<'c> = (&'c dyn Constraint, usize);

/// Gives what went.
fn infer(candidates: &mut [Digits], (constraint, cell): Inference) -> Digits {
    let losses = constraint.revise(candidates).unwrap_or_default();
    let lost = digits_at(&losses, cell);
    let gone = candidates[cell] & lost;
    candidates[cell] -= gone;
    gone
}

/// The inferences by which a candidate fails.
pub struct Chain<'c> {
    /// Before the assumption.
    candidates: &'c [Digits],
    cell: usize,
    digit: Digit,
    inferences: Vec<Inference<'c>>,
    failing: Option<&'c dyn Constraint>,
}

impl<'c> Chain<'c> {
    /// List plain constraints first: the first that can take a step gets the credit.
    pub fn new(
        candidates: &'c [Digits],
        Refutation { cell, digit, .. }: Refutation,
        constraints: &'c [Box<dyn Constraint + 'c>],
    ) -> Self {
        let mut state = candidates.to_vec();
        state[cell] = Digits::only(digit);
        let (drawn, failing) = consequences(&mut state, constraints);
        // From the last inference back, with `state` wound back to just before it.
        let (mut inferences, mut replay) = (Vec::new(), state.clone());
        for &(inference, gone) in drawn.iter().rev() {
            state[inference.1] |= gone;
            replay.clone_from(&state);
            for &later in &inferences {
                infer(&mut replay, later);
            }
            if failing.is_some_and(|failing| failing.revise(&replay).is_some()) {
                inferences.insert(0, inference);
            }
        }
        Self { candidates, cell, digit, inferences, failing }
    }

    /// The links from these candidates, each with what it leaves its cell; and the state after them.
    fn followed(&self, candidates: &[Digits]) -> (Vec<(Link, Digits)>, Vec<Digits>) {
        let (mut state, mut links) = (candidates.to_vec(), Vec::new());
        state[self.cell] = Digits::only(self.digit);
        for &(constraint, index) in &self.inferences {
            let (gone, via) = (infer(&mut state, (constraint, index)), constraint.via());
            let (cell, left) = (Cell::at(index, state.len().isqrt()), state[index]);
            // A solver sees without being told that a digit leaves its houses.
            if !gone.is_empty() && (via != Via::Peer || left.single().is_some()) {
                let claim =
                    if left.is_empty() { Claim::NoneOf(gone) } else { Claim::shortest(left, gone) };
                links.push((Link { cell, claim, via }, left));
            }
        }
        (links, state)
    }

    /// The step that removes the refuted candidate.
    pub fn step(&self, difficulty: Difficulty) -> Step {
        let (links, state) = self.followed(self.candidates);
        let chain = Vec::from_iter(links.into_iter().map(|(link, _)| link));
        let (cell, digit) = (Cell::at(self.cell, state.len().isqrt()), self.digit);
        let mut evidence: Vec<Cell> = chain.iter().map(|link| link.cell).chain([cell]).collect();
        evidence.sort_unstable();
        evidence.dedup();
        let ending = self.failing.map(|failing| failing.contradiction(&state));
        let reason = Reason::Probe { cell, digit, chain, ending, told: 0, goes_on: false };
        Step::new(
            difficulty,
            (reason, evidence),
            vec![(cell, Digits::only(digit))],
            self.candidates,
        )
    }

    /// The earlier removals that the chain rests on. Each cell is given back what it has lost, all at
    /// once or else digit by digit, for as long as the chain reads the same.
    pub fn premises(&self) -> Removals {
        let outcome = |candidates: &[Digits]| {
            let (links, state) = self.followed(candidates);
            let failing = self.failing.filter(|failing| failing.revise(&state).is_none());
            (links, failing.map(|failing| failing.contradiction(&state)))
        };
        let (told, all) =
            (outcome(self.candidates), Digits::union(self.candidates.iter().copied()));
        let mut wider = self.candidates.to_vec();
        for cell in 0..wider.len() {
            let gone = all - wider[cell];
            let mut restore = |digits: Digits| {
                wider[cell] |= digits;
                let holds = outcome(&wider) == told;
                if !holds {
                    wider[cell] -= digits;
                }
                holds
            };
            if !gone.is_empty() && !restore(gone) && gone.is_open() {
                for digit in gone {
                    restore(Digits::only(digit));
                }
            }
        }
        let cells =
            Cell::all(wider.len().isqrt()).zip(wider).map(|(cell, left)| (cell, all - left));
        cells.filter(|(_, gone)| !gone.is_empty()).collect()
    }
}

/// Each inference with what it removed, up to the first constraint that fails.
fn consequences<'c>(
    state: &mut [Digits],
    constraints: &'c [Box<dyn Constraint + 'c>],
) -> (Vec<(Inference<'c>, Digits)>, Option<&'c dyn Constraint>) {
    let mut drawn = Vec::new();
    loop {
        let mut wave = Vec::new();
        for constraint in constraints.iter().map(Box::as_ref) {
            let Some(losses) = constraint.revise(state) else { return (drawn, Some(constraint)) };
            let bites = losses.into_iter().filter(|&(cell, lost)| state[cell].meets(lost));
            wave.extend(bites.map(|(cell, _)| (constraint, cell)));
        }
        if wave.is_empty() {
            return (drawn, None);
        }
        let inferred = wave.into_iter().map(|inference| (inference, infer(state, inference)));
        drawn.extend(inferred.filter(|(_, gone)| !gone.is_empty()));
    }
}

/// The constraints of houses that hold each digit once.
pub fn latin_constraints(geometry: &Geometry) -> Vec<Box<dyn Constraint + '_>> {
    let mut constraints: Vec<Box<dyn Constraint>> = Vec::new();
    for cell in 0..geometry.size().pow(2) {
        constraints.push(Box::new(Elimination { geometry, cell }));
    }
    for house in 0..geometry.houses().len() {
        for digit in Digits::up_to(geometry.size()) {
            constraints.push(Box::new(HiddenSingle { geometry, house, digit }));
        }
    }
    constraints
}

/// A settled cell's digit leaves its peers.
struct Elimination<'g> {
    geometry: &'g Geometry,
    cell: usize,
}

impl Constraint for Elimination<'_> {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let held = candidates[self.cell];
        if held.is_open() {
            return Some(Losses::new());
        }
        let peers = self.geometry.peers(self.cell).filter(|&peer| candidates[peer].meets(held));
        let losses = peers.map(|peer| (candidates[peer] != held).then_some((peer, held)));
        losses.collect::<Option<_>>().filter(|_| !held.is_empty())
    }

    fn via(&self) -> Via {
        Via::Peer
    }

    fn contradiction(&self, candidates: &[Digits]) -> Contradiction {
        let Self { geometry, cell } = *self;
        let is_twin = |&other: &usize| other != cell && candidates[other] == candidates[cell];
        let house =
            geometry.houses_of(cell).find(|&house| geometry.members(house).iter().any(is_twin));
        match house.zip(candidates[cell].single()) {
            Some((house, digit)) => Contradiction::Repeated(geometry.houses()[house], digit),
            None => Contradiction::EmptyCell(geometry.cell(cell)),
        }
    }
}

/// A digit takes its only place in a house.
struct HiddenSingle<'g> {
    geometry: &'g Geometry,
    house: usize,
    digit: Digit,
}

impl Constraint for HiddenSingle<'_> {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let members = self.geometry.members(self.house).iter();
        let mut places = members.filter(|&&cell| candidates[cell].contains(self.digit));
        let &first = places.next()?;
        let others = candidates[first] - Digits::only(self.digit);
        Some(places.next().is_none().then_some((first, others)).into_iter().collect())
    }

    fn via(&self) -> Via {
        Via::OnlyPlace(self.geometry.houses()[self.house])
    }

    fn contradiction(&self, _: &[Digits]) -> Contradiction {
        Contradiction::NoPlace(self.geometry.houses()[self.house], self.digit)
    }
}
