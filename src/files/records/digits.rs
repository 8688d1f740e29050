//! The fields that hold digits. Files hold values, with 0 for a block.

use crate::engine::{
    Alphabet, Board, Cell, CluePosition, Digit, Draft, Houses, Number, Partial, Square,
};
use crate::files::validate::{check_cell, digit_of};

/// Row, column, value.
pub type Placement = (u8, u8, Number);

pub fn placements(houses: &Houses, digits: &Partial) -> Vec<Placement> {
    let placement = |(cell, digit): (Cell, Digit)| {
        (cell.row() as u8, cell.col() as u8, houses.alphabet.value(digit))
    };
    digits.known().map(placement).collect()
}

/// Refuses a cell off the board, a value that is not the board's, and two values in one cell.
fn partial_from(houses: &Houses, placements: &[Placement]) -> Result<Partial, String> {
    let mut digits = Partial::filled(houses.size(), None);
    for &(row, col, value) in placements {
        let cell = check_cell(Cell::from((row, col)), houses.size())?;
        let digit = digit_of(houses, cell, value)?;
        if let Some(other) = digits[cell].replace(digit).filter(|&other| other != digit) {
            return Err(format!(
                "{cell} is given both {} and {value}",
                houses.alphabet.value(other)
            ));
        }
    }
    Ok(digits)
}

/// A record's `solution`, `draft` and `locked_digits`. Only a complete draft is a `solution`.
pub fn draft_fields(
    houses: &Houses,
    draft: &Draft,
) -> (Option<Vec<Vec<Number>>>, Vec<Placement>, Vec<Cell>) {
    let solution = draft.digits.complete().map(|grid| houses.alphabet.rows(&grid));
    let partial = if solution.is_some() { Vec::new() } else { placements(houses, &draft.digits) };
    (solution, partial, draft.locked.iter().copied().collect())
}

pub fn draft_from(
    houses: &Houses,
    solution: Option<Vec<Vec<Number>>>,
    draft: &[Placement],
    locked: &[Cell],
) -> Result<Draft, String> {
    let size = houses.size();
    let digits = match solution.map(Square::from_rows) {
        None => partial_from(houses, draft).map_err(|why| format!("draft: {why}"))?,
        Some(_) if !draft.is_empty() => return Err("it has both a solution and a draft".into()),
        Some(Some(values)) if values.size() == size => {
            let mut digits = Partial::filled(size, None);
            for (cell, value) in values.iter() {
                digits[cell] =
                    Some(digit_of(houses, cell, value).map_err(|why| format!("solution: {why}"))?);
            }
            digits
        }
        Some(_) => return Err(format!("solution: it must be {size} rows of {size} numbers")),
    };
    for &cell in locked {
        check_cell(cell, size).map_err(|why| format!("locked_digits: {why}"))?;
        if digits[cell].is_none() {
            return Err(format!("locked_digits: {cell} has no digit to lock"));
        }
    }
    Ok(Draft { digits, locked: locked.iter().copied().collect() })
}

/// A record's `locked_givens`.
pub fn locked_givens(board: &Board) -> Vec<Cell> {
    board.clues.locked.iter().filter_map(|position| position.cell()).collect()
}

/// Puts a record's `givens` and `locked_givens` on a blank board.
pub fn set_givens(board: &mut Board, givens: &[Placement], locked: &[Cell]) -> Result<(), String> {
    board.clues.givens =
        partial_from(board.houses(), givens).map_err(|why| format!("givens: {why}"))?;
    for &cell in locked {
        check_cell(cell, board.houses().size()).map_err(|why| format!("locked_givens: {why}"))?;
        board.clues.locked.insert(CluePosition::Cell(cell));
    }
    Ok(())
}

/// A record's `digits`.
pub fn digits_field(alphabet: &Alphabet) -> Option<Vec<i64>> {
    (!alphabet.is_counting()).then(|| alphabet.numbers().iter().map(|&it| it.into()).collect())
}

pub fn alphabet_from(digits: Option<Vec<i64>>, size: usize) -> Result<Alphabet, String> {
    let Some(digits) = digits else { return Ok(Alphabet::counting(size)) };
    Alphabet::listed(&digits, size).map_err(|why| format!("digits: {why}"))
}
