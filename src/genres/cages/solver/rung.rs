//! The kinds of deduction, and which of them each grade allows.

use crate::engine::solve::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    /// A settled digit leaves its row and column.
    Single,
    /// A digit that no filling of its cage uses.
    Cage,
    /// A digit with one place left in a line.
    Hidden,
    /// A naked or hidden pair, triple or quad.
    Subset,
    /// A digit that every filling of a cage puts on one line.
    Must,
    /// The sum or product of whole rows or columns.
    Totals,
    Fish,
    /// A digit that leads to a contradiction when it is tried.
    Probe,
}

impl Rung {
    pub const ALL: [Self; 8] = [
        Self::Single,
        Self::Cage,
        Self::Hidden,
        Self::Subset,
        Self::Must,
        Self::Totals,
        Self::Fish,
        Self::Probe,
    ];

    pub const fn name(self) -> &'static str {
        ["single", "cage", "hidden", "subset", "must", "totals", "fish", "probe"][self as usize]
    }
}

/// Which numbers a cage can hold is easy to see while it has no more sets of numbers than this.
pub const EASY_SETS: usize = 4;
/// Which cell can hold which is easy to see while it has no more fillings than this.
pub const EASY_FILLINGS: usize = 2;

/// The rungs that may be used. Every rung still applies when there are fewer candidates, so the
/// fixpoint does not depend on the order of the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    rungs: u8,
    pub(super) most_fillings: usize,
}

impl Reach {
    /// The quick rungs below hard.
    pub const BASIC: Self = Self::of(&[Rung::Single, Rung::Cage, Rung::Hidden]);
    /// What the search, and a probe, draw from each assumption.
    pub const QUICK: Self = Self::of(&[Rung::Single, Rung::Cage, Rung::Hidden, Rung::Must]);

    pub const fn of(rungs: &[Rung]) -> Self {
        let (mut bits, mut next) = (0, 0);
        while next < rungs.len() {
            bits |= 1 << rungs[next] as u8;
            next += 1;
        }
        Self { rungs: bits, most_fillings: usize::MAX }
    }

    pub fn up_to(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self {
                most_fillings: EASY_FILLINGS,
                ..Self::of(&Rung::ALL[..=Rung::Hidden as usize])
            },
            Grade::Medium => Self::of(&Rung::ALL[..=Rung::Subset as usize]),
            Grade::Hard => Self::of(&Rung::ALL[..=Rung::Fish as usize]),
            Grade::Expert | Grade::Guess => Self::of(&Rung::ALL),
        }
    }

    #[inline]
    pub const fn has(self, rung: Rung) -> bool {
        self.rungs >> rung as u8 & 1 == 1
    }

    /// The rungs that both allow.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            rungs: self.rungs & other.rungs,
            most_fillings: self.most_fillings.min(other.most_fillings),
        }
    }
}
