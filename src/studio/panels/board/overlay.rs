//! What a panel wants drawn on the board, for this frame only.

use crate::engine::{Candidates, Cell, CluePosition, Digits, Partial, Puzzle};
use crate::studio::model::Tone;
use crate::text::words;

#[derive(Default)]
pub struct Overlay {
    /// Drawn in place of the puzzle.
    pub preview: Option<Puzzle>,
    /// Drawn in place of the setter's digits.
    pub digits: Option<Partial>,
    /// Drawn faintly in the cells that have no digit.
    pub ghosts: Option<Partial>,
    /// Small digits, in the cells that have no large one.
    pub marks: Option<Candidates>,
    /// The marks that are crossed out.
    pub struck: Vec<(Cell, Digits)>,
    /// Tinted. The last tint of a cell wins.
    pub lit: Vec<(Cell, Tone)>,
    /// Outlined as well, so that they stand out without colour.
    pub framed: Vec<(Cell, Tone)>,
    pub cycles: Vec<Cycle>,
    /// A sign beside a clue.
    pub badges: Vec<(CluePosition, Badge)>,
    /// A few words in a cell's lower corner.
    pub footnotes: Vec<(Cell, String)>,
}

/// Cells that change together, in walking order.
pub struct Cycle {
    pub cells: Vec<Cell>,
    /// Its place in the list of swaps, from 0.
    pub index: usize,
}

impl Cycle {
    /// A letter, since a number in a cell would be taken for a digit.
    pub fn name(&self) -> String {
        words::letters(self.index).to_uppercase()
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

    pub fn frame(&mut self, cells: &[Cell], tone: Tone) {
        self.light(cells, tone);
        self.framed.extend(cells.iter().map(|&cell| (cell, tone)));
    }

    /// Settled cells as digits, and the others as marks.
    pub fn candidates(&mut self, candidates: Candidates) {
        self.digits = Some(candidates.map(|digits| digits.single()));
        self.marks = Some(candidates);
    }
}
