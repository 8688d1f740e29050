//! What a line that is no part of a puzzle may be.

use super::cages::{cell_named, named_cell};
use super::lines::{Line, after};
use super::sheet::{self, Delimiter};

pub enum Remark {
    Title(String),
    Author(String),
    /// A rule, a caption, the names of columns, or a program's figures: it says nothing of a board.
    Nothing,
    /// It is reported, since it may matter.
    Unread,
}

const LONGEST_TITLE: usize = 120;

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
        // In a sentence a space follows each comma.
        let names_columns = padded == line.text
            && Delimiter::of(line).is_some_and(|it| it != Delimiter::Bar)
            && text.contains([',', ';', '\t'])
            && !text.contains(", ")
            && !text.contains("; ");
        // A spreadsheet's `#N/A` before a board makes its row look like a comment.
        let has_board = text
            .split(|c: char| !c.is_ascii_digit() && c != '.')
            .any(|run| run.len() >= 36 && run.contains(char::is_numeric));
        match (field("title:"), field("author:")) {
            _ if !text.contains(char::is_alphanumeric) => Self::Nothing,
            _ if comment.is_some() && !text.contains(char::is_alphabetic) => Self::Nothing,
            _ if has_board => Self::Unread,
            (_, Some(author)) => Self::Author(author),
            _ if comment.is_some() => Self::Title(text.into()),
            (Some(title), _) => Self::Title(title),
            _ if is_figure => Self::Nothing,
            _ if matches!(caption.trim_end_matches('s'), "solution" | "answer") => Self::Nothing,
            _ if !text.contains(char::is_alphabetic) => Self::Unread,
            _ if text.contains(['<', '>', '{', '}', '=']) || text.contains("://") => Self::Unread,
            _ if names_columns => Self::Nothing,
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

/// A rule that words may state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NamedRule {
    Killer,
    Diagonals,
    Jigsaw,
    /// One that takes further clues: its usual name, and the keys of their types.
    Clues(&'static str, &'static [&'static str]),
}

const RULES: &[(&[&str], NamedRule)] = &[
    (
        &["anti knight", "antiknight", "knight s move"],
        NamedRule::Clues("anti-knight", &["anti_knight"]),
    ),
    (&["anti king", "antiking", "king s move"], NamedRule::Clues("anti-king", &["anti_king"])),
    (
        &["non consecutive", "nonconsecutive"],
        NamedRule::Clues("non-consecutive", &["all_marked_difference"]),
    ),
    (&["windoku", "hyper sudoku", "hypersudoku"], NamedRule::Clues("Windoku", &["distinct"])),
    (&["thermo", "thermometer", "thermometers"], NamedRule::Clues("thermometer", &["thermo"])),
    (&["arrow sudoku"], NamedRule::Clues("arrow", &["arrow"])),
    (&["sandwich sudoku"], NamedRule::Clues("sandwich", &["sandwich"])),
    (&["kropki"], NamedRule::Clues("Kropki", &["difference", "ratio"])),
    (&["renban"], NamedRule::Clues("Renban", &["renban"])),
    (&["disjoint groups"], NamedRule::Clues("disjoint groups", &["distinct"])),
    (&["odd even", "even odd", "oddeven"], NamedRule::Clues("odd-even", &["odd", "even"])),
    (&["sudoku x", "x sudoku", "diagonal sudoku", "diagonals"], NamedRule::Diagonals),
    (&["jigsaw"], NamedRule::Jigsaw),
    (&["killer"], NamedRule::Killer),
];

/// In lower case, and without punctuation.
fn bare_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

pub fn named_rules(text: &str) -> impl Iterator<Item = NamedRule> + use<> {
    let words = Vec::from_iter(bare_words(text));
    let is_said = move |phrase: &&str| {
        let count = phrase.split(' ').count();
        words.windows(count).any(|some| some.iter().map(String::as_str).eq(phrase.split(' ')))
    };
    RULES.iter().filter(move |(phrases, _)| phrases.iter().any(&is_said)).map(|rule| rule.1)
}
