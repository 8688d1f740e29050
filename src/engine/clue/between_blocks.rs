//! Doppelblock's sum: the total of the numbers between the two blocks of a line. The kernel in
//! `solver/doppelblock` narrows by it.

use super::{Clue, ClueKind, CluePosition, ClueType, Phrase, Surroundings, Term, Value};
use crate::engine::grid::{Alphabet, BLOCK, House, Partial};
use crate::engine::op::Notation;
use crate::engine::scene::{Ink, Look, Scene, Weight, point};

/// The room for the sums beside the grid, in cells.
pub const MARGIN: f32 = 0.9;

pub struct BetweenBlocks;

impl ClueType for BetweenBlocks {
    fn key(&self) -> &'static str {
        "between_blocks"
    }

    fn is_broken(
        &self,
        clue: &Clue,
        digits: &Partial,
        Surroundings { rules, .. }: Surroundings,
    ) -> bool {
        let ClueKind::Sum(sum) = clue.kind else { return false };
        let Some(window) = window(clue.position, digits, &rules.houses.alphabet) else {
            return false;
        };
        // An empty cell will add at least 1.
        let least: Value = window.clone().map(|number| number.unwrap_or(1)).sum();
        let is_full = window.clone().all(|number| number.is_some());
        least > sum || (least < sum && is_full)
    }

    fn name(&self, clue: &Clue, _: Notation) -> Phrase {
        let house = match clue.position {
            CluePosition::Column(col) => House::Column(col),
            _ => House::Row(clue.cells[0].row()),
        };
        Phrase::new("clue-sum").printed("sum", clue.kind).with("house", Term::House(house))
    }
}

/// The sum that these digits give a line, if they are enough to tell.
pub fn read_off(line: CluePosition, digits: &Partial, alphabet: &Alphabet) -> Option<Value> {
    window(line, digits, alphabet)?.sum()
}

/// The sum of a line with its blocks at the ends.
pub fn largest_sum(alphabet: &Alphabet) -> Value {
    alphabet.total().unsigned_abs()
}

/// The numbers between the blocks of a line that has exactly two.
fn window(
    line: CluePosition,
    digits: &Partial,
    alphabet: &Alphabet,
) -> Option<impl Iterator<Item = Option<Value>> + Clone> {
    let held = line.cells(digits.size()).map(|cell| digits[cell]);
    let mut blocks = held.clone().enumerate().filter(|&(_, digit)| digit == Some(BLOCK));
    let ((first, _), (second, _), None) = (blocks.next()?, blocks.next()?, blocks.next()) else {
        return None;
    };
    let between = held.take(second).skip(first + 1);
    Some(between.map(|digit| Some(alphabet.value(digit?).unsigned_abs().into())))
}

pub fn draw(line: CluePosition, sum: Value, scene: &mut Scene, look: &Look) {
    let outside = -MARGIN / 2.0 - 0.05;
    let centre = match line {
        CluePosition::Row(row) => point(outside, row as f32 + 0.5),
        CluePosition::Column(col) => point(col as f32 + 0.5, outside),
        CluePosition::Cell(_) => return,
    };
    let widest = (MARGIN - 0.14) / Weight::Bold.width(&sum.to_string());
    let size = look.min_text.clamp(0.45, 0.8).min(widest);
    scene.number(sum, centre, size, Weight::Bold, Ink::Strong);
}
