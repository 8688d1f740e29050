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
}

impl Rule {
    /// Whether a solver who knows the genre would not assume it.
    pub fn is_unusual(self) -> bool {
        matches!(
            self,
            Self::CluelessCages
                | Self::UncagedCells
                | Self::LongMinusDivide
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
