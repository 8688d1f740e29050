//! A Doppelblock typed as it is printed, or as two lists of sums.

use std::iter::Peekable;

use super::puzzlink;
use crate::engine::{BLOCK, Cell, CluePosition, ErrorKind, Symbol};
use crate::files::formats::genre::{Boards, Imported};
use crate::files::formats::grid;
use crate::files::formats::lines::{Line, TextError, Titles, lines};
use crate::files::validate;
use crate::genres::DOPPELBLOCK;
use crate::genres::givens::GivensPuzzle;
use crate::text::words::excerpt;

pub fn write(board: &GivensPuzzle) -> String {
    let size = board.houses.size();
    let entry = |position| match (position, board.clue(position)) {
        (_, None) => format!("{:>3}", "."),
        (CluePosition::Cell(_), Some(0)) => format!("{:>3}", "X"),
        (_, Some(value)) => format!(" {value:>2}"),
    };
    let mut text = format!(
        "Doppelblock {size}x{size}\n     {}",
        String::from_iter((0..size).map(CluePosition::Column).map(entry))
    );
    for row in 0..size {
        let cells =
            String::from_iter((0..size).map(|col| entry(CluePosition::Cell(Cell::new(row, col)))));
        text += &format!("\n{} |{cells}", entry(CluePosition::Row(row)));
    }
    text
}

pub fn heading(line: &str) -> Option<usize> {
    grid::heading(line, DOPPELBLOCK.name).filter(|(_, rest)| rest.is_empty()).map(|(size, _)| size)
}

/// A line of sums and cells.
#[derive(Clone)]
struct Row<'a> {
    line: Line<'a>,
    entries: Vec<&'a str>,
}

/// What a line is.
enum Part<'a> {
    Heading(usize),
    Link(&'a str),
    /// "rows: 1 3 0 4 0".
    Sums(fn(usize) -> CluePosition, Row<'a>),
    Row(Row<'a>),
    Words,
}

fn entries(text: &str) -> Vec<&str> {
    let parts = |c: char| c.is_whitespace() || grid::is_bar(c) || ",:;[]".contains(c);
    text.split(parts).filter(|entry| !entry.is_empty()).collect()
}

fn is_unprinted(entry: &str) -> bool {
    grid::is_blank(entry) || entry == "null"
}

fn part(line: Line) -> Part {
    let is_comment = line.comment().is_some();
    if let Some(path) = puzzlink::path(line.text).filter(|_| !is_comment) {
        return Part::Link(path);
    } else if let Some(size) = heading(line.text) {
        return Part::Heading(size);
    }
    let text = line.text.split_once("//").map_or(line.text, |(text, _)| text);
    if let Some((key, sums)) = text.split_once([':', '=']) {
        let row = Row { line, entries: entries(sums) };
        match key.trim().to_lowercase().as_str() {
            "rows" | "row sums" | "left" => return Part::Sums(CluePosition::Row, row),
            "cols" | "columns" | "column sums" | "top" => {
                return Part::Sums(CluePosition::Column, row);
            }
            _ => {}
        }
    }
    let entries = entries(text);
    let is_mark = |c: char| !c.is_alphabetic() || Symbol::is_block(c.encode_utf8(&mut [0; 4]));
    // A slip of one letter is an error in a row; more make it a title.
    let letters = text.chars().filter(|&c| !is_mark(c)).count();
    if is_comment || entries.is_empty() || letters > usize::from(entries.len() > 3) {
        return Part::Words;
    }
    Part::Row(Row { line, entries })
}

fn parts(text: &str) -> impl Iterator<Item = (Line<'_>, Part<'_>)> {
    lines(text)
        .filter(|line| !line.text.is_empty() && !grid::is_rule(line.text))
        .map(|line| (line, part(line)))
}

/// Whether there are two lists of sums, or a row of sums over rows that are one entry longer.
pub fn is_likely(text: &str) -> bool {
    let mut parts =
        parts(text).map(|(_, part)| part).filter(|part| !matches!(part, Part::Words)).peekable();
    parts.next_if(|part| matches!(part, Part::Row(row) if row.entries.len() == 1));
    match (parts.next(), parts.next(), parts.next()) {
        (Some(Part::Sums(..)), Some(Part::Sums(..)), _) => true,
        (Some(Part::Row(top)), Some(Part::Row(first)), Some(Part::Row(second))) => {
            let is_plain = |row: &Row| !row.line.text.contains(['+', '/', '=', '÷', '(']);
            let size = top.entries.len();
            size > 2
                && [first, second]
                    .iter()
                    .all(|row| is_plain(row) && spread(row, 1, size).entries.len() == size + 1)
        }
        _ => false,
    }
}

pub fn read(text: &str) -> Result<Vec<Imported>, TextError> {
    let (mut boards, mut titles) = (Boards::default(), Titles::default());
    let mut parts = parts(text).peekable();
    let mut headed: Option<(Line, usize)> = None;
    while let Some((line, part)) = parts.next() {
        let (board, warnings) = match part {
            Part::Words => {
                titles.see(line);
                continue;
            }
            Part::Heading(size) => match headed.replace((line, size)) {
                None => continue,
                Some((earlier, _)) => return Err(earlier.fault(NO_BOARD)),
            },
            // A number alone above a board gives its size, which the sums give too.
            Part::Row(row) if row.entries.len() == 1 => continue,
            Part::Link(path) => (puzzlink::read(path).map_err(|why| line.fault(why))?, Vec::new()),
            Part::Sums(position, sums) => {
                read_lists(position, &sums, headed.map(|(_, size)| size), &mut parts)?
            }
            Part::Row(top) => read_picture(top, headed.map(|(_, size)| size), &mut parts)?,
        };
        headed = None;
        boards.push(line, Imported { board: board.into(), title: titles.take(), warnings })?;
    }
    headed.map_or_else(|| boards.finish(DOPPELBLOCK), |(line, _)| Err(line.fault(NO_BOARD)))
}

const NO_BOARD: &str = "no sums follow this heading";

type Read = Result<(GivensPuzzle, Vec<String>), TextError>;

/// Up to `count` rows that come next.
fn take_rows<'a>(
    parts: &mut Peekable<impl Iterator<Item = (Line<'a>, Part<'a>)>>,
    count: usize,
) -> Vec<Row<'a>> {
    let next = || match parts.next_if(|(_, part)| matches!(part, Part::Row(_)))? {
        (_, Part::Row(row)) => Some(row),
        _ => None,
    };
    std::iter::from_fn(next).take(count).collect()
}

/// The row with its cells parted, if they were typed without spaces after the first `skipped` entries.
fn spread<'a>(row: &Row<'a>, skipped: usize, size: usize) -> Row<'a> {
    match row.entries.get(skipped..) {
        Some([cells]) if cells.chars().count() == size => {
            let cells = cells.split_inclusive(|_| true);
            Row {
                line: row.line,
                entries: row.entries[..skipped].iter().copied().chain(cells).collect(),
            }
        }
        _ => row.clone(),
    }
}

fn read_picture<'a>(
    mut top: Row<'a>,
    size: Option<usize>,
    parts: &mut Peekable<impl Iterator<Item = (Line<'a>, Part<'a>)>>,
) -> Read {
    let below = match parts.peek() {
        Some((_, Part::Row(row))) => row.entries.len(),
        _ => 0,
    };
    let has_corner = size.map_or(below == top.entries.len(), |size| top.entries.len() == size + 1);
    if has_corner && top.entries[0].parse::<u32>().is_err() {
        top.entries.remove(0);
    }
    let size = size.unwrap_or(top.entries.len());
    let mut board = validate::blank_doppelblock(size).map_err(|why| top.line.fault(why))?;
    set_sums(&mut board, CluePosition::Column, &top)?;
    let rows = take_rows(parts, size);
    let mut grid = Vec::new();
    for (number, row) in rows.iter().enumerate() {
        let mut row = spread(row, 1, size);
        if ![1, size + 1].contains(&row.entries.len()) {
            let count = row.entries.len();
            return Err(row.line.fault(format!(
                "row {} has {count} entries, but needs its sum (or a dot) and {size} cells",
                number + 1
            )));
        }
        set_sum(&mut board, CluePosition::Row(number), row.entries.remove(0), row.line)?;
        grid.push(row);
    }
    read_cells(board, &grid, top.line)
}

fn read_lists<'a>(
    position: fn(usize) -> CluePosition,
    sums: &Row,
    size: Option<usize>,
    parts: &mut Peekable<impl Iterator<Item = (Line<'a>, Part<'a>)>>,
) -> Read {
    let size = size.unwrap_or(sums.entries.len());
    let mut board = validate::blank_doppelblock(size).map_err(|why| sums.line.fault(why))?;
    set_sums(&mut board, position, sums)?;
    match parts.next() {
        Some((_, Part::Sums(other, row))) if other(0) != position(0) => {
            set_sums(&mut board, other, &row)?
        }
        _ => {
            return Err(sums
                .line
                .fault("a line \"rows: ...\" and a line \"columns: ...\" must come together"));
        }
    }
    let grid: Vec<Row> = take_rows(parts, size).iter().map(|row| spread(row, 0, size)).collect();
    if let Some((row, number)) = grid.iter().zip(1..).find(|(row, _)| row.entries.len() != size) {
        return Err(row
            .line
            .fault(format!("row {number} has {} cells, not {size}", row.entries.len())));
    }
    if grid.is_empty() { Ok((board, Vec::new())) } else { read_cells(board, &grid, sums.line) }
}

fn set_sums(
    board: &mut GivensPuzzle,
    position: fn(usize) -> CluePosition,
    row: &Row,
) -> Result<(), TextError> {
    let (size, count) = (board.houses.size(), row.entries.len());
    if count != size {
        return Err(row.line.fault(format!(
            "there are {count} sums here, not {size}; type a dot for one that is not printed"
        )));
    }
    row.entries
        .iter()
        .enumerate()
        .try_for_each(|(number, entry)| set_sum(board, position(number), entry, row.line))
}

fn set_sum(
    board: &mut GivensPuzzle,
    position: CluePosition,
    entry: &str,
    line: Line,
) -> Result<(), TextError> {
    if !is_unprinted(entry) {
        let fault = |_| {
            line.fault(format!(
                "the sum of {position} is {}, which is not a whole number or a dot",
                excerpt(entry)
            ))
        };
        board.set_clue(position, Some(entry.parse().map_err(fault)?));
    }
    Ok(())
}

fn read_cells(mut board: GivensPuzzle, grid: &[Row], first: Line) -> Read {
    let size = board.houses.size();
    if grid.len() < size {
        let line = grid.last().map_or(first, |row| row.line);
        let hint = "a line that starts with # is a comment, so type x for a block there";
        return Err(line
            .fault(format!("the board ends here with {} rows, not {size} ({hint})", grid.len())));
    }
    let zeros = grid
        .iter()
        .map(|row| row.entries.iter().filter(|&&entry| entry == "0").count())
        .max()
        .unwrap_or_default();
    let zero_is_empty = zeros > 2;
    for (number, row) in grid.iter().enumerate() {
        for (col, entry) in row.entries.iter().enumerate().filter(|(_, entry)| !is_unprinted(entry))
        {
            let cell = Cell::new(number, col);
            let alphabet = &board.houses.alphabet;
            let unknown = || {
                row.line.fault(format!(
                    "{cell}: {}",
                    ErrorKind::NotASymbol(entry.to_string(), alphabet.clone()).at([])
                ))
            };
            let symbol = alphabet.parse(entry).ok_or_else(unknown)?;
            board.givens[cell] =
                Some(symbol).filter(|&symbol| !(zero_is_empty && symbol == BLOCK && *entry == "0"));
        }
    }
    let meaning = if zero_is_empty { "an empty cell" } else { "a block" };
    Ok((
        board,
        (zeros > 0)
            .then(|| format!("A 0 in the grid was read as {meaning}."))
            .into_iter()
            .collect(),
    ))
}
