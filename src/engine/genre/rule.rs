//! The rules that a solver is told. `text` puts them into words.

/// In the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rule {
    LatinSquare,
    CagesMakeTargets,
    RepeatsInCages,
    OneCellCages,
    CluelessCages,
    UncagedCells,
    LargerFirst,
    LongMinusDivide,
    HiddenSigns,
    NoLongHiddenMinusDivide,

    TwoBlocks,
    DigitsAroundBlocks,
    SumsBetweenBlocks,
    UnprintedSums,
    PrintedCells,

    FillEmptyCells,
    OncePerBox,
}

impl Rule {
    /// Whether a solver who knows the genre would not assume it.
    pub fn is_unusual(self) -> bool {
        matches!(
            self,
            Self::CluelessCages
                | Self::UncagedCells
                | Self::LongMinusDivide
                | Self::HiddenSigns
                | Self::NoLongHiddenMinusDivide
        )
    }
}
