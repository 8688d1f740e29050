//! A board as the solver holds it, and the deductions that one cage or line allows.
//!
//! Cells are indices in reading order. Lines count the rows first, then the columns.

use std::rc::Rc;

use super::giant;
use super::table::{Places, Table, places};
use crate::engine::grid::{Cell, Digit, Digits, House};
use crate::engine::solve::{Budget, Stop};
use crate::genres::cages::cage::{Cage, Cells};
use crate::genres::cages::fillings::{Demand, Domains};

pub struct Constraint {
    /// `None` for a giant.
    pub table: Option<Rc<Table>>,
    /// `None` for a cell that no clue speaks of.
    pub demand: Option<Demand>,
    /// The lines that it touches, one bit each.
    pub lines: u64,
    first_member: u32,
    len: u32,
    first_word: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Site {
    pub cell: Cell,
    pub cage: u16,
    pub lines: u64,
}

/// Every cell is in exactly one constraint.
pub struct Model {
    pub size: usize,
    pub cages: Vec<Constraint>,
    pub sites: Vec<Site>,
    members: Vec<u16>,
}

/// What is known at one point of a solve.
#[derive(Debug, Default)]
pub struct State {
    pub candidates: Vec<Digits>,
    /// Every digit that some filling uses. Just those, once `Model::support` has run.
    pub supported: Vec<Digits>,
    /// The fillings that are left, cage after cage.
    live: Vec<u64>,
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            candidates: self.candidates.clone(),
            supported: self.supported.clone(),
            live: self.live.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.candidates.clone_from(&source.candidates);
        self.supported.clone_from(&source.supported);
        self.live.clone_from(&source.live);
    }
}

impl State {
    pub fn is_solved(&self) -> bool {
        !self.candidates.iter().fold(false, |open, digits| open | digits.is_open())
    }

    /// The cost of a copy, in units of work.
    pub fn weight(&self) -> usize {
        2 + (self.candidates.len() + self.live.len()) / 32
    }
}

impl Model {
    pub fn new(size: usize) -> Self {
        let site =
            |cell: Cell| Site { cell, cage: 0, lines: 1 << cell.row() | 1 << (size + cell.col()) };
        Self {
            size,
            cages: Vec::new(),
            sites: Cell::all(size).map(site).collect(),
            members: Vec::new(),
        }
    }

    /// Takes in a board's cages, and sets the state to know nothing.
    pub fn load<'a>(
        &mut self,
        cages: impl Iterator<Item = &'a Cage>,
        long_minus_divide: bool,
        state: &mut State,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        const FREE: u16 = u16::MAX;
        self.cages.clear();
        self.members.clear();
        self.sites.iter_mut().for_each(|site| site.cage = FREE);
        state.live.clear();
        state.candidates.clear();
        state.candidates.resize(self.sites.len(), Digits::up_to(self.size));
        state.supported.clone_from(&state.candidates);
        for cage in cages {
            if let Some(demand) = cage.demand(long_minus_divide) {
                self.add(&cage.cells, Some(demand), state);
                budget.spend(4)?;
            }
        }
        for index in 0..self.sites.len() {
            if self.sites[index].cage == FREE {
                self.add(&[self.sites[index].cell], None, state);
            }
        }
        Ok(())
    }

    fn add(&mut self, cells: &[Cell], demand: Option<Demand>, state: &mut State) {
        let table = Table::of(self.size, cells, demand);
        let (first_member, first_word) = (self.members.len() as u32, state.live.len());
        let mut lines = 0;
        for cell in cells {
            let index = cell.index(self.size);
            self.sites[index].cage = self.cages.len() as u16;
            self.members.push(index as u16);
            lines |= self.sites[index].lines;
        }
        if let Some(table) = &table {
            state.live.extend(table.all());
            for (cell, &support) in cells.iter().zip(&table.support) {
                state.supported[cell.index(self.size)] = support;
            }
        }
        self.cages.push(Constraint {
            table,
            demand,
            lines,
            first_member,
            len: cells.len() as u32,
            first_word,
        });
    }

    #[inline]
    pub fn members(&self, cage: &Constraint) -> &[u16] {
        &self.members[cage.first_member as usize..][..cage.len as usize]
    }

    pub fn cells(&self, cage: &Constraint) -> Cells {
        self.members(cage).iter().map(|&member| self.sites[usize::from(member)].cell).collect()
    }

    #[inline]
    pub fn line(&self, line: usize) -> impl Iterator<Item = usize> + use<> {
        let (first, stride) =
            if line < self.size { (line * self.size, 1) } else { (line - self.size, self.size) };
        (0..self.size).map(move |place| first + place * stride)
    }

    pub fn house(&self, line: usize) -> House {
        if line < self.size { House::Row(line) } else { House::Column(line - self.size) }
    }

    /// The digits with exactly one place in the line, where that cell is still open. The error
    /// is a digit with no place.
    #[inline]
    pub fn hidden_in(&self, candidates: &[Digits], line: usize) -> Result<Digits, Digit> {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for digits in self.line(line).map(|cell| candidates[cell]) {
            twice |= if digits.is_open() { once & digits } else { digits };
            once |= digits;
        }
        let homeless = Digits::up_to(self.size) - once;
        if homeless.is_empty() { Ok(once - twice) } else { Err(homeless.lowest()) }
    }

    /// Drops the fillings that use a lost candidate. Says whether any went.
    #[inline]
    pub fn sift(&self, cage: &Constraint, table: &Table, state: &mut State) -> bool {
        let live = &mut state.live[cage.first_word..][..table.words];
        let cells = self.members(cage).iter().map(|&cell| usize::from(cell)).enumerate();
        if let [word] = live {
            let before = *word;
            for (place, cell) in cells {
                *word &= table.allowed_by(place, state.candidates[cell]);
            }
            return *word != before;
        }
        let mut dropped = 0;
        for (place, cell) in cells {
            let now = state.candidates[cell];
            let lost = state.supported[cell] - now;
            state.supported[cell] &= now;
            // Keeping one digit takes one pass, however many were lost.
            let (digits, flip) = match now.single() {
                Some(_) if !lost.is_empty() => (now, u64::MAX),
                _ => (lost, 0),
            };
            for digit in digits {
                for (word, &holding) in live.iter_mut().zip(table.holding(place, digit)) {
                    dropped |= *word & (holding ^ flip);
                    *word &= !(holding ^ flip);
                }
            }
        }
        dropped != 0
    }

    /// Works out `state.supported` for the cells of a sifted cage.
    #[inline]
    pub fn support(&self, cage: &Constraint, table: &Table, state: &mut State) {
        let live = &state.live[cage.first_word..][..table.words];
        let cells = self.members(cage).iter().map(|&cell| usize::from(cell)).enumerate();
        if let [word] = *live {
            return cells
                .for_each(|(place, cell)| state.supported[cell] = table.used_by(place, word));
        }
        let start = live.iter().position(|&word| word != 0).unwrap_or(live.len());
        let end = live.iter().rposition(|&word| word != 0).map_or(start, |last| last + 1);
        for (place, cell) in cells {
            let is_used =
                |&digit: &Digit| meet(&table.holding(place, digit)[start..end], &live[start..end]);
            state.supported[cell] = state.supported[cell].into_iter().filter(is_used).collect();
        }
    }

    /// The digits that some filling has in any cell, once `support` has run.
    pub fn used_anywhere(&self, cage: &Constraint, state: &State) -> Digits {
        self.members(cage)
            .iter()
            .fold(Digits::NONE, |used, &cell| used | state.supported[usize::from(cell)])
    }

    /// What a giant's clue leaves of its cells' candidates.
    pub fn narrow_giant(&self, cage: &Constraint, state: &State) -> giant::Narrowed {
        let domains: Domains =
            self.members(cage).iter().map(|&cell| state.candidates[usize::from(cell)]).collect();
        let demand = cage.demand.expect("a free cell has a table");
        giant::narrow(self.size, &self.cells(cage), demand, &domains)
    }

    /// The segment's line, and the digits that every filling puts in the segment but that the
    /// rest of the line still has as candidates.
    #[inline]
    pub fn must(
        &self,
        cage: &Constraint,
        table: &Table,
        state: &State,
        segment: Places,
    ) -> (usize, Digits) {
        let members = self.members(cage);
        let (mut inside, mut lines) = (Digits::NONE, u64::MAX);
        for cell in places(segment).map(|place| usize::from(members[place])) {
            let digits = state.candidates[cell];
            inside |= if digits.is_open() { digits } else { Digits::NONE };
            lines &= self.sites[cell].lines;
        }
        let line = lines.trailing_zeros() as usize;
        if inside.is_empty() {
            return (line, inside);
        }
        let live = cage.live(table, state);
        let mut certain = inside;
        for (word, &fillings) in live.iter().enumerate().filter(|&(_, &fillings)| fillings != 0) {
            // Any one filling leaves only as many digits to look at as the segment has cells.
            let first = table.filling(64 * word + fillings.trailing_zeros() as usize);
            let is_in_all = |digit: Digit| {
                places(segment)
                    .fold(fillings, |left, place| left & !table.holding(place, digit)[word])
                    == 0
            };
            let in_all = places(segment)
                .fold(0, |bits, place| bits | u32::from(is_in_all(first[place])) << first[place]);
            certain &= Digits::from_bits(in_all);
            if certain.is_empty() {
                break;
            }
        }
        if certain.is_empty() {
            return (line, certain);
        }
        let outside = self
            .outside(self.sites[usize::from(members[0])].cage.into(), line)
            .fold(Digits::NONE, |all, cell| all | state.candidates[cell]);
        (line, certain & outside)
    }

    /// The cells of the line that are not in the cage.
    pub fn outside(&self, cage: usize, line: usize) -> impl Iterator<Item = usize> {
        self.line(line).filter(move |&cell| usize::from(self.sites[cell].cage) != cage)
    }
}

#[inline]
fn meet(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).any(|(a, b)| a & b != 0)
}

impl Constraint {
    #[inline]
    pub fn live<'s>(&self, table: &Table, state: &'s State) -> &'s [u64] {
        &state.live[self.first_word..][..table.words]
    }

    pub fn fillings_left(&self, table: &Table, state: &State) -> usize {
        self.live(table, state).iter().map(|word| word.count_ones() as usize).sum()
    }
}
