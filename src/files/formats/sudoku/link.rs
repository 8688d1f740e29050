//! Our own SudokuPad links, read back.

use crate::engine::{BoxShape, Houses};
use crate::files::formats::genre::Imported;
use crate::files::formats::sudokupad::{self, Shown};
use crate::files::validate;
use crate::genres::SUDOKU;
use crate::genres::givens::sudoku::with_givens;

pub fn read(line: &str) -> Result<Imported, String> {
    let Shown { givens, boxes, title, .. } = sudokupad::read(SUDOKU, line)?;
    let corner = boxes.first().and_then(|cells| cells.last());
    let shape = corner.map(|corner| BoxShape { height: corner.row() + 1, width: corner.col() + 1 });
    let shape = validate::box_shape(givens.size(), shape)?;
    givens.known().try_for_each(|(cell, value)| {
        validate::digit_of(&Houses::boxed(shape), cell, value.into()).map(drop)
    })?;
    Ok(Imported { board: with_givens(shape, givens).into(), title, warnings: Vec::new() })
}
