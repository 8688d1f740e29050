//! Sudoku as one line, as a typed grid and as a play link.

mod grids;
mod row;
#[cfg(test)]
mod tests;

use super::Sudoku;
use super::board::{checked_shape, usual_shape};
use crate::engine::genre::forms::sudokupad::{self, Drawing, Shown};
use crate::engine::genre::forms::{Caption, Claim, Forms, Imported, TextError, lines};
use crate::engine::genre::{Genre, Refusal, partial_from, placements};
use crate::engine::grid::{BoxShape, Digit, Houses};

impl Forms for Sudoku {
    fn claim(text: &str) -> Claim {
        let is_certain = |line: &str| {
            row::heading(line).is_some()
                || sudokupad::is_ours::<Self>(line)
                || row::whole_board(line).is_some_and(row::is_unmistakable)
        };
        if lines(text).any(|line| line.comment().is_none() && is_certain(line.text)) {
            Claim::Certain
        } else if grids::is_likely(text) {
            Claim::Likely
        } else {
            Claim::No
        }
    }

    fn read_text(text: &str) -> Result<Vec<Imported<Self>>, TextError> {
        grids::read(text)
    }

    fn write_text(&self) -> Result<String, Refusal> {
        Ok(self.one_line().unwrap_or_else(|| self.ruled_grid()))
    }

    fn link(&self, caption: Caption) -> Result<String, Refusal> {
        sudokupad::link(self, &self.sheet.givens, &Drawing::default(), caption)
    }
}

impl Sudoku {
    /// Only for a board that the line alone gives back. Programs agree on it up to 9x9.
    fn one_line(&self) -> Option<String> {
        let symbol = |given: &Option<Digit>| {
            given.map_or(Some('.'), |digit| char::from_digit(digit.into(), 10))
        };
        let line: String = self.sheet.givens.values().iter().map(symbol).collect::<Option<_>>()?;
        let is_plain = self.size() <= 9 && usual_shape(self.size()) == Some(self.shape());
        (is_plain && row::whole_board(&line).is_some_and(row::is_unmistakable)).then_some(line)
    }

    fn ruled_grid(&self) -> String {
        let (size, BoxShape { height, width }) = (self.size(), self.shape());
        let wide = size.to_string().len();
        let entry = |given: &Option<Digit>| {
            format!("{:>wide$}", given.map_or(".".into(), |digit| digit.to_string()))
        };
        let in_box = |givens: &[Option<Digit>]| Vec::from_iter(givens.iter().map(entry)).join(" ");
        let rows = Vec::from_iter(
            self.sheet
                .givens
                .rows()
                .map(|row| Vec::from_iter(row.chunks(width).map(in_box)).join(" | ")),
        );
        let rule = vec!["-".repeat(width * (wide + 1) - 1); height].join("-+-");
        let bands = Vec::from_iter(rows.chunks(height).map(|band| band.join("\n")));
        format!(
            "Sudoku {size}x{size}, boxes {height}x{width}\n{}",
            bands.join(&format!("\n{rule}\n"))
        )
    }
}

fn read_link(line: &str) -> Result<Imported<Sudoku>, String> {
    let Shown { givens, boxes, title, .. } = sudokupad::read::<Sudoku>(line)?;
    let corner = boxes.first().and_then(|cells| cells.last());
    let shape = corner.map(|corner| BoxShape { height: corner.row() + 1, width: corner.col() + 1 });
    let shape = checked_shape(givens.size(), shape)?;
    let givens = partial_from(Houses::latin(givens.size()), &placements(&givens))?;
    Ok(Imported { board: Sudoku::new(shape, givens), title, readings: Vec::new() })
}
