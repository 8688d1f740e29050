//! Names for the parts of a board.

use std::fmt;

use super::{Language, arithmetic, say, words};
use crate::engine::{
    Alphabet, Cell, Clue, ClueKind, CluePosition, House, Notation, Number, Symbol,
};

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&houses(&[*self], Language::english()))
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
        let Self { position, kind, .. } = self;
        match kind {
            ClueKind::Cage { .. } => f.write_str(&cage(self, Language::english(), Notation::Usual)),
            ClueKind::Given(Symbol::Block) => write!(f, "the block at {position}"),
            ClueKind::Given(number) => write!(f, "the {number} at {position}"),
            ClueKind::Sum(sum) => write!(f, "the sum {sum} of {position}"),
        }
    }
}

/// "r1c2".
pub fn cell(cell: Cell, language: &Language) -> String {
    say!(language, "cell", row = cell.row() + 1, column = cell.col() + 1)
}

/// "the 12× cage at r1c1".
pub fn cage(Clue { position, kind, .. }: &Clue, language: &Language, notation: Notation) -> String {
    let id = if matches!(kind, ClueKind::Cage { target: None, .. }) {
        "cage-without-clue"
    } else {
        "cage"
    };
    say!(
        language,
        id,
        clue = kind.label(notation),
        cell = cell(position.cell().unwrap_or_default(), language)
    )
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
pub fn houses(houses: &[House], language: &Language) -> String {
    let id = match houses {
        [House::Row(_), ..] => "rows",
        [House::Column(_), ..] => "columns",
        [House::Region(_), ..] => "regions",
        [House::Diagonal(_), ..] => "diagonals",
        _ => "boxes",
    };
    let number = |&(House::Row(index)
                  | House::Column(index)
                  | House::Box(index)
                  | House::Region(index)
                  | House::Diagonal(index)): &House| index + 1;
    say!(language, id, count = houses.len(), numbers = language.and(houses.iter().map(number)))
}

/// "{1, 6} or {2, 3}", or how many there are when that is over `most`.
pub fn number_sets(sets: &[Vec<Number>], most: usize) -> String {
    if sets.len() > most {
        return format!("{} sets of numbers", sets.len());
    }
    words::or(sets.iter().map(|set| arithmetic::set(set)))
}
