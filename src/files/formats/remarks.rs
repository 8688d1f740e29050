//! What a line that is no part of a puzzle may be.

use super::cell_names::{cell_named, named_cell};
use super::columns::Columns;
use super::lines::{Line, after};
use super::sheet;

pub enum Remark {
    Title(String),
    Author(String),
    Header(Columns),
    /// A rule, a caption or a program's figures: it says nothing of a board.
    Nothing,
    /// It is reported, since it may matter.
    Unread,
}

const LONGEST_TITLE: usize = 120;

/// Words that name a block, and are no title.
const CAPTIONS: [&str; 8] = ["puzzle", "given", "region", "cage", "clue", "grid", "map", "sum"];

/// The starts of lines that describe a puzzle. Most are qqwing's, and follow it.
const FIGURES: [&str; 8] = [
    "difficulty:",
    "number of ",
    "time:",
    "the solution to the puzzle",
    "there are ",
    "there is no solution",
    "rating:",
    "level:",
];

impl Remark {
    pub fn of(line: Line) -> Self {
        let padded = sheet::unpadded(line);
        let comment = Line::new(line.number, &padded).comment();
        let text = comment.unwrap_or(&padded);
        let field = |key| after(text, key).map(|value| value.trim().to_owned());
        let caption = text.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let is_figure = FIGURES.iter().any(|start| after(text, start).is_some())
            && (text.contains(':') || text.contains("solution"))
            || text.contains(". Round: ")
            || text.ends_with(" seconds.");
        // A damaged row of a collection must not pass for a title.
        let has_board = text
            .split(|c: char| !c.is_ascii_digit() && c != '.')
            .any(|run| run.len() >= 36 && run.contains(char::is_numeric));
        let is_caption = matches!(caption.trim_end_matches('s'), "solution" | "answer")
            || CAPTIONS.contains(&caption.trim_end_matches('s'))
                && !text.contains(char::is_numeric);
        match (field("title:"), field("author:")) {
            _ if !text.contains(char::is_alphanumeric) => Self::Nothing,
            _ if comment.is_some() && !text.contains(char::is_alphabetic) => Self::Nothing,
            _ if has_board => Self::Unread,
            (_, Some(author)) => Self::Author(author),
            _ if comment.is_some() => Self::Title(text.into()),
            (Some(title), _) => Self::Title(title),
            _ if is_figure => Self::Nothing,
            _ if is_caption => Self::Nothing,
            _ if !text.contains(char::is_alphabetic) => Self::Unread,
            _ if text.contains(['<', '>', '{', '}', '=']) || text.contains("://") => Self::Unread,
            _ if let Some(columns) = Columns::of(line) => Self::Header(columns),
            _ if text.chars().count() > LONGEST_TITLE => Self::Unread,
            _ => Self::Title(text.into()),
        }
    }
}

/// Whether the line has a name such as r1c2, or two such as A1. One of those may number a puzzle.
pub fn names_cell(line: Line) -> bool {
    if after(line.text, "title:").is_some() {
        return false;
    }
    let mut words = line.uncommented().text.split(|c: char| !c.is_ascii_alphanumeric());
    let is_cell = |word: &&str| named_cell(word).is_some_and(|(_, rest)| rest.is_empty());
    words.clone().filter(is_cell).count() > 1 || words.any(|word| cell_named(word).is_some())
}
