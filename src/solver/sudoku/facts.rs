//! What the givens say at a glance.

use crate::engine::{Board, Cell, Digit, Fact, Note, Number};

/// The numbers that none of these cells has printed.
fn unprinted(board: &Board, cells: impl Iterator<Item = Cell>) -> Vec<Number> {
    let printed: Vec<Digit> = cells.filter_map(|cell| board.clues.givens[cell]).collect();
    let digits =
        (1..=board.houses().alphabet.highest_digit()).filter(|digit| !printed.contains(digit));
    digits.map(|digit| board.houses().alphabet.value(digit)).collect()
}

pub fn of_board(board: &Board) -> Vec<Note> {
    let mut facts = vec![Fact::GivenCount(board.given_count(), board.symmetry()).at([])];
    // A further clue may tell two digits apart, though neither is printed.
    if board.clues.further.is_empty()
        && let [first, second, ..] = unprinted(board, Cell::all(board.houses().size()))[..]
    {
        facts.push(Fact::NeverPrinted(first, second).at([]));
    }
    facts
}

pub fn of_cell(board: &Board, cell: Cell) -> Note {
    let houses = board.houses().geometry.iter().filter(|(_, cells)| cells.contains(&cell));
    Fact::CellOptions(unprinted(board, houses.flat_map(|(_, cells)| cells))).at([cell])
}
