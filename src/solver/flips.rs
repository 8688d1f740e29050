//! The swaps that turn one answer into another, and why no clue notices them.

use super::cages;
use crate::engine::latin::{self, Intercalate, cycles_between};
use crate::engine::{Board, Cell, Clue, Fact, Grid, Note, Swap};

impl Board {
    /// The intercalates of an answer whose flip no clue notices. Each gives a second answer, found
    /// without a search.
    pub fn flips(&self, answer: &Grid) -> Vec<Swap> {
        let intercalates = if self.houses().alphabet.has_blocks() {
            intercalates_among_blocks(answer)
        } else {
            latin::intercalates(answer)
        };
        let clues = self.clues();
        let mut swaps = Vec::new();
        for flip in intercalates {
            let (cells, other) = (flip.0.to_vec(), flip.flipped(answer));
            if cells.iter().any(|&cell| self.clues.givens[cell].is_some())
                || !self.is_solution(&other)
            {
                continue;
            }
            swaps.push(self.swap(&clues, cells, answer, other));
        }
        swaps
    }

    /// The ways from one answer to another that can each be taken alone, the shortest first.
    pub fn swaps_between(&self, first: &Grid, second: &Grid) -> Vec<Swap> {
        let groups = cycles_between(first, second);
        let alone = groups.iter().filter_map(|cells| {
            let mut other = first.clone();
            for &cell in cells {
                other[cell] = second[cell];
            }
            self.is_solution(&other).then(|| (cells.clone(), other))
        });
        let mut ways: Vec<_> = alone.collect();
        if ways.is_empty() {
            ways.push((groups.concat(), second.clone()));
        }
        ways.sort_by_key(|(cells, _)| cells.len());
        let clues = self.clues();
        ways.into_iter().map(|(cells, other)| self.swap(&clues, cells, first, other)).collect()
    }

    /// The swap of these cells, with the reasons why none of the board's `clues` notices it.
    fn swap(&self, clues: &[Clue], cells: Vec<Cell>, first: &Grid, other: Grid) -> Swap {
        let mut reasons = cages::flips::reasons(self, &cells, [first, &other]);
        reasons.extend(self.holding_either_way(clues, &cells, [first, &other]));
        if reasons.is_empty() {
            reasons.push(Fact::Untouched.at(cells.clone()));
        }
        Swap { cells, other, reasons }
    }

    /// Why each clue that speaks of these cells, and is no cage, holds in both answers.
    fn holding_either_way(&self, clues: &[Clue], cells: &[Cell], answers: [&Grid; 2]) -> Vec<Note> {
        let mut notes = Vec::new();
        for clue in clues.iter().filter(|clue| !clue.kind.is_cage()) {
            let is_touched = clue.cells.iter().any(|cell| cells.contains(cell));
            let fact = if is_touched && clue.kind.is_further() {
                let value = |digit| self.houses().alphabet.value(digit);
                let numbers =
                    |answer: &Grid| clue.cells.iter().map(|&it| value(answer[it])).collect();
                Fact::HoldsWithBoth(clue.clone(), answers.map(numbers))
            } else if is_touched || clue.cells.is_empty() {
                Fact::HoldsEitherWay(clue.clone())
            } else {
                continue;
            };
            notes.push(fact.at(clue.cells.clone()));
        }
        notes
    }
}

/// Every `a b / b a` of two different symbols. A line has two blocks, so every rectangle is tried.
fn intercalates_among_blocks(grid: &Grid) -> Vec<Intercalate> {
    let mut found = Vec::new();
    for a in Cell::all(grid.size()) {
        for d in Cell::all(grid.size()).filter(|d| a.row() < d.row() && a.col() < d.col()) {
            let (b, c) = (Cell::new(a.row(), d.col()), Cell::new(d.row(), a.col()));
            if grid[a] == grid[d] && grid[b] == grid[c] && grid[a] != grid[b] {
                found.push(Intercalate([a, b, c, d]));
            }
        }
    }
    found
}
