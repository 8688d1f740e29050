//! What a panel wants drawn on the board, for this frame only.

use super::symbol;
use crate::engine::{
    Candidates, Cell, Clue, CluePosition, Digits, Further, Grid, Partial, Puzzle, TrueCandidates,
    letters,
};
use crate::solver::CandidateCounts;
use crate::studio::model::{RegionMap, Sheet, Tone};

#[derive(Default)]
pub struct Overlay {
    /// Drawn in place of the puzzle.
    pub preview: Option<Puzzle>,
    /// Drawn in place of the setter's digits.
    pub digits: Option<Partial>,
    /// Those digits follow from the clues, so they are not in the colour of the setter's own.
    pub are_forced: bool,
    /// Drawn in place of the board's.
    pub regions: Option<RegionMap>,
    /// Drawn faintly in the cells that have no digit.
    pub ghosts: Option<Partial>,
    /// Small digits, in the cells that have no large one.
    pub marks: Option<Candidates>,
    /// The marks that are not proved either way, in rings.
    pub undecided: Option<Candidates>,
    /// How many answers each mark leaves.
    pub counts: Option<CandidateCounts>,
    /// The marks that are crossed out.
    pub struck: Vec<(Cell, Digits)>,
    /// Tinted. The last tint of a cell wins.
    pub lit: Vec<(Cell, Tone)>,
    /// Outlined as well, so that they stand out without colour.
    pub framed: Vec<(Cell, Tone)>,
    /// The cells whose name is pointed at. They stand out from all the others.
    pub pointed: Vec<Cell>,
    pub cycles: Vec<Cycle>,
    /// A sign beside a clue.
    pub badges: Vec<(CluePosition, Badge)>,
    /// The same for further clues, several of which may share a cell.
    pub further_badges: Vec<(Further, Badge)>,
    /// A few words in a cell's lower corner.
    pub footnotes: Vec<(Cell, String)>,
    /// A test-solver's marks and colours.
    pub sheet: Option<Sheet>,
    pub transition: Option<Transition>,
    pub swapping: Option<Swapping>,
}

/// The board on its way from an earlier state.
pub struct Transition {
    pub from: Puzzle,
    /// From 0 to 1.
    pub progress: f32,
    /// That of the walls and clues that change.
    pub tone: Option<Tone>,
}

/// Digits on their way along the rows, from one answer to another.
pub struct Swapping {
    pub from: Grid,
    pub to: Grid,
    /// From 0 to 1.
    pub progress: f32,
}

impl Swapping {
    /// Each cell that changes, and the one to which its digit goes.
    pub fn moves(&self) -> Vec<(Cell, Cell)> {
        let changed = self.from.differences(&self.to);
        let mut free = changed.clone();
        let destination = |cell: Cell| {
            let fits = |it: &Cell| it.row() == cell.row() && self.to[*it] == self.from[cell];
            Some((cell, free.remove(free.iter().position(fits)?)))
        };
        changed.into_iter().filter_map(destination).collect()
    }
}

/// Cells that change together, in walking order.
pub struct Cycle {
    pub cells: Vec<Cell>,
    /// Its place in the list of swaps, from 0.
    pub index: usize,
    /// Only one is drawn strongly at a time.
    pub is_strong: bool,
}

impl Cycle {
    /// A letter, since a number in a cell would be taken for a digit.
    pub fn name(&self) -> String {
        letters(self.index).to_uppercase()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Badge {
    pub sign: &'static str,
    pub tone: Tone,
    /// For screen readers, and the legend.
    pub meaning: &'static str,
}

impl Overlay {
    pub fn light(&mut self, cells: &[Cell], tone: Tone) {
        self.lit.extend(cells.iter().map(|&cell| (cell, tone)));
    }

    pub fn badge(&mut self, clue: &Clue, badge: Badge) {
        match Further::of(clue) {
            Some(further) => self.further_badges.push((further, badge)),
            None => self.badges.push((clue.position, badge)),
        }
    }

    pub fn frame(&mut self, cells: &[Cell], tone: Tone) {
        self.light(cells, tone);
        self.framed.extend(cells.iter().map(|&cell| (cell, tone)));
    }

    /// Writes what another answer holds in these cells, in brackets.
    pub fn bracket(&mut self, puzzle: &Puzzle, other: &Grid, cells: &[Cell]) {
        self.footnotes
            .extend(cells.iter().map(|&cell| (cell, format!("({})", symbol(puzzle, other[cell])))));
    }

    /// Cells that are proved to be forced as digits, and the others as marks.
    pub fn true_candidates(&mut self, found: &TrueCandidates) {
        (self.digits, self.are_forced) = (Some(found.forced()), true);
        self.marks = Some(Candidates::from_fn(found.possible.size(), |cell| found.allowed(cell)));
        self.undecided = Some(found.undecided.clone());
    }

    /// Settled cells as digits, and the others as marks.
    pub fn candidates(&mut self, candidates: Candidates) {
        (self.digits, self.are_forced) = (Some(candidates.map(|digits| digits.single())), true);
        self.marks = Some(candidates);
    }
}
