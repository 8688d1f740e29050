//! The header of a table that has a whole puzzle in each row, and what stands beside the puzzle.

use super::lines::Line;
use super::sheet::{Delimiter, column_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    delimiter: Delimiter,
    /// As they were typed.
    names: Vec<String>,
}

/// What a field beside a puzzle says.
pub enum Beside {
    Title(String),
    Author(String),
    /// The name of its column, and words that may name a rule.
    Words(String, String),
}

const TITLES: [&str; 2] = ["title", "name"];
const AUTHORS: [&str; 2] = ["author", "setter"];
const VARIANTS: [&str; 5] = ["type", "kind", "variant", "genre", "rule"];
const PUZZLES: [&str; 9] =
    ["puzzle", "quiz", "quizze", "question", "board", "grid", "sudoku", "given", "link"];
const OTHERS: [&str; 9] =
    ["clue", "solution", "answer", "id", "no", "number", "difficulty", "level", "rating"];

fn is_among(names: &[&str], typed: &str) -> bool {
    names.contains(&column_name(typed).trim_end_matches('s'))
}

impl Columns {
    pub fn of(line: Line) -> Option<Self> {
        let delimiter = Delimiter::of(line).filter(|_| line.comment().is_none())?;
        let names = delimiter.fields(line);
        let is_known = |name: &&&str| {
            let lists: [&[&str]; 5] = [&PUZZLES, &TITLES, &AUTHORS, &VARIANTS, &OTHERS];
            !name.contains(char::is_numeric) && lists.iter().any(|list| is_among(list, name))
        };
        // In a sentence a space follows each comma.
        let is_sentence = line.text.contains(", ") || line.text.contains("; ");
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        let is_header = match names.iter().filter(is_known).count() {
            0 => filled == names.len() && !is_sentence && delimiter != Delimiter::Bar,
            1 => filled > 1 && !is_sentence,
            _ => true,
        };
        is_header.then(|| Self { delimiter, names: names.into_iter().map(String::from).collect() })
    }

    /// Whether it has a column of puzzles, and so cannot be a title with a comma in it.
    pub fn names_a_puzzle(&self) -> bool {
        self.names.iter().any(|name| is_among(&PUZZLES, name))
    }

    pub fn beside(&self, line: Line) -> Vec<Beside> {
        let mut said = Vec::new();
        for (name, field) in self.names.iter().zip(self.delimiter.fields(line)) {
            let is_yes =
                ["true", "yes", "y", "1", "x"].iter().any(|it| field.eq_ignore_ascii_case(it));
            let words = |words| Beside::Words(name.clone(), words);
            said.push(match field.replace("\"\"", "\"") {
                _ if field.is_empty() || column_name(name).contains("symmetr") => continue,
                title if is_among(&TITLES, name) => Beside::Title(title),
                author if is_among(&AUTHORS, name) => Beside::Author(author),
                // There "arrow" or "X" is enough to name one.
                variant if is_among(&VARIANTS, name) => words(format!("{variant} sudoku")),
                _ if is_yes => words(name.clone()),
                text if field.contains("://") || !text.contains(char::is_alphabetic) => continue,
                text => words(text),
            });
        }
        said
    }
}
