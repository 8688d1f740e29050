//! Blanks out what a strict parser would refuse. Every other byte keeps its place, for errors.

use std::ops::Range;

use super::scan::Scanner;

/// Turns a part of the text into spaces, so that every other byte keeps its place.
pub fn blank(text: &mut String, part: Range<usize>) {
    let spaces = text[part.clone()].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' });
    text.replace_range(part, &spaces.collect::<String>());
}

/// The text without what editors and scripts add and parsers refuse: comments, odd spaces, commas
/// before a closing bracket, and `.0` after a whole number.
pub fn tidied(text: &str) -> String {
    let mut tidy = text.to_owned();
    let mut scanner = Scanner::new(text);
    let mut comma = None;
    loop {
        let gap = scanner.at;
        let Some(byte) = scanner.peek() else { return tidy };
        let start = scanner.at;
        blank(&mut tidy, gap..start);
        if scanner.token().is_err() {
            return tidy;
        }
        if let Some(comma) = comma.filter(|_| matches!(byte, b']' | b'}')) {
            blank(&mut tidy, comma..comma + 1);
        }
        comma = (byte == b',').then_some(start);
        let is_all = |digits: &str, last| digits.bytes().all(|byte| (b'0'..=last).contains(&byte));
        // From 16 digits on, a number that has been a float may have been rounded.
        if let Some((whole, fraction)) = text[start..scanner.at].split_once('.')
            && (1..16).contains(&whole.len())
            && is_all(whole, b'9')
            && is_all(fraction, b'0')
        {
            blank(&mut tidy, start + whole.len()..scanner.at);
        }
    }
}

/// `tidied`, and with no quotes around whole numbers: for a board, in which no string is one.
pub fn tidied_board(text: &str) -> String {
    let mut tidy = tidied(text);
    let mut scanner = Scanner::new(text);
    while let Some(first) = scanner.peek() {
        let start = scanner.at;
        if scanner.token().is_err() {
            break;
        }
        let token = &text[start..scanner.at];
        if first == b'"' && token.trim_matches('"').parse::<u64>().is_ok() {
            blank(&mut tidy, start..start + 1);
            blank(&mut tidy, scanner.at - 1..scanner.at);
        }
    }
    tidy
}
