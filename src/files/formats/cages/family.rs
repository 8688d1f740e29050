//! Whether typed lines are a list of cages, a label map, or neither.

use super::cage_line::{Mention, cages};
use super::{cage_list, clue_table, label_map};
use crate::files::formats::heading::{Heading, size_line};
use crate::files::formats::lines::Line;
use crate::files::formats::reader::Passage;
use crate::setter::typed_clue::Sign;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    List,
    Map,
}

impl Family {
    pub fn of(passage: &Passage) -> Option<Self> {
        let (lines, heading) = (Vec::from_iter(passage.sample()), passage.heading);
        // In a Sudoku, x may mark an empty cell.
        let width = |line: &Line| {
            let cells = line.text.bytes().filter(|&it| it != b' ');
            cells.clone().all(|it| b"0123456789xX".contains(&it)).then(|| cells.count())
        };
        let widths = Vec::from_iter(lines.iter().filter_map(width));
        let is_grid =
            widths.len() >= 4 && widths.iter().all(|&it| it == widths[0] && it <= widths.len());
        let has_cages = || {
            lines.iter().any(|line| is_clue(line.text) && !(is_grid && width(line).is_some()))
                || has_shapes(&lines)
        };
        (heading.has_cages() || heading.kind.is_none() && has_cages()).then_some(())?;
        let mut evidence = lines.iter().filter_map(|&line| cage_list::evidence(line));
        if evidence.clone().any(|is_signed| is_signed) {
            return Some(Self::List);
        }
        let is_table = |line: &Line| {
            clue_table::clues(line.text)
                .is_ok_and(|it| it.iter().any(|clue| clue.sign != Sign::Missing))
        };
        let is_named = |line: &Line| {
            let cells = cages(line.text).into_iter().flatten().flat_map(|it| it.cells);
            cells.filter(Mention::is_named).count() > 1
        };
        let has_map =
            || !lines.iter().any(is_named) && label_map::first_map(&lines, heading).is_some();
        if lines.iter().any(is_table) || has_map() {
            Some(Self::Map)
        } else {
            evidence.next().map(|_| Self::List)
        }
    }
}

/// No row of another genre's grid must pass for one.
fn is_clue(text: &str) -> bool {
    let is_marked = || {
        let is_product =
            text.as_bytes().windows(2).any(|it| matches!(it, [b'0'..=b'9', b'x' | b'X']));
        let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
        let has_word = words.any(|word| word.len() > 1 && Sign::from_word(word).is_some());
        is_product || has_word || text.contains(['+', '*', '/', '×', '÷', '=', '('])
    };
    match cages(text) {
        Ok(cages) if cages.iter().any(|cage| cage.cells.len() > 1) => {
            is_marked() || cages[0].cells[0].is_named()
        }
        _ if size_line(text).is_some() => false,
        _ => clue_table::clues(text)
            .is_ok_and(|it| is_marked() && it.iter().any(|it| it.sign != Sign::Missing)),
    }
}

/// A map of letters alone. In a Sudoku only the mark for an empty cell stands beside its like.
fn has_shapes(lines: &[Line]) -> bool {
    let rows = label_map::first_map(lines, &Heading::default()).unwrap_or_default();
    let across = rows.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let down =
        rows.iter().zip(rows.iter().skip(1)).flat_map(|(upper, lower)| upper.iter().zip(lower));
    let mut doubled = across.chain(down).filter(|(a, b)| a == b && a.contains(char::is_alphabetic));
    doubled.next().is_some_and(|first| doubled.any(|other| other != first))
}
