//! Towers' game IDs: a Latin square with skyscraper clues.

use super::id::{halves, ids, size_and_options};
use super::solo;
use crate::engine::{Cell, Site, Values};
use crate::files::formats::sketch::Sketch;
use crate::genres::LATIN;
use crate::text::words::excerpt;

/// Those between the twelve clues of the smallest board.
const FEWEST_SLASHES: usize = 11;

pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    let is_id = |word: &str| {
        word.split_once(':').is_some_and(|(start, rest)| {
            size_and_options(start).is_some() && rest.matches('/').count() >= FEWEST_SLASHES
        })
    };
    ids(line, "towers", is_id).iter().map(|id| read(id)).collect()
}

/// The clues are those of the top, the bottom, the left and the right. Givens may follow.
pub fn read(id: &str) -> Result<Sketch, String> {
    let (start, description) = halves(id, "Towers")?;
    let (size, _) = size_and_options(start).ok_or("the Towers ID does not start with a size")?;
    let mut sketch = Sketch::new(LATIN, size)?;
    let (clues, givens) = description.split_once(',').unwrap_or((description, ""));
    let count = clues.split('/').count();
    if count != 4 * size {
        return Err(format!("the Towers ID has {count} places for clues, not {}", 4 * size));
    }
    for (place, clue) in clues.split('/').enumerate().filter(|(_, clue)| !clue.is_empty()) {
        let (line, last) = (place % size, size - 1);
        let (first, heading) = match place / size {
            0 => (Cell::new(0, line), (1, 0)),
            1 => (Cell::new(last, line), (-1, 0)),
            2 => (Cell::new(line, 0), (0, 1)),
            _ => (Cell::new(line, last), (0, -1)),
        };
        let wrong = |_| format!("the clue beside {first}, {}, is no number", excerpt(clue));
        let cells = Site::run(first, heading, size).unwrap_or_default();
        sketch.add_clue("skyscraper", cells, Values::one(clue.parse().map_err(wrong)?));
    }
    if !givens.is_empty() {
        sketch.givens = solo::numbers(givens, size)?;
    }
    Ok(sketch)
}
