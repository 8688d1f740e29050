//! Candidates as one set of cells for each digit, and singles found in all cells at once.

use crate::engine::{BitSet, Budget, Digit, Digits, Geometry, Stop};

/// Evaluates `function::<WORDS, DIGITS>(arguments)` with the smallest sets that hold the board.
macro_rules! sized {
    ($size:expr, $function:ident($($argument:expr),*)) => {
        match $crate::engine::Geometry::words($size) {
            1 => $function::<1, 6>($($argument),*),
            2 => $function::<2, 9>($($argument),*),
            4 => $function::<4, 16>($($argument),*),
            _ => $function::<10, 25>($($argument),*),
        }
    };
}

pub(super) use sized;

/// What cannot be met. A plane is a digit less one.
#[derive(Clone, Copy)]
pub enum Failure {
    Cell(usize),
    House { house: usize, plane: usize },
}

#[derive(Clone)]
pub struct Planes<'g, const WORDS: usize, const DIGITS: usize> {
    geometry: &'g Geometry,
    /// Where each digit stands or may stand. A filled cell may linger in other digits' planes.
    planes: [BitSet<WORDS>; DIGITS],
    pub open: BitSet<WORDS>,
    /// For each digit, the houses that lack it.
    wanting: [u128; DIGITS],
    /// The open cells of each plane, when its houses were last searched.
    searched: [BitSet<WORDS>; DIGITS],
    /// The digits written since the start.
    pub written: usize,
    /// The houses searched, and the like, since this was last taken.
    pub work: usize,
}

impl<'g, const WORDS: usize, const DIGITS: usize> Planes<'g, WORDS, DIGITS> {
    /// `None` if the digits clash.
    pub fn new(geometry: &'g Geometry, digits: &[Option<Digit>]) -> Option<Self> {
        let size = geometry.size();
        let all = (0..size).fold(BitSet::NONE, |all, row| all | BitSet(geometry.member_set(row)));
        let mut state = Self {
            geometry,
            planes: std::array::from_fn(|plane| if plane < size { all } else { BitSet::NONE }),
            open: all,
            wanting: std::array::from_fn(|plane| {
                if plane < size { (1 << geometry.houses().len()) - 1 } else { 0 }
            }),
            searched: [all; DIGITS],
            written: 0,
            work: digits.len(),
        };
        // Finding the filled cells first spares the loop a branch that cannot be predicted.
        let mut filled = BitSet::<WORDS>::NONE;
        for (word, chunk) in filled.0.iter_mut().zip(digits.chunks(64)) {
            *word =
                chunk.iter().rev().fold(0, |word, digit| word << 1 | u64::from(digit.is_some()));
        }
        for cell in filled {
            let plane = usize::from(digits[cell]?) - 1;
            if !state.planes[plane].contains(cell) {
                return None;
            }
            state.write(cell, plane);
        }
        Some(state)
    }

    #[inline]
    pub fn house(&self, house: usize) -> BitSet<WORDS> {
        BitSet(self.geometry.member_set(house))
    }

    /// The open cells that may hold the digit.
    #[inline]
    pub fn places(&self, plane: usize) -> BitSet<WORDS> {
        self.planes[plane] & self.open
    }

    pub fn candidates(&self, cell: usize) -> Digits {
        Digits::from_bits((0..DIGITS).fold(0, |bits, plane| {
            bits | u32::from(self.planes[plane].contains(cell)) << (plane + 1)
        }))
    }

    /// `candidates`, for a cell that may be filled. Its own digit is the one that no house lacks.
    #[inline]
    pub fn domain(&self, cell: usize) -> Digits {
        let candidates = self.candidates(cell);
        if self.open.contains(cell) {
            return candidates;
        }
        let is_own = |&digit: &Digit| {
            self.wanting[usize::from(digit) - 1] & self.geometry.house_set(cell) == 0
        };
        candidates.into_iter().filter(is_own).collect()
    }

    /// Keeps only these digits in the cell. Fails at once if it was the last place of another.
    pub fn restrict(&mut self, cell: usize, allowed: Digits) -> Result<(), Failure> {
        for plane in (self.domain(cell) - allowed).into_iter().map(|digit| usize::from(digit) - 1) {
            self.forbid(cell, plane);
            let is_shut_out = |&house: &usize| (self.places(plane) & self.house(house)).is_empty();
            if let Some(house) = self.geometry.houses_of(cell).find(is_shut_out) {
                return Err(Failure::House { house, plane });
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn write(&mut self, cell: usize, plane: usize) {
        self.planes[plane] = self.planes[plane] - BitSet(self.geometry.peer_set(cell));
        self.open.remove(cell);
        self.wanting[plane] &= !self.geometry.house_set(cell);
        self.written += 1;
    }

    #[inline]
    pub fn forbid(&mut self, cell: usize, plane: usize) {
        self.planes[plane].remove(cell);
    }

    /// The houses that lack the digit.
    #[inline]
    pub fn wanting(&self, plane: usize) -> impl Iterator<Item = usize> + use<'g, WORDS, DIGITS> {
        let wanting = self.wanting[plane];
        BitSet([wanting as u64, if 3 * DIGITS <= 64 { 0 } else { (wanting >> 64) as u64 }])
    }

    /// The open cells that have at least one candidate, at least two, and so on.
    #[inline]
    pub fn at_least<const MOST: usize>(&self) -> [BitSet<WORDS>; MOST] {
        let mut counts = [BitSet::NONE; MOST];
        for &plane in &self.planes {
            for count in (1..MOST).rev() {
                counts[count] = counts[count] | counts[count - 1] & plane;
            }
            counts[0] = counts[0] | plane;
        }
        counts.map(|cells| cells & self.open)
    }

    /// Writes singles until there are none, and charges the work since the last call.
    pub fn propagate(&mut self, budget: &mut Budget) -> Result<Result<(), Failure>, Stop> {
        let mut write_all = || {
            while !self.open.is_empty() && (self.write_naked()? || self.write_hidden()?) {}
            Ok(())
        };
        let ending = write_all();
        budget.spend(4 + std::mem::take(&mut self.work) * WORDS.min(3) / 3)?;
        Ok(ending)
    }

    #[inline]
    fn write_naked(&mut self) -> Result<bool, Failure> {
        self.work += DIGITS;
        let [once, twice] = self.at_least();
        if let Some(cell) = (self.open - once).next() {
            return Err(Failure::Cell(cell));
        }
        let singles = self.open - twice;
        if singles.is_empty() {
            return Ok(false);
        }
        for plane in 0..DIGITS {
            for cell in self.planes[plane] & singles {
                if !self.planes[plane].contains(cell) {
                    return Err(Failure::Cell(cell));
                }
                self.write(cell, plane);
            }
        }
        Ok(true)
    }

    #[inline]
    fn write_hidden(&mut self) -> Result<bool, Failure> {
        let before = self.written;
        for plane in 0..DIGITS {
            let places = self.places(plane);
            if (self.searched[plane] - places).is_empty() {
                continue;
            }
            self.searched[plane] = places;
            // All houses are tested before any is acted on, so that this loop has no branch.
            let mut scarce = BitSet::<2>::NONE;
            for house in self.wanting(plane) {
                let word = if 3 * DIGITS <= 64 { 0 } else { house / 64 % 2 };
                scarce.0[word] |=
                    u64::from(!(places & self.house(house)).has_several()) << (house % 64);
                self.work += 1;
            }
            for house in scarce {
                if self.wanting[plane] >> house & 1 == 1 {
                    let cell = (self.places(plane) & self.house(house)).next();
                    self.write(cell.ok_or(Failure::House { house, plane })?, plane);
                }
            }
        }
        Ok(self.written > before)
    }

    /// The digits of a board with no open cell.
    pub fn digits(&self) -> Vec<Digit> {
        let mut digits = vec![0; self.geometry.size().pow(2)];
        // A digit's own cells have struck all others from its plane.
        for (&plane, digit) in self.planes.iter().zip(1..) {
            for cell in plane {
                digits[cell] = digit;
            }
        }
        digits
    }
}
