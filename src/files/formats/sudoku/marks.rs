//! A Sudoku with pencil marks. They cannot tell a given from a solved cell.

use super::symbols;
use crate::files::formats::found::Found;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::TextError;
use crate::files::formats::reader::Passage;
use crate::files::formats::reading::Reading;
use crate::files::formats::sheet::{Row, characters, is_empty_cell, is_rule, words};
use crate::files::formats::sketch::Sketch;
use crate::genres::SUDOKU;

const SIZE: usize = 9;
/// Groups of rising digits. `u5` is a digit that the player placed.
fn marks<'a>(row: &Row<'a>) -> Option<Vec<&'a str>> {
    let is_group = |word: &&str| {
        let digits = word.strip_prefix('u').unwrap_or(word).as_bytes();
        digits.is_sorted_by(|a, b| a < b) && digits.iter().all(|it| (b'1'..=b'9').contains(it))
    };
    let groups =
        row.cells.iter().flat_map(|cell| words(cell)).filter(|word| !matches!(*word, "*" | "."));
    let groups = Vec::from_iter(groups);
    (groups.len() > SIZE / 2 && groups.iter().all(is_group)).then_some(groups)
}

pub fn recognises(passage: &Passage) -> bool {
    let rows = passage.rows().iter().take(50).filter_map(marks).filter(|row| row.len() == SIZE);
    let counts = Vec::from_iter(rows.map(|row| row.iter().filter(|group| group.len() > 1).count()));
    passage.heading.allows(SUDOKU) && counts.len() >= SIZE - 1 && counts.iter().sum::<usize>() > 3
}

pub fn read(passage: &Passage, found: &mut Found) -> Result<(), TextError> {
    let (mut cells, mut last) = (Vec::new(), None);
    for row in passage.rows().iter().filter(|row| !is_rule(row.line.text)) {
        let number = cells.len() / SIZE + 1;
        match marks(row) {
            Some(groups) if groups.len() == SIZE => {
                cells.extend(groups.iter().map(|&it| if it.len() == 1 { it } else { "." }))
            }
            None if cells.is_empty() && row.cells.len() != SIZE || !row.line.is_content() => {
                found.see(row.line)?;
                continue;
            }
            _ => {
                return Err(row.line.fault(format!(
                    "row {number} of the pencil marks is not {SIZE} groups of rising digits"
                )));
            }
        }
        last = Some(row.line);
        if cells.len() == SIZE * SIZE {
            found.push(
                row.line,
                sketch(&std::mem::take(&mut cells), passage.heading)
                    .map_err(|why| row.line.fault(why))?,
            )?;
        }
    }
    let short = last.filter(|_| !cells.is_empty());
    short.map_or(Ok(()), |line| {
        Err(line.fault(format!(
            "the pencil marks end here after {} rows of {SIZE}",
            cells.len() / SIZE
        )))
    })
}

/// From nine characters for each cell, of which the first is 1 or a dot, and so on.
pub fn from_places(places: &[&str], heading: &Heading) -> Result<Sketch, String> {
    let mut cells = Vec::new();
    for marks in places.chunks(SIZE) {
        let mut left = Vec::new();
        for (&mark, digit) in marks.iter().zip(characters("123456789")) {
            if mark == digit {
                left.push(digit);
            } else if !is_empty_cell(mark) {
                return Err("these 729 pencil marks are not each in their digit's place".into());
            }
        }
        cells.push(if let [only] = left[..] { only } else { "." });
    }
    sketch(&cells, heading)
}

fn sketch(cells: &[&str], heading: &Heading) -> Result<Sketch, String> {
    let mut sketch = symbols::sketch(cells, SIZE, heading).map_err(|(_, why)| why)?;
    sketch.note(Reading::SingleMarksAreGivens);
    Ok(sketch)
}
