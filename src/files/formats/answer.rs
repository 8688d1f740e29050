//! A Latin square among the puzzles of any genre. It can only be an answer.

use super::lines::Line;
use super::reader::{Format, Place, Read, Taken};
use super::sheet::{characters, is_rule, words};
use super::sketch::Sketch;
use crate::engine::{Geometry, Number, Square};
use crate::genres::SUDOKU;

pub const FORMAT: Format =
    Format { name: None, read: Read::Lines(read), holds: &[], write: |_, _, _| None };

/// The numbers of a line, if there are three or more and all differ.
fn row(line: Line) -> Option<Vec<Number>> {
    let text = line.uncommented().text;
    let distinct = |entries: &mut dyn Iterator<Item = &str>| {
        let mut row = Vec::new();
        for entry in entries.take(Geometry::LARGEST_SOLVED + 1) {
            row.push(entry.parse().ok().filter(|number| !row.contains(number))?);
        }
        (3..=Geometry::LARGEST_SOLVED).contains(&row.len()).then_some(row)
    };
    distinct(&mut words(text).flat_map(characters)).or_else(|| distinct(&mut words(text)))
}

fn read(place: &Place) -> Option<Result<Taken, String>> {
    // Under its own heading a full Sudoku is a board.
    (place.heading.kind != Some(SUDOKU)).then_some(())?;
    let mut rows = vec![row(place.rest[0])?];
    let size = rows[0].len();
    let mut below = place.rest.iter().zip(1..).skip(1).take(2 * size);
    let mut taken = 1;
    while rows.len() < size {
        let line;
        (line, taken) = below.find(|(line, _)| !line.text.is_empty() && !is_rule(line.text))?;
        let fits = |(col, number): (usize, &Number)| {
            rows[0].contains(number) && rows.iter().all(|row| row[col] != *number)
        };
        let next = row(*line).filter(|it| it.len() == size && it.iter().enumerate().all(fits))?;
        rows.push(next);
    }
    let givens = Square::from_rows(rows)?.map(|&number| Some(number));
    Some(Sketch::new(SUDOKU, size).map(|blank| (vec![Sketch { givens, ..blank }], taken)))
}
