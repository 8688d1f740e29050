//! A clue as people type it, and the cage that it makes.

use crate::engine::{Cage, Cell, Op, Ops, pieces};
use crate::files::formats::reading::Reading;
use crate::files::formats::sketch::Sketch;
use crate::genres::KILLER;
use crate::setter::typed_clue::{Commas, Sign, leading_target, parse_clue};
use crate::text::cell_list;
use crate::text::words::excerpt;

/// The target at the start of the text, and the rest.
pub fn target(text: &str, commas: Commas) -> Option<Result<(u64, &str), String>> {
    Some(leading_target(text, commas)?.map_err(|_| format!("{} is over 64 bits", excerpt(text))))
}

/// What follows a target, past a bar that is the sign for bitwise or. Such a bar touches the target
/// and ends its word; any other only parts two fields.
pub fn past_or_sign(after_target: &str) -> Option<&str> {
    let rest = after_target.strip_prefix('|')?;
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
}

/// The clue of a field that holds one and nothing else.
pub fn clue_in(field: &str) -> Result<(u64, Sign), String> {
    let wrong = || format!("{} is no target with its sign, such as 12x", excerpt(field));
    let (sign, target) = parse_clue(field, false).map_err(|_| wrong())?;
    Ok((target.and_then(|it| it.try_into().ok()).ok_or_else(wrong)?, sign))
}

/// The sign of a field that holds nothing else, and may be empty.
pub fn sign_in(field: &str) -> Result<Sign, String> {
    match field.trim() {
        "" => Ok(Sign::Missing),
        word => Sign::from_word(word).ok_or_else(|| format!("unknown op {}", excerpt(word))),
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
    if let Some(op) = op.filter(|&op| cells.len() > 1 && !sketch.ops.contains(op)) {
        sketch.ops = sketch.ops.union(Ops::only(op));
        sketch.note(Reading::FurtherSign(op));
    }
    if cells.len() > 2
        && matches!(op, Some(Op::Subtract | Op::Divide))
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

/// The line without the bullet that starts it, if one does. A dash or a star may instead be a sign.
pub fn past_bullet(line: &str) -> Option<&str> {
    line.strip_prefix(['-', '–', '*', '•', '·', '◦', '▪'])?.strip_prefix(char::is_whitespace)
}
