//! A cage's fillings as bitsets, one for each cell and digit.

use std::cell::RefCell;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::engine::grid::{Cell, Digit, Digits};
use crate::genres::cages::fillings::{Demand, Domains};

/// Past any of these a cage is a giant, and is reasoned on without a table.
const MOST_CELLS: usize = 16;
const MOST_FILLINGS: usize = 1 << 16;
const MOST_STEPS: usize = 1 << 20;

/// Digits are looked up so many at a time.
const GROUP: usize = 4;

/// The cache is emptied when it passes this size.
const CACHE_BYTES: usize = 48 << 20;

/// Some of a cage's cells, one bit for each place in its order.
pub type Places = u32;

pub fn places(mut set: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}

#[derive(Debug)]
pub struct Table {
    pub count: usize,
    pub words: usize,
    /// What each cell holds in some filling.
    pub support: Domains,
    /// The cage's cells in each line that has two or more of them.
    pub segments: SmallVec<[Places; 6]>,
    digits: usize,
    cells: usize,
    bits: Vec<u64>,
    /// In a table of one word: for each place and group of digits, the fillings that each subset
    /// of the group allows.
    unions: Vec<[u64; 1 << GROUP]>,
    groups: usize,
    numbers: Vec<Digit>,
}

/// Cages alike in all this have the same table, whatever their place and shape.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    rivals: u128,
    cells_and_size: usize,
    demand: Option<Demand>,
}

#[derive(Default)]
struct Cache {
    tables: FxHashMap<Key, Option<Rc<Table>>>,
    bytes: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

impl Table {
    /// `None` for a giant. No demand stands for one cell that may hold anything.
    pub fn of(size: usize, cells: &[Cell], demand: Option<Demand>) -> Option<Rc<Self>> {
        if cells.len() > MOST_CELLS {
            return None;
        }
        let mut rivals = 0;
        for (place, &cell) in cells.iter().enumerate() {
            for &earlier in &cells[..place] {
                rivals = rivals << 1 | u128::from(cell.shares_line(earlier));
            }
        }
        let key = Key { rivals, cells_and_size: cells.len() << 8 | size, demand };
        CACHE.with_borrow_mut(|cache| {
            if let Some(known) = cache.tables.get(&key) {
                return known.clone();
            }
            if cache.bytes > CACHE_BYTES {
                *cache = Cache::default();
            }
            let table = Self::build(size, cells, demand).map(Rc::new);
            cache.bytes += size_of::<Self>()
                + table.as_ref().map_or(0, |t| {
                    size_of_val(&t.bits[..]) + size_of_val(&t.unions[..]) + t.numbers.capacity()
                });
            cache.tables.insert(key, table.clone());
            table
        })
    }

    fn build(size: usize, cells: &[Cell], demand: Option<Demand>) -> Option<Self> {
        let any = Digits::up_to(size);
        let mut numbers = Vec::new();
        if let Some(demand) = demand {
            let domains: Domains = smallvec![any; cells.len()];
            let listed = demand.fillings(size, cells, &domains, &mut { MOST_STEPS }, |filling| {
                numbers.extend_from_slice(filling);
                if numbers.len() > MOST_FILLINGS * cells.len() { Break(()) } else { Continue(()) }
            });
            listed.continue_value()?;
        } else {
            numbers.extend(any);
        }
        let count = numbers.len() / cells.len();
        let (words, digits) = (count.div_ceil(64).max(1), size + 1);
        let mut bits = vec![0; cells.len() * digits * words];
        let mut support: Domains = smallvec![Digits::NONE; cells.len()];
        for (index, filling) in numbers.chunks_exact(cells.len()).enumerate() {
            for (place, (&digit, support)) in filling.iter().zip(support.iter_mut()).enumerate() {
                bits[(place * digits + usize::from(digit)) * words + index / 64] |=
                    1 << (index % 64);
                *support |= Digits::only(digit);
            }
        }
        let by_place = bits.chunks_exact(digits).filter(|_| words == 1);
        let unions =
            by_place.flat_map(|by_digit| by_digit[1..].chunks(GROUP)).map(unions).collect();
        let (segments, groups) = (segments(cells), size.div_ceil(GROUP));
        Some(Self {
            count,
            words,
            support,
            segments,
            digits,
            cells: cells.len(),
            bits,
            unions,
            groups,
            numbers,
        })
    }

    /// The fillings that put the digit in the place.
    #[inline]
    pub fn holding(&self, place: usize, digit: Digit) -> &[u64] {
        &self.bits[(place * self.digits + usize::from(digit)) * self.words..][..self.words]
    }

    /// In a table of one word: the fillings that have one of these digits in the place.
    #[inline]
    pub fn allowed_by(&self, place: usize, digits: Digits) -> u64 {
        let groups = self.unions[place * self.groups..][..self.groups].iter().enumerate();
        groups.fold(0, |allowed, (group, unions)| {
            allowed | unions[digits.bits() as usize >> (1 + GROUP * group) & (unions.len() - 1)]
        })
    }

    /// In a table of one word: the digits that these fillings have in the place.
    #[inline]
    pub fn used_by(&self, place: usize, fillings: u64) -> Digits {
        let by_digit = self.bits[place * self.digits..][1..self.digits].iter().rev();
        Digits::from_bits(
            by_digit.fold(0, |bits, holding| (bits | u32::from(holding & fillings != 0)) << 1),
        )
    }

    #[inline]
    pub fn filling(&self, index: usize) -> &[Digit] {
        &self.numbers[index * self.cells..][..self.cells]
    }

    /// How many sets of numbers the fillings have, counted no further than `most`.
    pub fn count_sets(&self, live: &[u64], most: usize) -> usize {
        let mut sets: SmallVec<[u128; 8]> = SmallVec::new();
        for filling in self.fillings(live) {
            // Five bits count each digit.
            let set = filling.iter().map(|&digit| 1 << (5 * digit)).sum();
            if let Err(place) = sets.binary_search(&set) {
                sets.insert(place, set);
                if sets.len() == most {
                    break;
                }
            }
        }
        sets.len()
    }

    /// The bitset of all the fillings.
    pub fn all(&self) -> impl Iterator<Item = u64> {
        (0..self.words).map(|word| {
            u64::MAX.checked_shr(64 - (self.count - 64 * word).min(64) as u32).unwrap_or(0)
        })
    }

    pub fn fillings<'a>(&'a self, live: &'a [u64]) -> impl Iterator<Item = &'a [Digit]> {
        live.iter().enumerate().flat_map(move |(word, &bits)| {
            let mut bits = bits;
            std::iter::from_fn(move || {
                let index = (bits != 0).then(|| 64 * word + bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(self.filling(index))
            })
        })
    }
}

fn unions(group: &[u64]) -> [u64; 1 << GROUP] {
    let mut unions = [0; 1 << GROUP];
    for subset in 1..unions.len() {
        unions[subset] = unions[subset & (subset - 1)]
            | group.get(subset.trailing_zeros() as usize).unwrap_or(&0);
    }
    unions
}

fn segments(cells: &[Cell]) -> SmallVec<[Places; 6]> {
    let mut found = SmallVec::new();
    for line_of in [Cell::row, Cell::col] {
        for (place, &cell) in cells.iter().enumerate() {
            let in_line =
                cells.iter().enumerate().filter(|&(_, &other)| line_of(other) == line_of(cell));
            let segment: Places = in_line.fold(0, |set, (other, _)| set | 1 << other);
            if segment.count_ones() > 1 && segment.trailing_zeros() as usize == place {
                found.push(segment);
            }
        }
    }
    found
}
