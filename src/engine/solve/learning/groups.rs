//! Groups of cells that must have certain digits among them: the houses, and some clues.

use smallvec::SmallVec;

use super::exclusions::Exclusions;
use super::trail::{Cause, Conflict, Trail};
use crate::engine::clue::Placed;
use crate::engine::grid::{Digit, Digits, Geometry};

pub struct Group {
    cells: SmallVec<[u16; 16]>,
    needs: Digits,
}

impl Group {
    pub fn houses(geometry: &Geometry) -> impl Iterator<Item = Self> {
        (0..geometry.houses().len()).map(|house| Self {
            cells: geometry.members(house).iter().map(|&cell| cell as u16).collect(),
            needs: Digits::up_to(geometry.size()),
        })
    }

    pub fn of_clue(placed: Placed) -> Option<Self> {
        let needs = (placed.clue.clue_type.needs)(placed);
        if needs.is_empty() {
            return None;
        }
        let cells = placed.cells().iter().map(|cell| cell.index(placed.size()) as u16).collect();
        Some(Self { cells, needs })
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.cells.iter().map(|&cell| usize::from(cell))
    }
}

/// Groups that are to be looked at, each with the digits that have lost places in it.
struct Agenda {
    groups: Vec<u16>,
    digits: Vec<Digits>,
}

impl Agenda {
    fn new(groups: usize) -> Self {
        Self { groups: Vec::new(), digits: vec![Digits::NONE; groups] }
    }

    #[inline]
    fn add(&mut self, group: u16, digits: Digits) {
        let own = &mut self.digits[usize::from(group)];
        if own.is_empty() {
            self.groups.push(group);
        }
        *own |= digits;
    }

    #[inline]
    fn pop(&mut self) -> Option<(u16, Digits)> {
        let group = self.groups.pop()?;
        Some((group, std::mem::take(&mut self.digits[usize::from(group)])))
    }
}

pub struct Groups {
    all: Vec<Group>,
    of_cell: Vec<SmallVec<[u16; 8]>>,
    changed: Agenda,
    /// The groups in which a digit has come down to two or three places.
    confined: Agenda,
    /// It takes longer to build than most boards take to solve, so a search starts without.
    pub exclusions: Option<Exclusions>,
}

impl Groups {
    pub fn new(size: usize, all: Vec<Group>) -> Self {
        let mut of_cell = vec![SmallVec::new(); size * size];
        for (group, index) in all.iter().zip(0..) {
            for cell in group.cells() {
                of_cell[cell].push(index);
            }
        }
        let (changed, confined) = (Agenda::new(all.len()), Agenda::new(all.len()));
        Self { all, of_cell, changed, confined, exclusions: None }
    }

    #[inline]
    pub fn get(&self, index: u16) -> &Group {
        &self.all[usize::from(index)]
    }

    #[inline]
    pub fn wake(&mut self, cell: usize, lost: Digits) {
        for &group in &self.of_cell[cell] {
            self.changed.add(group, lost);
        }
    }

    pub fn clear_agendas(&mut self) {
        while self.changed.pop().or_else(|| self.confined.pop()).is_some() {}
    }

    /// Does the cheapest work that is due, and says how much that was.
    #[inline]
    pub fn step(&mut self, trail: &mut Trail) -> Result<usize, Conflict> {
        let mut work = 0;
        while let Some((group, digits)) = self.changed.pop() {
            self.hidden_singles(group, digits, trail)?;
            work += 2;
        }
        if work == 0
            && let Some((group, digits)) = self.confined.pop()
        {
            digits.into_iter().try_for_each(|digit| self.exclude(group, digit, trail))?;
            work += digits.len() * (1 + trail.candidates.len() / 16);
        }
        Ok(work)
    }

    #[inline]
    fn hidden_singles(
        &mut self,
        index: u16,
        lost: Digits,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let group = &self.all[usize::from(index)];
        let [mut settled, mut once, mut twice, mut thrice, mut more] = [Digits::NONE; 5];
        for digits in group.cells().map(|cell| trail.candidates[cell]) {
            settled |= if digits.is_open() { Digits::NONE } else { digits };
            more |= thrice & digits;
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
        }
        let unplaced = group.needs - settled;
        for digit in unplaced - twice {
            let place = group.cells().find(|&cell| trail.candidates[cell].contains(digit));
            let cell = place.ok_or(Conflict::NoPlace(index, digit))?;
            trail.keep(cell, Digits::only(digit), Cause::OnlyPlace(index, digit))?;
        }
        let confined = unplaced & lost & (twice - more);
        if self.exclusions.is_some() && !confined.is_empty() {
            self.confined.add(index, confined);
        }
        Ok(())
    }

    /// Removes the candidates that every place for the digit rules out.
    fn exclude(&self, group: u16, digit: Digit, trail: &mut Trail) -> Result<(), Conflict> {
        let Some(exclusions) = &self.exclusions else { return Ok(()) };
        let candidates = &trail.candidates;
        let places = self.get(group).cells().filter(|&cell| candidates[cell].contains(digit));
        let rows = SmallVec::<[_; 3]>::from_iter(places.map(|cell| exclusions.by(cell, digit)));
        let ([a, b @ c] | [a, b, c]) = rows[..] else { return Ok(()) };
        let (a, b, c) = (&a[..candidates.len()], &b[..candidates.len()], &c[..candidates.len()]);
        let by_all = |cell: usize| a[cell] & b[cell] & c[cell];
        // Mostly nothing goes, and a loop with no branch finds that out fastest.
        if Digits::union((0..a.len()).map(|cell| candidates[cell] & by_all(cell))).is_empty() {
            return Ok(());
        }
        (0..a.len())
            .try_for_each(|cell| trail.remove(cell, by_all(cell), Cause::Confined(group, digit)))
    }
}
