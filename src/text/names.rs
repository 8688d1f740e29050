//! Names for the parts of a board.

use super::language::{Argument, tell};
use super::sentence::{MOST_NAMED, displayed_as_worded};
use super::{Language, Sentence, Subject, Worded, arithmetic, say, sentence, words};
use crate::engine::{
    Alphabet, Cell, Clue, CluePosition, Geometry, House, Notation, Number, Phrase, Symbol, Term,
};
use crate::genres::Variant;

displayed_as_worded!(House, CluePosition, Clue);

impl Worded for Cell {
    fn worded(&self) -> Sentence {
        Sentence::naming(Subject::Cells(vec![*self]), self)
    }
}

impl Worded for House {
    fn worded(&self) -> Sentence {
        houses(&[*self], Language::english())
    }
}

impl Worded for CluePosition {
    fn worded(&self) -> Sentence {
        match *self {
            Self::Cell(cell) => cell.worded(),
            Self::Row(row) => House::Row(row).worded(),
            Self::Column(col) => House::Column(col).worded(),
        }
    }
}

impl Worded for Clue {
    fn worded(&self) -> Sentence {
        clue(self, Language::english(), Notation::Usual)
    }
}

/// "a, b and c", in English.
pub fn all_of(items: impl IntoIterator<Item: Worded>) -> Sentence {
    Language::english().and(items)
}

/// "r1c2".
pub fn cell(cell: Cell, language: &Language) -> Sentence {
    let name = say!(language, "cell", row = cell.row() + 1, column = cell.col() + 1);
    Sentence::naming(Subject::Cells(vec![cell]), name)
}

/// "r1c1, r1c2 and r2c2". After `most` names the list ends in a count.
pub fn cells(cells: &[Cell], most: usize, language: &Language) -> Sentence {
    let names = cells.iter().take(most).map(|&named| cell(named, language));
    let more = (cells.len() > most).then(|| tell!(language, "more", count = cells.len() - most));
    let list = language.and(names.chain(more));
    if cells.len() > MOST_NAMED {
        Sentence::naming(Subject::Cells(cells.into()), list)
    } else {
        list
    }
}

/// As `cells`, in English.
pub fn cell_list(listed: &[Cell]) -> Sentence {
    cells(listed, 12, Language::english())
}

/// "the 12× cage at r1c1".
pub fn clue(clue: &Clue, language: &Language, notation: Notation) -> Sentence {
    let name = phrase(&clue.kind.clue_type().name(clue, notation), language);
    Sentence::naming(Subject::Clue(clue.clone()), name)
}

pub fn phrase(Phrase { id, values }: &Phrase, language: &Language) -> Sentence {
    let argument = |term: &Term| match term {
        Term::Cell(named) => Argument::from(cell(*named, language)),
        Term::House(house) => Argument::from(houses(&[*house], language)),
        Term::Printed(text) => Argument::from(text.clone()),
        Term::Number(number) => Argument::Number((*number).into()),
        Term::AnyOf(numbers) => Argument::from(language.or(numbers)),
        Term::Sum(cells) => {
            Argument::from(Sentence::joined(cells.iter().map(|&it| cell(it, language)), " + "))
        }
        Term::Clue(named) => Argument::from(clue(named, language, Notation::Usual)),
        Term::Phrase(inner) => Argument::from(phrase(inner, language)),
    };
    language.sentence(id, values.iter().map(|(name, term)| (*name, argument(term))))
}

/// "12× at r1c1 and 7 at row 3".
pub fn placed_clues(clues: &[Clue]) -> Sentence {
    let placed = |clue: &Clue| {
        if clue.kind.is_further() {
            return clue.worded();
        }
        Sentence::naming(
            Subject::Clue(clue.clone()),
            sentence!("{} at {}", clue.kind, clue.position),
        )
    };
    all_of(clues.iter().map(placed))
}

/// "from 1 to 6" or "among 2, 3, 5 and 7".
pub fn numbers(alphabet: &Alphabet) -> String {
    if alphabet.numbers().windows(2).all(|two| two[0] + 1 == two[1]) {
        format!("from {} to {}", alphabet.least(), alphabet.largest())
    } else {
        format!("among {}", words::and(alphabet.numbers()))
    }
}

/// "3" or "a block".
pub fn symbol(symbol: Symbol) -> String {
    if symbol == Symbol::Block { "a block".into() } else { symbol.to_string() }
}

/// "rows 1, 2 and 4", for houses of one kind.
pub fn houses(houses: &[House], language: &Language) -> Sentence {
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
    let in_list = |house: &House| match house {
        House::Row(_) => say!(language, "row-in-list", number = number(house)),
        House::Column(_) => say!(language, "column-in-list", number = number(house)),
        _ => number(house).to_string(),
    };
    let numbers = language.and(houses.iter().map(in_list));
    Sentence::naming(
        Subject::Houses(houses.into()),
        tell!(language, id, count = houses.len(), numbers),
    )
}

/// As `houses`, but "the box at r1c4": for a page, which numbers only rows and columns.
pub fn houses_by_cell(named: &[House], geometry: &Geometry, language: &Language) -> Sentence {
    let id = match named {
        [House::Box(_) | House::Region(_), ..] => "boxes-at",
        [House::Diagonal(_), ..] => "diagonal-from",
        _ => return houses(named, language),
    };
    let first_cell = |&house| Some(geometry.cell(geometry.members(geometry.index_of(house)?)[0]));
    let firsts = language.and(named.iter().filter_map(first_cell).map(|it| cell(it, language)));
    Sentence::naming(
        Subject::Houses(named.into()),
        tell!(language, id, count = named.len(), cells = firsts),
    )
}

/// "{1, 6} or {2, 3}", or how many there are when that is over `most`.
pub fn number_sets(sets: &[Vec<Number>], most: usize) -> String {
    if sets.len() > most {
        return format!("{} sets of numbers", sets.len());
    }
    words::or(sets.iter().map(|set| arithmetic::set(set)))
}

/// "Jigsaw Sudoku with thermometers". A publisher may have their own name for the genre.
pub fn variant_name(variant: &Variant, genre: Option<&str>, language: &Language) -> String {
    let usual = || say!(language, &format!("name-{}", variant.genre.key));
    let mut name = genre.map_or_else(usual, String::from);
    if variant.has_diagonals {
        name = say!(language, "variant-diagonals", name = name);
    }
    if variant.is_jigsaw {
        name = say!(language, "variant-jigsaw", name = name);
    }
    let mixture = &variant.clues;
    if !mixture.is_empty() {
        let told = mixture.keeping(|clue_type| !mixture.has_marks_of(clue_type));
        let names = told.keys().into_iter().map(|key| say!(language, &format!("clues-{key}")));
        name =
            say!(language, "variant-mixture", name = name, clues = language.and(names).to_string());
    }
    name
}
