//! A cage's fillings as bitsets, one for each cell and digit, as in the Compact-Table algorithm.

use std::cell::RefCell;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::engine::{
    Alphabet, Cage, CageClue, Cell, Digit, Digits, Houses, MAX_CAGED_SIZE, Ones, Rules,
};
use crate::solver::cages::fillings::{Domains, Effort};

/// Past any of these a cage has no table, and `untabled` reasons on it.
const MOST_CELLS: usize = 16;
pub const MOST_FILLINGS: usize = 1 << 16;
const MOST_STEPS: usize = 1 << 20;

/// Digits are looked up so many at a time.
const GROUP: usize = 4;

/// The cache is emptied when it passes this size.
const CACHE_BYTES: usize = 48 << 20;

/// Some of a cage's cells, one bit for each place in its order.
pub type Places = u32;

#[derive(Debug)]
pub struct Table {
    pub count: usize,
    pub words: usize,
    /// What each cell holds in some filling.
    pub support: Domains,
    /// The cage's cells in each house that has two or more of them.
    pub segments: Segments,
    digits: usize,
    cells: usize,
    bits: Vec<u64>,
    /// In a table of one word: for each place and group of digits, the fillings that each subset
    /// of the group allows.
    unions: Vec<[u64; 1 << GROUP]>,
    groups: usize,
    numbers: Vec<Digit>,
}

type Segments = SmallVec<[Places; 6]>;

/// All that a table depends on. Cages alike in this share one, whatever their place and shape.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Key {
    cells: usize,
    /// All that matters of the geometry: which cells must differ.
    segments: Segments,
    /// All that matters of the operations. With none, it is one cell that may hold anything.
    clue: Option<CageClue>,
    alphabet: Alphabet,
}

/// A table, unless the cage has too many fillings, and the work that it took to find that out.
pub type Built = (Option<Rc<Table>>, usize);

#[derive(Default)]
struct Cache {
    tables: FxHashMap<Key, Built>,
    bytes: usize,
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
}

/// How many ways there are to fill the cage alone; `None` for too many to list.
pub fn count_fillings(rules: &Rules, cage: &Cage) -> Option<usize> {
    let key = Key::new(rules, &cage.cells, Some(rules.clue(cage)?))?;
    key.table(rules, &cage.cells).0.map(|table| table.count)
}

impl Key {
    /// `None` for a cage with too many cells.
    #[inline]
    pub fn new(rules: &Rules, cells: &[Cell], clue: Option<CageClue>) -> Option<Self> {
        let Houses { geometry, alphabet } = &rules.houses;
        if cells.len() > MOST_CELLS {
            return None;
        }
        let (mut places, mut once, mut twice) = ([0_u16; 64], 0, 0);
        for (place, cell) in cells.iter().enumerate() {
            let houses = geometry.house_set(cell.index(geometry.size())) as u64;
            for house in Ones(houses) {
                places[house] |= 1 << place;
            }
            (once, twice) = (once | houses, twice | once & houses);
        }
        let mut segments: Segments = Ones(twice).map(|house| places[house].into()).collect();
        segments.sort_unstable();
        Some(Self { cells: cells.len(), segments, clue, alphabet: alphabet.clone() })
    }

    /// The table, from this thread's cache if it is there. The arguments are those of `new`.
    pub fn table(&self, rules: &Rules, cells: &[Cell]) -> Built {
        CACHE.with_borrow_mut(|cache| {
            if let Some(known) = cache.tables.get(self) {
                return known.clone();
            } else if cache.bytes > CACHE_BYTES {
                *cache = Cache::default();
            }
            let mut effort = Effort::up_to(MOST_STEPS);
            let table = Table::build(rules, cells, self, &mut effort).map(Rc::new);
            let bytes = |it: &Rc<Table>| {
                size_of_val(&it.bits[..]) + size_of_val(&it.unions[..]) + it.numbers.capacity()
            };
            cache.bytes += size_of::<(Self, Table)>() + table.as_ref().map_or(0, bytes);
            cache.tables.entry(self.clone()).or_insert((table, effort.work())).clone()
        })
    }
}

impl Table {
    fn build(rules: &Rules, cells: &[Cell], key: &Key, effort: &mut Effort) -> Option<Self> {
        let (size, any) = (rules.size(), key.alphabet.digits());
        let mut numbers = Vec::new();
        if let Some(clue) = key.clue {
            let domains: Domains = smallvec![any; cells.len()];
            let listed = clue.fillings(rules, cells, &domains, effort, |filling| {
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
        let (segments, groups) = (key.segments.clone(), size.div_ceil(GROUP));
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
        // Five bits count each digit. Looking them up is much quicker than a shift of 128 bits.
        static COUNTERS: [u128; 32] = {
            let (mut counters, mut digit) = ([0; 32], 0);
            while digit <= MAX_CAGED_SIZE {
                counters[digit] = 1 << (5 * digit);
                digit += 1;
            }
            counters
        };
        let mut sets: SmallVec<[u128; 8]> = SmallVec::new();
        for filling in self.fillings(live) {
            let set = filling.iter().map(|&digit| COUNTERS[usize::from(digit) % 32]).sum();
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
        let indices = |(word, &bits): (usize, &u64)| Ones(bits).map(move |bit| 64 * word + bit);
        live.iter().enumerate().flat_map(indices).map(|index| self.filling(index))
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
