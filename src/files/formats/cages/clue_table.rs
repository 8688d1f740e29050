//! The clues beside a label map: `a=60x b=4+`, `A 8+`, `A + 5`.

use super::clue::{past_bullet, past_or_sign, target};
use crate::engine::Op;
use crate::files::formats::lines::leading_number;
use crate::setter::typed_clue::{Commas, Sign};
use crate::text::words::excerpt;

/// A longer word is taken for prose.
pub const LONGEST_LABEL: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labelled<'a> {
    pub label: &'a str,
    pub target: u64,
    pub sign: Sign,
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|\"'".contains(c)
}

/// The clues of a line. Several with no mark between label and target are a row of the map.
pub fn clues(line: &str) -> Result<Vec<Labelled<'_>>, String> {
    let (mut clues, is_table_row) = (Vec::new(), line.starts_with('|'));
    let mut rest = skip(past_bullet(line).unwrap_or(line));
    while !rest.is_empty() {
        let unreadable = || format!("{} is not a label, a target and a sign", excerpt(rest));
        let (clue, after) = clue(rest, is_table_row).ok_or_else(unreadable)??;
        clues.push(clue);
        rest = after.trim_start_matches(is_separator);
    }
    let is_marked = line.contains(['=', ':']) || clues.iter().any(|it| it.sign != Sign::Missing);
    if clues.len() == 1 || is_marked { Ok(clues) } else { Err("expected a clue".into()) }
}

fn clue(text: &str, is_table_row: bool) -> Option<Result<(Labelled<'_>, &str), String>> {
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric())?);
    if !(1..=LONGEST_LABEL).contains(&label.chars().count()) {
        return None;
    }
    // In `A : 2` the colon is a sign, and in `A: 2` it is not.
    let has_loose_colon = rest.starts_with(is_separator) && skip(rest).starts_with(':');
    // "a. 12" is a clue, but "No. 12" is a title.
    let is_letter = label.len() == 1 && label.starts_with(char::is_alphabetic);
    let rest = skip(rest.strip_prefix(['.', ')']).filter(|_| is_letter).unwrap_or(rest));
    let rest = skip(rest.strip_prefix(['=', ':']).unwrap_or(rest));
    let (before, rest) =
        Sign::leading(rest).map_or((None, rest), |(sign, rest)| (Some(sign), skip(rest)));
    let number = target(rest, Commas::GroupBeforeSign)?;
    Some(number.map(|(target, rest)| {
        let (sign, rest) = match (before, Sign::leading(skip(rest))) {
            (Some(sign), _) => (sign, rest),
            (None, Some((sign, after))) if !starts_clue(rest) => (sign, after),
            (None, _) if !is_table_row && let Some(after) = past_or_sign(rest) => {
                (Sign::Shown(Op::Or), after)
            }
            (None, _) if has_loose_colon => (Sign::Shown(Op::Divide), rest),
            (None, _) => (Sign::Missing, rest),
        };
        (Labelled { label, target, sign }, rest)
    }))
}

/// Whether a word that could be a sign, such as x, is the next clue's label.
fn starts_clue(text: &str) -> bool {
    let word = text.strip_prefix(is_separator).map(skip).unwrap_or_default();
    let rest = word.trim_start_matches(char::is_alphabetic);
    let ahead = skip(rest);
    // In `1=6 x 2=4 +` the number after the x is itself a label.
    let is_target =
        leading_number(ahead).is_some_and(|it| it.is_ok_and(|(_, it)| !it.starts_with('=')));
    rest.len() < word.len() && (is_target || ahead.starts_with(['=', ':']))
}

fn skip(text: &str) -> &str {
    text.trim_start_matches(is_separator)
}
