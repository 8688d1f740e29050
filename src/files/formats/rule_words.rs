//! Words that name a rule.

use super::heading::digits_in;
use crate::engine::Kind;
use crate::genres::{CALCUDOKU, KILLER};
use crate::text::words::joined;

/// A rule that words may state.
#[derive(Clone, PartialEq, Eq)]
pub enum NamedRule {
    Genre(Kind),
    Digits(Vec<i64>),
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
    (&["greater than sudoku"], NamedRule::Clues("greater-than", &["greater"])),
    (&["renban"], NamedRule::Clues("Renban", &["renban"])),
    (&["disjoint groups"], NamedRule::Clues("disjoint groups", &["distinct"])),
    (&["odd even", "even odd", "oddeven"], NamedRule::Clues("odd-even", &["odd", "even"])),
    (&["sudoku x", "x sudoku", "diagonal", "diagonals"], NamedRule::Diagonals),
    (&["jigsaw", "irregular sudoku", "squiggly sudoku"], NamedRule::Jigsaw),
    (&["killer"], NamedRule::Genre(KILLER)),
    (&["calcudoku", "kenken", "mathdoku"], NamedRule::Genre(CALCUDOKU)),
];

/// In lower case, and without punctuation.
fn bare_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).map(str::to_lowercase)
}

pub fn named_rules(text: &str) -> Vec<NamedRule> {
    let words = format!(" {} ", joined(bare_words(text), " ")).replace("diagonal symmetry", "");
    let is_said = |phrase: &&str| {
        let is_whole =
            |(at, _)| words[..at].ends_with(' ') && words[at + phrase.len()..].starts_with(' ');
        words.match_indices(phrase).any(is_whole)
    };
    let said = RULES.iter().filter(|(phrases, _)| phrases.iter().any(is_said));
    said.map(|rule| rule.1.clone()).chain(digits_named(text).map(NamedRule::Digits)).collect()
}

/// Those of a sentence such as "Use the numbers 0 to 4" or "(digits 2, 3, 5 and 7)".
fn digits_named(text: &str) -> Option<Vec<i64>> {
    const STARTS: [&str; 9] = [
        "digits", "numbers", "use", "using", "zahlen", "ziffern", "chiffres", "nombres", "números",
    ];
    const FILLERS: [&str; 7] = ["from", "are", "only", "von", "de", "del", "="];
    /// More than a list of the widest board's digits has.
    const MOST_WORDS: usize = 60;
    let text = text.to_lowercase();
    let words =
        Vec::from_iter(text.split([' ', '\t', ':', '(', ')', '"']).filter(|it| !it.is_empty()));
    let mut starts = words.iter().enumerate().filter(|(_, word)| STARTS.contains(word));
    starts.find_map(|(at, _)| {
        let mut listed = Vec::new();
        for word in words[at + 1..].iter().take(MOST_WORDS).skip_while(|it| FILLERS.contains(it)) {
            listed.push(match word.trim_end_matches(['.', '!', ';', ',']) {
                "to" | "through" | "bis" | "à" | "a" | "al" => "to",
                "and" | "und" | "et" | "y" => "",
                word if word.contains(char::is_alphabetic) => break,
                word => word,
            });
        }
        digits_in(listed.join(" ").trim_end().trim_end_matches("to")).ok().filter(|it| it.len() > 2)
    })
}
