//! Names for the parts of a board.

use std::fmt;

use super::{Language, arithmetic, say, words};
use crate::engine::{
    Alphabet, Cell, Clue, ClueKind, CluePosition, House, Notation, Number, Phrase, Symbol, Term,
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
        f.write_str(&clue(self, Language::english(), Notation::Usual))
    }
}

/// "r1c2".
pub fn cell(cell: Cell, language: &Language) -> String {
    say!(language, "cell", row = cell.row() + 1, column = cell.col() + 1)
}

/// "the 12× cage at r1c1".
pub fn clue(clue: &Clue, language: &Language, notation: Notation) -> String {
    phrase(&clue.kind.clue_type().name(clue, notation), language)
}

pub fn phrase(Phrase { id, values }: &Phrase, language: &Language) -> String {
    let mut worded = fluent_bundle::FluentArgs::new();
    for (name, term) in values {
        let text = match term {
            Term::Cell(named) => cell(*named, language),
            Term::House(house) => houses(&[*house], language),
            Term::Printed(text) => text.clone(),
        };
        worded.set(*name, text);
    }
    language.message(id, &worded)
}

/// "12× at r1c1 and 7 at row 3".
pub fn placed_clues(clues: &[Clue]) -> String {
    let placed = |clue: &Clue| match clue.kind {
        ClueKind::Further(_) => clue.to_string(),
        kind => format!("{kind} at {}", clue.position),
    };
    words::and(clues.iter().map(placed))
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
