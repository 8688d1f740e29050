//! A board's pattern, and turning it.

use std::collections::BTreeSet;

use super::Board;
use crate::engine::clue::CluePosition;
use crate::engine::grid::{Cell, Symmetry, Transform};

impl Board {
    /// The cells of each cage or, in a genre that has none, each given cell.
    pub fn pattern(&self) -> Vec<Vec<Cell>> {
        if self.kind.has_cages() {
            self.clues.cages.iter().map(|cage| cage.cells.to_vec()).collect()
        } else {
            self.clues.givens.known().map(|(cell, _)| vec![cell]).collect()
        }
    }

    pub fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        let pattern = BTreeSet::from_iter(self.pattern());
        let is_kept = |turn: &Transform| {
            pattern.iter().all(|cells| {
                let mut image =
                    Vec::from_iter(cells.iter().map(|&cell| turn.apply(cell, self.size())));
                image.sort_unstable();
                pattern.contains(&image)
            })
        };
        symmetry.transforms().iter().all(is_kept)
    }

    /// The symmetry that the pattern seems to have by design: one part alone shows none, nor does
    /// a grid full of givens.
    pub fn symmetry(&self) -> Symmetry {
        let is_telling = (2..self.size().pow(2)).contains(&self.pattern().len());
        // A quarter-turn implies a half-turn, so it is tried first.
        let mut all = [Symmetry::QuarterTurn].into_iter().chain(Symmetry::ALL.into_iter().skip(1));
        all.find(|&symmetry| is_telling && self.has_symmetry(symmetry)).unwrap_or_default()
    }

    pub(super) fn turned(&self, transform: Transform) -> Self {
        let size = self.size();
        let image = |position: CluePosition| position.transformed(transform, size);
        let turn = |cells: &mut [Cell]| {
            for cell in cells {
                *cell = transform.apply(*cell, size);
            }
        };
        let mut cages = self.clues.cages.clone();
        for cage in &mut cages {
            turn(&mut cage.cells);
            cage.cells.sort_unstable();
        }
        let mut board = self.with_cages(cages);
        for clue in &mut board.clues.further {
            turn(&mut clue.cells);
        }
        for position in self.positions() {
            board.set_value(image(position), self.value_at(position));
        }
        board.clues.locked = self.clues.locked.iter().copied().map(image).collect();
        board.rules.houses =
            self.houses().with_layout(self.houses().geometry.layout().transformed(transform));
        board.draft = self.draft.transformed(transform);
        board
    }
}
