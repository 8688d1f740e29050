//! A board as the solver holds it, and the deductions that one cage or house allows.
//!
//! Cells are indices in reading order. Houses are numbered as the geometry numbers them.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::table::{Key, Places, Table};
use super::untabled;
use crate::engine::{
    Budget, Cage, CageClue, Cell, Cells, Clue, ClueKind, CluePosition, Digit, Digits, Geometry,
    House, Ones, Partial, Peers, Removals, Rules, Stop,
};
use crate::solver::cages::fillings::Domains;
use crate::solver::cages::ladder::totals::{Band, MOST_LINES_SUMMED, bands};

/// A table that takes fewer steps than this to build is covered by the flat charge for a cage.
const SMALL_TABLE_STEPS: usize = 1000;

pub struct CageConstraint {
    /// `None` for a cage with too many fillings.
    pub table: Option<Rc<Table>>,
    /// `None` for a cell that no clue speaks of.
    pub clue: Option<CageClue>,
    pub printed: ClueKind,
    /// The houses that it touches, one bit each.
    pub houses: u64,
    first_member: u32,
    len: u32,
    first_word: usize,
}

/// A cell, the index of its constraint, and its houses as one bit each.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub cell: Cell,
    pub cage: u16,
    pub houses: u64,
}

/// Every cell is in exactly one constraint.
pub struct Model {
    pub rules: Rules,
    pub givens: Vec<(Cell, Digit)>,
    pub size: usize,
    pub cages: Vec<CageConstraint>,
    pub sites: Vec<Site>,
    /// The bands whose totals the ladder uses, the narrowest first.
    pub bands: Vec<Band>,
    members: Vec<u16>,
    /// The large tables whose building has been charged to the budget.
    charged: FxHashSet<Key>,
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
    pub fn new(rules: &Rules, givens: &Partial) -> Self {
        let (size, geometry) = (rules.size(), &rules.houses.geometry);
        let site = |cell: Cell| Site {
            cell,
            cage: 0,
            houses: geometry.house_set(cell.index(size)) as u64,
        };
        let (sites, charged) = (Cell::all(size).map(site).collect(), FxHashSet::default());
        Self {
            rules: rules.clone(),
            givens: givens.known().collect(),
            size,
            cages: Vec::new(),
            sites,
            bands: bands(rules, MOST_LINES_SUMMED),
            members: Vec::new(),
            charged,
        }
    }

    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.rules.houses.geometry
    }

    /// Takes in a board's cages, and sets the state to know nothing.
    pub fn load<'a>(
        &mut self,
        cages: impl Iterator<Item = &'a Cage>,
        state: &mut State,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        const FREE: u16 = u16::MAX;
        self.cages.clear();
        self.members.clear();
        for site in &mut self.sites {
            site.cage = FREE;
        }
        state.live.clear();
        state.candidates.clear();
        state.candidates.resize(self.sites.len(), Digits::up_to(self.size));
        state.supported.clone_from(&state.candidates);
        for &(cell, digit) in &self.givens {
            state.candidates[cell.index(self.size)] = Digits::only(digit);
        }
        for cage in cages {
            if self.rules.clue(cage).is_some() {
                self.add(cage, state, budget)?;
                budget.spend(4)?;
            }
        }
        for index in 0..self.sites.len() {
            if self.sites[index].cage == FREE {
                self.add(&Cage::new([self.sites[index].cell], None, None), state, budget)?;
            }
        }
        Ok(())
    }

    fn add(&mut self, cage: &Cage, state: &mut State, budget: &mut Budget) -> Result<(), Stop> {
        let (cells, clue) = (&cage.cells, self.rules.clue(cage));
        let key = Key::new(&self.rules, cells, clue);
        let (table, steps) =
            key.as_ref().map(|key| key.table(&self.rules, cells)).unwrap_or_default();
        // Charged as if this solver had built it, so that what the cache holds has no say in a result.
        if steps > SMALL_TABLE_STEPS && key.is_some_and(|key| self.charged.insert(key)) {
            budget.spend_uncapped(steps)?;
        }
        let (first_member, first_word) = (self.members.len() as u32, state.live.len());
        let mut houses = 0;
        for cell in cells {
            let index = cell.index(self.size);
            self.sites[index].cage = self.cages.len() as u16;
            self.members.push(index as u16);
            houses |= self.sites[index].houses;
        }
        if let Some(table) = &table {
            state.live.extend(table.all());
            for (cell, &support) in cells.iter().zip(&table.support) {
                state.supported[cell.index(self.size)] = support;
            }
        }
        self.cages.push(CageConstraint {
            table,
            clue,
            printed: cage.printed(),
            houses,
            first_member,
            len: cells.len() as u32,
            first_word,
        });
        Ok(())
    }

    #[inline]
    pub fn members(&self, cage: &CageConstraint) -> &[u16] {
        &self.members[cage.first_member as usize..][..cage.len as usize]
    }

    #[inline]
    pub fn indices(&self, cage: &CageConstraint) -> impl Iterator<Item = usize> + Clone {
        self.members(cage).iter().map(|&cell| usize::from(cell))
    }

    pub fn cells(&self, cage: &CageConstraint) -> Cells {
        self.members(cage).iter().map(|&member| self.sites[usize::from(member)].cell).collect()
    }

    /// The cells at these places of a cage.
    pub fn cells_at(&self, cage: usize, places: Places) -> Vec<Cell> {
        let cells = self.cells(&self.cages[cage]);
        Ones(places).map(|place| cells[place]).collect()
    }

    /// The cages that have a cell in the band.
    #[inline]
    pub fn cages_in(&self, band: Band) -> impl Iterator<Item = usize> {
        (0..self.cages.len()).filter(move |&cage| self.cages[cage].houses & band != 0)
    }

    pub fn band_houses(&self, band: Band) -> Vec<House> {
        Ones(band).map(|house| self.geometry().houses()[house]).collect()
    }

    pub fn band_cells(&self, band: Band) -> Vec<Cell> {
        Ones(band).flat_map(|house| self.geometry().cells_of(house)).collect()
    }

    /// What the numbers of the band add up to.
    pub fn band_sum(&self, band: Band) -> i128 {
        i128::from(self.rules.houses.alphabet.total()) * i128::from(band.count_ones())
    }

    /// What the cells lose if each keeps only its digits in `kept`.
    pub fn removals(
        &self,
        cells: impl Iterator<Item = usize>,
        kept: Domains,
        candidates: &[Digits],
    ) -> Removals {
        let each =
            cells.zip(kept).map(|(cell, kept)| (self.sites[cell].cell, candidates[cell] - kept));
        each.filter(|(_, lost)| !lost.is_empty()).collect()
    }

    pub fn printed(&self, cage: usize) -> Clue {
        let (kind, cells) = (self.cages[cage].printed, self.cells(&self.cages[cage]).to_vec());
        Clue { position: CluePosition::Cell(cells[0]), kind, cells }
    }

    /// The cages that were loaded, as they are printed.
    pub fn clued_cages(&self) -> Vec<Cage> {
        let mut cages = Vec::new();
        for cage in &self.cages {
            if let (Some(_), ClueKind::Cage { target, op }) = (cage.clue, cage.printed) {
                cages.push(Cage::new(self.cells(cage), op, target));
            }
        }
        cages
    }

    pub fn domains(&self, cage: &CageConstraint, candidates: &[Digits]) -> Domains {
        self.members(cage).iter().map(|&cell| candidates[usize::from(cell)]).collect()
    }

    #[inline]
    pub fn house(&self, house: usize) -> impl Iterator<Item = usize> {
        self.geometry().members(house).iter().copied()
    }

    /// The houses that hold the whole segment.
    #[inline]
    pub fn houses_of(&self, cage: &CageConstraint, segment: Places) -> Ones<u64> {
        let houses = |place: usize| self.sites[usize::from(self.members(cage)[place])].houses;
        Ones(Ones(segment).fold(u64::MAX, |common, place| common & houses(place)))
    }

    /// The cells that share a house or a Killer cage. `Patterns` adds the pairs of the further clues.
    pub fn peers(&self) -> Peers {
        let mut peers = Peers::of_houses(self.geometry());
        for cage in self.cages.iter().filter(|_| self.rules.forbids_repeats()) {
            for cell in self.indices(cage) {
                for other in self.indices(cage) {
                    peers.add(cell, other);
                }
            }
        }
        peers
    }

    /// The digits with exactly one place in the house, where that cell is still open. `None` if
    /// a digit has no place.
    #[inline]
    pub fn hidden_in(&self, candidates: &[Digits], house: usize) -> Option<Digits> {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for digits in self.house(house).map(|cell| candidates[cell]) {
            twice |= if digits.is_open() { once & digits } else { digits };
            once |= digits;
        }
        (once == Digits::up_to(self.size)).then_some(once - twice)
    }

    /// Drops the fillings that use a lost candidate. Says whether any went.
    #[inline]
    pub fn sift(&self, cage: &CageConstraint, table: &Table, state: &mut State) -> bool {
        let live = &mut state.live[cage.first_word..][..table.words];
        let cells = self.indices(cage).enumerate();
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

    /// Finds a tabled cage's fillings afresh, as is needed when candidates have come back.
    pub fn refill<'c>(&self, cage: &'c CageConstraint, state: &mut State) -> Option<&'c Table> {
        let table = cage.table.as_deref()?;
        for (word, all) in state.live[cage.first_word..].iter_mut().zip(table.all()) {
            *word = all;
        }
        for (&cell, &support) in self.members(cage).iter().zip(&table.support) {
            state.supported[usize::from(cell)] = support;
        }
        self.sift(cage, table, state);
        Some(table)
    }

    /// Works out `state.supported` for the cells of a sifted cage.
    #[inline]
    pub fn support(&self, cage: &CageConstraint, table: &Table, state: &mut State) {
        let live = &state.live[cage.first_word..][..table.words];
        let cells = self.indices(cage).enumerate();
        if let [word] = *live {
            for (place, cell) in cells {
                state.supported[cell] = table.used_by(place, word);
            }
            return;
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
    pub fn used_anywhere(&self, cage: &CageConstraint, state: &State) -> Digits {
        Digits::union(self.indices(cage).map(|cell| state.supported[cell]))
    }

    /// What the clue of a cage that has no table leaves of its cells' candidates.
    pub fn narrow_untabled(
        &self,
        cage: &CageConstraint,
        candidates: &[Digits],
    ) -> untabled::Narrowed {
        let clue = cage.clue.expect("a free cell has a table");
        untabled::narrow(&self.rules, &self.cells(cage), clue, &self.domains(cage, candidates))
    }

    /// A house of the segment, and the digits that every filling puts in the segment but that the
    /// rest of that house still has as candidates.
    #[inline]
    pub fn must(
        &self,
        cage: &CageConstraint,
        table: &Table,
        state: &State,
        segment: Places,
    ) -> Option<(usize, Digits)> {
        let members = self.members(cage);
        let mut inside = Digits::NONE;
        for cell in Ones(segment).map(|place| usize::from(members[place])) {
            let digits = state.candidates[cell];
            inside |= if digits.is_open() { digits } else { Digits::NONE };
        }
        if inside.is_empty() {
            return None;
        }
        let live = cage.live(table, state);
        let mut certain = inside;
        for (word, &fillings) in live.iter().enumerate().filter(|&(_, &fillings)| fillings != 0) {
            // Any one filling leaves only as many digits to look at as the segment has cells.
            let first = table.filling(64 * word + fillings.trailing_zeros() as usize);
            let is_in_all = |digit: Digit| {
                Ones(segment)
                    .fold(fillings, |left, place| left & !table.holding(place, digit)[word])
                    == 0
            };
            let in_all = Ones(segment)
                .fold(0, |bits, place| bits | u32::from(is_in_all(first[place])) << first[place]);
            certain &= Digits::from_bits(in_all);
            if certain.is_empty() {
                return None;
            }
        }
        self.houses_of(cage, segment).find_map(|house| {
            let outside = self.outside(self.sites[usize::from(members[0])].cage.into(), house);
            let lost = certain & Digits::union(outside.map(|cell| state.candidates[cell]));
            (!lost.is_empty()).then_some((house, lost))
        })
    }

    /// The cells of the house that are not in the cage.
    pub fn outside(&self, cage: usize, house: usize) -> impl Iterator<Item = usize> {
        self.house(house).filter(move |&cell| usize::from(self.sites[cell].cage) != cage)
    }
}

#[inline]
pub fn meet(a: &[u64], b: &[u64]) -> bool {
    a.iter().zip(b).any(|(a, b)| a & b != 0)
}

impl CageConstraint {
    #[inline]
    pub fn live<'s>(&self, table: &Table, state: &'s State) -> &'s [u64] {
        &state.live[self.first_word..][..table.words]
    }

    #[inline]
    pub fn live_fillings<'a>(
        &self,
        table: &'a Table,
        state: &'a State,
    ) -> impl Iterator<Item = &'a [Digit]> + use<'a> {
        table.fillings(self.live(table, state))
    }

    pub fn fillings_left(&self, table: &Table, state: &State) -> usize {
        self.live(table, state).iter().map(|word| word.count_ones() as usize).sum()
    }
}
