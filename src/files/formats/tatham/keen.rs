//! Keen's game IDs: Calcudoku.

use percent_encoding::percent_decode_str;

use super::walls::{self, LONG_GAP, places};
use crate::engine::{Board, Cage, Op, Puzzle};
use crate::files::formats::cell_names::named_cell;
use crate::files::formats::lines::leading_number;
use crate::files::formats::sketch::Sketch;
use crate::files::formats::writer::{Enclosed, TextFormat, is_variant};
use crate::genres::CALCUDOKU;
use crate::text::words::{self, excerpt};

const PAGE: &str = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html#";

const SIZES: std::ops::RangeInclusive<usize> = 3..=9;
/// Keen keeps the operation in the bits above these.
const TARGET_BITS: u32 = 29;
const LETTERS: [(char, Op); 4] =
    [('a', Op::Add), ('s', Op::Subtract), ('m', Op::Multiply), ('d', Op::Divide)];

pub fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    if puzzle.kind != CALCUDOKU {
        return None;
    }
    let id = || {
        if is_variant(puzzle) {
            return Err("Keen holds only Calcudoku on 1 to n, with the four operations.".into());
        }
        id_of(puzzle)
    };
    match to {
        TextFormat::Keen => Some(id()),
        TextFormat::Link => id().ok().map(|id| Ok(format!("{PAGE}{id}"))),
        TextFormat::Text | TextFormat::FPuzzles => None,
    }
}

/// The ID of a finished board, as Keen itself writes it.
fn id_of(board: &Board) -> Result<String, String> {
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
    for is_wall in places(size).map(|[a, b]| owners[a] != owners[b]).chain([true]) {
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

pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    ids(line).iter().map(|id| read(id)).collect()
}

/// The IDs in a line: bare, in links, or among other words. They may yet be faulty.
fn ids(line: &str) -> Vec<String> {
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

    let ends_in_number =
        line.rsplit([' ', '\t']).next().is_some_and(|it| it.parse::<u64>().is_ok());
    match (found.as_slice(), whole) {
        ([], Some(whole)) if whole.contains('_') => vec![whole],
        ([piece], Some(whole)) if *piece != whole && !ends_in_number && read(&whole).is_ok() => {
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
    let is_cell = named_cell(walls).is_some_and(|(_, rest)| rest.is_empty());
    // An ID of Towers has slashes there.
    let may_be_walls = !walls.is_empty() && !is_cell && !walls.contains('/');
    let is_walls = walls.contains('_') || (may_be_walls && count_clues(clues) > 0);
    let is_id = linked.is_some() || (is_params && (is_seed || is_walls));
    is_id.then(|| if is_seed { word.into() } else { format!("{word},{clues}") })
}

/// How many of Keen's clues stand in a row at the start of the word.
fn count_clues(word: &str) -> usize {
    fn past_clue<'a>(text: &&'a str) -> Option<&'a str> {
        let number = text.strip_prefix(LETTERS.map(|(letter, _)| letter))?;
        Some(leading_number(number)?.ok()?.1)
    }
    std::iter::successors(Some(word), past_clue).count() - 1
}

/// Whether the word can only be the end of an ID.
pub fn are_clues(word: &str) -> bool {
    count_clues(&word.to_ascii_lowercase()) > 2
}

pub fn read(id: &str) -> Result<Sketch, String> {
    let (params, description) = super::id::halves(id, "Keen")?;
    let size = leading_number(params).ok_or("the Keen ID does not start with a size")??.0;
    let mut sketch = Sketch::new(CALCUDOKU, usize::try_from(size).unwrap_or(usize::MAX))?;
    let (walls, mut clues) = description.split_once(',').ok_or("the Keen ID has no clues")?;
    for cells in walls::read(walls, sketch.size(), 'y')? {
        let (anchor, mut letters) = (cells[0], clues.chars());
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
        sketch.cages.push(Cage::new(cells, Some(op), Some(target.into())));
        clues = rest;
    }
    if clues.is_empty() {
        Ok(sketch)
    } else {
        Err(format!("{} is left with no cage", excerpt(clues)))
    }
}
