//! A Doppelblock typed as it is printed, in a spreadsheet, or as two lists of sums.

use super::found::Found;
use super::heading::Heading;
use super::lines::{Line, TextError};
use super::reader::{Format, Passage, Read};
use super::reading::Reading;
use super::sheet::{Row, characters, is_blank, is_rule, words};
use super::sketch::Sketch;
use super::writer::{Enclosed, TextFormat};
use crate::engine::{
    Alphabet, BETWEEN_BLOCKS, BLOCK, Cell, CluePosition, ErrorKind, GIVEN, Number, Puzzle, Symbol,
};
use crate::genres::DOPPELBLOCK;
use crate::text::words::excerpt;

pub const FORMAT: Format = Format {
    name: Some("doppelblock-grid"),
    read: Read::Passage { recognises, read },
    holds: &[BETWEEN_BLOCKS, GIVEN],
    write,
};

fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    if to != TextFormat::Text || puzzle.kind != DOPPELBLOCK {
        return None;
    }
    let size = puzzle.size();
    let entry = |position| match (position, puzzle.value_at(position)) {
        (_, None) => format!("{:>3}", "."),
        (CluePosition::Cell(_), Some(0)) => format!("{:>3}", "X"),
        (_, Some(value)) => format!(" {value:>2}"),
    };
    let sums = String::from_iter((0..size).map(CluePosition::Column).map(entry));
    let mut text = format!("{}\n     {sums}", Heading::of(puzzle));
    for row in 0..size {
        let cells = (0..size).map(|col| entry(CluePosition::Cell(Cell::new(row, col))));
        text += &format!("\n{} |{}", entry(CluePosition::Row(row)), String::from_iter(cells));
    }
    Some(Ok(text))
}

type Side = fn(usize) -> CluePosition;

/// What a line is.
enum Part<'a> {
    /// "rows: 1 3 0 4 0".
    Sums(Side, Row<'a>),
    Row(Row<'a>),
    Words(Line<'a>),
}

/// Those that are still to be read.
type Parts<'a> = std::vec::IntoIter<Part<'a>>;

fn is_unprinted(entry: &str) -> bool {
    is_blank(entry) || entry == "null"
}

fn part<'a>(row: &Row<'a>) -> Part<'a> {
    // Here a `#` between spaces is a block, and starts no comment.
    let (line, text) = (row.line, row.line.text.split("//").next().unwrap_or_default());
    let typed = |text: &'a str| Row { line, cells: words(text).collect(), is_positional: false };
    if let Some((key, sums)) = text.split_once([':', '=']) {
        match key.trim().to_lowercase().as_str() {
            "rows" | "row sums" | "left" => return Part::Sums(CluePosition::Row, typed(sums)),
            "cols" | "columns" | "column sums" | "top" => {
                return Part::Sums(CluePosition::Column, typed(sums));
            }
            _ => {}
        }
    }
    let row = if row.is_positional || !text.contains('#') { row.clone() } else { typed(text) };
    // A slip of one letter is an error in a row; more make it a title.
    let letters = characters(text)
        .filter(|it| it.starts_with(char::is_alphabetic) && !Symbol::is_block(it))
        .count();
    match line.comment().is_some()
        || row.cells.is_empty()
        || letters > usize::from(row.cells.len() > 3)
    {
        true => Part::Words(line),
        false => Part::Row(row),
    }
}

fn parts<'a>(passage: &Passage<'a>) -> Parts<'a> {
    let rows = passage
        .rows()
        .iter()
        .filter(|it| (it.is_positional || !it.line.text.is_empty()) && !is_rule(it.line.text));
    Vec::from_iter(rows.map(part)).into_iter()
}

/// Two lists of sums; a row of sums over rows that are one entry longer; or a square whose corner
/// is empty and whose first row and column hold most of what there is.
fn recognises(passage: &Passage) -> bool {
    if passage.heading.kind.is_some() {
        return passage.heading.allows(DOPPELBLOCK);
    }
    let is_start = |part: &Part| match part {
        Part::Row(row) => row.cells.len() > 1 && !row.is_empty(),
        part => matches!(part, Part::Sums(..)),
    };
    let mut parts = parts(passage);
    let top = match (parts.find(is_start), parts.as_slice()) {
        (Some(Part::Sums(..)), [Part::Sums(..), ..]) => return true,
        (Some(Part::Row(top)), _) => top,
        _ => return false,
    };
    let size = top.cells.len();
    let rows = coming_rows(&parts, size);
    let is_longer = |row: &Row| {
        !row.line.text.contains(['+', '/', '=', '÷', '('])
            && spread(row, 1, size).cells.len() == size + 1
    };
    let is_typed = size > 2 && rows.len() > 1 && rows[..2].iter().all(is_longer)
        // The rows of a Sudoku that stop at their last digit may start so by chance.
        && (!top.is_positional || rows.iter().all(is_longer));
    let square = Vec::from_iter([top].into_iter().chain(rows));
    is_typed || with_corner(&square, None).is_some_and(|square| has_sums_at_edge(&square))
}

/// The first rows of these, cut down to the square that the sums and the cells make.
fn with_corner<'a>(rows: &[Row<'a>], size: Option<usize>) -> Option<Vec<Row<'a>>> {
    let width = rows.first()?.cells.len();
    let rows = &rows[..rows.iter().take_while(|row| row.cells.len() == width).count()];
    let used = rows.iter().filter(|row| !row.is_empty()).map(Row::filled);
    let (first, end) =
        (used.clone().map(|it| it.0).min()?, used.map(|it| it.0 + it.1.len()).max()?);
    // A spreadsheet pads every row to the width of its widest.
    let beyond = rows.iter().take(width - first).skip(end - first);
    let side = end - first + beyond.take_while(|row| !row.cells[first].is_empty()).count();
    let side = size.map_or(side, |size| size.saturating_add(1));
    let start = first.min(width.checked_sub(side)?);
    let cut = |row: &Row<'a>| Row { cells: row.cells[start..start + side].into(), ..row.clone() };
    let square = Vec::from_iter(rows.get(..side)?.iter().map(cut));
    (side > 3 && end <= start + side && square[0].cells[0].parse::<u32>().is_err())
        .then_some(square)
}

fn has_sums_at_edge(square: &[Row]) -> bool {
    let edge = square[0].cells[1..].iter().chain(square[1..].iter().map(|row| &row.cells[0]));
    let inside = square[1..].iter().flat_map(|row| &row.cells[1..]);
    let [sums, cells] = [
        edge.clone().filter(|it| !is_unprinted(it)).count(),
        inside.clone().filter(|it| !is_unprinted(it)).count(),
    ];
    // A Sudoku has 0 for an empty cell everywhere, or nowhere.
    let has_zero_sum = edge.clone().any(|&it| it == "0") && inside.clone().all(|&it| it != "0");
    let are_numbers = edge.clone().all(|it| is_unprinted(it) || it.parse::<u32>().is_ok());
    square.len() > 4
        && are_numbers
        && is_unprinted(square[0].cells[0])
        && (has_zero_sum || sums > 2 * cells + 2)
}

fn read(passage: &Passage, found: &mut Found) -> Result<(), TextError> {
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

/// Takes a board whose sums are to its right and below it. Gives those of the columns, and the rows
/// with their sums in front.
fn with_sums_first<'a>(top: &Row<'a>, parts: &mut Parts<'a>) -> Option<(Row<'a>, Parts<'a>)> {
    let size = top.cells.len() - 1;
    let mut rows = [vec![top.clone()], coming_rows(parts, size)].concat();
    let mut sums = rows.pop().filter(|_| size > 3 && rows.len() == size)?;
    rows.iter().all(|row| row.cells.len() == size + 1).then_some(())?;
    if sums.cells.len() == size + 1 {
        // With a corner, either pair of edges may hold the sums: they are the fuller.
        let printed =
            |cells: &mut dyn Iterator<Item = &&str>| cells.filter(|it| !is_unprinted(it)).count();
        let before = printed(&mut top.cells.iter().chain(rows.iter().map(|row| &row.cells[0])));
        let after = printed(&mut sums.cells.iter().chain(rows.iter().map(|row| &row.cells[size])));
        sums.cells.pop().filter(|corner| is_unprinted(corner) && after > 2 * before + size / 2)?;
    }
    (sums.cells.len() == size).then(|| take_rows(parts, size))?;
    rows.iter_mut().for_each(|row| row.cells.rotate_right(1));
    Some((sums, Vec::from_iter(rows.into_iter().map(Part::Row)).into_iter()))
}

/// Up to `count` rows that come next.
fn coming_rows<'a>(parts: &Parts<'a>, count: usize) -> Vec<Row<'a>> {
    let row = |part: &Part<'a>| if let Part::Row(row) = part { Some(row.clone()) } else { None };
    parts.as_slice().iter().take(count).map_while(row).collect()
}

fn take_rows<'a>(parts: &mut Parts<'a>, count: usize) -> Vec<Row<'a>> {
    let rows = coming_rows(parts, count);
    parts.take(rows.len()).for_each(drop);
    rows
}

/// The row with its cells parted, if they were typed without spaces after the first `skipped` entries.
fn spread<'a>(row: &Row<'a>, skipped: usize, size: usize) -> Row<'a> {
    match row.cells.get(skipped..) {
        Some([cells]) if characters(cells).count() == size => Row {
            cells: row.cells[..skipped].iter().copied().chain(characters(cells)).collect(),
            ..row.clone()
        },
        _ => row.clone(),
    }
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
