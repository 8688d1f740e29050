//! How the document is being looked at. None of it is saved with the bank, or undone.

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::new_board::Start;
use super::regions::{RegionDraft, RegionMap};
use crate::engine::{Cell, CluePosition, FurtherType, Grade, Options, Puzzle, Site};

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Board,
    /// The bank, with a column for each thing that is known of a puzzle.
    Table,
    Lab,
    Rectangles,
    Census,
}

/// The page of the panel on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Why,
    Build,
    Path,
    KeyClues,
    Solve,
    Notes,
}

impl Tab {
    pub const ALL: [Self; 6] =
        [Self::Why, Self::Build, Self::Path, Self::KeyClues, Self::Solve, Self::Notes];
}

/// The panels around the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Bank,
    Inspector,
    Foot,
}

/// What typing on the board writes, or what clicking places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Clues,
    Digits,
    /// A drag takes cells into the region in which it starts.
    Regions,
    /// Clicks and drags place clues of this type, and typing writes their values.
    Further(&'static FurtherType),
}

pub struct View {
    pub screen: Screen,
    pub tab: Tab,
    pub pen: Pen,
    /// The place last chosen for a further clue. See `AppState::site`.
    pub site: Option<(Site, Vec<Cell>)>,
    /// See `AppState::regions`.
    pub region_draft: Option<RegionDraft>,
    pub speed: Speed,
    /// Steps are animated.
    pub has_motion: bool,
    pub hidden: Vec<Side>,
    /// The studio remembers some class.
    pub has_class: bool,
    /// What the last new board started from.
    pub start: Start,
    /// The setter's digits are drawn.
    pub shows_digits: bool,
    pub shows_candidates: bool,
    /// Each true candidate shows how many answers it leaves.
    pub shows_counts: bool,
    /// The candidates are drawn that the steps up to this grade leave.
    pub logic: Option<Grade>,
    /// What tasks and fixes keep to. Drawing keeps its symmetry too.
    pub options: Options,
}

impl Default for View {
    fn default() -> Self {
        Self {
            screen: Screen::Board,
            tab: Tab::Why,
            pen: Pen::Clues,
            site: None,
            region_draft: None,
            has_class: false,
            speed: Speed::default(),
            has_motion: true,
            hidden: Vec::new(),
            start: Start::Answer,
            shows_digits: true,
            shows_candidates: false,
            shows_counts: false,
            logic: None,
            options: Options::new(6),
        }
    }
}

impl View {
    /// The pen, or the usual one where the puzzle cannot take its clues.
    pub fn pen_on(&self, puzzle: &Puzzle) -> Pen {
        match self.pen {
            Pen::Further(clue_type) if puzzle.check_type(clue_type).is_err() => Pen::Clues,
            Pen::Regions if !RegionMap::suits(puzzle) => Pen::Clues,
            pen => pen,
        }
    }

    pub fn shows(&self, side: Side) -> bool {
        !self.hidden.contains(&side)
    }

    pub fn reveal(&mut self, side: Side) {
        self.hidden.retain(|&hidden| hidden != side);
    }
}

/// All that a panel may read.
#[derive(Clone, Copy)]
pub struct AppState<'a> {
    pub document: &'a Document,
    pub view: &'a View,
    pub cursor: Option<CluePosition>,
    /// The frame being played, when that is on the board in place of the document's puzzle.
    pub frame: Option<&'a Puzzle>,
    /// A test-solve has a move to take back.
    pub has_moves: bool,
}

impl<'a> AppState<'a> {
    /// The puzzle that is on the board.
    pub fn shown(&self) -> Option<&'a Puzzle> {
        self.frame.or(self.document.puzzle())
    }

    /// The document's puzzle, while it is the one on the board.
    pub fn puzzle(&self) -> Option<&'a Puzzle> {
        self.document.puzzle().filter(|_| self.view.screen == Screen::Board && self.frame.is_none())
    }

    pub fn is_solving(&self) -> bool {
        self.view.tab == Tab::Solve && self.puzzle().is_some()
    }

    /// The puzzle, while it can be edited.
    pub fn editable(&self) -> Option<&'a Puzzle> {
        self.puzzle().filter(|_| !self.is_solving())
    }

    /// The type of clue that clicks on the board now place.
    pub fn type_in_hand(&self) -> Option<&'static FurtherType> {
        match self.view.pen_on(self.editable()?) {
            Pen::Further(clue_type) => Some(clue_type),
            Pen::Clues | Pen::Digits | Pen::Regions => None,
        }
    }

    /// The regions as they are drawn so far, while their pen is in hand.
    pub fn regions(&self) -> Option<RegionMap> {
        let puzzle = self.editable().filter(|it| self.view.pen_on(it) == Pen::Regions)?;
        let drawn = self.region_draft().and_then(|draft| draft.strokes.last());
        Some(drawn.cloned().unwrap_or_else(|| RegionMap::of(puzzle)))
    }

    /// The strokes of that pen which the board does not hold yet, if there are any.
    pub fn region_draft(&self) -> Option<&'a RegionDraft> {
        let puzzle = self.editable().filter(|_| self.view.pen == Pen::Regions)?;
        let row = self.document.selection().current;
        self.view.region_draft.as_ref().filter(|draft| draft.goes_on(row, puzzle))
    }

    /// Whether the bank is in sight, as a list or as a table.
    pub fn shows_bank(&self) -> bool {
        matches!(self.view.screen, Screen::Board | Screen::Table)
    }

    /// The document's puzzle, while it is on the board or in the table.
    pub fn open_puzzle(&self) -> Option<&'a Puzzle> {
        self.document.puzzle().filter(|_| self.shows_bank() && self.frame.is_none())
    }

    /// The selected place, while it suits the board and the type in hand.
    pub fn site(&self) -> Option<(Site, &'a [Cell])> {
        let ((site, cells), size) = (self.view.site.as_ref()?, self.editable()?.size());
        let is_on_board = cells.iter().all(|cell| cell.is_within(size)) && site.fits(cells, size);
        (is_on_board && self.type_in_hand()?.site == *site).then_some((*site, cells))
    }
}

/// How fast a task is played back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        ["Slow", "Steady", "Fast", "Instant"][self as usize]
    }
}
