//! What the givens say at a glance.

use crate::engine::{Board, Cell, Digit, Fact, Note, Number};
use crate::genres::givens::GivensPuzzle;

/// The numbers that none of these cells has printed.
fn unprinted(board: &GivensPuzzle, cells: impl Iterator<Item = Cell>) -> Vec<Number> {
    let printed: Vec<Digit> = cells.filter_map(|cell| board.givens[cell]).collect();
    let digits =
        (1..=board.houses.alphabet.highest_digit()).filter(|digit| !printed.contains(digit));
    digits.map(|digit| board.houses.alphabet.value(digit)).collect()
}

pub fn of_board(board: &GivensPuzzle) -> Vec<Note> {
    let mut facts = vec![Fact::GivenCount(board.given_count(), board.symmetry()).at([])];
    if let [first, second, ..] = unprinted(board, Cell::all(board.houses.size()))[..] {
        facts.push(Fact::NeverPrinted(first, second).at([]));
    }
    facts
}

pub fn of_cell(board: &GivensPuzzle, cell: Cell) -> Note {
    let houses = board.houses.geometry.iter().filter(|(_, cells)| cells.contains(&cell));
    Fact::CellOptions(unprinted(board, houses.flat_map(|(_, cells)| cells))).at([cell])
}
