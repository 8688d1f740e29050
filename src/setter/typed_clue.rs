//! A cage's clue as people type it, in the studio or in a file.

use crate::engine::{Error, ErrorKind, Op, Target};

/// What stands beside a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Shown(Op),
    /// `?`
    Hidden,
    /// Right for one cell. On more it may be hidden, or forgotten.
    Missing,
}

impl Sign {
    /// The sign or the word for one at the start of the text, and the rest.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (word, rest) = text.split_at(text.ceil_char_boundary(letters.max(1)));
        Some((Self::from_word(word)?, rest))
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Some(Self::Shown(match word.to_ascii_lowercase().as_str() {
            "add" | "plus" | "sum" | "addition" => Op::Add,
            "sub" | "subtract" | "minus" | "diff" | "difference" | "subtraction" => Op::Subtract,
            "mul" | "mult" | "multiply" | "times" | "product" | "multiplication" => Op::Multiply,
            "div" | "divide" | "quotient" | "ratio" | "division" => Op::Divide,
            "mod" => Op::Modulo,
            "?" => return Some(Self::Hidden),
            "=" | "!" | "none" | "const" | "constant" | "fixed" | "given" | "eq" | "equal"
            | "equals" => return Some(Self::Missing),
            _ => Op::from_char(word.parse().ok()?)?,
        }))
    }

    pub fn op(self) -> Option<Op> {
        if let Self::Shown(op) = self { Some(op) } else { None }
    }
}

/// Whether a comma between digits may set off thousands, or can only part two numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Commas {
    Part,
    /// Only where a sign follows at once, as in `1,296x`.
    GroupBeforeSign,
    Group,
}

/// The number at the start of the text, and the rest. `None` if no digit stands there.
pub fn leading_target(text: &str, commas: Commas) -> Option<Result<(u64, &str), Error>> {
    let plain = text.bytes().take_while(u8::is_ascii_digit).count();
    if plain == 0 {
        return None;
    }
    let grouped = grouped_length(text, plain);
    let length = match commas {
        Commas::Group => grouped,
        Commas::GroupBeforeSign if starts_with_last_sign(&text[grouped..]) => grouped,
        _ => plain,
    };
    let (number, rest) = text.split_at(length);
    let marks: &[char] = if commas == Commas::Group { &['.', ','] } else { &['.'] };
    let target = number.replace(',', "").parse();
    Some(match target {
        Ok(target) => Ok((target, past_zero_decimals(rest, marks))),
        Err(_) => Err(ErrorKind::TargetTooLarge(number.into()).into()),
    })
}

/// The length of a number whose first `plain` digits may be followed by groups of thousands.
fn grouped_length(text: &str, plain: usize) -> usize {
    // The most that 64 bits take; looking further would be slow on a long list of numbers.
    const MOST_GROUPS: usize = 6;
    let mut length = plain;
    for _ in 0..if plain <= 3 { MOST_GROUPS } else { 0 } {
        match text[length..].strip_prefix(',') {
            Some(group) if group.bytes().take_while(u8::is_ascii_digit).count() == 3 => length += 4,
            _ => break,
        }
    }
    length
}

/// Whether the text starts with a sign that belongs to no number after it.
fn starts_with_last_sign(text: &str) -> bool {
    Sign::leading(text).is_some_and(|(sign, after)| {
        sign != Sign::Missing && !after.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Spreadsheets write 8 as 8.0 or 8.00. Three zeros could be thousands, and stay.
fn past_zero_decimals<'a>(text: &'a str, marks: &[char]) -> &'a str {
    let Some(decimals) = text.strip_prefix(marks) else { return text };
    let count = decimals.bytes().take_while(u8::is_ascii_digit).count();
    if matches!(&decimals[..count], "0" | "00") { &decimals[count..] } else { text }
}

/// A sign before or after a number, and nothing else; either may be missing. Among negative
/// numbers, a minus that comes first belongs to the number.
pub fn parse_clue(typed: &str, has_negatives: bool) -> Result<(Sign, Option<Target>), Error> {
    let text = String::from_iter(typed.split_whitespace());
    let unsigned = text.strip_prefix(['-', '−']).filter(|rest| has_negatives && !rest.is_empty());
    let (is_negative, text) = (unsigned.is_some(), unsigned.unwrap_or(&text));
    let (before, rest) = Sign::leading(text).map_or((None, text), |(it, rest)| (Some(it), rest));
    let number = leading_target(rest, Commas::Group).transpose()?;
    let after = number.map_or(rest, |(_, after)| after);
    let sign = match (before, after) {
        (_, "") => before.unwrap_or(Sign::Missing),
        (None, _) if let Some(sign) = Sign::from_word(after) => sign,
        _ => return Err(ErrorKind::NotACageClue(typed.trim().into()).into()),
    };
    let target = match number {
        Some((size, _)) if is_negative => {
            let too_large = |_| ErrorKind::TargetTooLarge(size.to_string());
            Some(-Target::from(i64::try_from(size).map_err(too_large)?))
        }
        _ => number.map(|(target, _)| Target::from(target)),
    };
    Ok((sign, target))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clue_is_the_same_however_it_is_typed() {
        for typed in ["1296x", "× 1296", "1,296 *", "1296.0 times", "product 1 296", "1296,00X"] {
            let clue = parse_clue(typed, false).unwrap();
            assert_eq!(clue, (Sign::Shown(Op::Multiply), Some(1296)), "{typed}");
        }
        assert_eq!(parse_clue("-3", false).unwrap(), (Sign::Shown(Op::Subtract), Some(3)));
        assert_eq!(parse_clue("-3", true).unwrap(), (Sign::Missing, Some(-3)));
        assert_eq!(parse_clue("2mod", false).unwrap(), parse_clue("2%", false).unwrap());
    }

    #[test]
    fn what_is_no_whole_number_with_one_sign_is_refused() {
        for typed in ["8.5+", "8,5+", "8.000+", "+8x", "8+2", "eight", "99999999999999999999"] {
            assert!(parse_clue(typed, false).is_err(), "{typed}");
        }
    }
}
