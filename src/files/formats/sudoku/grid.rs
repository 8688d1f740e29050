//! A Sudoku written with a row on each line.

use crate::engine::{BoxShape, Digit, Puzzle};
use crate::files::formats::heading::Heading;
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::genres::SUDOKU;

pub fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    let shape = puzzle
        .houses()
        .geometry
        .box_shape()
        .filter(|_| to == TextFormat::Text && puzzle.kind == SUDOKU);
    let (BoxShape { height, width }, wide) = (shape?, puzzle.size().to_string().len());
    let entry =
        |given: &Option<Digit>| format!("{:>wide$}", given.map_or(".".into(), |it| it.to_string()));
    let in_box = |givens: &[Option<Digit>]| Vec::from_iter(givens.iter().map(entry)).join(" ");
    let rows = Vec::from_iter(
        puzzle
            .clues
            .givens
            .rows()
            .map(|row| Vec::from_iter(row.chunks(width).map(in_box)).join(" | ")),
    );
    let rule = vec!["-".repeat(width * (wide + 1) - 1); height].join("-+-");
    let bands = Vec::from_iter(rows.chunks(height).map(|band| band.join("\n")));
    Some(Ok(format!(
        "{}\n{}",
        Heading { shape, ..Heading::of(puzzle) },
        bands.join(&format!("\n{rule}\n"))
    )))
}
