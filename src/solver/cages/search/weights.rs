//! What each digit adds to a linear equation, and the totals that different digits can make.

use crate::engine::{Digit, Digits};

/// A set of totals from 0 to 63, one bit each.
pub type Sums = u64;

/// The tables have a row for every set of digits, so each further digit doubles them.
pub const MOST_DIGITS: usize = 12;

pub struct Weights {
    /// By digit, lowered until the least is 0.
    weights: [u8; 16],
    /// What they were lowered by.
    pub offset: i32,
    /// The most different digits whose total always fits `Sums`.
    pub most_cells: usize,
    size: usize,
    /// By the number of digits taken, then by the set that they are taken from.
    sums: Vec<Sums>,
    tallies: Vec<Tally>,
}

impl Weights {
    /// `None` for too many digits, or weights too far apart.
    pub fn new(size: usize, weight: impl Fn(Digit) -> i32) -> Option<Self> {
        if size > MOST_DIGITS {
            return None;
        }
        let digits = Digits::up_to(size);
        let offset = digits.into_iter().map(&weight).min()?;
        let mut weights = [0; 16];
        for digit in digits {
            weights[usize::from(digit)] = u8::try_from(weight(digit) - offset).ok()?;
        }
        let mut rising = weights.map(u32::from);
        rising.sort_unstable();
        let fits = |&count: &usize| rising.iter().rev().take(count).sum::<u32>() < Sums::BITS;
        let most_cells = (1..=size).take_while(fits).last()?;

        let mut sums = vec![1; 1 << size];
        for count in 1..=most_cells {
            sums.push(0);
            for set in 1..1_usize << size {
                let (rest, weight) = (set & (set - 1), weights[set.trailing_zeros() as usize + 1]);
                sums.push(sums[count << size | rest] | sums[(count - 1) << size | rest] << weight);
            }
        }
        let tally =
            |set: usize| Tally::of(Digits::from_bits(2 * set as u32), sums[1 << size | set]);
        let tallies = (0..1 << size).map(tally).collect();
        Some(Self { weights, offset, most_cells, size, sums, tallies })
    }

    #[inline]
    pub fn of(&self, digit: Digit) -> u32 {
        self.weights[usize::from(digit) % 16].into()
    }

    /// The totals of `count` different digits from the set.
    #[inline]
    pub fn sums(&self, digits: Digits, count: usize) -> Sums {
        self.sums[count << self.size | digits.bits() as usize >> 1]
    }

    /// The tally of one cell with these candidates.
    #[inline]
    pub fn tally(&self, candidates: Digits) -> Tally {
        self.tallies[candidates.bits() as usize >> 1]
    }
}

/// Five counts about some cells, packed so that one addition takes in a further cell.
#[derive(Clone, Copy, Default)]
pub struct Tally(u64);

impl Tally {
    fn of(candidates: Digits, weights: Sums) -> Self {
        let (least, most) = (u64::from(weights.trailing_zeros()), u64::from((weights | 1).ilog2()));
        Self(if candidates.is_open() {
            least | most << 10 | 1 << 20
        } else {
            least << 30 | u64::from(candidates.bits()) << 40
        })
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline]
    fn field(self, place: u32) -> u32 {
        (self.0 >> (10 * place) & 1023) as u32
    }

    /// The least that the open cells can weigh, if digits could repeat.
    #[inline]
    pub fn least(self) -> u32 {
        self.field(0)
    }

    #[inline]
    pub fn most(self) -> u32 {
        self.field(1)
    }

    #[inline]
    pub fn open_cells(self) -> usize {
        self.field(2) as usize
    }

    #[inline]
    pub fn settled_weight(self) -> u32 {
        self.field(3)
    }

    /// The bits are added, so this is the union of the settled digits only if none repeats.
    #[inline]
    pub fn settled(self) -> Digits {
        Digits::from_bits((self.0 >> 40) as u32)
    }
}
