//! The setter's own digits, and how files hold digits.

use std::collections::BTreeSet;

use super::Refusal;
use crate::engine::grid::{Cell, Digit, Grid, Houses, Partial, Transform};

/// A symbol in a cell as files hold it: row, column, value.
pub type Placement = (u8, u8, Digit);

/// The answer that the setter has in mind, as far as it is known. It may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub digits: Partial,
    /// The cells whose digit no task may change.
    pub locked: BTreeSet<Cell>,
}

impl Draft {
    pub fn empty(size: usize) -> Self {
        Self { digits: Partial::filled(size, None), locked: BTreeSet::new() }
    }

    pub fn of(answer: &Grid) -> Self {
        Self { digits: answer.to_partial(), locked: BTreeSet::new() }
    }

    /// The same locks over another answer.
    pub fn with_answer(&self, answer: &Grid) -> Self {
        Self { digits: answer.to_partial(), locked: self.locked.clone() }
    }

    /// The locked digits alone.
    pub fn pinned(&self) -> Partial {
        Partial::from_fn(self.digits.size(), |cell| {
            self.digits[cell].filter(|_| self.locked.contains(&cell))
        })
    }

    /// Writes or rubs out a digit, unless it is locked or not one of the board's.
    pub fn write(
        &mut self,
        houses: Houses,
        cell: Cell,
        digit: Option<Digit>,
    ) -> Result<(), Refusal> {
        if self.locked.contains(&cell) && self.digits[cell] != digit {
            return Err(Refusal::at(format!("The digit in {cell} is locked."), vec![cell]));
        }
        if let Some(digit) = digit.filter(|&digit| houses.quota(digit) == 0) {
            let highest = houses.highest_digit();
            return Err(Refusal::at(
                format!("This board's digits run from 1 to {highest}, not {digit}."),
                vec![cell],
            ));
        }
        self.digits[cell] = digit;
        Ok(())
    }

    pub fn toggle_lock(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.digits[cell].is_none() {
            return Err(Refusal::at(format!("{cell} has no digit to lock."), vec![cell]));
        }
        if !self.locked.remove(&cell) {
            self.locked.insert(cell);
        }
        Ok(())
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let size = self.digits.size();
        Self {
            digits: self.digits.transformed(transform),
            locked: self.locked.iter().map(|&cell| transform.apply(cell, size)).collect(),
        }
    }

    /// A record's `solution`, `draft` and `locked_digits`. Only a complete draft is a `solution`.
    pub fn to_fields(&self) -> (Option<Vec<Vec<Digit>>>, Vec<Placement>, Vec<Cell>) {
        let solution = self.digits.complete().map(|grid| grid.to_rows());
        let draft = if solution.is_some() { Vec::new() } else { placements(&self.digits) };
        (solution, draft, self.locked.iter().copied().collect())
    }

    pub fn from_fields(
        houses: Houses,
        solution: Option<Vec<Vec<Digit>>>,
        draft: &[Placement],
        locked: &[Cell],
    ) -> Result<Self, String> {
        let size = houses.size;
        let digits = match solution {
            None => partial_from(houses, draft).map_err(|why| format!("draft: {why}"))?,
            Some(_) if !draft.is_empty() => return Err("it has both a solution and a draft".into()),
            Some(rows) => {
                let grid = Grid::from_rows(rows).filter(|grid| grid.size() == size);
                let grid = grid
                    .ok_or_else(|| format!("solution: it must be {size} rows of {size} numbers"))?;
                for (cell, digit) in grid.iter() {
                    check_digit(houses, cell, digit).map_err(|why| format!("solution: {why}"))?;
                }
                grid.to_partial()
            }
        };
        for &cell in locked {
            check_cell(cell, size).map_err(|why| format!("locked_digits: {why}"))?;
            if digits[cell].is_none() {
                return Err(format!("locked_digits: {cell} has no digit to lock"));
            }
        }
        Ok(Self { digits, locked: locked.iter().copied().collect() })
    }
}

pub fn placements(digits: &Partial) -> Vec<Placement> {
    digits.known().map(|(cell, digit)| (cell.row() as u8, cell.col() as u8, digit)).collect()
}

/// Refuses a cell off the board, a symbol that is not the board's, and two symbols in one cell.
pub fn partial_from(houses: Houses, placements: &[Placement]) -> Result<Partial, String> {
    let mut digits = Partial::filled(houses.size, None);
    for &(row, col, digit) in placements {
        let cell = Cell::from((row, col));
        check_cell(cell, houses.size)?;
        check_digit(houses, cell, digit)?;
        if let Some(other) = digits[cell].replace(digit).filter(|&other| other != digit) {
            return Err(format!("{cell} is given both {other} and {digit}"));
        }
    }
    Ok(digits)
}

pub fn check_cell(cell: Cell, size: usize) -> Result<(), String> {
    if cell.is_within(size) {
        return Ok(());
    }
    let (row, col) = (cell.row(), cell.col());
    Err(format!("[{row}, {col}] ({cell}) is outside a {size}x{size} board"))
}

fn check_digit(houses: Houses, cell: Cell, digit: Digit) -> Result<(), String> {
    if houses.quota(digit) > 0 {
        return Ok(());
    }
    Err(format!(
        "{cell} holds {digit}, but this board's digits run from 1 to {}",
        houses.highest_digit()
    ))
}
