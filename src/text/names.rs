//! Names for the parts of a board.

use std::fmt;

use super::words;
use crate::engine::{Alphabet, Cell, Clue, ClueKind, CluePosition, House, Number, Symbol};

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&house_list(&[*self]))
    }
}

impl fmt::Display for CluePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Row(row) => House::Row(row).fmt(f),
            Self::Column(col) => House::Column(col).fmt(f),
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&clue(self, false))
    }
}

/// "the 12× cage at r1c1", "the 5 at r1c1", "the sum 7 of row 3".
pub fn clue(Clue { position, kind, .. }: &Clue, slash: bool) -> String {
    match kind {
        ClueKind::Cage { target: None, .. } => format!("the cage at {position}"),
        ClueKind::Cage { .. } => format!("the {} cage at {position}", kind.label(slash)),
        ClueKind::Given(Symbol::Block) => format!("the block at {position}"),
        ClueKind::Given(number) => format!("the {number} at {position}"),
        ClueKind::Sum(sum) => format!("the sum {sum} of {position}"),
    }
}

/// "12× at r1c1 and 7 at row 3".
pub fn placed_clues(clues: &[Clue]) -> String {
    words::and(clues.iter().map(|clue| format!("{} at {}", clue.kind, clue.position)))
}

/// "from 1 to 6" or "among 2, 3, 5 and 7".
pub fn numbers(alphabet: &Alphabet) -> String {
    match alphabet.numbers().windows(2).all(|two| two[0] + 1 == two[1]) {
        true => format!("from {} to {}", alphabet.least(), alphabet.largest()),
        false => format!("among {}", words::and(alphabet.numbers())),
    }
}

/// "3" or "a block".
pub fn symbol(symbol: Symbol) -> String {
    if symbol == Symbol::Block { "a block".into() } else { symbol.to_string() }
}

/// "r1c1, r1c2 and r2c2". A long list ends in a count.
pub fn cell_list(cells: &[Cell]) -> String {
    words::some_of(cells.iter().map(Cell::to_string))
}

/// "rows 1, 2 and 4", for houses of one kind.
pub fn house_list(houses: &[House]) -> String {
    let (one, many) = match houses {
        [House::Row(_), ..] => ("row", "rows"),
        [House::Column(_), ..] => ("column", "columns"),
        [House::Region(_), ..] => ("region", "regions"),
        [House::Diagonal(_), ..] => ("diagonal", "diagonals"),
        _ => ("box", "boxes"),
    };
    let number = |&(House::Row(index)
                  | House::Column(index)
                  | House::Box(index)
                  | House::Region(index)
                  | House::Diagonal(index)): &House| index + 1;
    format!(
        "{} {}",
        if houses.len() == 1 { one } else { many },
        words::and(houses.iter().map(number))
    )
}

/// "{1, 6} or {2, 3}", or how many there are when that is over `most`.
pub fn number_sets(sets: &[Vec<Number>], most: usize) -> String {
    if sets.len() > most {
        return format!("{} sets of numbers", sets.len());
    }
    words::or(sets.iter().map(|set| format!("{{{}}}", words::joined(set, ", "))))
}
