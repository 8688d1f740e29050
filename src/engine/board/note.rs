//! What a genre observes about a board. `text` puts it into words.

use crate::engine::clue::{Clue, CluePosition, Unmeetable};
use crate::engine::grid::{Cell, Grid, House, Number, Symbol, Symmetry};
use crate::engine::op::{Op, Target};
use crate::engine::solve::{Grade, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub fact: Fact,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
}

/// Numbers here are values as printed, not digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    // What is missing.
    Uncaged,
    Clueless,
    NoClues,

    // What cannot be met.
    Impossible(Clue, Impossibility),
    Unmeetable(Clue, Unmeetable),
    SumTooLarge {
        sum: Clue,
        most: u32,
    },
    Repeated(House, Symbol),

    // Why a swap goes unnoticed.
    HoldsEitherWay(Clue),
    /// A further clue holds with its cells' numbers before the swap, and with those after it.
    HoldsWithBoth(Clue, [Vec<Number>; 2]),
    Untouched,
    Misses(Clue, Miss),

    // Of the whole board.
    CageCount {
        cages: usize,
        givens: usize,
    },
    GivenCount(usize, Symmetry),
    NeverPrinted(Number, Number),
    /// So many sums leave so many window lengths open in all.
    Sharpness {
        sums: usize,
        lengths: usize,
    },
    ExtremeSums {
        count: usize,
        of: usize,
        greatest: u32,
    },

    // Of one clue or cell.
    /// How many fillings and from which sets of numbers, unless there are too many to list.
    Fillings(Clue, Option<(usize, Vec<Vec<Number>>)>),
    CellOptions(Vec<Number>),
    WindowLengths {
        sum: u32,
        lengths: Vec<usize>,
        never_blocked: Vec<Cell>,
    },
    /// The sets of numbers that make a line's sum in a window of one length.
    WindowSets {
        line: CluePosition,
        size: usize,
        length: usize,
        sets: Vec<Vec<Number>>,
    },
}

impl Fact {
    pub fn at(self, cells: impl IntoIterator<Item = Cell>) -> Note {
        Note { fact: self, cells: cells.into_iter().collect() }
    }
}

/// Why no numbers meet a cage's clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossibility {
    NotANumber { largest: Number },
    ProductOfZero,
    SumAtLeast(Target),
    SumAtMost(Target),
    PrimeAbove(Number),
    DifferenceAtMost(Number),
    RatioAtMost(Number),
    NoNumbers { largest: Number, op: Option<Op> },
    NoneOfTheList,
    NoDistinctDigits,
}

/// Why a cage does not notice a swap. The lists are its numbers either way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    NoClue,
    HoldsWholeSwap,
    SameNumbers,
    SameDistance([Vec<Number>; 2]),
    SameRatio([Vec<Number>; 2]),
    SameTarget([Vec<Number>; 2]),
    NoSign([Vec<Number>; 2]),
}

/// A change of some cells that turns one answer into another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Swap {
    /// An intercalate's four cells are in reading order, a longer swap's in walking order.
    pub cells: Vec<Cell>,
    pub other: Grid,
    /// Why each clue that it touches misses it.
    pub reasons: Vec<Note>,
}

/// What one clue contributes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueValue {
    pub clue: Clue,
    pub contribution: Contribution,
    /// Whether uniqueness needs it. `None` when that is undecided or does not arise.
    pub needed: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contribution {
    /// A cage's fillings with its sign shown, if that is known, and hidden.
    Fillings {
        shown: Option<usize>,
        hidden: usize,
    },
    TooManyFillings,
    /// Without the clue, a second answer differs in so many cells.
    Pins(usize),
    /// Without the clue there is still one answer. These are the board's grade and score with the
    /// clue, and without it.
    Eases([(Grade, Score); 2]),
    /// The other clues imply it, and the board is hardly harder without it.
    Redundant,
    /// The other clues imply it, but the board was too much work to grade.
    Ungraded,
    Undecided,
    BoardNotUnique,
}
