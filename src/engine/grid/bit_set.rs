//! Sets of cells or other indices, one bit each.

use std::ops::{BitAnd, BitOr, Sub};

/// Iterating takes the indices out in rising order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BitSet<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    pub const CAPACITY: usize = 64 * WORDS;

    /// The indices from 0 up to, but not including, `count`.
    pub fn below(count: usize) -> Self {
        (0..count).collect()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The member that has `place` members before it.
    pub fn nth_of(mut self, place: usize) -> Option<usize> {
        self.nth(place)
    }

    /// Whether there are two cells or more.
    #[inline]
    pub fn has_several(self) -> bool {
        let (mut rest, mut borrow) = (0, 1);
        for word in self.0 {
            let (less, borrows) = word.overflowing_sub(borrow);
            (rest, borrow) = (rest | word & less, borrows.into());
        }
        rest != 0
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        self.0[cell / 64 % WORDS] &= !(1 << (cell % 64));
    }
}

impl<const WORDS: usize> Iterator for BitSet<WORDS> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        // Two words go as one number, which spares a branch that cannot be predicted.
        if let [low, high] = &mut self.0[..] {
            let both = std::num::NonZero::new(u128::from(*high) << 64 | u128::from(*low))?;
            let rest = both.get() & (both.get() - 1);
            (*low, *high) = (rest as u64, (rest >> 64) as u64);
            return Some(both.trailing_zeros() as usize);
        }
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = 64 * index + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(cell)
    }
}

macro_rules! cells_operator {
    ($Trait:ident $method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<const WORDS: usize> $Trait for BitSet<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..WORDS {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $bits;
                }
                self
            }
        }
    };
}

cells_operator!(BitOr bitor, |a, b| a | b);
cells_operator!(BitAnd bitand, |a, b| a & b);
cells_operator!(Sub sub, |a, b| a & !b);

impl<const WORDS: usize> FromIterator<usize> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::NONE;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}
