//! puzz.link addresses: the column sums, the row sums and then any digits, as lists of numbers.

use crate::engine::{BLOCK, Board, Cell, CluePosition};
use crate::files::validate;
use crate::genres::givens::{GivensPuzzle, Value};
use crate::text::cell_list;

/// The longest run of blanks that one letter, from `g` to `z`, stands for.
const LONGEST_RUN: usize = 20;
const LARGEST: Value = 0xfff;

/// The spots of the two lists.
fn lists(board: &GivensPuzzle) -> [Vec<CluePosition>; 2] {
    let lines = 0..board.houses.size();
    [
        lines.clone().map(CluePosition::Column).chain(lines.map(CluePosition::Row)).collect(),
        board.cell_positions(),
    ]
}

pub fn write(board: &GivensPuzzle) -> Result<String, String> {
    let blocks: Vec<Cell> =
        board.givens.known().filter(|&(_, symbol)| symbol == BLOCK).map(|(cell, _)| cell).collect();
    if !blocks.is_empty() {
        let text = format!(
            "puzz.link cannot show a printed block, as at {}. Print a digit instead.",
            cell_list(&blocks)
        );
        return Err(text);
    }
    if let Some((line, sum)) = board.printed_sums().find(|&(_, sum)| sum > LARGEST) {
        return Err(format!("puzz.link cannot show the sum {sum} of {line}."));
    }
    let mut link = format!("https://puzz.link/p?doppelblock/{0}/{0}/", board.houses.size());
    for positions in lists(board).iter().take(if board.given_count() == 0 { 1 } else { 2 }) {
        let values: Vec<Option<Value>> =
            positions.iter().map(|&position| board.clue(position)).collect();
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

/// What follows the genre's name, if the line holds such an address.
pub fn path(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once("?doppelblock")?;
    let rest = rest.strip_prefix("_edit").unwrap_or(rest).strip_prefix('/')?;
    rest.split(|c: char| !c.is_ascii_alphanumeric() && !"/-+.".contains(c)).next()
}

pub fn read(path: &str) -> Result<GivensPuzzle, String> {
    let mut parts = path.split('/');
    let mut side = || {
        parts
            .next()
            .and_then(|part| part.parse::<usize>().ok())
            .ok_or("the link does not give the board's size")
    };
    let (width, height) = (side()?, side()?);
    if width != height {
        return Err(format!(
            "the link is for {width} columns and {height} rows, but a Doppelblock is square"
        ));
    }
    let mut board = validate::blank_doppelblock(width)?;
    let mut body = parts.next().unwrap_or_default();
    for positions in lists(&board) {
        // A full stop after the last item ends the sentence around the link.
        if matches!(body, "" | ".") {
            break;
        }
        let values = read_list(&mut body, &positions)?;
        for (position, value) in positions.into_iter().zip(values) {
            let highest = board.houses.alphabet.highest_digit();
            if let (CluePosition::Cell(cell), Some(value)) = (position, value)
                && !(1..=highest.into()).contains(&value)
            {
                return Err(format!(
                    "the link puts {value} in {cell}, but this board's digits run from 1 to \
                     {highest}"
                ));
            }
            board.set_clue(position, value);
        }
    }
    match body {
        "" | "." => Ok(board),
        _ => Err("the link goes on after the board's last cell".into()),
    }
}

/// Takes a value for each position from the front of `body`.
fn read_list(body: &mut &str, positions: &[CluePosition]) -> Result<Vec<Option<Value>>, String> {
    let mut values = Vec::new();
    while let Some(position) = positions.get(values.len()) {
        let damaged = || format!("the link is damaged or cut short at {position}");
        let first = *body.as_bytes().first().ok_or_else(damaged)?;
        let (start, end) = match first {
            b'-' => (1, 3),
            b'+' => (1, 4),
            _ => (0, 1),
        };
        let item = body.get(start..end).ok_or_else(damaged)?;
        match first {
            b'g'..=b'z' => values.extend((b'f'..first).map(|_| None)),
            b'.' => values.push(None),
            _ if item.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                values.push(Value::from_str_radix(item, 16).ok())
            }
            _ => return Err(damaged()),
        }
        if values.len() > positions.len() {
            return Err(damaged());
        }
        *body = &body[end..];
    }
    Ok(values)
}
