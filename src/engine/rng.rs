//! The one source of chance. A seed gives the same stream on every machine.
//!
//! Ranges and shuffles are built here on raw 64-bit draws, because `rand` may change its own.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// Seeds that we choose stay below 2^53, so that every JSON reader keeps them exact.
const SEED_BITS: u32 = 53;

#[derive(Clone, Debug)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: u64) -> Self {
        let mut bytes = [0; 32];
        for (chunk, part) in bytes.chunks_mut(8).zip(0..) {
            chunk.copy_from_slice(&mix(mix(seed).wrapping_add(part)).to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `bound`. The bias is below `bound` / 2^64.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// True `times` times in `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// An index, as likely as its weight. `None` when nothing has any weight.
    pub fn weighted(&mut self, weights: &[usize]) -> Option<usize> {
        let mut left = self.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let lands_here = left < weight;
            left = left.wrapping_sub(weight);
            lands_here
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `count` in a random order.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        self.shuffle(&mut order);
        order
    }
}

/// A seed from the system's entropy.
pub fn fresh_seed() -> u64 {
    rand::rng().next_u64() >> (64 - SEED_BITS)
}

/// The seed of piece `index` of a job, so that pieces can be made in any order.
pub fn child_seed(seed: u64, index: u64) -> u64 {
    mix(mix(seed) ^ index.wrapping_mul(0xd6e8_feb8_6659_fd93)) >> (64 - SEED_BITS)
}

/// SplitMix64's output function (Steele, Lea and Flood, 2014): scatters nearby numbers.
pub const fn mix(number: u64) -> u64 {
    let mut z = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// A hash that is the same on every machine and in every release.
pub fn hash(seed: u64, text: &str) -> u64 {
    text.bytes().fold(seed, |hash, byte| mix(hash ^ u64::from(byte)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_pinned() {
        assert_eq!(mix(0), 0xe220_a839_7b1d_cdaf);
        assert_eq!(Rng::new(1).permutation(8), [0, 7, 4, 2, 1, 6, 5, 3]);
    }

    #[test]
    fn weights_of_zero_are_never_drawn() {
        let mut rng = Rng::new(2);
        assert!((0..200).all(|_| matches!(rng.weighted(&[0, 3, 0, 1]), Some(1 | 3))));
        assert_eq!(rng.weighted(&[0, 0]), None);
    }
}
