//! The rules that a solver is told. `text` puts them into words.

use crate::engine::clue::Ops;

/// In the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    LatinSquare,
    ListedNumbers,
    CagesMakeTargets,
    RepeatsInCages,
    OneCellCages,
    CluelessCages,
    UncagedCells,
    LargerFirst,
    ZeroAndNegatives,
    LongMinusDivide,
    /// With 0 or negative numbers, any number may be the one that is divided.
    LongMinusDivideInAnyOrder,
    Modulo,
    Power,
    Or,
    /// With what they may be.
    HiddenSigns(Ops),
    NoLongHiddenMinusDivide,

    TwoBlocks,
    DigitsAroundBlocks,
    SumsBetweenBlocks,
    UnprintedSums,
    PrintedCells,

    FillEmptyCells,
    OncePerBox,
    Diagonals,
    KillerCages,
    CagesInPieces,
}

impl Rule {
    /// Whether the two answer one question in different ways, so that no board has both.
    pub fn contradicts(self, other: Self) -> bool {
        let question = |rule: Self| match rule {
            Self::LatinSquare | Self::ListedNumbers => Some("which numbers"),
            Self::LargerFirst | Self::ZeroAndNegatives => Some("which order"),
            Self::HiddenSigns(_) => Some("which signs"),
            Self::LongMinusDivide
            | Self::LongMinusDivideInAnyOrder
            | Self::NoLongHiddenMinusDivide => Some("long cages"),
            _ => None,
        };
        self != other && question(self).is_some() && question(self) == question(other)
    }

    /// Whether a solver who knows the genre would not assume it.
    pub fn is_unusual(self) -> bool {
        matches!(
            self,
            Self::CluelessCages
                | Self::UncagedCells
                | Self::LongMinusDivide
                | Self::LongMinusDivideInAnyOrder
                | Self::CagesInPieces
                | Self::ListedNumbers
                | Self::ZeroAndNegatives
                | Self::Modulo
                | Self::Power
                | Self::Or
                | Self::Diagonals
                | Self::HiddenSigns(_)
                | Self::NoLongHiddenMinusDivide
        )
    }
}
