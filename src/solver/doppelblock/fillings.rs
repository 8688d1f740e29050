//! Generalised arc consistency (gac): what the fillings of a line use, found without listing them.
//!
//! For each place of the blocks, the cells are dealt in turn, those of the window first. The sets
//! of digits that can have been used so far are the bits of a few words, so a step is a shift.

use std::sync::LazyLock;

use super::line::{BLOCKED, Line, MAX_SIZE, Narrowed, Pair, Sum, window_totals};
use crate::engine::{Digit, Digits, Ones};

const MOST_WORDS: usize = 1 << (MAX_SIZE - 2 - 6);

/// For each total, the sets of digits that add up to it.
static WITH_TOTAL: LazyLock<Vec<[u64; MOST_WORDS]>> = LazyLock::new(|| {
    let mut sets = vec![[0; MOST_WORDS]; *window_totals(MAX_SIZE, MAX_SIZE - 2).end() as usize + 1];
    for set in 0..64 * MOST_WORDS {
        let total: usize = members(set).into_iter().map(usize::from).sum();
        sets[total][set / 64] |= 1 << (set % 64);
    }
    sets
});

fn members(set: usize) -> Digits {
    Digits::from_bits((set as u32) << 1)
}

/// Sets of digits. Digit d is bit d−1 of a set's number.
#[derive(Clone, Copy)]
struct Sets<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Sets<WORDS> {
    const NONE: Self = Self([0; WORDS]);
    /// For each of the six lowest digits, the sets within a word that lack it.
    const LACKING: [u64; 6] = [
        0x5555_5555_5555_5555,
        0x3333_3333_3333_3333,
        0x0f0f_0f0f_0f0f_0f0f,
        0x00ff_00ff_00ff_00ff,
        0x0000_ffff_0000_ffff,
        0x0000_0000_ffff_ffff,
    ];

    fn only(digits: Digits) -> Self {
        let set = digits.bits() as usize >> 1;
        Self(std::array::from_fn(|word| u64::from(word == set / 64) << (set % 64)))
    }

    #[inline]
    fn map(self, change: impl Fn(usize, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| change(word, self.0[word])))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Those that lack the digit, with it added.
    #[inline]
    fn adding(self, digit: Digit) -> Self {
        let bit = usize::from(digit) - 1;
        match Self::LACKING.get(bit) {
            Some(lacking) => self.map(|_, sets| (sets & lacking) << (1 << bit)),
            None => self.map(|word, _| {
                if word >> (bit - 6) & 1 == 1 { self.0[(word ^ 1 << (bit - 6)) % WORDS] } else { 0 }
            }),
        }
    }

    /// Those that have the digit, with it taken out.
    #[inline]
    fn dropping(self, digit: Digit) -> Self {
        let bit = usize::from(digit) - 1;
        match Self::LACKING.get(bit) {
            Some(lacking) => self.map(|_, sets| sets >> (1 << bit) & lacking),
            None => self.map(|word, _| {
                if word >> (bit - 6) & 1 == 0 { self.0[(word ^ 1 << (bit - 6)) % WORDS] } else { 0 }
            }),
        }
    }
}

/// Told each place of the blocks that has a filling, and the sets of digits in its window.
type Watcher<'a> = &'a mut dyn FnMut(Pair, &[u64]);

impl Line {
    /// `ways` counts the places of the blocks that had to be dealt out, as a measure of work.
    pub fn gac(&self) -> Option<Narrowed> {
        self.deal(None)
    }

    /// `ways` counts each set of digits in each window.
    pub fn weighed_gac(&self) -> Option<Narrowed> {
        let mut ways = 0;
        let line = self
            .deal(Some(&mut |_, sets| {
                ways += sets.iter().map(|word| word.count_ones()).sum::<u32>()
            }))?
            .line;
        Some(Narrowed { line, ways })
    }

    /// Each place of the blocks that has a filling, with the sets of digits between them.
    pub fn ways(&self) -> Vec<(Pair, Vec<Digits>)> {
        let mut ways = Vec::new();
        self.deal(Some(&mut |pair, sets| {
            let held = (0..64 * sets.len()).filter(|set| sets[set / 64] >> (set % 64) & 1 == 1);
            ways.push((pair, held.map(members).collect()));
        }));
        ways
    }

    fn deal(&self, watcher: Option<Watcher>) -> Option<Narrowed> {
        match self.size - 2 {
            ..=6 => self.deal_in::<1>(watcher),
            7 => self.deal_in::<2>(watcher),
            8 => self.deal_in::<4>(watcher),
            _ => self.deal_in::<MOST_WORDS>(watcher),
        }
    }

    fn deal_in<const WORDS: usize>(&self, mut watcher: Option<Watcher>) -> Option<Narrowed> {
        let wanted = match self.sum {
            Some(sum) => Sets::<WORDS>::with_total(sum)?,
            None => Sets([u64::MAX; WORDS]),
        };
        let (mut line, mut ways) = (self.emptied(), 0);
        let mut before = [Sets::<WORDS>::NONE; MAX_SIZE];
        // The places that have a digit, and a block, that no filling has used yet.
        let (mut digit_unused, mut block_unused) = (self.all(), self.all());
        'pairs: for pair in self.pairs() {
            let outside = self.all() & !pair.window() & !pair.ends();
            if watcher.is_none()
                && (digit_unused & !pair.ends()) | (block_unused & pair.ends()) == 0
            {
                continue;
            }
            ways += 1;
            let mut used = Sets::only(Digits::NONE);
            for (places, is_window) in [(pair.window(), true), (outside, false)] {
                for place in Ones(places) {
                    before[place] = used;
                    used = (self.cells[place] - BLOCKED)
                        .into_iter()
                        .fold(Sets::NONE, |after, digit| {
                            used.adding(digit).map(|word, sets| sets | after.0[word])
                        });
                }
                if is_window {
                    used = used.map(|word, sets| sets & wanted.0[word]);
                }
                if used.is_empty() {
                    continue 'pairs;
                }
            }
            for (places, is_window) in [(outside, false), (pair.window(), true)] {
                if is_window && let Some(watcher) = &mut watcher {
                    watcher(pair, &used.0);
                }
                for place in Ones(places).rev() {
                    let mut earlier = Sets::NONE;
                    for digit in self.cells[place] - BLOCKED {
                        let from =
                            used.dropping(digit).map(|word, sets| sets & before[place].0[word]);
                        line.cells[place] |=
                            Digits::from_bits(u32::from(!from.is_empty()) << digit);
                        earlier = earlier.map(|word, sets| sets | from.0[word]);
                    }
                    used = earlier;
                }
            }
            line.cells[pair.first] |= BLOCKED;
            line.cells[pair.second] |= BLOCKED;
            block_unused &= !pair.ends();
            digit_unused = (0..self.size).fold(0, |places, place| {
                places
                    | u32::from(!(self.cells[place] - line.cells[place] - BLOCKED).is_empty())
                        << place
            });
        }
        (!line.cells[0].is_empty()).then_some(Narrowed { line, ways })
    }
}

impl<const WORDS: usize> Sets<WORDS> {
    fn with_total(total: Sum) -> Option<Self> {
        let sets = WITH_TOTAL.get(total as usize)?;
        Some(Self(std::array::from_fn(|word| sets[word])))
    }
}
