//! Walls as both games write them: `_` is a wall, `a` an open place and then a wall, and so on.

use crate::engine::Cell;
use crate::files::formats::lines::leading_number;
use crate::files::formats::walls::{across, down_by_columns, rooms};
use crate::text::words;

/// One letter stands for so many open places, and for no wall after them.
pub const LONG_GAP: usize = 25;

/// The places where a wall can stand. One more wall closes the list.
pub fn places(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    across(size).chain(down_by_columns(size))
}

/// The rooms between the walls. `long` is the game's letter for a long gap.
pub fn read(mut symbols: &str, size: usize, long: char) -> Result<Vec<Vec<Cell>>, String> {
    let wanted = 2 * size * (size - 1) + 1;
    let misfit = |what| {
        format!(
            "the game ID has too {what} walls for {a} {size}x{size} board",
            a = words::article(size)
        )
    };
    let mut walls = Vec::with_capacity(wanted);
    while let Some(symbol) = symbols.chars().next() {
        let gap = match symbol {
            '_' => 0,
            _ if symbol == long => LONG_GAP,
            'a'..='z' => usize::from(symbol as u8 - b'a') + 1,
            _ => return Err(format!("{symbol:?} cannot stand among the walls of a game ID")),
        };
        let (times, rest) = leading_number(&symbols[1..]).unwrap_or(Ok((1, &symbols[1..])))?;
        for _ in 0..times {
            walls.extend(std::iter::repeat_n(false, gap).chain((symbol != long).then_some(true)));
            if walls.len() > wanted {
                return Err(misfit("many"));
            }
        }
        symbols = rest;
    }
    if walls.len() < wanted || !walls[wanted - 1] {
        return Err(misfit("few"));
    }
    Ok(rooms(
        size,
        places(size).zip(walls).filter_map(|(place, is_wall)| (!is_wall).then_some(place)),
    ))
}
