//! Game IDs, links and save files of Keen, from Simon Tatham's Portable Puzzle Collection.

use percent_encoding::percent_decode_str;

use super::sketch::{Heading, Sign, Sketch, leading_number, rooms};
use crate::engine::{Cell, Op};
use crate::files::formats::genre::Imported;
use crate::files::formats::lines::{Line, TextError};
use crate::files::validate;
use crate::genres::cages::{Cage, CagePuzzle};
use crate::text::words::{self, excerpt};

pub const PAGE: &str = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html#";

const SIZES: std::ops::RangeInclusive<usize> = 3..=9;
/// Keen keeps the operation in the bits above these.
const TARGET_BITS: u32 = 29;
const LETTERS: [(char, Op); 4] =
    [('a', Op::Add), ('s', Op::Subtract), ('m', Op::Multiply), ('d', Op::Divide)];
/// `y` stands for so many open places, and for no wall after them.
const LONG_GAP: usize = 25;

/// The places where a wall can stand, in Keen's order: along the rows, then down the columns.
fn places(size: usize) -> impl Iterator<Item = (Cell, Cell)> {
    let steps = move || (0..size).flat_map(move |line| (1..size).map(move |at| (line, at)));
    let across = steps().map(|(row, col)| (Cell::new(row, col - 1), Cell::new(row, col)));
    across.chain(steps().map(|(col, row)| (Cell::new(row - 1, col), Cell::new(row, col))))
}

/// The ID of a finished board, as Keen itself writes it.
pub fn write(board: &CagePuzzle) -> Result<String, String> {
    let size = board.rules.size();
    if !SIZES.contains(&size) {
        let (least, most) = SIZES.into_inner();
        return Err(format!("Keen holds sizes {least} to {most}, not {size}."));
    }
    if !board.uncaged().is_empty() || board.cages().iter().any(|cage| cage.target.is_none()) {
        return Err("Keen needs a cage and a clue for every cell.".into());
    }
    let clues = board.cages().iter().map(write_clue).collect::<Result<String, _>>()?;
    let owners = board.owners();
    let (mut symbols, mut gap) = (Vec::new(), 0);
    for is_wall in places(size).map(|(a, b)| owners[a] != owners[b]).chain([true]) {
        if is_wall {
            symbols.extend(std::iter::repeat_n('y', gap / LONG_GAP));
            symbols.push(char::from(b"_abcdefghijklmnopqrstuvwx"[gap % LONG_GAP]));
        }
        gap = if is_wall { 0 } else { gap + 1 };
    }
    let packed = symbols.chunk_by(char::eq).map(|run| match run.len() {
        1 | 2 => String::from_iter(run),
        count => format!("{}{count}", run[0]),
    });
    Ok(format!("{size}:{},{clues}", String::from_iter(packed)))
}

fn write_clue(cage: &Cage) -> Result<String, String> {
    let refuse = |why: &str| Err(format!("Keen {why}, as in {}.", cage.clue()));
    let op = if cage.is_given() { Some(Op::Add) } else { cage.printed_op() };
    match (LETTERS.iter().find(|&&(_, known)| Some(known) == op), cage.target) {
        (None, _) | (_, None) => refuse("cannot hide a sign"),
        (Some((_, op)), _) if !op.is_sum_or_product() && cage.cells.len() > 2 => {
            refuse("has no minus or divide on more than two cells")
        }
        (_, Some(target)) if target >> TARGET_BITS > 0 => {
            refuse(&format!("holds no target of {} or more", 1 << TARGET_BITS))
        }
        (Some((letter, _)), Some(target)) => Ok(format!("{letter}{target}")),
    }
}

/// The IDs in a line: bare, in links, or among other words. They may yet be faulty.
pub fn ids(line: &str) -> Vec<String> {
    if !line.contains([':', '#', '%']) {
        return Vec::new();
    }
    // Markdown puts a backslash before each underscore.
    let line =
        percent_decode_str(line).decode_utf8_lossy().to_ascii_lowercase().replace("\\_", "_");
    // A spreadsheet may have put its own separator for the comma, and more columns after it.
    let words = line.split(|c: char| c.is_whitespace() || ",;\"'<>()[]`“”".contains(c));
    let words = words.filter(|word| !word.is_empty());
    let nexts = words.clone().skip(1).chain([""]);
    let found = Vec::from_iter(words.zip(nexts).filter_map(|(word, next)| as_id(word, next)));
    // Stray spaces cut an ID into pieces, of which the first may look like a whole.
    let squeezed = String::from_iter(line.split_whitespace());
    let whole = squeezed.split_once(',').and_then(|(start, clues)| as_id(start, clues));
    let is_sound = |id: &str| read(Line { number: 1, text: "" }, id).is_ok();
    let ends_in_number =
        line.rsplit([' ', '\t']).next().is_some_and(|it| it.parse::<u64>().is_ok());
    match (found.as_slice(), whole) {
        ([], Some(whole)) if whole.contains('_') => vec![whole],
        ([piece], Some(whole)) if *piece != whole && !ends_in_number && is_sound(&whole) => {
            vec![whole]
        }
        _ => found,
    }
}

/// The ID that starts with the word, if one does. Its clues are in the next.
fn as_id(word: &str, next: &str) -> Option<String> {
    let linked = word.split_once("keen.html#").map(|(_, id)| id);
    let (word, clues) = (linked.unwrap_or(word), next.trim_end_matches('.'));
    let (params, walls) = word.split_once([':', '#']).unwrap_or_default();
    let options = params.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_params = (1..=2).contains(&(params.len() - options.len()))
        && options.chars().all(|c| "denhxum".contains(c));
    let is_seed = word[params.len()..].starts_with('#');
    // "3:a1,a2" is a cage with its cells.
    let is_cell = super::cage_line::named_cell(walls).is_some_and(|(_, rest)| rest.is_empty());
    let is_walls = walls.contains('_') || (!walls.is_empty() && !is_cell && count_clues(clues) > 0);
    let is_id = linked.is_some() || (is_params && (is_seed || is_walls));
    is_id.then(|| if is_seed { word.into() } else { format!("{word},{clues}") })
}

/// How many of Keen's clues stand in a row at the start of the word.
pub fn count_clues(word: &str) -> usize {
    fn past_clue<'a>(text: &&'a str) -> Option<&'a str> {
        let number = text.strip_prefix(LETTERS.map(|(letter, _)| letter))?;
        Some(leading_number(number)?.ok()?.1)
    }
    std::iter::successors(Some(word), past_clue).count() - 1
}

pub fn read(line: Line, id: &str) -> Result<Imported, TextError> {
    let mut sketch = Sketch::new(Heading::default());
    let size = read_cages(line, id, &mut sketch).map_err(|why| line.fault(why))?;
    sketch.finish(line, size)
}

fn read_cages<'a>(line: Line<'a>, id: &str, sketch: &mut Sketch<'a>) -> Result<usize, String> {
    let Some((params, description)) = id.split_once(':') else {
        return Err(
            "this is a seed for Keen's generator, not a puzzle; in Keen, copy the game ID \
                    from Game > Specific"
                .into(),
        );
    };
    let size = leading_number(params).ok_or("the Keen ID does not start with a size")??.0;
    let size = usize::try_from(size).unwrap_or(usize::MAX);
    validate::calcudoku_size(size)?;
    let (walls, mut clues) = description.split_once(',').ok_or("the Keen ID has no clues")?;
    let walls = read_walls(walls, size)?;
    let is_open = |a: Cell, b: Cell| match a.row() == b.row() {
        true => !walls[a.row() * (size - 1) + a.col()],
        false => !walls[(size + a.col()) * (size - 1) + a.row()],
    };
    for cells in rooms(size, is_open) {
        let anchor = cells[0];
        let mut letters = clues.chars();
        let letter = letters.next().ok_or_else(|| format!("the cage at {anchor} has no clue"))?;
        let known = LETTERS.iter().find(|&&(known, _)| known == letter);
        let (Some(&(_, op)), Some(number)) = (known, leading_number(letters.as_str())) else {
            let clue = excerpt(clues);
            return Err(format!(
                "at {anchor}, {clue} does not start with a, s, m or d and a number"
            ));
        };
        if !op.is_sum_or_product() && cells.len() != 2 {
            let has = words::count(cells.len(), "cell");
            return Err(format!("{letter} is for two cells, but the cage at {anchor} has {has}"));
        }
        let (target, rest) = number?;
        sketch.add(line, cells, Some((target, Sign::Shown(op))));
        clues = rest;
    }
    if clues.is_empty() {
        Ok(size)
    } else {
        Err(format!("{} is left with no cage", excerpt(clues)))
    }
}

/// For each of `places`, and one more, whether a wall stands there.
fn read_walls(mut symbols: &str, size: usize) -> Result<Vec<bool>, String> {
    let wanted = 2 * size * (size - 1) + 1;
    let misfit = |what| format!("the Keen ID has too {what} walls for a {size}x{size} board");
    let mut walls = Vec::with_capacity(wanted);
    while let Some(symbol) = symbols.chars().next() {
        let gap = match symbol {
            '_' => 0,
            'a'..='z' => usize::from(symbol as u8 - b'a') + 1,
            _ => return Err(format!("{symbol:?} cannot stand among the walls of a Keen ID")),
        };
        let (times, rest) = leading_number(&symbols[1..]).unwrap_or(Ok((1, &symbols[1..])))?;
        for _ in 0..times {
            walls.extend(std::iter::repeat_n(false, gap).chain((gap != LONG_GAP).then_some(true)));
            if walls.len() > wanted {
                return Err(misfit("many"));
            }
        }
        symbols = rest;
    }
    if walls.len() == wanted && walls[wanted - 1] { Ok(walls) } else { Err(misfit("few")) }
}

/// A line of a save file, `KEY:LENGTH:VALUE`, as its key in upper case and its value.
pub fn save_field(line: &str) -> Option<(String, &str)> {
    let mut parts = line.splitn(3, ':').map(str::trim);
    let (key, length, value) = (parts.next()?, parts.next()?, parts.next()?);
    let is_key = (1..=8).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_alphabetic());
    (is_key && length.parse::<usize>().is_ok()).then(|| (key.to_ascii_uppercase(), value))
}

/// A save file, as far as it has been read. The moves in it are the player's, and are left.
#[derive(Default)]
pub struct Save<'a> {
    params: &'a str,
}

impl<'a> Save<'a> {
    /// The game ID, when this field completes it.
    pub fn take(&mut self, key: &str, value: &'a str) -> Result<Option<String>, String> {
        match key {
            "GAME" if !value.eq_ignore_ascii_case("keen") => {
                return Err(format!("this is a saved game of {}, not of Keen", excerpt(value)));
            }
            "PARAMS" | "CPARAMS" => self.params = value,
            "DESC" => return Ok(Some(format!("{}:{value}", self.params).to_ascii_lowercase())),
            _ => {}
        }
        Ok(None)
    }
}
