//! Why a step follows, as data. `text` puts it into words.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::engine::clue::{Clue, Phrase};
use crate::engine::grid::{Cell, Digit, Digits, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The cages of one cell are written in.
    Givens,
    /// Singles finish the board.
    Singles,
    /// It goes on from the step before, which was too long to tell at once.
    Continued,
    /// A settled digit leaves its row and column.
    Settled(Cell, Digit),
    /// The house already has all that it needs of these digits.
    UsedUp(House, Digits),
    /// The house has only as many places for the digit as it needs.
    OnlyPlace(House, Digit),
    /// The house has one place for the digit, which stands in these cells elsewhere.
    BlockedBy(Vec<Cell>, House, Digit),
    /// The house has one empty cell, and lacks this digit.
    LastCell(House, Digit),
    /// The cell's peers hold every other digit.
    LastDigit(Cell),
    LastCandidate(Cell),
    /// `blocks` is how many blocks are still to be placed, if a block is among the digits.
    NakedSubset {
        house: House,
        cells: Vec<Cell>,
        digits: Digits,
        blocks: usize,
    },
    HiddenSubset {
        house: House,
        cells: Vec<Cell>,
        digits: Digits,
        blocks: usize,
    },
    /// Locked candidates: the digit's places in `house` all lie in `other`.
    Confined {
        digit: Digit,
        house: House,
        cells: Vec<Cell>,
        other: House,
    },
    /// The holder must have the digit in one of the cells.
    Needs {
        holder: Holder,
        digit: Digit,
        cells: Vec<Cell>,
    },
    /// The lines hold what the regions do, so the cells that are only in the lines hold what those
    /// that are only in the regions do.
    Leftovers {
        lines: Vec<House>,
        regions: Vec<House>,
        sides: [Vec<Cell>; 2],
    },
    Fish {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
    },
    /// Each house has two places for the digit, and the two inner cells are peers.
    Kite {
        digit: Digit,
        houses: [House; 2],
        cells: [Cell; 4],
    },
    /// An XY-wing: the pivot and its two pincers, and x, y and z.
    Wing {
        cells: [Cell; 3],
        digits: [Digit; 3],
    },
    /// A further clue, in its own words.
    Further(Phrase),
    /// The same for the step's first conclusion. Each of the others follows in turn from a clue of
    /// that type.
    Likewise(Phrase),
    /// The digits removed are in none of the cage's sets of numbers.
    CageSets(CageFillings),
    /// No filling has the digits removed in those very cells.
    CageFillings(CageFillings),
    /// With the digits removed, a cage that is too large to list cannot reach its target.
    CageBounds(Clue),
    /// Every filling puts the house's `digits` in `cells`.
    CageMust {
        fillings: CageFillings,
        house: House,
        digits: Digits,
        cells: Vec<Cell>,
    },
    /// The house has these digits only in the cage, which leaves it these fillings.
    CageHolds {
        house: House,
        digits: Digits,
        fillings: CageFillings,
    },
    /// Innies or outies, taken as a cage.
    KnownSum(Box<SumAsCage>),
    /// Innies or outies lie in one cage, so its other cells have a known sum too. Nothing goes yet.
    Split(Box<Split>),
    /// Going by the `bound` of what each of the other cages can take of the house's `whole`, the
    /// cells of this cage there have the opposite bound.
    Extremes {
        house: House,
        whole: i128,
        bound: Bound,
        others: Vec<i128>,
        part: (Clue, Vec<Cell>),
    },
    /// The `whole` of some houses leaves `left` for the cells of one or two cages.
    Total {
        houses: Vec<House>,
        measure: Measure,
        whole: i128,
        left: i128,
        shares: Shares,
    },
    /// The houses add up to `whole`. Of the other cages there, just those that are `odd` add an odd
    /// number, which tells whether `cells` do.
    Parity {
        houses: Vec<House>,
        whole: i128,
        odd: Vec<Clue>,
        cells: Vec<Cell>,
    },
    /// The only pairs of sets that two cages can put in a house together.
    TwoCages {
        house: House,
        cages: [Clue; 2],
        ways: Vec<[Digits; 2]>,
    },
    /// The sum allows windows of these lengths, and the candidates only these.
    WindowLengths {
        house: House,
        sum: u32,
        lengths: Vec<usize>,
        windows: Vec<Window>,
    },
    /// Only `windows` can reach the sum. Before that was weighed, there were `open` windows.
    WindowBounds {
        house: House,
        sum: u32,
        windows: Vec<Window>,
        open: usize,
    },
    /// Each window that has a filling, with the sets of digits in it. `misfits` are candidates
    /// that those would allow, but around which the other digits do not fit.
    LineFillings {
        house: House,
        sum: u32,
        ways: Vec<(Window, Vec<Digits>)>,
        misfits: Vec<(Cell, Digits)>,
    },
    Probe {
        cell: Cell,
        digit: Digit,
        chain: Vec<Link>,
        ending: Option<Contradiction>,
        /// So many links of the chain have been told by the steps before.
        told: usize,
        /// The next step goes on with the chain.
        goes_on: bool,
    },
}

/// What must hold a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    House(House),
    Clue(Clue),
    Cage(CageFillings),
    Sum(Box<SumAsCage>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Least,
    Most,
}

/// Cells whose sum follows from that of some houses, and from the printed sums of cages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownSum {
    pub houses: Vec<House>,
    pub whole: i128,
    /// For innies, the sums that lie wholly inside the houses. For outies, those that cover them.
    pub sums: Vec<i128>,
    pub are_outies: bool,
    pub cells: Vec<Cell>,
    pub total: i128,
    /// One of `sums` is that of a piece of this cage.
    pub split: Option<Box<Split>>,
}

/// A cage, with innies or outies that lie in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub cage: Clue,
    pub piece: KnownSum,
    /// The cage's other cells, and their sum.
    pub rest: (Vec<Cell>, i128),
}

/// What the candidates leave of a known sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumAsCage {
    pub sum: KnownSum,
    /// An earlier step has worked the sum out.
    pub is_recalled: bool,
    /// The cells that are not settled, and their sum.
    pub open: (Vec<Cell>, i128),
    /// The sets of digits that those can hold, each rising.
    pub sets: Fillings,
}

/// The cells from one block of a line to the other.
pub type Window = RangeInclusive<Cell>;

/// Ways to fill a cage: a digit for each of its cells.
pub type Fillings = Vec<SmallVec<[Digit; 16]>>;

/// The ways in which a cage can still be filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageFillings {
    pub cage: Clue,
    /// The candidates have ruled out some that the clue alone allows.
    pub is_narrowed: bool,
    pub count: usize,
    /// Sorted. Empty if there are more than `MOST_LISTED`.
    pub listed: Fillings,
    /// The sets of numbers among all the fillings, each rising and each once.
    pub sets: Fillings,
}

impl CageFillings {
    pub const MOST_LISTED: usize = 6;

    pub fn new(cage: Clue, mut all: Fillings) -> Self {
        let (count, mut sets) = (all.len(), all.clone());
        for set in &mut sets {
            set.sort_unstable();
        }
        sets.sort_unstable();
        sets.dedup();
        all.sort_unstable();
        let listed = if count <= Self::MOST_LISTED { all } else { Vec::new() };
        Self { cage, is_narrowed: false, count, listed, sets }
    }
}

/// How numbers are taken together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Sum,
    Product,
}

/// The cages that share what is left of a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shares {
    /// What each other cage makes there.
    pub fixed: Vec<i128>,
    /// Each cage, and its cells in those houses.
    pub parts: Vec<(Clue, Vec<Cell>)>,
    /// With two parts, the ways to divide it between them.
    pub splits: Vec<[i128; 2]>,
}

/// One consequence of an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub cell: Cell,
    pub claim: Claim,
    pub via: Via,
}

/// The kind of rule by which a consequence follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Peer,
    OnlyPlace(House),
    /// A cage, or a further clue.
    Clue,
    Line(House),
}

/// What shows that the candidates cannot all be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    EmptyCell(Cell),
    Repeated(House, Digit),
    NoPlace(House, Digit),
    NoFilling(Clue),
    /// A further clue cannot be met.
    Broken(Clue),
    /// The line could be filled, but not with this sum.
    SumMissed(House, u32),
    LineUnfillable(House),
}

/// What a step shows of a cell that it leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    OneOf(Digits),
    NoneOf(Digits),
}

impl Claim {
    pub fn ruled_out(self) -> Digits {
        match self {
            Self::OneOf(left) => Digits::ANY - left,
            Self::NoneOf(gone) => gone,
        }
    }

    /// Whichever names fewer digits.
    pub fn shortest(left: Digits, gone: Digits) -> Self {
        if left.len() <= gone.len() { Self::OneOf(left) } else { Self::NoneOf(gone) }
    }
}
