//! Solo's game IDs: Sudoku, with diagonals, regions or Killer cages.

use super::id::{halves, ids};
use super::walls;
use crate::engine::{BoxShape, Number, Square};
use crate::files::formats::lines::leading_number;
use crate::files::formats::sketch::Sketch;
use crate::genres::{KILLER, SUDOKU};
use crate::text::words;

/// The IDs in a line: bare, in links, or among other words.
pub fn read_all(line: &str) -> Vec<Result<Sketch, String>> {
    let is_id = |word: &str| {
        word.split_once([':', '#']).is_some_and(|(start, rest)| {
            parameters(start).is_some()
                && rest.contains(|c: char| c.is_ascii_digit() || c == ',')
                && !rest.contains(':')
        })
    };
    ids(line, "solo", is_id).iter().map(|id| read(id)).collect()
}

/// The shape of the boxes, and the letters that name rules. A jigsaw's boxes are one cell wide.
fn parameters(text: &str) -> Option<(BoxShape, String)> {
    let number = |text| {
        leading_number(text)?.ok().filter(|it| it.0 < 1000).map(|(it, rest)| (it as usize, rest))
    };
    let (height, rest) = number(text)?;
    let second = rest.strip_prefix('x').and_then(number);
    let (width, rest) = second.unwrap_or((1, rest));
    let (mut letters, mut rules) = (rest.chars(), String::new());
    while let Some(letter) = letters.next() {
        match letter {
            'j' | 'k' | 'x' => rules.push(letter),
            // The difficulty and the symmetry.
            'd' => {
                letters.next();
            }
            'a' | 'm' | 'r' | '0'..='9' => {}
            _ => return None,
        }
    }
    (second.is_some() || rules.contains('j')).then_some((BoxShape { height, width }, rules))
}

pub fn read(id: &str) -> Result<Sketch, String> {
    let (start, description) = halves(id, "Solo")?;
    let (shape, rules) = parameters(start).ok_or("the Solo ID does not start with a size")?;
    let size = shape.height * shape.width;
    let mut sketch = Sketch::new(if rules.contains('k') { KILLER } else { SUDOKU }, size)?;
    let mut parts = description.split(',');
    let mut next = |part| parts.next().ok_or(format!("the Solo ID ends before its {part}"));
    (sketch.stated.shape, sketch.stated.has_diagonals) = (Some(shape), rules.contains('x'));
    sketch.givens = numbers(next("givens")?, size)?;
    if rules.contains('j') {
        sketch.set_regions(walls::read(next("regions")?, size, 'z')?);
    }
    if rules.contains('k') {
        let (cages, sums) =
            (walls::read(next("cages")?, size, 'z')?, numbers(next("sums")?, size)?);
        for cells in cages {
            match Vec::from_iter(cells.iter().filter_map(|&cell| sums[cell]))[..] {
                [sum] => sketch.add_sum(cells, Some(sum.into())),
                _ => return Err(format!("the cage at {} does not have just one sum", cells[0])),
            }
        }
    }
    parts.next().map_or(Ok(sketch), |_| Err("the Solo ID goes on after its last part".into()))
}

/// Decimal numbers, with a letter for each run of empty cells and `_` between two numbers.
pub fn numbers(mut text: &str, size: usize) -> Result<Square<Option<Number>>, String> {
    let mut values = Vec::new();
    while let Some(symbol) = text.chars().next().filter(|_| values.len() <= size * size) {
        text = match (symbol, leading_number(text).transpose()?) {
            (_, Some((number, rest))) => {
                values.push(Some(
                    Number::try_from(number).map_err(|_| format!("{number} is too large"))?,
                ));
                rest
            }
            ('a'..='z' | '_', _) => {
                values.extend(('a'..=symbol).map(|_| None));
                &text[1..]
            }
            _ => return Err(format!("{symbol:?} cannot stand in the grid of this ID")),
        };
    }
    match values.len() {
        count if count == size * size => Ok(Square::from_values(size, values)),
        count => {
            let what = if count < size * size { "few" } else { "many" };
            Err(format!(
                "the ID has too {what} cells for {a} {size}x{size} board",
                a = words::article(size)
            ))
        }
    }
}
