//! What was taken from where, so that the user can see that a file was read as it was meant.

use std::fmt;

use super::lines::Line;
use crate::engine::Puzzle;
use crate::text::words::{and, count, joined, sides};

/// A part of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// All of it.
    Puzzle,
    Givens,
    Regions,
    Cages,
    Clues,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Taken {
    pub piece: Piece,
    /// Lines count from 1.
    pub first_line: usize,
    pub last_line: usize,
}

impl Taken {
    pub fn new(piece: Piece, first: Line, last: Line) -> Self {
        Self { piece, first_line: first.number, last_line: last.number }
    }
}

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = match self.piece {
            Piece::Puzzle => return write!(f, "the puzzle at line {}", self.first_line),
            Piece::Givens => "givens",
            Piece::Regions => "regions",
            Piece::Cages => "cages",
            Piece::Clues => "clues",
            Piece::Answer => "the answer",
        };
        match (self.first_line, self.last_line) {
            (first, last) if first == last => write!(f, "{piece} from line {first}"),
            (first, last) => write!(f, "{piece} from lines {first} to {last}"),
        }
    }
}

/// For each puzzle of a file, its parts in the order of their lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account(pub Vec<Vec<Taken>>);

impl Account {
    /// All of it in a sentence. `first` is the first puzzle.
    pub fn summary(&self, first: &Puzzle) -> String {
        let parts = and(self.0.first().into_iter().flatten());
        match self.0.len() {
            1 => format!("Read as {}: {parts}.", description(first)),
            all => format!(
                "Read {}, the first as {}: {parts}.",
                count(all, "puzzle"),
                description(first)
            ),
        }
    }
}

/// "Sudoku 9x9, jigsaw, diagonals".
pub fn description(puzzle: &Puzzle) -> String {
    let (geometry, alphabet) = (&puzzle.houses().geometry, &puzzle.houses().alphabet);
    let mut parts = vec![format!("{} {}", puzzle.kind.name, sides(puzzle.size()))];
    parts.extend(geometry.layout().is_jigsaw().then(|| "jigsaw".into()));
    parts.extend(geometry.layout().has_diagonals.then(|| "diagonals".into()));
    let has_own_digits = puzzle.kind.has_cages() && !alphabet.is_counting();
    parts.extend(has_own_digits.then(|| format!("digits {}", joined(alphabet.numbers(), " "))));
    parts.join(", ")
}
