//! Why an edit, a task or a request was refused. `text` puts it into words.

use super::{Edit, Fact, Kind, Mixture, Note, Obstacle, Options, Puzzle};
use crate::engine::clue::{Clue, CluePosition, FurtherType, Rules, Site, cells_of};
use crate::engine::grid::{Alphabet, BadDigits, Cell, Number, Partial, Symmetry};
use crate::engine::op::{Op, Ops, Target};
use crate::engine::solve::{Grade, Outcome, Stop, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: Box<ErrorKind>,
    /// The cells that it is about.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Stopped(Stop),

    // Edits.
    NotInGenre(Kind),
    Cage(Clue, CageProblem),
    NoSignToHide,
    NoSharedEdge,
    /// The error's cells do not make the site on which the type sits, but this one or none.
    WrongSite(&'static FurtherType, Option<Site>),
    /// The clue has not the values that its type takes.
    WrongValues(&'static FurtherType),
    NeedsRegions(&'static FurtherType),
    TooWideForClues,
    TooManyClues,
    DigitLocked,
    NoDigitToLock,
    ClueLocked(Clue),
    LockedEmpty(CluePosition),
    NothingToPrint(CluePosition),
    NotASymbol(String, Alphabet),
    NotASum(String),
    NotACageClue(String),
    TargetTooLarge(String),
    /// The edit would put the operation in use, and then do what was asked.
    SignNotInUse(Op, Edit),

    // Rules that make no sense.
    Digits(BadDigits),
    NotWithNegatives(Op),
    JigsawSize(usize),
    LayoutHasNoAnswer,

    // Options that no board can meet.
    Size(Kind, usize),
    GuessAsDifficulty,
    EmptyCages,
    NoOperations,
    TargetBelowNumbers {
        most: u64,
        largest: Number,
    },
    CentreCage {
        symmetry: Symmetry,
        least: usize,
    },
    /// The fewest givens asked for are more than this.
    FewestAboveMost(usize),
    /// All marks are to be given, and no type of mark is named.
    NothingToMark,
    WindokuSize(usize),
    ThemeWithClues,
    /// The times table is not within this range.
    TableOutOfRange(u64, u64),
    TableNotAmongDigits(u64),
    TableWithOtherDemands,
    NoSuchTechnique(Kind, Technique),
    TechniqueAboveGrade {
        technique: Technique,
        lowest: Grade,
        asked: Grade,
    },
    TooFewGivens {
        size: usize,
        most: usize,
        fewest: usize,
    },

    // Boards on which a task cannot start.
    Unfinished(Fact),
    NotUnique(Outcome),
    AboveCeiling {
        grade: Grade,
        ceiling: Grade,
    },
    DigitsClash,
    /// No answer has the digits in these cells, and these clues.
    NoAnswerWith(Vec<Cell>, Vec<Clue>),
    AnswerBreaksClues,

    // Searches that fell short.
    /// These clues are locked, or else the cells of the obstacle are.
    LocksInTheWay(Obstacle, Vec<Clue>),
    TooManyGivens {
        most: usize,
    },
    /// The task ended in this error, but succeeds without any one of these limits.
    LimitsInTheWay(Box<Error>, Vec<Limit>),
    NoCut {
        size: usize,
    },
    /// Every unique board that was met was easier than this.
    TooEasy(Grade),
    /// Boards were found, but none that needs this part of the mixture.
    NotNeeded(Mixture),
    /// Boards of the grade were found, but none that needs the technique.
    TechniqueNotNeeded(Technique, Grade),
    /// `fewest` is the least number of givens on any unique board that was met.
    NotFound {
        kind: Kind,
        options: Options,
        keeps_answer: bool,
        has_locks: bool,
        fewest: Option<usize>,
    },
    /// The cages at `anchors` were most to blame, for want of a clue or by letting answers in.
    ShapesNotFilled {
        hardest: Grade,
        has_locks: bool,
        anchors: Vec<Cell>,
        lacks_clue: bool,
    },
    /// The error's cells are where the nearest board falls short.
    ThemeNotFound {
        targets: Vec<Target>,
        nearest: Puzzle,
        miss: ThemeMiss,
    },
    NoTheme,
    /// The error's cells are those that the nearest try left open.
    PatternNotFilled(Option<Grade>),
}

/// Something that a repair was asked to keep to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The most givens, with the number that a repair took when it was free to.
    Givens {
        needed: usize,
    },
    Ceiling(Grade),
    Symmetry(Symmetry),
    Ops(Ops),
    /// A list of targets, or a largest one.
    Targets,
}

/// What is wrong with the nearest board to a theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThemeMiss {
    /// Some cells are in no cage.
    Gaps,
    Obstacle(Obstacle),
    TooEasy(Grade),
}

impl ThemeMiss {
    /// A board that is nearer to the theme has a lower rank.
    pub fn rank(&self) -> (u8, usize) {
        match self {
            Self::TooEasy(_) => (0, 0),
            Self::Obstacle(obstacle) => (1, obstacle.cells.len()),
            Self::Gaps => (2, 0),
        }
    }
}

/// Why a cage refuses an edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CageProblem {
    ShapeLocked,
    ClueLocked,
    NoClueToLock,
    NoSign,
    SignOnOneCell,
    TooLongFor(Op),
    NeedsLongMinusDivide,
    NoWholeResult(Vec<Number>, Op),
}

impl Error {
    pub fn no_answer_with(digits: &Partial, clues: Vec<Clue>) -> Self {
        let known: Vec<Cell> = digits.known().map(|(cell, _)| cell).collect();
        let cells = [&known[..], &cells_of(&clues)].concat();
        if known.is_empty() && clues.is_empty() {
            ErrorKind::LayoutHasNoAnswer.into()
        } else {
            ErrorKind::NoAnswerWith(known, clues).at(cells)
        }
    }
}

impl ErrorKind {
    pub fn at(self, cells: impl IntoIterator<Item = Cell>) -> Error {
        Error { kind: Box::new(self), cells: cells.into_iter().collect() }
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        kind.at([])
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        ErrorKind::Stopped(stop).into()
    }
}

impl From<Note> for Error {
    /// From one of a board's `missing_parts`.
    fn from(Note { fact, cells }: Note) -> Self {
        ErrorKind::Unfinished(fact).at(cells)
    }
}

impl Rules {
    /// Refuses the operations that mean nothing with the board's numbers.
    pub fn check_ops(&self, ops: Ops) -> Result<(), Error> {
        match ops.without(self.meaningful_ops()).iter().next() {
            Some(op) => Err(ErrorKind::NotWithNegatives(op).into()),
            None => Ok(()),
        }
    }
}
