//! Cuts a typed line into words.

use std::fmt;

use crate::engine::{Op, Ops};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    /// In lower case.
    Plain(String),
    /// Held at `u64::MAX` if it is larger.
    Number(u64),
    /// "6x6": the two sides.
    Sides(u64, u64),
    /// What follows a word that takes a list, as typed.
    List(String),
    Signs(Ops),
    /// A comma or an "and", after which a new line may start.
    Pause,
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(word) | Self::List(word) => word.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Sides(height, width) => write!(f, "{height}x{width}"),
            Self::Signs(ops) => ops.fmt(f),
            Self::Pause => ','.fmt(f),
        }
    }
}

/// The words after which commas part numbers, and not lines.
const LISTS: [&str; 3] = ["targets", "target", "digits"];

/// The error says what could be read in two ways.
pub fn words(line: &str) -> Result<Vec<Word>, String> {
    let line = without_bullet(line).to_lowercase();
    let mut rest = line.as_str();
    let mut words = Vec::new();
    while let Some(first) = rest.chars().next() {
        let starts_a_line = matches!(words.last(), None | Some(Word::Pause));
        let takes_list = matches!(words.last(), Some(Word::Plain(word)) if LISTS.contains(&&**word))
            && !matches!(&words[..], [.., Word::Plain(word), _] if word == "max" || word == "largest");
        let has_size = takes_list && words.iter().any(|word| matches!(word, Word::Sides(..)));
        let has_count = matches!(words.first(), Some(Word::Number(_)));
        let (word, after) = match first {
            '0'..='9' | '-' | '−' if takes_list => list(rest, has_size, has_count)?,
            '0'..='9' => number(rest, starts_a_line),
            ',' | '&' => (Some(Word::Pause), &rest[1..]),
            _ if is_noise(first) => (None, &rest[first.len_utf8()..]),
            _ if first.is_alphabetic() => letters(rest),
            _ => signs(rest),
        };
        words.extend(word);
        rest = after;
    }
    Ok(words)
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim();
    line.strip_prefix(['-', '*', '•']).filter(|rest| rest.starts_with([' ', '\t'])).unwrap_or(line)
}

fn is_noise(c: char) -> bool {
    c.is_whitespace() || "=:.()'\"‘’“”_\u{feff}".contains(c)
}

fn split_while(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()))
}

fn digits(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u64::MAX), rest))
}

/// The text after an "x" or a "by".
fn after_times(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let rest = text.strip_prefix(['x', '×', '*']).or_else(|| text.strip_prefix("by"))?;
    (!rest.starts_with(char::is_alphabetic)).then(|| rest.trim_start())
}

fn number(text: &str, is_count: bool) -> (Option<Word>, &str) {
    let Some((mut number, mut rest)) = digits(text) else { return (None, text) };
    // "1,000 easy" is a count; in "targets up to 20,100 hard" the comma parts two lines.
    while let Some((group, after)) = rest.strip_prefix(',').and_then(digits)
        && rest.len() - after.len() == ",000".len()
        && (is_count || rest.starts_with(",0"))
    {
        (number, rest) = (number.saturating_mul(1000).saturating_add(group), after);
    }
    let Some(beyond) = after_times(rest) else { return (Some(Word::Number(number)), rest) };
    match digits(beyond) {
        // "20 x 5x5": the first x follows a count, and the size is yet to come.
        Some((width, after)) if after_times(after).and_then(digits).is_none() => {
            (Some(Word::Sides(number, width)), after)
        }
        _ if is_count => (Some(Word::Number(number)), beyond),
        _ => (Some(Word::Number(number)), rest),
    }
}

/// The text after a number or a range.
fn past_item(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit() || "-−–.…".contains(c))
}

/// A dash after a digit makes a range. Any other is a minus sign.
fn has_range(list: &str) -> bool {
    let follows_digit = |(at, _)| list[..at].ends_with(|c: char| c.is_ascii_digit());
    list.contains(['.', '…']) || list.match_indices(['-', '−', '–']).any(follows_digit)
}

/// Numbers up to a size, a word, or the count of a new line. `has_size` and `has_count` say what
/// came before the list.
fn list(text: &str, has_size: bool, has_count: bool) -> Result<(Option<Word>, &str), String> {
    let is_size = |text: &str| after_times(past_item(text)).and_then(digits).is_some();
    let mut rest = past_item(text);
    loop {
        let so_far = &text[..text.len() - rest.len()];
        let next = rest.trim_start_matches([' ', '\t', ',', '/']);
        let next =
            ["and ", "or "].into_iter().find_map(|word| next.strip_prefix(word)).unwrap_or(next);
        let clause = next.split(',').next().unwrap_or_default();
        let is_number = digits(next.trim_start_matches(['-', '−'])).is_some();
        let has_second_size = has_size && clause.split(' ').any(is_size);
        let gap = &rest[..rest.len() - next.len()];
        if !is_number || is_size(next) || has_second_size || is_count(so_far, gap, next, has_count)?
        {
            return Ok((Some(Word::List(so_far.trim_end_matches('.').into())), rest));
        }
        rest = past_item(next);
    }
}

/// Whether the number that starts `next` is the count of a new line. It is where words follow it,
/// and the gap before it is wider than any in the list: `0..4, 5 hard` or `2,3,7 and 5 hard`.
fn is_count(list: &str, gap: &str, next: &str, has_count: bool) -> Result<bool, String> {
    let Some((number, after)) = digits(next) else { return Ok(false) };
    let word = after.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let may_part_lines = gap.contains(',') || gap.contains("and");
    if !may_part_lines || ["", "and", "or", "then"].contains(&word) {
        return Ok(false);
    }
    let (is_wide, is_range) = (gap.contains([' ', '\t']), has_range(list));
    if is_wide && (is_range || list.contains(',')) && !list.contains(", ") {
        return Ok(true);
    }
    let is_surely_listed =
        if is_wide { gap.contains("and") && list.contains(", ") } else { !is_range };
    if is_surely_listed || !has_count {
        return Ok(false);
    }
    Err(format!(
        "{number} may end the list or start a new line. Put a semicolon before it, or the list \
         last in its line"
    ))
}

fn letters(text: &str) -> (Option<Word>, &str) {
    let (word, rest) = split_while(text, char::is_alphabetic);
    // A hyphen between words is no minus sign.
    let joined = rest.strip_prefix('-').filter(|next| next.starts_with(char::is_alphanumeric));
    match word {
        "and" | "then" => (Some(Word::Pause), rest),
        "x" => signs(text),
        _ => (Some(Word::Plain(word.into())), joined.unwrap_or(rest)),
    }
}

fn signs(text: &str) -> (Option<Word>, &str) {
    if let Some(flag) = text.strip_prefix("--").filter(|f| f.starts_with(char::is_alphabetic)) {
        return (None, flag);
    }
    let (signs, rest) = split_while(text, |c| Op::from_char(c).is_some());
    if signs.is_empty() {
        let (odd, rest) = split_while(text, |c| !c.is_whitespace());
        return (Some(Word::Plain(odd.into())), rest);
    }
    (Some(Word::Signs(signs.chars().filter_map(Op::from_char).collect())), rest)
}
