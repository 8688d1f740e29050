//! One row or column, and the techniques that reason on it alone. Each gives `None` for a line that
//! cannot be filled.

use std::ops::RangeInclusive;

use crate::engine::{BLOCK, Digit, Digits, Ones, Technique};
use crate::genres::DOPPELBLOCK;

/// The largest board that can be opened and checked.
pub const MAX_SIZE: usize = *DOPPELBLOCK.0.readable_sizes.end();

/// One constraint at five strengths, the weakest first.
pub const TECHNIQUES: [Technique; 5] =
    *DOPPELBLOCK.0.techniques.first_chunk().expect("the genre lists five");

/// What the digits between a line's blocks add up to.
pub type Sum = u32;

pub const BLOCKED: Digits = Digits::only(BLOCK);

/// The least and the most that a window of so many cells adds up to.
pub const fn window_totals(size: usize, length: usize) -> RangeInclusive<Sum> {
    let least = length * (length + 1) / 2;
    least as Sum..=(length * (size - 1) - least) as Sum
}

/// How many cells can stand between the blocks of a line with this sum, rising.
pub fn window_lengths(size: usize, sum: Sum) -> Vec<usize> {
    (0..=size - 2).filter(|&length| window_totals(size, length).contains(&sum)).collect()
}

/// Places along a line, one bit each.
pub type Places = u32;

/// Where the two blocks stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub first: usize,
    pub second: usize,
}

impl Pair {
    pub const fn ends(self) -> Places {
        1 << self.first | 1 << self.second
    }

    pub const fn window(self) -> Places {
        (1 << self.second) - (2 << self.first)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Empty beyond `size`.
    pub cells: [Digits; MAX_SIZE],
    pub size: usize,
    pub sum: Option<Sum>,
}

/// What a technique leaves of a line, and how many possibilities it weighed.
#[derive(Clone, Copy, Debug)]
pub struct Narrowed {
    pub line: Line,
    pub ways: u32,
}

impl Line {
    pub const fn all(&self) -> Places {
        (1 << self.size) - 1
    }

    pub const fn digits(&self) -> Digits {
        Digits::up_to(self.size - 2)
    }

    #[inline]
    pub fn places(&self, test: impl Fn(Digits) -> bool) -> Places {
        (0..self.size)
            .fold(0, |places, place| places | Places::from(test(self.cells[place])) << place)
    }

    pub fn emptied(&self) -> Self {
        Self { cells: [Digits::NONE; MAX_SIZE], ..*self }
    }

    fn checked(self, ways: u32) -> Option<Narrowed> {
        (self.places(Digits::is_empty) == 0).then_some(Narrowed { line: self, ways })
    }

    /// The places for the blocks that the candidates and the length of the sum allow.
    #[inline]
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        let may = self.places(|cell| cell.meets(BLOCKED));
        let must = self.places(|cell| cell == BLOCKED);
        let fits = |&length: &usize| {
            self.sum.is_none_or(|sum| window_totals(self.size, length).contains(&sum))
        };
        (0..self.size - 1)
            .filter(fits)
            .flat_map(move |length| {
                Ones(may & may >> (length + 1))
                    .map(move |first| Pair { first, second: first + length + 1 })
            })
            .filter(move |pair| must & !pair.ends() == 0)
    }

    /// The symbols of which the line has all it needs; `None` if it has more.
    pub fn used_up(&self) -> Option<Digits> {
        let (mut used, mut blocks) = (Digits::NONE, 0);
        for &cell in self.cells[..self.size].iter().filter(|cell| !cell.is_open()) {
            if cell == BLOCKED {
                blocks += 1;
            } else if used.meets(cell) {
                return None;
            } else {
                used |= cell;
            }
        }
        (blocks <= 2).then_some(if blocks == 2 { used | BLOCKED } else { used })
    }

    /// The line technique, first half: what is used up goes from the open cells.
    pub fn without_used(&self) -> Option<Narrowed> {
        let (used, mut line) = (self.used_up()?, *self);
        for cell in line.cells.iter_mut().filter(|cell| cell.is_open()) {
            *cell -= used;
        }
        line.checked(1)
    }

    /// The line technique, second half: the first symbol that has only as many places as it needs
    /// takes them.
    pub fn with_only_place(&self) -> Option<Narrowed> {
        let open = self.places(Digits::is_open);
        let mut line = *self;
        for symbol in self.digits() | BLOCKED {
            let places = self.places(|cell| cell.contains(symbol));
            let spare = places.count_ones().checked_sub(if symbol == BLOCK { 2 } else { 1 })?;
            if spare == 0 && places & open != 0 {
                for place in Ones(places) {
                    line.cells[place] = Digits::only(symbol);
                }
                break;
            }
        }
        Some(Narrowed { line, ways: 1 })
    }

    /// Adds what a pair of blocks leaves to each cell, with `inside` for those between them.
    fn widen(&self, line: &mut Self, pair: Pair, inside: impl Fn(Digits) -> Digits) {
        for place in 0..self.size {
            let digits = self.cells[place] - BLOCKED;
            line.cells[place] |= match (pair.ends() >> place & 1, pair.window() >> place & 1) {
                (1, _) => BLOCKED,
                (_, 1) => inside(digits),
                _ => digits,
            };
        }
    }

    pub fn scope(&self) -> Option<Narrowed> {
        let (mut line, mut ways) = (self.emptied(), 0);
        for pair in self.pairs() {
            self.widen(&mut line, pair, |digits| digits);
            ways += 1;
        }
        line.checked(ways)
    }

    /// For a window whose least and most bracket the sum: what each of its cells may then hold,
    /// given its digits, if the others are to make up the rest.
    fn reach(&self, pair: Pair) -> Option<impl Fn(Digits) -> Digits> {
        let window = Ones(pair.window()).map(|place| self.cells[place] - BLOCKED);
        let total = |end: fn(Digits) -> Digit| window.clone().map(end).sum::<Digit>();
        let (up, down) = match self.sum {
            Some(sum) => {
                let sum = Digit::try_from(sum).ok()?;
                (sum.checked_sub(total(Digits::lowest))?, total(Digits::highest).checked_sub(sum)?)
            }
            None => (MAX_SIZE as Digit, MAX_SIZE as Digit),
        };
        let within = move |digits: Digits| {
            digits
                & Digits::between(
                    digits.highest().saturating_sub(down),
                    digits.lowest() + up.min(MAX_SIZE as Digit),
                )
        };
        window.clone().all(|digits| !within(digits).is_empty()).then_some(within)
    }

    pub fn reaches(&self, pair: Pair) -> bool {
        self.reach(pair).is_some()
    }

    pub fn bounds(&self) -> Option<Narrowed> {
        let (mut line, mut ways) = (self.emptied(), 0);
        for (pair, within) in self.pairs().filter_map(|pair| Some((pair, self.reach(pair)?))) {
            self.widen(&mut line, pair, within);
            ways += 1;
        }
        line.checked(ways)
    }

    /// The fewest open cells that use up the symbols they can hold, where another cell could hold
    /// one of them too; or the most, if those that are left over are fewer. What is used up must
    /// be gone from the open cells.
    pub fn subset(&self) -> Option<(Places, Digits)> {
        let open = self.places(Digits::is_open);
        let blocks_wanted =
            2_usize.saturating_sub(self.places(|cell| cell == BLOCKED).count_ones() as usize);
        let room = |symbols: Digits| {
            (symbols - BLOCKED).len() + if symbols.meets(BLOCKED) { blocks_wanted } else { 0 }
        };
        let mut best: Option<(u32, Places, Digits)> = None;
        let mut stack = vec![(0, open, Digits::NONE)];
        while let Some((chosen, rest, symbols)) = stack.pop() {
            let chosen: Places = chosen;
            let width = chosen.count_ones().min((open & !chosen).count_ones());
            if room(symbols) == chosen.count_ones() as usize
                && best.is_none_or(|(least, ..)| width < least)
                && Ones(open & !chosen).any(|place| self.cells[place].meets(symbols))
            {
                best = Some((width, chosen, symbols));
            }
            for place in Ones(rest) {
                let (later, wider) = (rest & !((2 << place) - 1), symbols | self.cells[place]);
                let most =
                    (chosen.count_ones() + 1 + later.count_ones()).min(open.count_ones() - 1);
                if room(wider) <= most as usize {
                    stack.push((chosen | 1 << place, later, wider));
                }
            }
        }
        best.map(|(_, places, symbols)| (places, symbols))
    }

    /// The part of the gac technique that does not read the sum.
    pub fn without_subset(&self) -> Option<Narrowed> {
        let mut line = *self;
        let Some((places, symbols)) = self.subset() else {
            return Some(Narrowed { line, ways: 0 });
        };
        let others = self.places(Digits::is_open) & !places;
        for place in Ones(others) {
            line.cells[place] -= symbols;
        }
        line.checked(places.count_ones().min(others.count_ones()))
    }
}
