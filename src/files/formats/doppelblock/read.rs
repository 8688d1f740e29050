//! The sums and the cells of a Doppelblock, put on a board.

use super::edges::{with_corner, with_sums_first};
use super::parts::{Part, Parts, Side, coming_rows, is_unprinted, parts, spread, take_rows};
use crate::engine::{Alphabet, BLOCK, Cell, CluePosition, ErrorKind, Number};
use crate::files::formats::found::Found;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reader::Passage;
use crate::files::formats::reading::Reading;
use crate::files::formats::sheet::Row;
use crate::files::formats::sketch::Sketch;
use crate::genres::DOPPELBLOCK;
use crate::text::words::excerpt;

pub fn read(passage: &Passage, found: &mut Found) -> Result<(), TextError> {
    let (mut parts, mut size) = (parts(passage), passage.heading.size);
    while let Some(part) = parts.next() {
        let (line, sketch) = match part {
            Part::Words(line) => {
                found.see(line)?;
                continue;
            }
            // A number alone above a board gives its size, which the sums give too.
            Part::Row(row) if row.cells.len() == 1 || row.is_empty() => continue,
            Part::Sums(side, sums) => {
                (sums.line, read_lists(side, &sums, size.take(), &mut parts)?)
            }
            Part::Row(top) => match with_sums_first(&top, &mut parts) {
                Some((sums, mut rows)) => (top.line, read_picture(sums, size.take(), &mut rows)?),
                None => (top.line, read_picture(top, size.take(), &mut parts)?),
            },
        };
        found.push(line, sketch)?;
    }
    Ok(())
}

fn read_picture<'a>(
    mut top: Row<'a>,
    size: Option<usize>,
    parts: &mut Parts<'a>,
) -> Result<Sketch, TextError> {
    let has_corner = match parts.as_slice().first() {
        Some(Part::Row(below)) if below.cells.len() == top.cells.len() => {
            size.is_none_or(|size| top.cells.len() > size)
        }
        _ => size.is_some_and(|size| top.cells.len() - 1 == size),
    };
    let most = size.unwrap_or(top.cells.len());
    let rows = Vec::from_iter([top.clone()].into_iter().chain(coming_rows(parts, most)));
    let square = with_corner(&rows, size).filter(|_| has_corner);
    if let Some(square) = &square {
        top = square[0].clone();
    }
    if has_corner && top.cells[0].parse::<u32>().is_err() {
        top.cells.remove(0);
    }
    let size = size.unwrap_or(top.cells.len());
    let mut sketch = Sketch::new(DOPPELBLOCK, size).map_err(|why| top.line.fault(why))?;
    set_sums(&mut sketch, CluePosition::Column, &top)?;
    let rows = take_rows(parts, size);
    let mut rows = square.map_or(rows, |square| square[1..].into());
    for (number, row) in rows.iter_mut().enumerate() {
        *row = spread(row, 1, size);
        let count = row.cells.len();
        if ![1, size + 1].contains(&count) {
            let needs = format!("its sum (or a dot) and {size} cells");
            return Err(row
                .line
                .fault(format!("row {} has {count} entries, but needs {needs}", number + 1)));
        }
        set_sum(&mut sketch, CluePosition::Row(number), row.cells.remove(0), row.line)?;
    }
    read_cells(sketch, &rows, top.line)
}

fn read_lists<'a>(
    side: Side,
    sums: &Row,
    size: Option<usize>,
    parts: &mut Parts<'a>,
) -> Result<Sketch, TextError> {
    let size = size.unwrap_or(sums.cells.len());
    let mut sketch = Sketch::new(DOPPELBLOCK, size).map_err(|why| sums.line.fault(why))?;
    set_sums(&mut sketch, side, sums)?;
    match parts.next() {
        Some(Part::Sums(other, row)) if other(0) != side(0) => set_sums(&mut sketch, other, &row)?,
        _ => {
            return Err(sums
                .line
                .fault("a line \"rows: ...\" and a line \"columns: ...\" must come together"));
        }
    }
    let grid = Vec::from_iter(take_rows(parts, size).iter().map(|row| spread(row, 0, size)));
    if let Some((row, number)) = grid.iter().zip(1..).find(|(row, _)| row.cells.len() != size) {
        return Err(row
            .line
            .fault(format!("row {number} has {} cells, not {size}", row.cells.len())));
    }
    if grid.is_empty() { Ok(sketch) } else { read_cells(sketch, &grid, sums.line) }
}

fn set_sums(sketch: &mut Sketch, side: Side, row: &Row) -> Result<(), TextError> {
    let (size, count) = (sketch.size(), row.cells.len());
    if count != size {
        return Err(row.line.fault(format!(
            "there are {count} sums here, not {size}; type a dot for one that is not printed"
        )));
    }
    row.cells
        .iter()
        .enumerate()
        .try_for_each(|(number, entry)| set_sum(sketch, side(number), entry, row.line))
}

fn set_sum(
    sketch: &mut Sketch,
    position: CluePosition,
    entry: &str,
    line: Line,
) -> Result<(), TextError> {
    let place = match position {
        CluePosition::Row(row) => row,
        other => sketch.size() + other.cells(1).next().unwrap_or_default().col(),
    };
    let fault = |_| {
        line.fault(format!(
            "the sum of {position} is {}, which is not a whole number or a dot",
            excerpt(entry)
        ))
    };
    sketch.sums[place] =
        (!is_unprinted(entry)).then(|| entry.parse().map_err(fault)).transpose()?;
    Ok(())
}

fn read_cells(mut sketch: Sketch, grid: &[Row], first: Line) -> Result<Sketch, TextError> {
    let size = sketch.size();
    if grid.len() != size {
        let line = grid.last().map_or(first, |row| row.line);
        let hint = "a line that starts with # is a comment, so type x for a block there";
        return Err(line
            .fault(format!("the board ends here with {} rows, not {size} ({hint})", grid.len())));
    }
    let zeros = grid
        .iter()
        .map(|row| row.cells.iter().filter(|&&it| it == "0").count())
        .max()
        .unwrap_or_default();
    let (zero_is_empty, alphabet) = (zeros > 2, Alphabet::new(1..=size as Number - 2, 2));
    for (number, row) in grid.iter().enumerate() {
        for (col, &entry) in row.cells.iter().enumerate().filter(|(_, entry)| !is_unprinted(entry))
        {
            let cell = Cell::new(number, col);
            let unknown = || {
                row.line.fault(format!(
                    "{cell}: {}",
                    ErrorKind::NotASymbol(entry.into(), alphabet.clone()).at([])
                ))
            };
            let digit = alphabet.parse(entry).ok_or_else(unknown)?;
            sketch.givens[cell] =
                (!(zero_is_empty && digit == BLOCK && entry == "0")).then(|| alphabet.value(digit));
        }
    }
    if zeros > 0 {
        sketch.note(if zero_is_empty { Reading::ZeroIsEmpty } else { Reading::ZeroIsBlock });
    }
    Ok(sketch)
}
