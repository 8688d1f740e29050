//! Spreading the clues of a mixture over a board whose draft is an answer.

use super::additions::{random_orbit, says_something, shrinking, true_orbit};
use super::places;
use super::room::Room;
use crate::engine::{
    Board, Budget, Cell, DIFFERENCE, Error, Further, FurtherType, Mixture, RATIO, Rng, Site, Stop,
    Symmetry, Work,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Density {
    /// Enough to carry a board that has few givens.
    Full,
    /// Beside cages, or before a repair.
    Light,
    /// Beside cages that the light density leaves too little to do.
    Scant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Kept,
    /// It may change to suit a clue.
    Free,
}

/// How many clues there are at full density, when they are all on one sort of site.
fn plenty(site: Site, size: usize) -> usize {
    let cells = size * size;
    match site {
        Site::Whole => 0,
        Site::Cell => cells / 3,
        Site::Edge => cells,
        Site::Corner => cells / 5,
        Site::Side => 4 * size,
        Site::Diagonal => 3 * size / 2,
        Site::Line => cells.div_ceil(7),
        Site::Region => size / 3,
    }
}

/// How many clues of each type to place.
fn shares(types: &[&'static FurtherType], density: Density, size: usize) -> Vec<usize> {
    let share = |clue_type: &&FurtherType| {
        let alike = types.iter().filter(|other| other.site == clue_type.site).count();
        let twelfths = match (density, alike == types.len()) {
            (Density::Full, true) => 12,
            (Density::Full, false) => 8,
            (Density::Light, true) => 4,
            (Density::Light, false) => 3,
            (Density::Scant, _) => 1,
        };
        (plenty(clue_type.site, size) * twelfths).div_ceil(12 * alike)
    };
    types.iter().map(share).collect()
}

impl Board {
    /// Adds clues of each type of the mixture, as far as there is room, and then the rules that all
    /// its marks are given.
    pub fn scatter(
        &mut self,
        mixture: &Mixture,
        density: Density,
        symmetry: Symmetry,
        answer: Answer,
        work: &mut Work,
    ) -> Result<(), Error> {
        // Few places and all their images suit one answer, so the answer is made to suit them.
        let adapts = answer == Answer::Free && symmetry != Symmetry::None;
        let types = mixture.placed_types();
        let mut left = shares(&types, density, self.size());
        if !adapts {
            self.add_rules(mixture)?;
        }
        let mut room = Room::on(self);
        // Those that depend on the answer go first, and take turns, so that each finds room.
        for fits_any_answer in [false, true] {
            let is_due = |left: &[usize], at: usize| {
                left[at] > 0 && types[at].fits_any_answer() == fits_any_answer
            };
            while (0..types.len()).any(|at| is_due(&left, at)) {
                for (at, &clue_type) in types.iter().enumerate() {
                    if is_due(&left, at) {
                        let adapts = adapts && !fits_any_answer;
                        let placed = self.place(clue_type, &mut room, symmetry, adapts, work)?;
                        left[at] = if placed == 0 { 0 } else { left[at].saturating_sub(placed) };
                    }
                }
            }
            if adapts && !fits_any_answer {
                self.add_rules(mixture)?;
                room = Room::on(self);
            }
        }
        if self.marks_all(&DIFFERENCE) && self.marks_all(&RATIO) {
            self.blacken_some_dots(work.rng);
        }
        Ok(())
    }

    /// A 1 beside a 2 may take either dot. Were it always white, no 5x5 could be told from the one
    /// with its digits in reverse order.
    fn blacken_some_dots(&mut self, rng: &mut Rng) {
        let values = RATIO.takes.untyped(self.size())[0];
        for index in 0..self.clues.further.len() {
            let dot = &self.clues.further[index];
            if *dot.clue_type == DIFFERENCE && !dot.is_locked && rng.chance(1, 2) {
                let black = Further::new(&RATIO, dot.cells.clone(), values);
                if !self.around().of(&black).is_broken(&self.draft.digits) {
                    self.clues.further[index] = black;
                }
            }
        }
    }

    /// Adds a clue and its images. Says how many that was.
    fn place(
        &mut self,
        clue_type: &'static FurtherType,
        room: &mut Room,
        symmetry: Symmetry,
        adapts_answer: bool,
        work: &mut Work,
    ) -> Result<usize, Stop> {
        let cells = match clue_type.site {
            Site::Line | Site::Region => room.emptiest_cells(),
            _ => Cell::all(self.size()).collect(),
        };
        work.budget.spend(4 * cells.len())?;
        let orbit = if adapts_answer {
            self.orbit_with_new_answer(clue_type, room, &cells, symmetry, work)?
        } else {
            true_orbit(self, room, clue_type, &cells, symmetry, |_| true, work.rng)
        };
        let orbit = orbit.unwrap_or_default();
        for clue in &orbit {
            room.take(clue);
        }
        self.clues.further.extend_from_slice(&orbit);
        Ok(orbit.len())
    }

    /// A random clue and its images. The draft becomes an answer that meets them too.
    fn orbit_with_new_answer(
        &mut self,
        clue_type: &'static FurtherType,
        room: &Room,
        cells: &[Cell],
        symmetry: Symmetry,
        work: &mut Work,
    ) -> Result<Option<Vec<Further>>, Stop> {
        const TRIES: usize = 8;
        const SAMPLES: usize = 40;
        let (size, locked, answer) = (self.size(), self.draft.locked_digits(), self.answer());
        let longest = places::random_length(clue_type.site, size, work.rng);
        let usual = clue_type.takes.untyped(size);
        for tried in 0..TRIES {
            let length = shrinking(longest, tried, TRIES);
            let mut orbits = (0..SAMPLES).filter_map(|_| {
                random_orbit(self, room, clue_type, cells, length, symmetry, work.rng)
            });
            let Some(mut orbit) = orbits.find(|orbit| says_something(self, &orbit[0])) else {
                continue;
            };
            let values = usual[work.rng.below(usual.len())];
            for clue in &mut orbit {
                clue.values = values;
            }
            let mut fuller = self.clone();
            fuller.clues.further.extend_from_slice(&orbit);
            let complete = |budget: &mut Budget| fuller.completion(&locked, &answer, budget);
            if let Ok(Some(other)) = work.budget.capped(Budget::GLANCE / 20, complete) {
                self.draft = self.draft.with_answer(&other);
                return Ok(Some(orbit));
            }
            work.budget.check()?;
        }
        Ok(None)
    }
}
