//! The puzzles that the readers have found, and the titles and sizes between them.

use super::sketch::leading_number;
use super::{clue_table, keen};
use crate::files::formats::genre::{Boards, Imported};
use crate::files::formats::lines::{Line, TextError, Titles};
use crate::genres::CALCUDOKU;
use crate::text::words::excerpt;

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

/// The puzzles so far, and the lines around them.
pub struct Found<'a> {
    boards: Boards,
    titles: Titles<'a>,
    /// The last line of words, which may yet become a title.
    words: Option<Line<'a>>,
    /// The first that did not, and how many.
    unread: Option<(Line<'a>, usize)>,
}

impl<'a> Found<'a> {
    pub fn new() -> Self {
        Self { boards: Boards::default(), titles: Titles::default(), words: None, unread: None }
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

    pub fn push(&mut self, (start, mut imported): (Line, Imported)) -> Result<(), TextError> {
        imported.title = self.titles.take().or(imported.title);
        self.words = None;
        self.boards.push(start, imported)
    }

    /// Says which lines were passed over, since one of them might state a rule.
    pub fn finish(mut self) -> Result<Vec<Imported>, TextError> {
        self.pass_over();
        let mut boards = self.boards.finish(CALCUDOKU)?;
        if let Some((Line { number, text }, count)) = self.unread {
            let more =
                if count > 1 { format!(", nor were {} more", count - 1) } else { String::new() };
            boards[0]
                .warnings
                .push(format!("Line {number}, {}, was not read{more}.", excerpt(text)));
        }
        Ok(boards)
    }
}
