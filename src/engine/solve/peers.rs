//! Which cells see each other: they share a house, a Killer cage or a clue that forbids a repeat.
//! Cells are indices in reading order.

use smallvec::SmallVec;

use super::network::Network;
use crate::engine::bits::Ones;
use crate::engine::grid::{Digits, Geometry};

pub struct Peers {
    /// For each cell, a bitset of so many words.
    sets: Vec<u64>,
    words: usize,
    /// Whether any two see each other that share no row and no column.
    pub go_beyond_lines: bool,
}

impl Peers {
    pub fn of_houses(geometry: &Geometry) -> Self {
        Self {
            sets: geometry.peer_sets().to_vec(),
            words: Geometry::words(geometry.size()),
            go_beyond_lines: geometry.has_further_houses(),
        }
    }

    pub fn add(&mut self, cell: usize, other: usize) {
        if cell != other && !self.sees(cell, other) {
            self.sets[cell * self.words + other / 64] |= 1 << (other % 64);
            self.go_beyond_lines = true;
        }
    }

    /// Adds the pairs that say only that two cells differ.
    pub fn add_pairs(&mut self, network: &Network, all: Digits) {
        for (cell, arcs) in network.arcs.iter().enumerate() {
            for arc in arcs {
                let mut digits = all.into_iter().map(Digits::only);
                if digits.all(|digit| arc.relation().partners(digit) == all - digit) {
                    self.add(cell, arc.to);
                }
            }
        }
    }

    #[inline]
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.sets[cell * self.words + other / 64] >> (other % 64) & 1 == 1
    }

    /// The cells that see every one of these. There is at least one.
    pub fn of_all(&self, cells: impl IntoIterator<Item = usize>) -> impl Iterator<Item = usize> {
        let mut common = SmallVec::<[u64; 4]>::from_elem(u64::MAX, self.words);
        for cell in cells {
            for (all, own) in common.iter_mut().zip(&self.sets[cell * self.words..]) {
                *all &= own;
            }
        }
        let words = common.into_iter().enumerate();
        words.flat_map(|(word, bits)| Ones(bits).map(move |bit| 64 * word + bit))
    }
}
