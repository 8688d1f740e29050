//! Unequal's game IDs: a Latin square with greater-than signs or, in its mode Adjacent, with every
//! pair of consecutive neighbours marked.

use super::id::{halves, ids, size_and_options};
use crate::engine::{Cell, Values};
use crate::files::formats::sketch::Sketch;
use crate::genres::LATIN;
use crate::text::words::excerpt;

/// The letter for each neighbour, and the step to it.
const SIDES: [(char, (isize, isize)); 4] =
    [('u', (-1, 0)), ('r', (0, 1)), ('d', (1, 0)), ('l', (0, -1))];

pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    ids(line, "unequal", is_id).iter().map(|id| read(id)).collect()
}

/// A list of cages may look alike, so it takes a letter of a side, or just the right number of cells.
fn is_id(word: &str) -> bool {
    let Some((start, rest)) = word.split_once(':') else { return false };
    let Some((size @ 3..100, _)) = size_and_options(start) else { return false };
    let mut cells = rest.trim_end_matches(['.', ',']).split(',');
    let count = cells.clone().count();
    count >= size
        && cells.all(|cell| cell.starts_with(|it: char| it.is_ascii_digit()))
        && rest.chars().all(|it| it.is_ascii_digit() || ",.URDL".contains(it))
        && (count == size * size || rest.contains(['U', 'R', 'D', 'L']))
}

/// Each cell has its given or 0, and a letter for each neighbour that is less or is marked.
pub fn read(id: &str) -> Result<Sketch, String> {
    let id = id.to_ascii_lowercase();
    let (start, description) = halves(&id, "Unequal")?;
    let (size, options) =
        size_and_options(start).ok_or("the Unequal ID does not start with a size")?;
    let (mut sketch, is_adjacent) = (Sketch::new(LATIN, size)?, options.starts_with('a'));
    let texts = description.trim_end_matches(',').split(',');
    let count = texts.clone().count();
    if count != size * size {
        return Err(format!("the Unequal ID has {count} cells, not {}", size * size));
    }
    let (key, values) =
        if is_adjacent { ("difference", Values::one(1)) } else { ("greater", Values::NONE) };
    for (cell, text) in Cell::all(size).zip(texts) {
        let wrong = || format!("at {cell}, {} is no number with sides of that cell", excerpt(text));
        let number = text.trim_end_matches(SIDES.map(|side| side.0));
        sketch.givens[cell] = Some(number.parse().map_err(|_| wrong())?).filter(|&it| it != 0);
        for (_, (down, right)) in SIDES.into_iter().filter(|side| text.contains(side.0)) {
            let other = cell.offset(down, right, size).ok_or_else(wrong)?;
            sketch.add_clue(key, vec![cell, other], values);
        }
    }
    if is_adjacent {
        sketch.add_clue("all_marked_difference", Vec::new(), values);
    }
    Ok(sketch)
}
