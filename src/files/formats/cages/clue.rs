//! A clue as people type it, and the cage that it makes.

use crate::engine::{BoxShape, Cage, Cell, Op, Ops, Target, pieces};
use crate::files::formats::found::Found;
use crate::files::formats::lines::{Line, TextError};
use crate::files::formats::reading::Reading;
use crate::files::formats::sketch::Sketch;
use crate::genres::KILLER;
use crate::text::cell_list;
use crate::text::words::excerpt;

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

    /// That of a field which holds nothing else, and may be empty.
    pub fn of_field(field: &str) -> Result<Self, String> {
        match field.trim() {
            "" => Ok(Self::Missing),
            word => Self::from_word(word).ok_or_else(|| format!("unknown op {}", excerpt(word))),
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Some(Self::Shown(match word.to_ascii_lowercase().as_str() {
            "add" | "plus" | "sum" | "addition" => Op::Add,
            "sub" | "subtract" | "minus" | "diff" | "difference" | "subtraction" => Op::Subtract,
            "mul" | "mult" | "multiply" | "times" | "product" | "multiplication" => Op::Multiply,
            "div" | "divide" | "quotient" | "ratio" | "division" => Op::Divide,
            "?" => return Some(Self::Hidden),
            "=" | "!" | "none" | "const" | "given" | "eq" | "equal" | "equals" => {
                return Some(Self::Missing);
            }
            _ => Op::from_char(word.parse().ok()?).filter(|&op| Ops::BASIC.contains(op))?,
        }))
    }
}

/// `cells` are on the board, and in no other cage.
pub fn add_cage(
    sketch: &mut Sketch,
    cells: Vec<Cell>,
    clue: Option<(u64, Sign)>,
) -> Result<(), String> {
    let op = match clue {
        Some((_, Sign::Shown(op))) => Some(op),
        Some((_, Sign::Missing)) if cells.len() > 1 => {
            sketch.note(Reading::HiddenSigns);
            None
        }
        _ => None,
    };
    if cells.len() > 2
        && op.is_some_and(|op| !op.is_sum_or_product())
        && !sketch.stated.long_minus_divide
    {
        sketch.stated.long_minus_divide = true;
        sketch.note(Reading::LongMinusDivide);
    }
    let cage = Cage::new(cells, op, clue.map(|(target, _)| target.into()));
    if sketch.stated.kind != Some(KILLER) && pieces(&cage.cells).len() > 1 {
        return Err(format!(
            "{} are one cage, but do not join edge to edge",
            cell_list(&cage.cells)
        ));
    }
    sketch.cages.push(cage);
    Ok(())
}

/// Takes typed cages as a Killer if their heading says so. With no heading, sums are a Killer if a
/// remark says so, or if they are bare and add up as the whole board does.
pub fn push_cages(found: &mut Found, start: Line, mut sketch: Sketch) -> Result<(), TextError> {
    let (size, cages) = (sketch.size(), &sketch.cages);
    let total: Target = cages.iter().filter_map(|cage| cage.target).sum();
    let are_sums =
        cages.iter().all(|it| it.op.is_none_or(|op| op == Op::Add) && it.cells.len() <= size);
    let are_bare =
        sketch.notes.contains(&Reading::HiddenSigns) && cages.iter().all(|it| it.op.is_none());
    let adds_up = total == (size * size * (size + 1) / 2) as Target;
    let may_be_killer =
        are_sums && BoxShape::usual(size).is_some() && sketch.stated.digits.is_none();
    let is_guess = sketch.stated.kind.is_none()
        && may_be_killer
        && (found.speaks_of_killer || are_bare && adds_up);
    if is_guess || sketch.stated.kind == Some(KILLER) {
        sketch.kind = KILLER;
        sketch.notes.retain(|&note| note != Reading::HiddenSigns);
    }
    if is_guess {
        sketch.note(Reading::SumsAsKiller { size });
    }
    found.push(start, sketch)
}

/// A target with commas between its thousands and a sign right after it, as in `1,296x`, and the
/// rest from that sign on.
pub fn grouped_target(text: &str) -> Option<(u64, &str)> {
    // The most that 64 bits take; looking further would be slow on a long list of numbers.
    const LONGEST: usize = 26;
    let is_part = |byte: &u8| byte.is_ascii_digit() || *byte == b',';
    let (number, rest) = text.split_at(text.bytes().take(LONGEST).take_while(is_part).count());
    let (first, groups) = number.split_once(',')?;
    let is_grouped = (1..=3).contains(&first.len()) && groups.split(',').all(|it| it.len() == 3);
    let (sign, after) = Sign::leading(rest).filter(|_| is_grouped)?;
    let is_clue = sign != Sign::Missing && !after.starts_with(|c: char| c.is_ascii_digit());
    Some((number.replace(',', "").parse().ok().filter(|_| is_clue)?, rest))
}

/// The line without the bullet that starts it, if one does. A dash or a star may instead be a sign.
pub fn past_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(['-', '–', '*', '•', '·', '◦', '▪'])?.strip_prefix(char::is_whitespace)
}
