//! A Sudoku with a row on each line: typed, drawn, or from a spreadsheet.

use super::sheet;
use super::symbols::{self, is_empty_cell, letter};
use crate::engine::{BoxShape, Digit, Geometry, Puzzle};
use crate::files::formats::found::Found;
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::TextError;
use crate::files::formats::reader::Passage;
use crate::files::formats::reading::Reading;
use crate::files::formats::sheet::{Row, characters, is_bar, is_rule, words};
use crate::files::formats::sketch::Sketch;
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::files::validate;
use crate::genres::SUDOKU;
use crate::text::words::count;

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

/// What a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Row,
    /// A rule or, if it is dashes alone, perhaps a row of empty cells.
    Rule,
    Blank,
    Words,
}

/// The row with one entry for each cell, though they were typed with nothing between them.
fn unpacked<'a>(row: &Row<'a>) -> Row<'a> {
    let (count, single) =
        (row.cells.len(), row.cells.iter().filter(|it| it.chars().count() == 1).count());
    let mut row = row.clone();
    if !row.is_positional && count <= 9 && (count <= 3 || 2 * single <= count) {
        row.cells = row.cells.iter().flat_map(|word| characters(word)).take(1000).collect();
    } else if row.is_positional
        && row.line.text.ends_with(',')
        && !row.cells[..count - 1].contains(&"")
        && (count == 10 || BoxShape::usual(count).is_none())
    {
        // A list of numbers in a program may end in a comma.
        row.cells.pop();
    }
    row
}

/// A slip of one letter is an error in a row. More make it a title, unless the row is wide enough
/// for them to stand for numbers.
fn part(row: &Row) -> Part {
    let (text, count) = (row.line.text, row.cells.len());
    let last_letter = match count {
        16 => 16,
        10..=Geometry::LARGEST_SOLVED => count - 9,
        _ => 0,
    };
    let is_word = |cell: &&&str| match letter(cell) {
        Some(letter) => letter > last_letter,
        None => cell.contains(char::is_alphabetic) && !is_empty_cell(cell),
    };
    let is_date = text.split('-').map(str::len).eq([4, 2, 2]) && text.starts_with("20");
    let (letters, filled) = (row.cells.iter().filter(is_word).count(), row.filled().1.len());
    match count {
        _ if is_rule(text) => Part::Rule,
        0 if row.line.comment().is_none() => Part::Blank,
        // Two numbers above a grid give its size.
        _ if count > 2 && letters <= usize::from(count > 3 && filled > 1) && !is_date => Part::Row,
        _ => Part::Words,
    }
}

/// A number alone on a line is no grid, unless it is long, or the first row of a rectangle.
pub fn recognises(passage: &Passage) -> bool {
    let rows = passage.rows().iter().take(1000).map(unpacked);
    let rows = rows.filter(|row| part(row) == Part::Row && row.cells.len() > 3);
    let is_telling = |row: Row| {
        row.cells.len() > 8 || (1..=row.cells.len()).all(|it| row.cells.contains(&&*it.to_string()))
    };
    let is_among_dashes = |row: &Row| {
        let dashed = passage.rows().iter().map(unpacked).filter(|it| part(it) == Part::Rule);
        dashed.filter(|it| it.cells.len() == row.cells.len()).count() + 1 >= row.cells.len()
    };
    match passage.heading.kind {
        Some(kind) => kind == SUDOKU,
        None => rows
            .clone()
            .find(|row| !row.is_empty())
            .is_some_and(|first| rows.count() > 1 || is_among_dashes(&first) || is_telling(first)),
    }
}

pub fn read(passage: &Passage, found: &mut Found) -> Result<(), TextError> {
    let mut rows = Vec::from_iter(passage.rows().iter().map(unpacked));
    let is_aside = |row: &Row| matches!(part(row), Part::Rule | Part::Blank);
    let mut table = Vec::from_iter(rows.iter_mut().filter(|row| !is_aside(row)));
    let is_tabular = |row: &Row| row.is_positional && part(row) == Part::Row;
    for run in
        table.chunk_by_mut(|a, b| is_tabular(a) && is_tabular(b) && a.cells.len() == b.cells.len())
    {
        if is_tabular(run[0]) {
            sheet::crop(run, passage.heading)?;
        }
    }
    let (mut rest, mut heading) = (&rows[..], passage.heading.clone());
    while let [first, after @ ..] = rest {
        if part(first) == Part::Row || is_dashed_row(first, rest) {
            found.push(first.line, grid(&mut rest, &heading)?)?;
            (heading.size, heading.shape) = (None, None);
        } else {
            found.see(first.line)?;
            rest = after;
        }
    }
    Ok(())
}

/// Up to `most` of the rows that come next, with only rules between them.
fn coming<'r, 'a>(rows: &'r [Row<'a>], most: usize) -> impl Iterator<Item = &'r Row<'a>> {
    let rows = rows.iter().take(2 * most).filter(|row| part(row) != Part::Rule);
    rows.take_while(|row| part(row) == Part::Row).take(most)
}

/// Whether dashes are a row of empty cells: the rows beside them use dashes so, and are as long.
fn is_dashed_row(dashes: &Row, grid: &[Row]) -> bool {
    is_rule(dashes.line.text)
        && !dashes.line.text.contains(['+', '='])
        && coming(grid, 25)
            .any(|row| row.cells.contains(&"-") && row.cells.len() == dashes.cells.len())
}

/// The cells between upright rules, where those part the row evenly.
fn box_width(row: &Row) -> Option<usize> {
    let boxes = Vec::from_iter(row.line.text.split(is_bar).filter(|it| words(it).next().is_some()));
    let width = row.cells.len() / boxes.len().max(1);
    let holds = |text: &&str| {
        words(text).count() == width || words(text).flat_map(characters).count() == width
    };
    (!row.is_positional
        && boxes.len() > 1
        && width > 1
        && width * boxes.len() == row.cells.len()
        && boxes.iter().all(holds))
    .then_some(width)
}

/// Takes the board that the rows start with. Blank lines may part its bands, or all its rows.
fn grid(rest: &mut &[Row], heading: &Heading) -> Result<Sketch, TextError> {
    let (all, first) = (*rest, rest[0].line);
    let widths = Vec::from_iter(coming(all, 4).map(|row| row.cells.len()));
    let commonest =
        widths.iter().rev().max_by_key(|&width| widths.iter().filter(|&it| it == width).count());
    let size = heading.size.or(commonest.copied()).unwrap_or_default();
    let ruled =
        coming(all, 1).find_map(box_width).map(|width| BoxShape { height: size / width, width });
    let stated = heading.shape.or(ruled.filter(|shape| shape.height * shape.width == size));
    let shape = validate::box_shape(size, stated).map_err(|why| first.fault(why))?;
    let is_full = |row: &&Row| !row.cells.iter().any(|cell| is_empty_cell(cell));
    let (mut rows, mut run) = (Vec::new(), 0);
    while let [row, after @ ..] = *rest
        && rows.len() < size
    {
        match part(row) {
            Part::Blank if run > 1 && !rows.len().is_multiple_of(shape.height) => break,
            Part::Blank => run = 0,
            Part::Rule => rows.extend(is_dashed_row(row, all).then_some(row)),
            Part::Row if row.cells.len() == size => {
                rows.push(row);
                run += 1;
            }
            Part::Row => {
                let (number, cells) = (rows.len() + 1, row.cells.len());
                return Err(row.line.fault(format!("row {number} has {cells} cells, not {size}")));
            }
            Part::Words if row.line.comment().is_some() && !rows.iter().all(is_full) => {}
            Part::Words => break,
        }
        *rest = after;
    }
    if rows.len() < size && (rows.is_empty() || !rows.iter().all(is_full)) {
        let last = rows.last().map_or(first, |row| row.line);
        return Err(
            last.fault(format!("the grid ends here with {}, not {size}", count(rows.len(), "row")))
        );
    }
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.cells.iter().copied()));
    let sketch = symbols::sketch(&cells, size, &Heading { shape: stated, ..heading.clone() });
    let mut sketch = sketch.map_err(|(row, why)| rows[row].line.fault(why))?;
    if rows.len() < size {
        sketch.note(Reading::TopRows { rows: rows.len(), size });
    }
    Ok(sketch)
}
