//! What is known of a board without a solver, kept from frame to frame.

use crate::engine::{Cell, Clue, CluePosition, Lock, Note, Partial, Puzzle};
use crate::studio::model::Memo;
use crate::text::Sentence;

/// What a puzzle says of itself without a solver.
pub struct Sketch {
    pub clues: Vec<Clue>,
    pub impossible_clues: Vec<Note>,
    pub missing_parts: Vec<Note>,
    pub facts: Vec<Note>,
    /// The setter's digits that stand twice in a house, or break a further clue.
    pub clashes: Vec<Cell>,
    pub locks: Vec<Lock>,
    pub givens: Partial,
}

impl Sketch {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            clues: puzzle.clues(),
            impossible_clues: puzzle.impossible_clues(),
            missing_parts: puzzle.missing_parts(),
            facts: puzzle.facts(None),
            clashes: [
                puzzle.houses().clashes(&puzzle.draft.digits),
                puzzle.cells_breaking_further(&puzzle.draft.digits),
            ]
            .concat(),
            locks: puzzle.locks(),
            givens: puzzle.clues.givens.clone(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.missing_parts.is_empty() && !self.clues.is_empty()
    }

    /// The clue printed at the position, or that of the cage around it.
    pub fn clue_at(&self, position: CluePosition) -> Option<&Clue> {
        let mut typed = self.clues.iter().filter(|clue| !clue.kind.is_further());
        typed.find(|clue| match (clue.position, position) {
            (CluePosition::Cell(_), CluePosition::Cell(cell)) => clue.cells.contains(&cell),
            (printed, _) => printed == position,
        })
    }
}

/// What the genre says of one position, and the cells that it speaks of.
pub struct Facts {
    pub text: Sentence,
    pub cells: Vec<Cell>,
}

/// The facts of a large cage are too slow to work out in every frame.
#[derive(Default)]
pub struct FactsCache(Memo<(Puzzle, CluePosition), Facts>);

impl FactsCache {
    pub fn of(&mut self, puzzle: &Puzzle, position: CluePosition) -> &Facts {
        self.0.get(&(puzzle.clone(), position), |_| {
            let facts = puzzle.facts(Some(position));
            let cells = facts.iter().flat_map(|fact| fact.cells.clone()).collect();
            Facts { text: Sentence::joined(facts, " "), cells }
        })
    }
}
