//! The parts of a board's further clues, as steps that can be told.

use super::chain::{Constraint, Losses};
use super::network::{Held, Network, Wired};
use super::{
    Contradiction, Difficulty, Finding, Focus, Grade, Halt, Holder, Pattern, Patterns, Reason,
    Technique, Via,
};
use crate::engine::bits::Ones;
use crate::engine::clue::{Further, Removal, Rules, Site, Strength, Surroundings, Why};
use crate::engine::grid::{Alphabet, Cell, Digits};

pub struct ClueSteps {
    pub network: Network,
    /// For each filter, its clue's place in `clues`, and its reason.
    sources: Vec<(usize, Why)>,
    clues: Vec<Further>,
    alphabet: Alphabet,
}

/// One part, and the place in it of the cell that it narrows.
#[derive(Clone, Copy, Debug)]
pub struct ClueFocus {
    pub part: usize,
    place: usize,
}

/// A filter, with what is needed to tell its steps.
#[derive(Clone, Copy)]
pub struct CluePart<'s> {
    wired: &'s Wired,
    clue: &'s Further,
    why: &'s Why,
}

impl ClueSteps {
    /// It has no clue until `load` is called.
    pub fn new(rules: &Rules) -> Self {
        Self {
            network: Network::new(rules.size(), []),
            sources: Vec::new(),
            clues: Vec::new(),
            alphabet: rules.houses.alphabet.clone(),
        }
    }

    /// Changes to the clues of a board with the same rules. That is quick if the board has only lost
    /// clues, or gained them at the end of its list.
    pub fn load(&mut self, around: Surroundings) {
        if self.clues == around.further {
            return;
        }
        let (mut kept, mut new_places) = (0, Vec::with_capacity(self.clues.len()));
        self.clues.retain(|clue| {
            // The parts of a rule about marks depend on the other clues.
            let stays = around.further.get(kept) == Some(clue) && clue.clue_type.marks.is_none();
            new_places.push(stays.then_some(kept));
            kept += usize::from(stays);
            stays
        });
        self.network.retain(|part| new_places[self.sources[part].0].is_some());
        self.sources.retain_mut(|(place, _)| {
            let Some(new_place) = new_places[*place] else { return false };
            *place = new_place;
            true
        });
        for (place, clue) in around.further.iter().enumerate().skip(kept) {
            for part in around.of(clue).parts() {
                self.network.push(part.filter);
                self.sources.push((place, part.why));
            }
            self.clues.push(clue.clone());
        }
    }

    fn part(&self, index: usize) -> CluePart<'_> {
        let (clue, why) = &self.sources[index];
        CluePart { wired: &self.network.filters[index], clue: &self.clues[*clue], why }
    }

    pub fn parts(&self) -> impl Iterator<Item = CluePart<'_>> {
        (0..self.sources.len()).map(|index| self.part(index))
    }

    /// What one part of the grade removes from one cell, where the fewest candidates are then left.
    pub fn easiest(
        &self,
        candidates: &[Digits],
        grade: Grade,
    ) -> Result<Option<(Pattern, Difficulty)>, Halt> {
        let mut easiest: Option<([usize; 2], ClueFocus)> = None;
        for (index, part) in self.parts().enumerate().filter(|(_, part)| part.grade() == grade) {
            for (cell, lost) in part.revise(candidates).ok_or(Halt::Contradiction)? {
                let rank = [(candidates[cell] - lost).len(), part.wired.scope.len()];
                if easiest.is_none_or(|(least, _)| rank < least) {
                    let place = part.wired.scope.iter().position(|&it| it == cell);
                    easiest = place.map(|place| (rank, ClueFocus { part: index, place }));
                }
            }
        }
        Ok(easiest.and_then(|(_, focus)| {
            let Finding { difficulty, removed } = self.find(focus, candidates)?;
            let (reason, cells) = self.reason(focus, candidates)?;
            Some((Pattern { reason, cells, removed }, difficulty))
        }))
    }

    pub fn foci(&self) -> impl Iterator<Item = ClueFocus> {
        let parts = self.network.filters.iter().enumerate();
        parts.flat_map(|(part, wired)| {
            (0..wired.scope.len()).map(move |place| ClueFocus { part, place })
        })
    }

    pub fn describe(&self, part: usize) -> Focus {
        let part = self.part(part);
        Focus { grade: part.grade(), cells: part.wired.scope.to_vec(), digits: Digits::ANY }
    }

    pub fn find(
        &self,
        ClueFocus { part, place }: ClueFocus,
        candidates: &[Digits],
    ) -> Option<Finding> {
        let part = self.part(part);
        let Wired { filter, scope } = part.wired;
        let before = candidates[scope[place]];
        if !before.is_open() {
            return None;
        }
        let mut held = part.wired.held(candidates);
        filter.narrow(&mut held)?;
        let lost = before - held[place];
        if lost.is_empty() {
            return None;
        }
        let effort = if part.grade() == Grade::Easy { scope.len() } else { 2 * scope.len() };
        let difficulty = Difficulty::new(Technique::Clue, part.grade(), effort);
        Some(Finding { difficulty, removed: vec![(filter.cells[place], lost)] })
    }

    /// The reason for what `find` gives, with the cells that it is about.
    pub fn reason(&self, focus: ClueFocus, candidates: &[Digits]) -> Option<(Reason, Vec<Cell>)> {
        let (CluePart { wired, clue, why }, place) = (self.part(focus.part), focus.place);
        let (_, lost) = self.find(focus, candidates)?.removed[0];
        let (alphabet, cells, held) =
            (&self.alphabet, &wired.filter.cells, &wired.held(candidates));
        let phrase = why(&Removal { clue, alphabet, cells, held, place, lost });
        Some((Reason::Further(phrase), cells.to_vec()))
    }

    /// The parts, by their places, that `needed_digit` should try. A rule of the whole board asks for
    /// no digit.
    pub fn parts_that_may_need_a_digit(&self) -> impl Iterator<Item = usize> {
        (0..self.sources.len()).filter(|&index| {
            let CluePart { wired, clue, .. } = self.part(index);
            let is_drawn = clue.clue_type.site != Site::Whole;
            is_drawn && wired.scope.len() > 1 && wired.filter.strength != Strength::Rough
        })
    }

    /// A digit that the part needs in its cells, or in those of them that lie in one house, leaves the
    /// cells that see all its places there.
    pub fn needed_digit(
        &self,
        part: usize,
        patterns: &Patterns,
        candidates: &[Digits],
    ) -> Option<Pattern> {
        let (CluePart { wired, clue, .. }, geometry) = (self.part(part), patterns.geometry());
        let open = || wired.scope.iter().copied().filter(|&cell| candidates[cell].is_open());
        open().nth(1)?;
        let (mut once, mut twice) = (0, 0);
        for houses in open().map(|cell| geometry.house_set(cell)) {
            (once, twice) = (once | houses, twice | once & houses);
        }
        // A house that has all the cells says no more than any house does.
        let of_all = wired.scope.iter().fold(twice, |all, &cell| all & geometry.house_set(cell));
        let any_house = u128::MAX;
        for houses in [any_house].into_iter().chain(Ones(twice & !of_all).map(|house| 1 << house)) {
            let is_inside = |cell: &usize| geometry.house_set(*cell) & houses != 0;
            let inside = wired.scope.iter().copied().filter(is_inside);
            for digit in Digits::union(open().filter(is_inside).map(|cell| candidates[cell])) {
                if patterns.losers(inside.clone(), digit, candidates).next().is_none() {
                    continue;
                }
                let lost = |cell| if is_inside(cell) { Digits::only(digit) } else { Digits::NONE };
                let mut without =
                    Held::from_iter(wired.scope.iter().map(|it| candidates[*it] - lost(it)));
                if !without.contains(&Digits::NONE) && wired.filter.narrow(&mut without).is_none() {
                    let (cells, removed) = patterns.seen_by_all(inside, digit, candidates)?;
                    let reason = Reason::Needs { holder: Holder::Clue(clue.clue()), digit, cells };
                    return Some(Pattern { reason, cells: wired.filter.cells.to_vec(), removed });
                }
            }
        }
        None
    }
}

impl CluePart<'_> {
    fn grade(self) -> Grade {
        if self.wired.is_exact() { Grade::Medium } else { Grade::Easy }
    }
}

impl Constraint for CluePart<'_> {
    fn revise(&self, candidates: &[Digits]) -> Option<Losses> {
        let Wired { filter, scope } = self.wired;
        let mut held = self.wired.held(candidates);
        if held.contains(&Digits::NONE) {
            return None;
        }
        filter.narrow(&mut held)?;
        let losses = scope.iter().zip(held).map(|(&cell, left)| (cell, candidates[cell] - left));
        Some(losses.filter(|(_, lost)| !lost.is_empty()).collect())
    }

    fn via(&self) -> Via {
        Via::Clue
    }

    fn contradiction(&self, _: &[Digits]) -> Contradiction {
        Contradiction::Broken(self.clue.clue())
    }
}
