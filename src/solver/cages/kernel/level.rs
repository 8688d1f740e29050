//! Which techniques each grade allows.

use crate::engine::Technique::*;
use crate::engine::{Grade, Technique, TechniqueSet};

/// The techniques that experiments on Calcudoku switch on and off, the easiest first.
pub const TECHNIQUES: [Technique; 12] = [
    Elimination,
    Cage,
    HiddenSingle,
    Subset,
    Totals,
    Innies,
    Must,
    Holds,
    Extremes,
    Fish,
    Wing,
    Probe,
];

/// Which numbers a cage can hold is easy to see while it has no more sets of numbers than this.
pub const EASY_SETS: usize = 4;
/// Which cell can hold which is easy to see while it has no more fillings than this.
pub const EASY_FILLINGS: usize = 2;

/// How strongly the solver reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    techniques: TechniqueSet,
    /// A cage with more fillings than this is read only by its sets of numbers.
    pub most_fillings: usize,
    /// The highest grade of a step that the kernel does not take itself.
    pub widest: Grade,
}

impl Level {
    /// The techniques of `QUICK` that are below hard.
    pub const BASIC: Self =
        Self { widest: Grade::Easy, ..Self::of(&[Elimination, Cage, HiddenSingle]) };
    /// What the search, and a probe, draw from each assumption.
    pub const QUICK: Self =
        Self { widest: Grade::Easy, ..Self::of(&[Elimination, Cage, HiddenSingle, Must]) };
    pub const ALL: Self = Self { techniques: TechniqueSet::ALL, ..Self::of(&[]) };

    pub const fn of(techniques: &[Technique]) -> Self {
        Self {
            techniques: TechniqueSet::of(techniques),
            most_fillings: usize::MAX,
            widest: Grade::Hard,
        }
    }

    pub fn up_to(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self { most_fillings: EASY_FILLINGS, ..Self::BASIC },
            Grade::Medium => Self {
                widest: grade,
                ..Self::of(&[Elimination, Cage, HiddenSingle, Subset, Totals, Innies])
            },
            _ => Self::ALL,
        }
    }

    #[inline]
    pub const fn has(self, technique: Technique) -> bool {
        self.techniques.has(technique)
    }

    /// What both allow.
    pub fn and(self, other: Self) -> Self {
        Self {
            techniques: self.techniques.intersection(other.techniques),
            most_fillings: self.most_fillings.min(other.most_fillings),
            widest: self.widest.min(other.widest),
        }
    }
}
