//! Work that the machine does on a board, and the record that lets it be watched.

use super::{Change, Error, Puzzle};
use crate::engine::grid::{Candidates, Cell, Digits, Grid};
use crate::engine::rng::Rng;
use crate::engine::solve::{Budget, Grade, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    /// A new answer under the same pattern; the clues follow it.
    RandomiseAnswer,
    /// A new pattern of cages or clues over the same answer.
    RandomiseClues,
    RandomiseBoth,
    /// Keeps the digits typed so far and draws the rest.
    CompleteAnswer,
    /// Makes the board unique within the options, keeping the draft where it is an answer.
    Repair,
    /// Takes away what a unique board does not need, up to `Options::ceiling`.
    Tighten,
    /// A whole board, slowly enough to be watched: a random start, repaired and tightened.
    Make,
    /// Keeps the pattern, and finds an answer and clues that make it unique.
    Fill,
    /// Hides signs until each one left is needed.
    FewestSigns,
    /// Takes away whole clues until each one left is needed, which leaves a sparse board.
    FewestClues,
    /// Keeps what is locked, and finds cages whose targets are all among `Options::targets`, or
    /// else among the board's own.
    Theme,
}

impl Task {
    /// Whether it draws a new pattern, and keeps only what is locked of the old one.
    pub fn starts_afresh(self) -> bool {
        matches!(self, Self::RandomiseClues | Self::RandomiseBoth | Self::Make | Self::Theme)
    }

    /// Whether it draws a new answer too, and with it new further clues.
    pub fn makes_whole_board(self) -> bool {
        matches!(self, Self::RandomiseBoth | Self::Make)
    }
}

/// What keeps a board from being unique and easy enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    pub cause: Cause,
    /// Where the two answers differ, or else the cells left open.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This second answer is an intercalate's flip, found with no search.
    Flip(Grid),
    SecondAnswer(Grid),
    /// The techniques up to the ceiling leave so many candidates.
    Stalled {
        ceiling: Grade,
        candidates: usize,
    },
    Undecided,
    /// The board has more one-cell cages than this.
    TooManyGivens(usize),
}

impl Obstacle {
    pub fn differing(answer: &Grid, other: Grid) -> Self {
        Self { cells: answer.differences(&other), cause: Cause::SecondAnswer(other) }
    }

    /// `left` are the candidates in reading order.
    pub fn stalled(ceiling: Grade, left: &[Digits]) -> Self {
        let candidates = left.iter().map(|digits| digits.len()).sum();
        Self {
            cause: Cause::Stalled { ceiling, candidates },
            cells: Candidates::from_slice(left).open_cells(),
        }
    }

    pub fn second_answer(&self) -> Option<&Grid> {
        match &self.cause {
            Cause::Flip(other) | Cause::SecondAnswer(other) => Some(other),
            _ => None,
        }
    }
}

/// One moment of a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The board after the event.
    pub board: Puzzle,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Started(Task),
    /// The board says more, in order to get past the obstacle.
    Strengthened(Change, Obstacle),
    /// The board says less, and is still solved within this ceiling.
    Weakened(Change, Grade),
    /// The change was tried and put back.
    Refused {
        change: Change,
        tried: Puzzle,
        obstacle: Obstacle,
    },
    /// Clues were changed because they had no answer together with those in these cells.
    Corrected(Change, Vec<Cell>),
    /// A search over answers has got as far as this.
    Tried(Obstacle),
    /// The board is where the generator starts: an answer, and all the clues of one sort.
    AllPrinted,
    NewAnswer,
    /// The cells in no cage were cut into cages at random.
    Cut,
    /// A search has found this unique board.
    Found,
}

/// The sorts of event, for showing them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Start,
    Add,
    Remove,
    Refuse,
}

impl Event {
    pub fn kind(&self) -> StepKind {
        match self {
            Self::Started(_) | Self::AllPrinted | Self::NewAnswer | Self::Cut | Self::Found => {
                StepKind::Start
            }
            Self::Weakened(..)
            | Self::Corrected(Change::Remove(_), _)
            | Self::Strengthened(Change::Merge(..), _) => StepKind::Remove,
            Self::Strengthened(..) | Self::Corrected(..) => StepKind::Add,
            Self::Refused { .. } | Self::Tried(_) => StepKind::Refuse,
        }
    }

    /// What was changed, or would have been.
    pub fn change(&self) -> Option<&Change> {
        match self {
            Self::Strengthened(change, _)
            | Self::Weakened(change, _)
            | Self::Refused { change, .. }
            | Self::Corrected(change, _) => Some(change),
            _ => None,
        }
    }

    pub fn obstacle(&self) -> Option<&Obstacle> {
        match self {
            Self::Strengthened(_, obstacle)
            | Self::Refused { obstacle, .. }
            | Self::Tried(obstacle) => Some(obstacle),
            _ => None,
        }
    }

    /// The cells that show why, such as those where two answers differ.
    pub fn evidence(&self) -> &[Cell] {
        match self {
            Self::Corrected(_, cells) => cells,
            _ => self.obstacle().map_or(&[], |obstacle| &obstacle.cells),
        }
    }
}

/// What a task draws on: chance, a budget, and perhaps a recorder that is handed each frame.
pub struct Work<'a> {
    pub rng: &'a mut Rng,
    pub budget: &'a mut Budget,
    pub recorder: Option<&'a mut dyn FnMut(Frame)>,
}

impl<'a> Work<'a> {
    pub fn new(rng: &'a mut Rng, budget: &'a mut Budget) -> Self {
        Self { rng, budget, recorder: None }
    }

    /// With no recorder, the frame is never built.
    pub fn record(&mut self, frame: impl FnOnce() -> (Puzzle, Event)) {
        if let Some(recorder) = &mut self.recorder {
            let (board, event) = frame();
            recorder(Frame { board, event });
        }
    }

    /// Runs a piece of the work with at most `most` of the budget.
    pub fn capped<T>(&mut self, most: u64, piece: impl FnOnce(&mut Work) -> T) -> T {
        self.budget.capped(most, |budget| {
            let recorder = self.recorder.as_deref_mut().map(|recorder| recorder as _);
            piece(&mut Work { rng: self.rng, budget, recorder })
        })
    }

    /// Runs a capped piece that may fail, unrecorded. The error is the end of the whole budget.
    pub fn attempt<T>(
        &mut self,
        most: u64,
        piece: impl FnOnce(&mut Work) -> Result<T, Error>,
    ) -> Result<Option<T>, Stop> {
        let result = Work::new(self.rng, self.budget).capped(most, piece);
        self.budget.check().map(|()| result.ok())
    }
}
