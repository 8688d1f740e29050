//! A whole Sudoku on one line. Collections put names, ratings, answers and regions beside it.

use super::symbols;
use crate::engine::{BoxShape, Digit, Geometry, Puzzle};
use crate::files::formats::heading::Heading;
use crate::files::formats::lines::Line;
use crate::files::formats::reader::{Boards, Place};
use crate::files::formats::reading::Reading;
use crate::files::formats::role::Role;
use crate::files::formats::sheet::{characters, is_empty_cell, is_rule, letter, words};
use crate::files::formats::sketch::{Sketch, groups};
use crate::files::formats::writer::{Enclosed, TextFormat};
use crate::genres::SUDOKU;
use crate::text::words;

type Cells<'a> = Vec<&'a str>;

/// A longer run of digits and dots is no number or date, so it is a board even if its length is wrong.
const LONGEST_NUMBER: usize = 30;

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
    !is_drawn && (is_whole || cells.len() > LONGEST_NUMBER && 3 * plain > 2 * cells.len())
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
    if !is_parted(6) && !is_parted(9) {
        return None;
    }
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
    if let Some(size) = place.heading.size {
        let lacks_rows = place.above.iter().filter(is_row).take(size).count() < size;
        return size != 4 && place.heading.kind == Some(SUDOKU) && lacks_rows;
    }
    let fits_4x4 = |cell: &&str| is_empty_cell(cell) || ("1"..="4").contains(cell);
    let fits_16x16 = |cell: &&str| letter(cell).is_none_or(|place| place <= 16);
    let above = place.above.iter().rev().take(3).find(is_row).and_then(packed);
    let mut below = place.rest.iter().take(32).filter(is_row).take(16).map_while(packed);
    place.rest[0].text.contains('|')
        || above.is_some_and(|row| row.iter().all(fits_16x16))
        || below.any(|row| !row.iter().all(fits_4x4))
}

pub fn read(place: &Place) -> Option<Result<Boards, String>> {
    let text = Some(place.rest[0].uncommented().text).filter(|it| it.len() > 5 && !is_rule(it))?;
    if fields(text).any(is_rounded) {
        let why =
            "a spreadsheet has rounded this board to a number such as 8E+80; make its column text";
        return Some(Err(why.into()));
    }
    let boards = boards(text, place)?;
    let heading = heading_for(&boards[0], place);
    let mut sketches = sketches(boards, &heading);
    if let Ok([first, ..]) = sketches.as_deref_mut()
        && fields(text).any(|field| field.len() > 81 && field.contains('+'))
    {
        first.note(Reading::PlayersDigitsLeftOut);
    }
    Some(sketches.map(|sketches| (sketches, 1)))
}

fn is_rounded(field: &str) -> bool {
    let power = field.split_once("E+").and_then(|(_, power)| power.parse::<u8>().ok());
    power.is_some_and(|power| usize::from(power) > LONGEST_NUMBER)
}

/// The fields of the line that are boards. There is at least one.
fn boards<'a>(text: &'a str, place: &Place) -> Option<Vec<Cells<'a>>> {
    let all = Vec::from_iter(fields(text).map(|field| (cells(field), text.starts_with(field))));
    let sure = all.iter().filter(|(cells, is_first)| is_board(cells, *is_first));
    let Some(longest) = sure.map(|(cells, _)| cells.len()).max() else {
        let fits = |cells: &Cells| place.heading.size.is_none_or(|size| size * size == cells.len());
        return Some(vec![parted(text).filter(fits)?]);
    };
    let may_be_row = longest == 16 && (words(text).count() == 1 || text.contains('|'));
    if may_be_row && is_row_of_wide_board(place) {
        return None;
    }
    let is_meant = |(cells, is_first): &(Cells, bool)| {
        cells.len() == longest || cells.len() > LONGEST_NUMBER && is_board(cells, *is_first)
    };
    Some(all.into_iter().filter(is_meant).map(|(cells, _)| cells).collect())
}

/// A heading with a size is that of the first board below it, if that has the size.
fn heading_for(board: &Cells, place: &Place) -> Heading {
    let &Heading { kind, has_diagonals, size, .. } = place.heading;
    let is_first = || !place.above.iter().any(|line| line.is_content());
    match size {
        Some(size) if size * size == board.len() && is_first() => place.heading.clone(),
        Some(_) => Heading::default(),
        None => Heading { kind, has_diagonals, ..Heading::default() },
    }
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
        if Role::of(&cells, size, false) == Role::Map {
            maps.push(Vec::from_iter(groups(size, &cells).into_iter().map(|(_, cells)| cells)));
            continue;
        }
        let sketch = symbols::sketch(&cells, size, heading).map_err(|(_, why)| why)?;
        if sketch.full_grid().is_some() { answers.push(sketch) } else { puzzles.push(sketch) }
    }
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

/// Why a run of so many cells is no board.
fn misfit(count: usize) -> String {
    let sizes = [4_usize, 6, 9, 16, 25].into_iter();
    let size = sizes.min_by_key(|size| size.pow(2).abs_diff(count)).unwrap_or(9);
    let cause = format!(
        "a board here has {count} cells, but {a} {size}x{size} Sudoku has {}",
        size * size,
        a = words::article(size)
    );
    match count {
        162 => cause + "; if it is SudokuWiki's packed form, the plain one is needed",
        _ => cause,
    }
}
