//! Runs the quick rungs to their fixpoint, in whatever order is fastest.

use super::model::{Constraint, Model, State};
use super::rung::{Reach, Rung};
use super::table::{Table, places};
use crate::grid::Digits;

/// The candidates cannot all be right.
pub struct Contradiction;

type Progress = Result<(), Contradiction>;

/// Why a cage is waiting.
const CHANGED: u8 = 1;
/// Its candidates are to be narrowed even if no filling goes.
const FORCED: u8 = 2;
const FOR_MUST: u8 = 4;

/// What is still to be looked at. Empty at a fixpoint.
#[derive(Default)]
pub struct Agenda {
    singles: Vec<u16>,
    lines: u64,
    small_cages: Vec<u16>,
    large_cages: Vec<u16>,
    musts: Vec<u16>,
    waiting: Vec<u8>,
    /// How often each cage has ended in a contradiction.
    pub failures: Vec<u32>,
    /// Done since the budget was last charged.
    pub work: usize,
}

impl Agenda {
    pub fn reset(&mut self, cages: usize) {
        self.waiting.resize(cages, 0);
        self.failures.clear();
        self.failures.resize(cages, 0);
        self.clear();
    }

    fn clear(&mut self) {
        self.lines = 0;
        for queue in
            [&mut self.singles, &mut self.small_cages, &mut self.large_cages, &mut self.musts]
        {
            queue.clear();
        }
        self.waiting.fill(0);
    }
}

pub struct Pass<'a> {
    pub model: &'a Model,
    pub agenda: &'a mut Agenda,
    pub state: &'a mut State,
    pub reach: Reach,
}

impl Pass<'_> {
    /// Applies the changes, then everything that follows from them.
    pub fn run(mut self, changes: impl FnOnce(&mut Self) -> Progress) -> Progress {
        let result = changes(&mut self).and_then(|()| self.drain());
        if result.is_err() {
            self.agenda.clear();
        }
        result
    }

    /// Looks at everything afresh, as is needed at the start and when the reach grows.
    pub fn review(&mut self) -> Progress {
        self.agenda.lines = (1 << (2 * self.model.size)) - 1;
        for cage in 0..self.model.cages.len() {
            self.wake(cage as u16);
            self.agenda.waiting[cage] |= FORCED;
        }
        Ok(())
    }

    #[inline]
    fn wake(&mut self, cage: u16) {
        let waiting = &mut self.agenda.waiting[usize::from(cage)];
        if *waiting & CHANGED == 0 {
            *waiting |= CHANGED;
            match &self.model.cages[usize::from(cage)].table {
                Some(table) if table.words == 1 => self.agenda.small_cages.push(cage),
                _ => self.agenda.large_cages.push(cage),
            }
        }
    }

    /// Changes a cell's candidates without waking its cage.
    #[inline]
    fn set(&mut self, cell: usize, left: Digits) -> Progress {
        if left.is_empty() {
            return Err(Contradiction);
        }
        self.state.candidates[cell] = left;
        self.agenda.lines |= self.model.sites[cell].lines;
        if !left.is_open() {
            self.agenda.singles.push(cell as u16);
        }
        Ok(())
    }

    #[inline]
    pub fn remove(&mut self, cell: usize, digits: Digits) -> Progress {
        let before = self.state.candidates[cell];
        if before.meets(digits) {
            self.set(cell, before - digits)?;
            self.wake(self.model.sites[cell].cage);
        }
        Ok(())
    }

    fn drain(&mut self) -> Progress {
        loop {
            self.agenda.work += 2;
            let (blamed, result) = if let Some(cell) = self.agenda.singles.pop() {
                (self.model.sites[usize::from(cell)].cage, self.single(usize::from(cell)))
            } else if let Some(cage) = self.agenda.small_cages.pop() {
                (cage, self.cage(cage))
            } else if self.agenda.lines != 0 {
                self.hidden()?;
                continue;
            } else if let Some(cage) = self.agenda.large_cages.pop() {
                (cage, self.cage(cage))
            } else if let Some(cage) = self.agenda.musts.pop() {
                (cage, self.must(cage))
            } else {
                return Ok(());
            };
            if result.is_err() {
                self.agenda.failures[usize::from(blamed)] += 1;
                return result;
            }
        }
    }

    #[inline]
    fn single(&mut self, cell: usize) -> Progress {
        let model = self.model;
        let (digit, site) = (self.state.candidates[cell], model.sites[cell]);
        let (row, col) = (site.cell.row(), site.cell.col());
        // Must says the same of a settled cell, but only outside its cage.
        let spares_own_cage = !self.reach.has(Rung::Single);
        if spares_own_cage && !self.reach.has(Rung::Must) {
            return Ok(());
        }
        for (line, own_place) in [(row, col), (model.size + col, row)] {
            // Gathering the hits first keeps the scan free of branches.
            let hit = |(place, peer)| {
                u32::from(self.state.candidates[peer as usize].meets(digit)) << place
            };
            let hits = model.line(line).enumerate().map(hit).fold(0, |hits, hit| hits | hit);
            let (first, stride) = model.stride(line);
            for peer in places(hits & !(1 << own_place)).map(|place| first + place * stride) {
                if !(spares_own_cage && model.sites[peer].cage == site.cage) {
                    self.remove(peer, digit)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn hidden(&mut self) -> Progress {
        let line = self.agenda.lines.trailing_zeros() as usize;
        self.agenda.lines &= self.agenda.lines - 1;
        if !self.reach.has(Rung::Hidden) {
            return Ok(());
        }
        let hidden =
            self.model.hidden_in(&self.state.candidates, line).map_err(|_| Contradiction)?;
        if !hidden.is_empty() {
            for cell in self.model.line(line) {
                let digits = self.state.candidates[cell];
                if digits.meets(hidden) {
                    self.remove(cell, digits - Digits::only((digits & hidden).lowest()))?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn cage(&mut self, index: u16) -> Progress {
        let model = self.model;
        let cage = &model.cages[usize::from(index)];
        let waiting = self.agenda.waiting[usize::from(index)];
        self.agenda.waiting[usize::from(index)] &= FOR_MUST;
        let Some(table) = &cage.table else { return self.giant(cage) };
        self.agenda.work += table.words;
        if !model.sift(cage, table, self.state) && waiting & FORCED == 0 {
            return Ok(());
        }
        if waiting & FOR_MUST == 0 && self.reach.has(Rung::Must) {
            self.agenda.waiting[usize::from(index)] = FOR_MUST;
            self.agenda.musts.push(index);
        }
        if !self.may_weigh(cage, table) {
            return Ok(());
        }
        self.agenda.work += 2 + table.words;
        let support = model.supported(cage, table, self.state);
        for (&cell, left) in model.members(cage).iter().zip(support) {
            if left != self.state.candidates[usize::from(cell)] {
                self.set(usize::from(cell), left)?;
            }
        }
        Ok(())
    }

    /// A cage with no filling left is noticed at any reach.
    #[inline]
    fn may_weigh(&self, cage: &Constraint, table: &Table) -> bool {
        let most = self.most_fillings();
        table.count <= most || cage.fillings_left(table, self.state) <= most
    }

    #[inline]
    fn most_fillings(&self) -> usize {
        if self.reach.has(Rung::Cage) { self.reach.most_fillings } else { 0 }
    }

    #[cold]
    fn giant(&mut self, cage: &Constraint) -> Progress {
        let narrowed = self.model.narrow_giant(cage, self.state);
        self.agenda.work += narrowed.work;
        if narrowed.fillings.unwrap_or(usize::MAX) <= self.most_fillings() {
            for (&cell, left) in self.model.members(cage).iter().zip(narrowed.domains) {
                self.remove(usize::from(cell), self.state.candidates[usize::from(cell)] - left)?;
            }
        }
        Ok(())
    }

    fn must(&mut self, index: u16) -> Progress {
        let model = self.model;
        let cage = &model.cages[usize::from(index)];
        self.agenda.waiting[usize::from(index)] &= !FOR_MUST;
        let Some(table) = &cage.table else { return Ok(()) };
        for &segment in &table.segments {
            self.agenda.work += 2 + table.words / 4;
            let (line, digits) = model.must(cage, table, self.state, segment);
            if !digits.is_empty() {
                model
                    .outside(model.members(cage), line)
                    .try_for_each(|cell| self.remove(cell, digits))?;
            }
        }
        Ok(())
    }
}
