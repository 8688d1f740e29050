//! `cagewright complete`.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::input::Input;
use super::{Ending, Failure};
use crate::engine::{ClueKind, Grid};
use crate::files::formats::rows::{COMPLETION_MARK, rows_in, write_rows};
use crate::files::{Entry, Source};
use crate::genres::SUDOKU;
use crate::solver::sudoku::rectangle::{NoCompletion, Rectangle, guarantee};
use crate::text::rectangles;

#[derive(Args)]
pub struct Complete {
    #[command(flatten)]
    input: Input,
    /// One line of JSON for each rectangle
    #[arg(long)]
    json: bool,
}

impl Complete {
    pub fn run(self) -> Result<Ending, Failure> {
        let rectangles = self.read()?;
        let mut out = io::stdout().lock();
        let mut ending = Ending::AllWell;
        for (rectangle, number) in rectangles.iter().zip(1_usize..) {
            let result = rectangle.complete(0).result;
            if result.is_err() {
                ending = Ending::FellShort;
            }
            if self.json {
                writeln!(out, "{}", as_json(rectangle, &result))?;
                continue;
            }
            if rectangles.len() > 1 {
                writeln!(out, "{}# Puzzle {number}", if number > 1 { "\n" } else { "" })?;
            }
            match result {
                // As a comment, so that the grid can be read back.
                Ok(grid) => {
                    let rows = write_rows(&grid.to_rows(), rectangle.shape());
                    write!(out, "# {COMPLETION_MARK} {}\n{rows}", rectangles::outlook(rectangle))?;
                }
                Err(obstacle) => writeln!(out, "Cannot be completed. {obstacle}")?,
            }
        }
        Ok(ending)
    }

    fn read(&self) -> Result<Vec<Rectangle>, Failure> {
        let text = self.input.text()?;
        let bank = match rows_in(&text) {
            Some(Ok(rectangle)) => return Ok(vec![rectangle]),
            // It starts like bare rows, but may yet be several whole boards.
            Some(Err(fault)) => self
                .input
                .parse(&text, Source::Genre(SUDOKU))
                .map_err(|_| self.input.named(fault))?,
            None => self.input.parse(&text, Source::Genre(SUDOKU))?,
        };
        if bank.entries.is_empty() {
            return Err(self.input.named("there is no puzzle in it").into());
        }
        self.input.validate(&bank, |entry| rectangle_of(entry).err())?;
        Ok(bank.entries.iter().flat_map(|entry| rectangle_of(entry)).collect())
    }
}

fn rectangle_of(entry: &Entry) -> Result<Rectangle, String> {
    let (puzzle, _) = entry.understood()?;
    let rectangle = Rectangle::from_givens(puzzle.houses(), &puzzle.clues.givens)
        .map_err(|why| why.to_string())?;
    match puzzle.clues().iter().find(|clue| !matches!(clue.kind, ClueKind::Given(_))) {
        Some(clue) => Err(format!("only givens can be completed, but this board also has {clue}")),
        None => Ok(rectangle),
    }
}

fn as_json(rectangle: &Rectangle, result: &Result<Grid, NoCompletion>) -> serde_json::Value {
    let mut line = match result {
        Ok(grid) => json!({"completable": true, "grid": grid.to_rows()}),
        Err(obstacle) => json!({"completable": false, "reason": obstacle.to_string()}),
    };
    line["height_always_completes"] =
        guarantee(rectangle.shape(), rectangle.rows().len()).is_some().into();
    line
}
