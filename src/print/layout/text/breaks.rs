//! Where a text is broken into lines.

use std::ops::Range;

use super::SOFT_HYPHEN;

/// The bytes of each line. `fitting` says where a line that starts at a byte must end at the latest.
pub fn lines(text: &str, fitting: impl Fn(usize) -> usize) -> Vec<Range<usize>> {
    let (mut lines, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let most = (fitting(start) - start).max(first.len_utf8());
        let mut end = if most == rest.len() { most } else { last_break(rest, most) };
        // A last line of one short word, such as "3.", takes another with it.
        if (1..=3).contains(&(rest.len() - end)) {
            end = rest[..end].trim_end().rfind(' ').unwrap_or(end);
        }
        lines.push(start..start + rest[..end].trim_end().len());
        rest = rest[end..].trim_start();
    }
    lines
}

/// The last place to break a line of at most `most` bytes, outside brackets if that can be:
/// "(1, 2)" reads badly when broken.
fn last_break(text: &str, most: usize) -> usize {
    let near = &text[..text.ceil_char_boundary(most + 16)];
    let places = unicode_linebreak::linebreaks(near).map(|(at, _)| at);
    let places = places.take_while(|&at| text[..at].trim_end().len() <= most);
    // A hyphen takes about the room of the letter after it.
    let places =
        Vec::from_iter(places.filter(|&at| at < most || !text[..at].ends_with(SOFT_HYPHEN)));
    let splits_word =
        |at: usize| text[..at].ends_with(is_katakana) && text[at..].starts_with(is_katakana);
    let is_in_brackets = |at: usize| text[..at].rfind(['(', '{']) > text[..at].rfind([')', '}']);
    let between_words = Vec::from_iter(places.iter().copied().filter(|&at| !splits_word(at)));
    // A break before the brackets is better only if it leaves the line more than half full.
    let best = between_words.iter().rfind(|&&at| !is_in_brackets(at) && 2 * at > most);
    best.or(between_words.last()).or(places.last()).copied().unwrap_or(most)
}

/// A run of these is one word, such as the name of a genre.
fn is_katakana(c: char) -> bool {
    ('ァ'..='ー').contains(&c) && c != '・'
}
