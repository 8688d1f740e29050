//! A Calcudoku as a drawing for SudokuPad, and back.

use super::sketch::{Heading, Sign, Sketch, leading_number, rooms};
use crate::engine::Cell;
use crate::files::formats::genre::Imported;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::sudokupad::{self, Drawing, Shown, Wall};
use crate::files::validate;
use crate::genres::CALCUDOKU;
use crate::genres::cages::CagePuzzle;

const LONG_MINUS_DIVIDE: &str = "long";
const SPARSE: &str = "sparse";

pub fn drawing(board: &CagePuzzle) -> Drawing {
    Drawing {
        walls: walls(board),
        labels: board
            .cages()
            .iter()
            .filter(|cage| cage.target.is_some())
            .map(|cage| (cage.anchor(), cage.printed().to_string()))
            .collect(),
        shaded: board.uncaged(),
        variant: [
            (board.rules.long_minus_divide, LONG_MINUS_DIVIDE),
            (board.rules.is_sparse, SPARSE),
        ]
        .into_iter()
        .filter_map(|(holds, word)| holds.then_some(word))
        .collect(),
    }
}

/// Each straight run as one wall, which keeps the link short.
fn walls(board: &CagePuzzle) -> Vec<Wall> {
    let (size, owners) = (board.rules.size(), board.owners());
    let mut walls = Vec::new();
    for corner in [Cell::new, |along, line| Cell::new(line, along)] {
        for line in 0..=size {
            let is_wall = |along: usize| {
                line % size == 0 || owners[corner(along, line - 1)] != owners[corner(along, line)]
            };
            let steps = Vec::from_iter((0..size).filter(|&along| is_wall(along)));
            let runs = steps.chunk_by(|step, next| step + 1 == *next);
            walls.extend(runs.map(|run| [run[0], run[0] + run.len()].map(|end| corner(end, line))));
        }
    }
    walls
}

pub fn read(line: Line) -> Result<Imported, TextError> {
    let Shown { givens, drawing, title, .. } =
        sudokupad::read(CALCUDOKU, line.text).map_err(|why| line.fault(why))?;
    let size = givens.size();
    validate::calcudoku_size(size).map_err(|why| line.fault(why))?;
    // The edge before a cell starts at that cell's own corner.
    let is_open = |a: Cell, b: Cell| {
        let covers = |&[from, to]: &Wall| match a.row() == b.row() {
            true => {
                [from.col(), to.col()] == [b.col(); 2] && (from.row()..to.row()).contains(&b.row())
            }
            false => {
                [from.row(), to.row()] == [b.row(); 2] && (from.col()..to.col()).contains(&b.col())
            }
        };
        !drawing.walls.iter().any(covers)
    };
    let [long_minus_divide, is_sparse] =
        [LONG_MINUS_DIVIDE, SPARSE].map(|it| drawing.variant.contains(it));
    let mut sketch = Sketch::new(Heading { size: None, long_minus_divide, is_sparse });
    for cells in
        rooms(size, is_open).into_iter().filter(|cells| !drawing.shaded.contains(&cells[0]))
    {
        let anchor = cells[0];
        let label = drawing.labels.iter().find(|(cell, _)| *cell == anchor);
        let clue = label.and_then(|(_, text)| {
            let (target, sign) = leading_number(text)?.ok()?;
            Some((target, if sign.is_empty() { Sign::Hidden } else { Sign::from_word(sign)? }))
        });
        if clue.is_none() && (label.is_some() || !is_sparse) {
            return Err(line.fault(format!("the link has no clue at {anchor}")));
        }
        sketch.add(line, cells, clue);
    }
    Ok(Imported { title, ..sketch.finish(line, size)? })
}
