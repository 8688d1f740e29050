//! One cage as people write it: a target, a sign and cells, in any order.

use super::clue::{past_bullet, past_or_sign, target};
use crate::engine::Op;
use crate::files::formats::cell_names::{Mention, named_cell};
use crate::files::formats::lines::{Line, leading_number};
use crate::setter::typed_clue::{Commas, Sign};
use crate::text::words::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageLine {
    pub target: u64,
    pub sign: Sign,
    pub cells: Vec<Mention>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Mention(Mention),
    Sign(Sign),
    /// A colon or a bar. It is this sign, unless the line has another.
    Mark(Op),
}

/// What only sets the parts of a line apart.
const PUNCTUATION: &str = ",;|()[]{}'\"‘’“”";

/// The cages of a line: one, or several with semicolons between them.
pub fn cages(line: &str) -> Result<Vec<CageLine>, String> {
    let line = past_item_number(line).unwrap_or(line);
    // A line that makes sense as it stands starts with a sign, not a bullet.
    parted(line).or_else(|why| past_bullet(line).map_or(Err(why), parted))
}

/// Where a dash is one line's bullet it is every line's, and so no sign of a cage that has none.
pub fn without_bullets(mut lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    if let Some(bullet) = lines.iter().find_map(|line| sure_bullet(line.uncommented().text)) {
        for line in lines.iter_mut().filter(|line| line.text.starts_with(bullet)) {
            *line = Line::new(line.number, past_bullet(line.text).unwrap_or(line.text));
        }
    }
    lines
}

/// The bullet that starts the line, if it cannot be the cage's sign.
fn sure_bullet(line: &str) -> Option<char> {
    let rest = past_bullet(line)?;
    line.chars().next().filter(|_| parted(line).is_err() && parted(rest).is_ok())
}

/// The line without `1.`, `1)` or `Cage 1:` before it.
fn past_item_number(line: &str) -> Option<&str> {
    let named = line.split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("cage"));
    let (_, rest) = leading_number(named.map_or(line, |(_, rest)| rest.trim_start()))?.ok()?;
    let marks: &[char] = if named.is_some() { &['.', ')', ':'] } else { &['.', ')'] };
    rest.strip_prefix(marks)?.strip_prefix(char::is_whitespace)
}

fn parted(line: &str) -> Result<Vec<CageLine>, String> {
    let parts = || line.split(';').filter(|part| !part.trim().is_empty());
    let is_list = parts().nth(1).is_some() && parts().next().is_some_and(|it| cage(it).is_ok());
    match is_list.then(|| parts().map(cage).collect::<Result<Vec<_>, _>>()) {
        Some(Ok(cages)) => Ok(cages),
        Some(Err(why)) => cage(line).map(|cage| vec![cage]).map_err(|_| why),
        None => cage(line).map(|cage| vec![cage]),
    }
}

fn cage(text: &str) -> Result<CageLine, String> {
    let mut tokens = tokens(text, Commas::Part)?;
    if text.contains(',') && mentions(&tokens).iter().any(Mention::is_named) {
        // `2,120x` is one target only where the cells are not numbers.
        tokens = self::tokens(text, Commas::GroupBeforeSign)?;
    }
    if tokens.iter().any(|token| matches!(token, Token::Sign(Sign::Shown(_) | Sign::Hidden))) {
        tokens.retain(|token| !matches!(token, Token::Mark(_) | Token::Sign(Sign::Missing)));
    }
    // In `10 = (0,0) + (0,1) + (0,2)` the sign stands between the cells.
    if text.contains('=') {
        let mut seen = Vec::new();
        for token in std::mem::take(&mut tokens) {
            if !seen.contains(&token) {
                seen.extend(matches!(token, Token::Sign(_)).then_some(token));
                tokens.push(token);
            }
        }
    }
    let is_equation = leading_number(text.trim())
        .is_some_and(|it| it.is_ok_and(|(_, rest)| rest.trim_start().starts_with('=')));
    let mut signs = tokens.iter().enumerate().filter_map(|(at, token)| match *token {
        Token::Sign(sign) => Some((at, sign)),
        Token::Mark(op) => Some((at, Sign::Shown(op))),
        Token::Mention(_) => None,
    });
    let (sign, None) = (signs.next(), signs.next()) else {
        return Err(format!("{} has two signs", excerpt(text.trim())));
    };
    let mut cells = mentions(&tokens);
    let is_number = |mention: &Mention| !mention.is_named();
    let is_target_last = match sign {
        _ if is_equation && cells.len() > 2 => false,
        Some((at, _)) => at > 1,
        None => text.trim_start().starts_with(['(', '[', '{']) && !text.ends_with([')', ']', '}']),
    };
    let target = if is_target_last {
        cells.iter().rposition(is_number)
    } else {
        cells.iter().position(is_number)
    };
    let Some(Mention::Number(target)) = target.map(|at| cells.remove(at)) else {
        return Err(format!("{} has no target", excerpt(text.trim())));
    };
    if cells.is_empty() {
        return Err(format!("{} has no cells", excerpt(text.trim())));
    }
    if cells.iter().any(is_number) && !cells.iter().all(is_number) {
        return Err(format!("{} has two targets", excerpt(text.trim())));
    }
    Ok(CageLine { target, sign: sign.map_or(Sign::Missing, |(_, sign)| sign), cells })
}

/// The cells of a text that holds nothing else.
pub fn cells(text: &str) -> Result<Vec<Mention>, String> {
    let tokens = tokens(text, Commas::Part)?;
    let cells = Some(mentions(&tokens)).filter(|cells| cells.len() == tokens.len().max(1));
    cells.ok_or_else(|| format!("{} is not a list of cells", excerpt(text)))
}

fn mentions(tokens: &[Token]) -> Vec<Mention> {
    let mention = |token: &Token| if let Token::Mention(it) = *token { Some(it) } else { None };
    tokens.iter().filter_map(mention).collect()
}

fn tokens(mut text: &str, commas: Commas) -> Result<Vec<Token>, String> {
    let (mut tokens, has_one_bar) = (Vec::new(), text.matches('|').count() == 1);
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || PUNCTUATION.contains(c));
        if text.is_empty() {
            return Ok(tokens);
        }
        let (token, rest) = token(text, commas)?;
        tokens.push(token);
        text = rest;
        // The target comes first or last.
        if has_one_bar
            && matches!(token, Token::Mention(Mention::Number(_)))
            && past_or_sign(rest).is_some_and(|after| tokens.len() == 1 || after.trim().is_empty())
        {
            tokens.push(Token::Mark(Op::Or));
        }
    }
}

fn token(text: &str, commas: Commas) -> Result<(Token, &str), String> {
    if let Some(number) = target(text, commas) {
        return number.map(|(number, rest)| (Token::Mention(Mention::Number(number)), rest));
    }
    if let Some((cell, rest)) = named_cell(text) {
        return Ok((Token::Mention(cell), rest));
    }
    let unknown = || excerpt(text.split_whitespace().next().unwrap_or(text));
    let (sign, rest) =
        Sign::leading(text).ok_or_else(|| format!("{} is no number, sign or cell", unknown()))?;
    Ok((if text.starts_with(':') { Token::Mark(Op::Divide) } else { Token::Sign(sign) }, rest))
}
