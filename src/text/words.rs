//! Small pieces of English that messages share.

use std::fmt::Display;

use super::Language;

/// "1, 2 and 3".
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    Language::english().and(items.into_iter().map(|item| item.to_string())).to_string()
}

/// "1, 2 or 3".
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    Language::english().or(items.into_iter().map(|item| item.to_string())).to_string()
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// "1 cage", "3 cages", for nouns whose plural adds an s.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The article before the side of a board: "a 6x6", but "an 8x8".
pub fn article(size: usize) -> &'static str {
    if matches!(size, 8 | 11 | 18 | 80..=89) { "an" } else { "a" }
}

/// "6×6".
pub fn sides(size: usize) -> String {
    format!("{size}×{size}")
}

/// "7:05", in minutes and seconds.
pub fn clock_time(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A user's text made safe for a terminal: control characters are spelled out.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if (c.is_control() && c != '\n') || reorders(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A user's text in quotes for a message, cut short if it is long.
pub fn excerpt(text: &str) -> String {
    excerpt_of(text, 40)
}

/// As `excerpt`, with at most so many characters.
pub fn excerpt_of(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("\"{}...\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// "1, 2, 3 and 40 more", naming a dozen at most.
pub fn some_of(items: impl IntoIterator<Item = String>) -> String {
    and(first_few(items, 12, |more| format!("{more} more")))
}

/// The first `most` items and, if there are others, what `rest` makes of their number.
pub fn first_few<T>(
    items: impl IntoIterator<Item = T>,
    most: usize,
    rest: impl FnOnce(usize) -> T,
) -> Vec<T> {
    let mut items = items.into_iter();
    let mut named: Vec<T> = items.by_ref().take(most).collect();
    named.extend(Some(items.count()).filter(|&more| more > 0).map(rest));
    named
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!(and([1]), "1");
        assert_eq!(or([1, 2]), "1 or 2");
        assert_eq!(and([1, 2, 3]), "1, 2 and 3");
    }

    #[test]
    fn escape_sequences_never_reach_a_terminal() {
        assert_eq!(printable("a\u{1b}[2J÷\n"), "a\\u{1b}[2J÷\n");
    }
}
