//! The patterns of any board whose houses hold each digit once. They have one grade in every genre.
//!
//! Candidates are in reading order, and settled digits must already be gone from their houses.

mod leftovers;
mod pigeonhole;
mod pincers;

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use self::leftovers::Leftovers;
use super::clue_steps::ClueSteps;
use super::{Difficulty, Focus, Grade, Holder, Peers, Reason, Removals, Technique};
use crate::engine::bits::Ones;
use crate::engine::grid::{Cell, Digit, Digits, Geometry};

/// The largest subset, and the largest fish.
const LARGEST_PATTERN: usize = 4;

/// A pattern that removes at least one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub reason: Reason,
    /// The cells that make the pattern.
    pub cells: Vec<Cell>,
    pub removed: Removals,
}

/// Where to look for a pattern. Houses, parts of clues and leftovers are by index.
#[derive(Clone, Copy, Debug)]
pub enum PatternFocus {
    Subset { house: usize, count: usize },
    Confined { house: usize, digit: Digit },
    ClueNeeds(usize),
    Leftovers(usize),
    Fish(Digit),
    Kite(Digit),
    Wing,
}

impl PatternFocus {
    pub fn technique(self) -> Technique {
        match self {
            Self::Subset { .. } => Technique::Subset,
            Self::Confined { .. } | Self::ClueNeeds(_) => Technique::Must,
            Self::Leftovers(_) => Technique::Leftovers,
            Self::Fish(_) => Technique::Fish,
            Self::Kite(_) => Technique::Kite,
            Self::Wing => Technique::Wing,
        }
    }

    fn grade(self) -> Grade {
        if matches!(self, Self::Subset { .. }) { Grade::Medium } else { Grade::Hard }
    }
}

pub struct Patterns {
    geometry: Arc<Geometry>,
    pub peers: Rc<Peers>,
    pub(super) clues: Option<Rc<ClueSteps>>,
    leftovers: OnceCell<Vec<Leftovers>>,
}

impl Patterns {
    /// `peers` has all but the pairs of the further clues.
    pub fn new(geometry: &Arc<Geometry>, mut peers: Peers, clues: Option<&Rc<ClueSteps>>) -> Self {
        if let Some(clues) = clues {
            peers.add_pairs(&clues.network, Digits::up_to(geometry.size()));
        }
        let (geometry, peers, clues) = (Arc::clone(geometry), Rc::new(peers), clues.cloned());
        Self { geometry, peers, clues, leftovers: OnceCell::new() }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    fn leftovers(&self) -> &[Leftovers] {
        self.leftovers.get_or_init(|| Leftovers::all(&self.geometry))
    }

    /// The foci of medium steps, the smallest first.
    pub fn subsets(&self) -> impl Iterator<Item = PatternFocus> + use<> {
        let houses = 0..self.geometry.houses().len();
        (2..=LARGEST_PATTERN.min(self.geometry.size() / 2)).flat_map(move |count| {
            houses.clone().map(move |house| PatternFocus::Subset { house, count })
        })
    }

    /// The foci of hard steps, in the order that a person tries them.
    pub fn hard_ones(&self) -> impl Iterator<Item = PatternFocus> {
        let (size, houses) = (self.geometry.size(), self.geometry.houses().len());
        let digits = Digits::up_to(size).into_iter();
        // Boxes first: people see a digit point out of its box more readily than into one.
        let houses = (2 * size..houses).chain(0..2 * size).filter(|_| self.peers.go_beyond_lines);
        let in_house = move |house| {
            Digits::up_to(size)
                .into_iter()
                .map(move |digit| PatternFocus::Confined { house, digit })
        };
        let parts = self.clues.iter().flat_map(|clues| clues.parts_that_may_need_a_digit());
        let leftovers = std::iter::once_with(|| 0..self.leftovers().len()).flatten();
        houses
            .flat_map(in_house)
            .chain(parts.map(PatternFocus::ClueNeeds))
            .chain(leftovers.map(PatternFocus::Leftovers))
            .chain(digits.clone().map(PatternFocus::Fish))
            // With rows and columns alone, no cell that sees both ends of a kite has its digit.
            .chain(digits.filter(|_| self.peers.go_beyond_lines).map(PatternFocus::Kite))
            .chain([PatternFocus::Wing])
    }

    /// The first pattern up to the grade.
    pub fn first(&self, candidates: &[Digits], up_to: Grade) -> Option<(Pattern, Difficulty)> {
        let find = |focus| self.find(focus, candidates);
        match self.subsets().find_map(find) {
            None if up_to >= Grade::Hard => self.hard_ones().find_map(find),
            subset => subset,
        }
    }

    pub fn find(
        &self,
        focus: PatternFocus,
        candidates: &[Digits],
    ) -> Option<(Pattern, Difficulty)> {
        let geometry = &*self.geometry;
        let pattern = match focus {
            PatternFocus::Subset { house, count } => {
                pigeonhole::subset(geometry, candidates, house, count)
            }
            PatternFocus::Confined { house, digit } => self.confined(house, digit, candidates),
            PatternFocus::ClueNeeds(part) => {
                self.clues.as_ref()?.needed_digit(part, self, candidates)
            }
            PatternFocus::Leftovers(index) => self.leftovers()[index].find(self, candidates),
            PatternFocus::Fish(digit) => pigeonhole::fish(geometry.size(), candidates, digit),
            PatternFocus::Kite(digit) => self.kite(digit, candidates),
            PatternFocus::Wing => self.wing(candidates),
        }?;
        let cells = pattern.cells.len();
        let effort = match focus {
            PatternFocus::Subset { count, .. } => count * count,
            PatternFocus::Confined { .. } | PatternFocus::ClueNeeds(_) => 2 * cells,
            PatternFocus::Leftovers(_) | PatternFocus::Fish(_) => 4 * cells,
            PatternFocus::Kite(_) => 24,
            PatternFocus::Wing => 30,
        };
        Some((pattern, Difficulty::new(focus.technique(), focus.grade(), effort)))
    }

    pub fn describe(&self, focus: PatternFocus) -> Focus {
        let everywhere = || Vec::from_iter(0..self.geometry.size().pow(2));
        let members = |house| self.geometry.members(house).to_vec();
        let (cells, digits) = match focus {
            PatternFocus::Subset { house, .. } => (members(house), Digits::ANY),
            PatternFocus::Confined { house, digit } => (members(house), Digits::only(digit)),
            PatternFocus::ClueNeeds(part) => (
                Vec::from_iter(self.clues.iter().flat_map(|it| it.describe(part).cells)),
                Digits::ANY,
            ),
            PatternFocus::Leftovers(index) => {
                (self.leftovers()[index].cells().collect(), Digits::ANY)
            }
            PatternFocus::Fish(digit) | PatternFocus::Kite(digit) => {
                (everywhere(), Digits::only(digit))
            }
            PatternFocus::Wing => (everywhere(), Digits::ANY),
        };
        Focus { grade: focus.grade(), cells, digits }
    }

    /// One of the cells is to hold the digit, so it leaves the cells that see all its places. Gives
    /// those places too. `None` if it has fewer than two, or nothing goes.
    #[inline]
    pub fn seen_by_all(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        digit: Digit,
        candidates: &[Digits],
    ) -> Option<(Vec<Cell>, Removals)> {
        let losers = self.losers(cells.clone(), digit, candidates);
        let removed =
            Vec::from_iter(losers.map(|cell| (self.geometry.cell(cell), Digits::only(digit))));
        let places = cells.filter(|&cell| candidates[cell].contains(digit));
        (!removed.is_empty()).then(|| (self.geometry.cells(places), removed))
    }

    /// The cells from which `seen_by_all` removes the digit.
    #[inline]
    pub(super) fn losers(
        &self,
        cells: impl Iterator<Item = usize> + Clone,
        digit: Digit,
        candidates: &[Digits],
    ) -> impl Iterator<Item = usize> {
        let has_digit = move |cell: &usize| candidates[*cell].contains(digit);
        let places = cells.filter(has_digit);
        let has_several = places.clone().nth(1).is_some();
        has_several.then(|| self.peers.of_all(places)).into_iter().flatten().filter(has_digit)
    }

    /// Locked candidates, also where the places of the digit share no other house.
    fn confined(&self, house: usize, digit: Digit, candidates: &[Digits]) -> Option<Pattern> {
        let (geometry, name) = (&*self.geometry, self.geometry.houses()[house]);
        let (cells, removed) =
            self.seen_by_all(geometry.members(house).iter().copied(), digit, candidates)?;
        let all = cells.iter().chain(removed.iter().map(|(cell, _)| cell));
        let shared = all
            .fold(u128::MAX, |shared, it| shared & geometry.house_set(it.index(geometry.size())));
        let reason = match Ones(shared).next() {
            Some(other) => Reason::Confined {
                digit,
                house: name,
                cells: cells.clone(),
                other: geometry.houses()[other],
            },
            None => Reason::Needs { holder: Holder::House(name), digit, cells: cells.clone() },
        };
        Some(Pattern { reason, cells, removed })
    }
}
