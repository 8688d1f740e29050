//! What people type in the cells of a grid, and between them.

use crate::setter::typed_clue::Sign;

/// What people type in an empty cell.
pub fn is_blank(typed: &str) -> bool {
    typed.chars().all(|c| ".-_?·•–—".contains(c))
}

/// Beside the blanks, the marks that programs put in a cell with no given.
pub fn is_empty_cell(entry: &str) -> bool {
    matches!(entry, "0" | "00" | "-1" | "*" | "x" | "X") || is_blank(entry)
}

/// A letter's place in the alphabet, from 1. An x is an empty cell.
pub fn letter(cell: &str) -> Option<usize> {
    let [letter] = cell.as_bytes() else { return None };
    let is_letter = letter.is_ascii_alphabetic() && !is_empty_cell(cell);
    is_letter.then(|| usize::from(letter.to_ascii_lowercase() - b'a') + 1)
}

/// A character that only draws an upright rule.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '!' | '│' | '┃' | '║')
}

/// Whether the line only draws a level rule: `---+---`.
pub fn is_rule(text: &str) -> bool {
    let draws = |c: char| "-=+|*.:' \t".contains(c) || ('─'..='╿').contains(&c);
    text.chars().all(draws) && (text.contains("--") || text.contains(['=', '+', '─', '━', '═']))
}

/// The entries of a typed line. No entry is empty.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = |c: char| {
        matches!(c, ',' | ';' | ':' | '[' | ']' | '{' | '}' | '"' | '\'')
            || c.is_whitespace()
            || is_bar(c)
    };
    // A plus draws a corner, unless it ends a clue.
    let pieces = text.split(parts).flat_map(|word| {
        let is_clue = word.ends_with('+') && is_signed_clue(word);
        word.split(move |c| c == '+' && !is_clue)
    });
    pieces.filter(|word| !word.is_empty())
}

/// Whether the entry is a target with a sign after it, such as `12x`.
pub fn is_signed_clue(entry: &str) -> bool {
    let sign = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    sign.len() < entry.len() && Sign::from_word(sign).is_some_and(|it| it != Sign::Missing)
}

/// Whether a field of a table is too long or too wordy for a cell of any grid.
pub fn is_note(field: &str) -> bool {
    let is_number = field.bytes().all(|byte| byte.is_ascii_digit());
    let is_clue = || is_number && field.len() < 4 || is_signed_clue(field);
    field.chars().nth(2).is_some() && !is_clue()
}

/// Cells that were typed with nothing between them. A word processor makes `…` of three dots.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    let cells = |typed| match typed {
        "…" => std::iter::repeat_n(".", 3),
        _ => std::iter::repeat_n(typed, 1),
    };
    text.split_inclusive(|_| true).flat_map(cells)
}
