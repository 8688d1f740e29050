//! IDs and links that mail has wrapped onto several lines.

use super::lines::Line;
use super::reading::Reading;
use super::sketch::Sketch;
use crate::engine::{Cage, Op, Target};

/// Mail wraps no code onto more lines than this.
const MOST_WRAPPED: usize = 400;

/// The codes of a text, each checked. `None` if it has none.
pub type Codes = Option<Result<Vec<Sketch>, String>>;

/// Those that start in the first of the lines, and the number of lines that they take.
pub fn read(
    above: Option<&Line>,
    lines: &[Line],
    codes: impl Fn(&str) -> Codes,
) -> Option<Result<(Vec<Sketch>, usize), String>> {
    let mut text = lines[0].uncommented().text.to_owned();
    let mut best = codes(&text)?.map(|sketches| (sketches, 1));
    let is_piece = |line: &&Line| {
        line.is_content() && !line.text.contains(char::is_whitespace) && !line.text.contains("://")
    };
    let next_in_list = above.and_then(|line| line.text.parse::<u32>().ok()?.checked_add(1));
    for (piece, taken) in lines[1..].iter().take_while(is_piece).take(MOST_WRAPPED).zip(2..) {
        let starts_next =
            piece.text.contains(':') || next_in_list.is_some_and(|it| piece.text.parse() == Ok(it));
        if best.is_ok() && starts_next || text.len() > MOST_WRAPPED * 80 {
            break;
        }
        // Quoted-printable mail ends each wrapped line with an equals sign.
        if text.ends_with('=') && !text.ends_with("load=") {
            text.pop();
        }
        text += piece.text;
        match (&best, codes(&text)) {
            (Err(_), Some(Ok(whole))) => best = Ok((whole, taken)),
            (Err(_), _) => {}
            // The break may have fallen inside the last number.
            (Ok((cut, _)), Some(Ok(mut whole))) if is_likelier(&whole, cut) => {
                whole[0].note(Reading::Unwrapped { line: piece.number });
                best = Ok((whole, taken));
            }
            (Ok(_), _) => break,
        }
    }
    Some(best)
}

/// Whether the longer text gives another board, on which no target is out of reach.
fn is_likelier(longer: &[Sketch], shorter: &[Sketch]) -> bool {
    let (Some(longer), Some(shorter)) = (longer.last(), shorter.last()) else { return false };
    longer.board().is_ok_and(|board| shorter.board() != Ok(board))
        && longer.cages.iter().all(|cage| is_within_reach(cage, longer.size() as Target))
}

/// Judged by the numbers from 1 to `largest` alone, whatever their places.
fn is_within_reach(cage: &Cage, largest: Target) -> bool {
    let (mut target, cells) = (cage.target.unwrap_or(1), cage.cells.len());
    match cage.op {
        Some(Op::Multiply) => {
            let is_small = largest.checked_pow(cells as u32).is_none_or(|most| target <= most);
            for factor in 2..=largest {
                while target != 0 && target % factor == 0 {
                    target /= factor;
                }
            }
            is_small && target == 1
        }
        Some(Op::Subtract | Op::Divide) => target <= largest,
        _ => target <= largest * cells as Target,
    }
}
