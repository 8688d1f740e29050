//! How the clues of a passage are written. `5 1 2` could be a cage, a label's clue or part of a
//! grid, and only the lines around it can tell.

use super::grid::TypedGrid;
use super::label_rows;
use crate::files::formats::cages::cage_line::cages;
use crate::files::formats::cages::clue_table::clues;
use crate::files::formats::cell_names::Mention;
use crate::files::formats::heading::{Heading, size_line};
use crate::files::formats::lines::Line;
use crate::files::formats::reader::Passage;
use crate::files::formats::remarks::names_cell;
use crate::files::formats::role::Role;
use crate::files::formats::sheet::Row;
use crate::setter::typed_clue::Sign;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// A cage in each row, under a header.
    Table,
    /// Cages that list their cells.
    List,
    /// A clue for each label of a map.
    Map,
    /// No line is a clue.
    Grids,
}

impl Family {
    pub fn of(passage: &Passage) -> Self {
        // A row with gaps belongs to a spreadsheet's grid, and says nothing of how clues are written.
        let has_gaps = |row: &Row| row.filled().1.contains(&"") && !names_cell(row.line);
        let rows = passage.rows().iter().filter(|row| row.line.is_content() && !has_gaps(row));
        let lines = Vec::from_iter(rows.map(|row| row.line.uncommented()).take(Passage::SAMPLE));
        let heading = passage.heading;
        if heading.kind.is_some() && !heading.has_cages() {
            return Self::Grids;
        }
        // In a Sudoku, x may mark an empty cell.
        let width = |line: &Line| {
            let cells = line.text.bytes().filter(|&it| it != b' ');
            cells.clone().all(|it| b"0123456789xX".contains(&it)).then(|| cells.count())
        };
        let widths = Vec::from_iter(lines.iter().filter_map(width));
        let is_grid =
            widths.len() >= 4 && widths.iter().all(|&it| it == widths[0] && it <= widths.len());
        let maps = maps(&lines, heading);
        let has_clues = heading.has_cages()
            || lines.iter().any(|line| is_clue(line.text) && !(is_grid && width(line).is_some()))
            || lines.iter().any(|line| is_clue_of(line.text, &maps));
        if !has_clues {
            return Self::Grids;
        }
        let listed = lines.iter().flat_map(|line| cages(line.text)).flatten();
        let listed = Vec::from_iter(listed.filter(|cage| cage.cells.len() > 1));
        let has_signed_label = |line: &Line| {
            clues(line.text).is_ok_and(|it| it.iter().any(|clue| clue.sign != Sign::Missing))
        };
        let names_cells = listed.iter().any(|cage| cage.cells.iter().all(Mention::is_named));
        // Beside a map of cages, `7 10 - 11` is a row of their clues.
        let has_cage_map = !names_cells && maps.iter().any(|map| map.regions().is_none());
        if !has_cage_map && listed.iter().any(|cage| cage.sign != Sign::Missing) {
            Self::List
        } else if listed.is_empty()
            || lines.iter().any(has_signed_label)
            || !names_cells && !maps.is_empty()
        {
            Self::Map
        } else {
            Self::List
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
        _ => {
            clues(text).is_ok_and(|it| is_marked() && it.iter().any(|it| it.sign != Sign::Missing))
        }
    }
}

/// Whether the line gives a number to a label of one of the maps.
fn is_clue_of(text: &str, maps: &[TypedGrid]) -> bool {
    let is_known = |label: &str| {
        maps.iter().take(2).flat_map(|map| &map.entries).any(|it| it.eq_ignore_ascii_case(label))
    };
    let is_assigned = text.split_once('=').is_some_and(|(label, _)| is_known(label.trim()));
    is_assigned
        || !maps.is_empty()
            && clues(text).is_ok_and(|it| it.iter().all(|clue| is_known(clue.label)))
}

fn maps<'a>(mut lines: &[Line<'a>], heading: &Heading) -> Vec<TypedGrid<'a>> {
    let mut maps = Vec::new();
    while !lines.is_empty() {
        let mut taken = 1;
        if let Some(Ok((grid, length))) = label_rows::at(lines, heading) {
            taken = length;
            let expects_map = heading.has_cages() && grid.has_letters();
            maps.extend((grid.role(expects_map) == Role::Map).then_some(grid));
        }
        lines = &lines[taken..];
    }
    maps
}
