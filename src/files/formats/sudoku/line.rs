//! A whole Sudoku on one line. Collections put names, ratings, answers and regions beside it.

use super::symbols::{self, is_empty_cell, letter};
use crate::engine::{BoxShape, Digit, Geometry, Puzzle};
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::Line;
use crate::files::formats::reader::{Boards, Place};
use crate::files::formats::reading::Reading;
use crate::files::formats::sheet::{characters, is_rule, words};
use crate::files::formats::sketch::{Sketch, groups};
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::genres::SUDOKU;

type Cells<'a> = Vec<&'a str>;

/// Only a board that the line alone gives back. Programs agree on it up to 9x9.
pub fn write(puzzle: &Puzzle, _: Enclosed, to: TextFormat) -> Option<Result<String, String>> {
    let (size, givens) = (puzzle.size(), &puzzle.clues.givens);
    let is_usual =
        puzzle.houses().geometry.box_shape().is_some_and(|it| BoxShape::usual(size) == Some(it));
    let is_puzzle = (1..size * size).contains(&puzzle.given_count());
    let symbol = |given: &Option<Digit>| given.map_or('.', |digit| char::from(b'0' + digit));
    (to == TextFormat::Text && puzzle.kind == SUDOKU && size <= 9 && is_usual && is_puzzle)
        .then(|| Ok(givens.values().iter().map(symbol).collect()))
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;:|\"'=&[]()".contains(c)).filter(|it| it.len() > 5)
}

/// HoDoKu puts `+` before a digit that the player placed, which is no given.
fn cells(field: &str) -> Cells<'_> {
    // Slashes may part rows. With one after nearly every number, it is a damaged ID of Towers.
    if 3 * field.matches('/').count() > field.len() {
        return Vec::new();
    }
    let (mut typed, mut cells) = (characters(field).filter(|&it| it != "/"), Vec::new());
    while let Some(cell) = typed.next() {
        cells.push(if cell == "+" && typed.next().is_some() { "." } else { cell });
    }
    cells
}

fn size_of(cells: &Cells) -> Option<usize> {
    let size = cells.len().isqrt();
    (size * size == cells.len()
        && size <= Geometry::LARGEST_SOLVED
        && BoxShape::usual(size).is_some())
    .then_some(size)
}

/// A long run that is mostly digits and dots is a board, though it may be mistyped. Letters can
/// stand for numbers only in the first field, or any long code might pass for a board.
fn is_board(cells: &Cells, is_first: bool) -> bool {
    let plain = cells
        .iter()
        .filter(|it| is_empty_cell(it) || it.starts_with(|c: char| c.is_ascii_digit()))
        .count();
    let letters = cells.iter().filter(|it| letter(it).is_some()).count();
    let is_drawn = cells.iter().all(|&it| matches!(it, "-" | "_" | "*" | "."));
    let is_whole = size_of(cells).is_some_and(|size| {
        plain == cells.len() || size > 9 && is_first && plain + letters == cells.len()
    });
    !is_drawn && (is_whole || cells.len() > 30 && 3 * plain > 2 * cells.len())
}

/// A board whose rows, or whose cells, are set apart within the line.
fn parted(line: &str) -> Option<Cells<'_>> {
    let parts = Vec::from_iter(words(line).take(82));
    let is_parted = |size: usize| {
        let each = |count| {
            parts.iter().all(|part| part.len() <= 3 * count && characters(part).count() == count)
        };
        parts.len() == size && each(size) || parts.len() == size * size && each(1)
    };
    (is_parted(6) || is_parted(9)).then_some(())?;
    let cells = Vec::from_iter(parts.into_iter().flat_map(characters));
    (is_board(&cells, false) && cells.iter().any(|it| is_empty_cell(it))).then_some(cells)
}

/// Sixteen characters are a 4x4, unless they or the lines around need the digits of a 16x16.
fn is_row_of_wide_board(place: &Place) -> bool {
    fn packed<'a>(line: &Line<'a>) -> Option<Cells<'a>> {
        Some(Vec::from_iter(words(line.text).flat_map(characters).take(17)))
            .filter(|it| it.len() == 16)
    }
    let is_row = |line: &&Line| line.is_content() && !is_rule(line.text);
    let is_small = |cell: &&str| is_empty_cell(cell) || ("1"..="4").contains(cell);
    let mut below = place.rest.iter().take(32).filter(is_row).take(16).map_while(packed);
    let above = place.above.iter().rev().take(3).find(is_row);
    let has_rules = place.rest[0].text.contains('|');
    place.heading.size.map_or_else(
        || {
            has_rules
                || above.and_then(packed).is_some_and(|it| {
                    it.iter()
                        .all(|it| is_small(it) || it.parse::<u8>().is_ok() || letter(it) < Some(17))
                })
                || below.any(|row| !row.iter().all(is_small))
        },
        |size| {
            size != 4
                && place.heading.kind == Some(SUDOKU)
                && place.above.iter().filter(is_row).take(size).count() < size
        },
    )
}

pub fn read(place: &Place) -> Option<Result<Boards, String>> {
    let text = Some(place.rest[0].uncommented().text).filter(|it| it.len() > 5 && !is_rule(it))?;
    let is_rounded = |field: &str| {
        field.split_once("E+").is_some_and(|it| it.1.parse::<u8>().is_ok_and(|power| power > 30))
    };
    if fields(text).any(is_rounded) {
        return Some(Err(
            "a spreadsheet has rounded this board to a number such as 8E+80; make its column text"
                .into(),
        ));
    }
    let all = Vec::from_iter(fields(text).map(|field| (cells(field), text.starts_with(field))));
    let longest = all.iter().filter(|it| is_board(&it.0, it.1)).map(|it| it.0.len()).max();
    let boards = match longest {
        None => vec![
            parted(text)
                .filter(|it| place.heading.size.is_none_or(|size| size * size == it.len()))?,
        ],
        Some(16)
            if (words(text).count() == 1 || text.contains('|')) && is_row_of_wide_board(place) =>
        {
            return None;
        }
        Some(longest) => {
            let is_meant = |(cells, is_first): &(Cells, bool)| {
                cells.len() == longest || cells.len() > 30 && is_board(cells, *is_first)
            };
            all.into_iter().filter(is_meant).map(|it| it.0).collect()
        }
    };
    let fits = |cells: &Cells| place.heading.size.is_some_and(|size| size * size == cells.len());
    let usual = Heading {
        kind: place.heading.kind.filter(|_| place.heading.size.is_none()),
        has_diagonals: place.heading.has_diagonals && place.heading.size.is_none(),
        ..Heading::default()
    };
    let is_headed = fits(&boards[0]) && !place.above.iter().any(|line| line.is_content());
    let mut sketches = sketches(boards, if is_headed { place.heading } else { &usual });
    if let (Ok([first, ..]), true) =
        (sketches.as_deref_mut(), fields(text).any(|it| it.len() > 81 && it.contains('+')))
    {
        first.note(Reading::PlayersDigitsLeftOut);
    }
    Some(sketches.map(|sketches| (sketches, 1)))
}

/// The puzzles among the boards of a line, with the answers and the regions that stand beside them.
fn sketches(boards: Vec<Cells>, heading: &Heading) -> Result<Vec<Sketch>, String> {
    let (mut puzzles, mut answers, mut maps, mut damaged) =
        (Vec::new(), Vec::new(), Vec::new(), None);
    for cells in boards {
        let Some(size) = size_of(&cells) else {
            match cells.len() {
                729 => puzzles.push(super::marks::from_places(&cells, heading)?),
                count => damaged = damaged.or(Some(count)),
            }
            continue;
        };
        // Cells of one region touch; equal digits of an answer never do.
        let (regions, touching) =
            (groups(size, &cells), cells.windows(2).filter(|two| two[0] == two[1]).count());
        if regions.len() == size
            && 4 * touching > cells.len()
            && regions.iter().all(|it| it.1.len() < 2 * size)
        {
            maps.push(Vec::from_iter(regions.into_iter().map(|it| it.1)));
            continue;
        }
        let sketch = symbols::sketch(&cells, size, heading).map_err(|(_, why)| why)?;
        if sketch.full_grid().is_some() { answers.push(sketch) } else { puzzles.push(sketch) }
    }
    let misfit = |count: usize| {
        let size = [4, 6, 9, 16, 25]
            .into_iter()
            .min_by_key(|it: &usize| (it * it).abs_diff(count))
            .unwrap_or(9);
        let packed = if count == 162 {
            "; if it is SudokuWiki's packed form, the plain one is needed"
        } else {
            ""
        };
        format!(
            "a board here has {count} cells, but a {size}x{size} Sudoku has {}{packed}",
            size * size
        )
    };
    match (&mut puzzles[..], damaged) {
        ([], Some(count)) | ([_, _, ..], Some(count)) => return Err(misfit(count)),
        ([only], _) if maps.len() <= 1 && answers.len() <= 1 => {
            if let Some(regions) = maps.pop() {
                only.set_regions(regions);
            }
            only.answer = answers.pop().and_then(|it| it.full_grid());
            if let Some(characters) = damaged {
                only.note(Reading::FieldNotRead { characters });
            }
        }
        _ if !maps.is_empty() => {
            return Err("this map of regions needs just one puzzle beside it".into());
        }
        _ => puzzles.append(&mut answers),
    }
    Ok(puzzles)
}
