//! Text as people type it: headings, titles, and which family the lines between belong to.

use super::cage_line::{Mention, cages};
use super::found::size_line;
use super::sketch::{Heading, Sign};
use super::{Found, cage_list, clue_table, label_map};
use crate::files::formats::lines::{Line, TextError};
use crate::genres::cages::CagePuzzle;
use crate::text::words::excerpt;

const NAMES: [&str; 3] = ["calcudoku", "kenken", "mathdoku"];
const LONG_MINUS_DIVIDE: &str = "long minus and divide";

const SPARSE: &str = "sparse";

pub fn write_heading(board: &CagePuzzle) -> String {
    let rules =
        [(board.rules.long_minus_divide, LONG_MINUS_DIVIDE), (board.rules.is_sparse, SPARSE)];
    let rules = rules.into_iter().filter(|&(holds, _)| holds).map(|(_, rule)| format!(", {rule}"));
    format!("Calcudoku {0}x{0}{1}\n", board.rules.size(), String::from_iter(rules))
}

/// `Calcudoku 6x6`, perhaps with rules after commas. The error is a rule that we do not know.
pub fn heading(line: &str) -> Option<Result<Heading, String>> {
    let (name, rest) = line.split_once(char::is_whitespace)?;
    NAMES.iter().find(|known| name.eq_ignore_ascii_case(known))?;
    let (size, rule) = rest.split_once([',', ';']).unwrap_or((rest, ""));
    let size = Some(size_line(size).filter(|_| size.contains(|c: char| "xX*×".contains(c)))?);
    let mut heading = Heading { size, ..Heading::default() };
    for rule in rule.split([',', ';']) {
        let words = rule.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        match Vec::from_iter(words).join(" ").to_lowercase().as_str() {
            "" => {}
            LONG_MINUS_DIVIDE => heading.long_minus_divide = true,
            SPARSE => heading.is_sparse = true,
            _ => {
                return Some(Err(format!(
                    "unknown rule {}; a title goes on its own line",
                    excerpt(rule.trim())
                )));
            }
        }
    }
    Some(Ok(heading))
}

/// Whether some of the lines hold cages. No other genre's grid must pass for them.
pub fn has_cages(lines: &[Line]) -> bool {
    let is_marked = |text: &str| {
        let is_product =
            text.as_bytes().windows(2).any(|it| matches!(it, [b'0'..=b'9', b'x' | b'X']));
        let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
        let has_word = words.any(|word| word.len() > 1 && Sign::from_word(word).is_some());
        is_product || has_word || text.contains(['+', '*', '/', '×', '÷', '=', '('])
    };
    let is_cage = |text: &str| match cages(text) {
        Ok(cages) if cages.iter().any(|cage| cage.cells.len() > 1) => {
            is_marked(text) || cages[0].cells[0].is_named()
        }
        _ if size_line(text).is_some() => false,
        _ => clue_table::clues(text)
            .is_ok_and(|clues| is_marked(text) && clues.iter().any(|it| it.sign != Sign::Missing)),
    };
    lines.iter().any(|line| is_cage(line.uncommented().text)) || has_shapes(lines)
}

/// A map of letters alone. In a Sudoku only the mark for an empty cell stands beside its like.
fn has_shapes(lines: &[Line]) -> bool {
    let rows = label_map::first_map(lines, Heading::default()).unwrap_or_default();
    let across = rows.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let down =
        rows.iter().zip(rows.iter().skip(1)).flat_map(|(upper, lower)| upper.iter().zip(lower));
    let mut doubled = across.chain(down).filter(|(a, b)| a == b && a.contains(char::is_alphabetic));
    doubled.next().is_some_and(|first| doubled.any(|other| other != first))
}

/// Reads the lines under one heading.
pub fn read<'a>(
    lines: &[Line<'a>],
    heading: Heading,
    found: &mut Found<'a>,
) -> Result<(), TextError> {
    let mut evidence = lines.iter().filter_map(|line| cage_list::evidence(line.uncommented()));
    if evidence.clone().any(|is_signed| is_signed) {
        return cage_list::read(lines, heading, found);
    }
    let has_table = lines.iter().any(|line| {
        let text = line.uncommented().text;
        clue_table::clues(text).is_ok_and(|it| it.iter().any(|clue| clue.sign != Sign::Missing))
    });
    let is_named = |line: &Line| {
        let cells = cages(line.uncommented().text).into_iter().flatten().flat_map(|it| it.cells);
        cells.filter(Mention::is_named).count() > 1
    };
    if has_table || (!lines.iter().any(is_named) && label_map::first_map(lines, heading).is_some())
    {
        label_map::read(lines, heading, found)
    } else if evidence.next().is_some() {
        cage_list::read(lines, heading, found)
    } else {
        lines.iter().try_for_each(|&line| found.see(line))
    }
}
