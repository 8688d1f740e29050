//! Text as people type it: headings, titles, and which family the lines between belong to.

use super::cage_line::{Mention, cages};
use super::sketch::{Heading, Sign, leading_number};
use super::{cage_list, clue_table, keen, label_map};
use crate::engine::genre::forms::{Boards, Imported, Line, TextError, Titles, excerpt};
use crate::genres::cages::Calcudoku;

const NAMES: [&str; 3] = ["calcudoku", "kenken", "mathdoku"];
const LONG_MINUS_DIVIDE: &str = "long minus and divide";

pub fn write_heading(board: &Calcudoku) -> String {
    let rule = board.has_long_minus_divide().then(|| format!(", {LONG_MINUS_DIVIDE}"));
    format!("Calcudoku {0}x{0}{1}\n", board.size, rule.unwrap_or_default())
}

/// `Calcudoku 6x6`, perhaps with a rule after a comma. The error is a rule that we do not know.
pub fn heading(line: &str) -> Option<Result<Heading, String>> {
    let (name, rest) = line.split_once(char::is_whitespace)?;
    NAMES.iter().find(|known| name.eq_ignore_ascii_case(known))?;
    let (size, rule) = rest.split_once([',', ';']).unwrap_or((rest, ""));
    let size = Some(size_line(size).filter(|_| size.contains(|c: char| "xX*×".contains(c)))?);
    let words = rule.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Some(match Vec::from_iter(words).join(" ").to_lowercase().as_str() {
        "" => Ok(Heading { size, long_minus_divide: false }),
        LONG_MINUS_DIVIDE => Ok(Heading { size, long_minus_divide: true }),
        _ => Err(format!("unknown rule {}; a title goes on its own line", excerpt(rule.trim()))),
    })
}

/// `6`, `6x6` or `size = 6`.
pub fn size_line(line: &str) -> Option<usize> {
    let line = line.trim_matches(clue_table::is_separator);
    let named = line.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("size"));
    let line = named.map_or(line, |(_, rest)| rest.trim_start_matches([' ', '\t', '=', ':']));
    let (size, rest) = leading_number(line)?.ok()?;
    let again = rest.trim_start().strip_prefix(['x', 'X', '*', '×']).map(str::trim_start);
    // "3x 3" could be a cage, but "3x3" and "3 x 3" are not.
    let is_even =
        again.is_some_and(|it| rest.starts_with(' ') || rest.chars().count() == it.len() + 1);
    let is_size = rest.is_empty() || (is_even && again?.parse() == Ok(size));
    usize::try_from(size).ok().filter(|&size| is_size && size < 100)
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

/// The puzzles so far, and the lines around them.
pub struct Found<'a> {
    boards: Boards<Calcudoku>,
    titles: Titles<'a>,
    /// The last line of words, which may yet become a title.
    words: Option<Line<'a>>,
    /// The first that did not, and how many.
    unread: Option<(Line<'a>, usize)>,
}

impl<'a> Found<'a> {
    pub fn new() -> Self {
        Self { boards: Boards::new(), titles: Titles::default(), words: None, unread: None }
    }

    /// Takes a line that is no part of a puzzle.
    pub fn see(&mut self, line: Line<'a>) -> Result<(), TextError> {
        let is_words = line.comment().is_none() && line.text.contains(char::is_alphanumeric);
        let mut words = line.text.split(|c: char| !c.is_ascii_alphanumeric());
        if is_words && words.any(|word| keen::count_clues(&word.to_ascii_lowercase()) > 2) {
            return Err(line.fault("a Keen ID starts with its size and a colon"));
        }
        if is_words || line.text.contains(char::is_alphabetic) {
            self.pass_over();
        }
        self.titles.see(line);
        self.words = is_words.then_some(line).or(self.words);
        if !line.text.contains(char::is_alphabetic) && is_words {
            self.pass_over();
        }
        Ok(())
    }

    fn pass_over(&mut self) {
        if let Some(line) = self.words.take() {
            self.unread.get_or_insert((line, 0)).1 += 1;
        }
    }

    pub fn push(
        &mut self,
        (start, mut imported): (Line, Imported<Calcudoku>),
    ) -> Result<(), TextError> {
        imported.title = self.titles.take().or(imported.title);
        self.words = None;
        self.boards.push(start, imported)
    }

    /// Says which lines were passed over, since one of them might state a rule.
    pub fn finish(mut self) -> Result<Vec<Imported<Calcudoku>>, TextError> {
        self.pass_over();
        let mut boards = self.boards.finish()?;
        if let Some((Line { number, text }, count)) = self.unread {
            let more =
                if count > 1 { format!(", nor were {} more", count - 1) } else { String::new() };
            boards[0]
                .readings
                .push(format!("Line {number}, {}, was not read{more}.", excerpt(text)));
        }
        Ok(boards)
    }
}
