//! puzz.link's addresses and files, for Doppelblock, Sudoku and Factors.

use percent_encoding::percent_decode_str;

use crate::engine::{BLOCK, Board, Cage, Cell, CluePosition, Number, Op, Puzzle, Square, Value};
use crate::files::formats::lines::{TextError, content};
use crate::files::formats::reader::Reader;
use crate::files::formats::sketch::Sketch;
use crate::files::formats::walls::{across, down_by_rows, rooms};
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::genres::{CALCUDOKU, DOPPELBLOCK, SUDOKU};
use crate::text::cell_list;
use crate::text::words::excerpt;

/// The longest run of blanks that one letter, from `g` to `z`, stands for.
const LONGEST_RUN: usize = 20;
const LARGEST_SUM: Value = 0xfff;
/// What starts a file, and an address that holds one.
const FILE: &str = "pzprv3";
const DAMAGED: &str = "the link is damaged or cut short";

pub fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    (to == TextFormat::Link && puzzle.kind == DOPPELBLOCK).then(|| link(puzzle))
}

/// The column sums and the row sums as one list of numbers, and any digits as another.
fn link(board: &Board) -> Result<String, String> {
    let blocks =
        Vec::from_iter(board.clues.givens.known().filter(|it| it.1 == BLOCK).map(|it| it.0));
    if !blocks.is_empty() {
        let blocks = cell_list(&blocks);
        return Err(format!(
            "puzz.link cannot show a printed block, as at {blocks}. Print a digit instead."
        ));
    } else if let Some((line, sum)) = board.printed_sums().find(|&(_, sum)| sum > LARGEST_SUM) {
        return Err(format!("puzz.link cannot show the sum {sum} of {line}."));
    }
    let mut link = format!("https://puzz.link/p?doppelblock/{0}/{0}/", board.size());
    let lists = [sum_positions(board.size()), board.cell_positions()];
    for positions in lists.iter().take(if board.given_count() == 0 { 1 } else { 2 }) {
        let values = Vec::from_iter(positions.iter().map(|&position| board.value_at(position)));
        for run in values
            .chunk_by(|a, b| a.is_none() && b.is_none())
            .flat_map(|run| run.chunks(LONGEST_RUN))
        {
            link += &match run[0] {
                None => char::from(b'f' + run.len() as u8).to_string(),
                Some(value @ ..0x10) => format!("{value:x}"),
                Some(value @ ..0x100) => format!("-{value:02x}"),
                Some(value) => format!("+{value:03x}"),
            };
        }
    }
    Ok(link)
}

fn sum_positions(size: usize) -> Vec<CluePosition> {
    (0..size).map(CluePosition::Column).chain((0..size).map(CluePosition::Row)).collect()
}

/// The addresses in a line. Those of our three kinds may be on any host.
pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    let address = |word: &str| {
        let (host, query) = word.split_once('?')?;
        // Options such as `type=player&` come first.
        let path = query.split('&').find(|part| part.contains('/'))?;
        let path = path
            .split(|c: char| !c.is_ascii_alphanumeric() && !"/-+.=@%*$_:".contains(c))
            .next()?;
        let (name, rest) = path.split_once('/')?;
        let name = name.trim_end_matches("_edit").trim_end_matches("_play");
        let is_ours =
            ["doppelblock", "sudoku", "factors"].contains(&name) || name.starts_with(FILE);
        (is_ours || host.contains("puzz.link") || host.contains("pzv.jp")).then(|| {
            if name.starts_with(FILE) {
                file(&percent_decode_str(rest).decode_utf8_lossy())
            } else {
                read(name, rest)
            }
        })
    };
    line.split_whitespace().take_while(|_| line.contains('?')).filter_map(address).collect()
}

pub fn read_file(text: &str, reader: &mut Reader) -> Option<Result<(), TextError>> {
    let first = content(text).next().filter(|line| line.text.starts_with(FILE))?;
    let rest = text.split_once(FILE)?.1.trim_start_matches(['.', '1']);
    Some(file(rest).map_err(|why| first.fault(why)).and_then(|it| reader.found.push(first, it)))
}

fn blank(name: &str, sides: [Option<&str>; 2]) -> Result<Sketch, String> {
    let kind = match name {
        "doppelblock" => DOPPELBLOCK,
        "sudoku" => SUDOKU,
        "factors" => CALCUDOKU,
        _ => {
            return Err(format!(
                "this is a puzz.link puzzle of the kind {}, which we do not set",
                excerpt(name)
            ));
        }
    };
    match sides.map(|side| side.map(str::parse::<usize>)) {
        _ if sides[0].is_some_and(|it| it.starts_with("v:")) => {
            Err("this puzz.link puzzle is marked as having a variant rule (v:), which it does not state".into())
        }
        [Some(Ok(width)), Some(Ok(height))] if width == height => Sketch::new(kind, width),
        [Some(Ok(width)), Some(Ok(height))] => Err(format!("the link is for {width} by {height} cells, but a {} is square", kind.name)),
        _ => Err("the link does not give the board's size".into()),
    }
}

fn read(name: &str, path: &str) -> Result<Sketch, String> {
    let mut parts = path.split('/');
    let mut sketch = blank(name, [parts.next(), parts.next()])?;
    let (size, body) = (sketch.size(), &mut parts.next().unwrap_or_default());
    // A full stop after the last item ends the sentence around the link.
    let is_over = |body: &str| matches!(body, "" | ".");
    if sketch.kind == CALCUDOKU {
        let open = [open_places(body, across(size))?, open_places(body, down_by_rows(size))?];
        let rooms = rooms(size, open.concat().into_iter());
        let targets =
            numbers(body, &Vec::from_iter(rooms.iter().map(|room| CluePosition::Cell(room[0]))))?;
        let cage = |(cells, target): (_, Option<Value>)| {
            Cage::new(cells, target.map(|_| Op::Multiply), target.map(Into::into))
        };
        sketch.cages = rooms.into_iter().zip(targets).map(cage).collect();
        sketch = sketch.finished();
    } else {
        if sketch.kind == DOPPELBLOCK && !is_over(body) {
            sketch.sums = numbers(body, &sum_positions(size))?;
            sketch.sums.rotate_left(size);
        }
        if !is_over(body) {
            let values = numbers(body, &Vec::from_iter(Cell::all(size).map(CluePosition::Cell)))?;
            sketch.givens =
                Square::from_values(size, values).map(|it| it.map(|it| it.min(9999) as Number));
        }
        if let Some((cell, _)) = sketch.givens.iter().find(|it| it.1 == Some(0)) {
            return Err(format!("the link puts 0 in {cell}"));
        }
    }
    if is_over(body) {
        Ok(sketch)
    } else {
        Err("the link goes on after the board's last cell".into())
    }
}

/// Takes a bit for each place from the front of `body`, five to a character. A set bit is a wall.
fn open_places(
    body: &mut &str,
    places: impl Iterator<Item = [Cell; 2]>,
) -> Result<Vec<[Cell; 2]>, String> {
    let mut open = Vec::new();
    for five in Vec::from_iter(places).chunks(5) {
        let bits = body
            .chars()
            .next()
            .and_then(|it| it.to_digit(32))
            .ok_or(format!("{DAMAGED} among its walls"))?;
        open.extend(
            five.iter().zip(0..).filter(|(_, place)| bits & 16 >> place == 0).map(|it| it.0),
        );
        *body = &body[1..];
    }
    Ok(open)
}

/// Takes a value for each position from the front of `body`.
fn numbers(body: &mut &str, positions: &[CluePosition]) -> Result<Vec<Option<Value>>, String> {
    let mut values = Vec::new();
    while let Some(position) = positions.get(values.len()) {
        let damaged = || format!("{DAMAGED} at {position}");
        let first = *body.as_bytes().first().ok_or_else(damaged)?;
        let (digits, base) = match first {
            b'-' => (1..3, 0),
            b'+' => (1..4, 0),
            b'=' => (1..4, 4096),
            b'@' | b'%' => (1..4, 8192),
            b'*' => (1..5, 12_240),
            b'$' => (1..6, 77_776),
            _ => (0..1, 0),
        };
        let item = body.get(digits.clone()).ok_or_else(damaged)?;
        match first {
            b'g'..=b'z' => values.extend((b'f'..first).map(|_| None)),
            b'.' => values.push(None),
            _ if item.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                values.push(Value::from_str_radix(item, 16).ok().map(|it| it + base));
            }
            _ => return Err(damaged()),
        }
        if values.len() > positions.len() {
            return Err(damaged());
        }
        *body = &body[digits.end..];
    }
    Ok(values)
}

/// A file after its first line. What follows the clues is the player's.
fn file(text: &str) -> Result<Sketch, String> {
    let mut words =
        text.split(|c: char| c.is_whitespace() || "/_".contains(c)).filter(|it| !it.is_empty());
    let name = words.next().unwrap_or_default();
    if words.clone().count() <= 4 {
        return read(name, &Vec::from_iter(words).join("/"));
    } else if name == "factors" {
        return Err("this is a puzz.link file of Factors, of which we read only the link".into());
    }
    let height = words.next();
    let mut sketch = blank(name, [if name == "sudoku" { height } else { words.next() }, height])?;
    let (size, margin) = (sketch.size(), usize::from(sketch.kind == DOPPELBLOCK));
    for place in Cell::all(size + margin) {
        let word = words.next().ok_or("the puzz.link file is cut short")?;
        let wrong = || format!("{} cannot stand in a puzz.link file", excerpt(word));
        let value = |text: &str| {
            (!matches!(text, "." | "-"))
                .then(|| text.parse::<u8>().map_err(|_| wrong()))
                .transpose()
        };
        match (place.row().checked_sub(margin), place.col().checked_sub(margin)) {
            (Some(row), Some(col)) => {
                let given = if margin == 0 { word } else { word.strip_prefix('q').unwrap_or(".") };
                sketch.givens[Cell::new(row, col)] = value(given)?.map(Into::into);
            }
            (Some(row), None) => sketch.sums[row] = value(word)?.map(Into::into),
            (None, Some(col)) => sketch.sums[size + col] = value(word)?.map(Into::into),
            (None, None) => {}
        }
    }
    Ok(sketch)
}
