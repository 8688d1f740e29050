//! Reading a cage's clue as a setter types it.

use crate::engine::{Error, ErrorKind, Op, Target};

/// A sign before or after a number; either may be missing. Among negative numbers, a minus that
/// comes first belongs to the number.
pub fn parse_clue(typed: &str, has_negatives: bool) -> Result<(Option<Op>, Option<Target>), Error> {
    let text: String = typed.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
    let text = text.replace(Op::Modulo.sign(), "%");
    let unsigned = text.strip_prefix(['-', '−']).filter(|rest| has_negatives && !rest.is_empty());
    let (is_negative, text) = (unsigned.is_some(), unsigned.unwrap_or(&text));
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    let unreadable = || ErrorKind::NotACageClue(typed.trim().into());
    let mut signs = text.chars().filter(|c| !c.is_ascii_digit());
    let op = match (signs.next(), signs.next()) {
        (None | Some('?' | '='), None) => None,
        (Some(sign), None) => Some(Op::from_char(sign).ok_or_else(unreadable)?),
        _ => return Err(unreadable().into()),
    };
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(unreadable().into());
    }
    let parsed = || match is_negative {
        true => number.parse::<i64>().map(|size| -Target::from(size)),
        false => number.parse::<u64>().map(Target::from),
    };
    let target = (!number.is_empty()).then(parsed).transpose();
    Ok((op, target.map_err(|_| ErrorKind::TargetTooLarge(number.into()))?))
}
