//! The kinds of deduction, and the grades that they lead to.

use std::fmt;

/// The hardest kind of step that a puzzle needs. Grades sort by rising difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// The plainest steps, each with little to weigh.
    Easy,
    /// The same steps with more to weigh, or subsets.
    Medium,
    /// A step beyond those, short of trying a value.
    Hard,
    /// Trying a value and following it to a contradiction, or an argument that spares such a trial.
    Expert,
    /// No step that we know finishes it.
    Guess,
}

impl Grade {
    pub(crate) const ALL: [Self; 5] =
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Guess];
    /// The grades that need no guessing.
    pub(crate) const FAIR: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Guess => "guess",
        }
    }

    /// The grade of writing in a cell's last candidate. With givens alone, that takes a count through
    /// the cell's houses. Any other clue has a person keeping pencil marks anyway.
    pub(crate) const fn of_last_digit(has_givens_alone: bool) -> Self {
        if has_givens_alone { Self::Medium } else { Self::Easy }
    }

    /// The grade below this one.
    pub(crate) fn easier(self) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&grade| grade < self)
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.key().eq_ignore_ascii_case(key))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

/// A kind of deduction. Each genre has some of them, and gives each use a grade and an effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    /// A settled digit leaves its row and column.
    Elimination,
    /// A digit that no filling of its cage uses.
    Cage,
    /// A digit that a further clue rules out.
    Clue,
    /// A digit with one place left in a house.
    HiddenSingle,
    /// A cell with one digit left.
    NakedSingle,
    /// A naked or hidden pair, triple or quad.
    Subset,
    /// A digit that a house, a cage or a clue must hold leaves the cells that see all its places.
    Must,
    /// A house confines a digit to a cage, so the cage holds it.
    Holds,
    /// The sum or product of whole houses, which leaves a share for one or two cages.
    Totals,
    /// Innies and outies: a few cells whose sum follows from the printed sums alone.
    Innies,
    /// The least and the most that the other cages of a house can add up to.
    Extremes,
    /// The law of leftovers, in a jigsaw.
    Leftovers,
    Fish,
    Kite,
    Wing,
    /// A line has two blocks and each digit once.
    Line,
    /// A sum read as a distance between the blocks.
    Scope,
    /// The least and the most that the cells between the blocks can hold.
    Bounds,
    /// Generalised arc consistency: only what some filling of the whole line uses.
    Gac,
    /// Whether a sum is odd or even.
    Parity,
    /// Two cages of a house, taken together.
    TwoCages,
    /// A digit that leads to a contradiction when it is tried.
    Probe,
}

impl Technique {
    /// One technique for each key, the easiest first.
    pub const ALL: [Self; 21] = [
        Self::NakedSingle,
        Self::HiddenSingle,
        Self::Cage,
        Self::Clue,
        Self::Line,
        Self::Scope,
        Self::Bounds,
        Self::Subset,
        Self::Totals,
        Self::Innies,
        Self::Gac,
        Self::Must,
        Self::Holds,
        Self::Extremes,
        Self::Leftovers,
        Self::Fish,
        Self::Kite,
        Self::Wing,
        Self::Parity,
        Self::TwoCages,
        Self::Probe,
    ];

    /// The lowest grade that a step by it can have.
    pub const fn lowest_grade(self) -> Grade {
        use Technique::*;
        match self {
            Elimination | NakedSingle | HiddenSingle | Cage | Clue | Line | Scope | Bounds => {
                Grade::Easy
            }
            Subset | Totals | Innies | Gac => Grade::Medium,
            Must | Holds | Extremes | Leftovers | Fish | Kite | Wing => Grade::Hard,
            Parity | TwoCages | Probe => Grade::Expert,
        }
    }

    /// As `explain` and the lab print it.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Elimination | Self::NakedSingle => "single",
            Self::Cage => "cage",
            Self::Clue => "clue",
            Self::HiddenSingle => "hidden",
            Self::Subset => "subset",
            Self::Must => "must",
            Self::Holds => "holds",
            Self::Totals => "totals",
            Self::Innies => "innies",
            Self::Extremes => "extremes",
            Self::Leftovers => "leftovers",
            Self::Fish => "fish",
            Self::Kite => "kite",
            Self::Wing => "wing",
            Self::Line => "line",
            Self::Scope => "scope",
            Self::Bounds => "bounds",
            Self::Gac => "gac",
            Self::Parity => "parity",
            Self::TwoCages => "pair",
            Self::Probe => "probe",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TechniqueSet(u32);

impl TechniqueSet {
    pub const ALL: Self = Self(u32::MAX);

    pub const fn of(mut techniques: &[Technique]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = techniques {
            (bits, techniques) = (bits | 1 << *first as u32, rest);
        }
        Self(bits)
    }

    #[inline]
    pub const fn has(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
