//! The given: a digit or a block that is printed in its cell. Every kernel starts from the givens.

use super::{Clue, ClueKind, ClueType, Phrase, Surroundings};
use crate::engine::grid::{Alphabet, Partial, Symbol};
use crate::engine::op::Notation;
use crate::engine::scene::{Area, Ink, Look, Scene, Weight};

pub struct Given;

impl ClueType for Given {
    fn key(&self) -> &'static str {
        "given"
    }

    fn is_broken(
        &self,
        clue: &Clue,
        digits: &Partial,
        Surroundings { rules, .. }: Surroundings,
    ) -> bool {
        let written = digits[clue.cells[0]].map(|digit| rules.houses.alphabet.symbol(digit));
        written.is_some_and(|symbol| ClueKind::Given(symbol) != clue.kind)
    }

    fn name(&self, clue: &Clue, _: Notation) -> Phrase {
        let phrase = match clue.kind {
            ClueKind::Given(Symbol::Block) => Phrase::new("clue-block"),
            number => Phrase::new("clue-given").printed("digit", number),
        };
        phrase.cell("cell", clue.cells[0])
    }
}

/// Givens are bold and printed blocks fill their cells. What the solver writes is lighter, and its
/// blocks stand clear of the lines, so the two differ without colour.
pub fn draw(givens: &Partial, alphabet: &Alphabet, scene: &mut Scene, look: &Look) {
    const WRITTEN_INSET: f32 = 0.12;
    let (usual, most) = match alphabet.largest() {
        ..10 => (0.6, 0.85),
        10..100 => (0.5, 0.64),
        _ => (0.4, 0.44),
    };
    let size = look.min_text.clamp(usual, most);
    for (cell, given) in givens.iter() {
        let Some(digit) = given.or(look.digits.and_then(|digits| digits[cell])) else { continue };
        let (weight, ink, inset, size) = match given {
            Some(_) => (Weight::Bold, Ink::Strong, 0.0, size),
            None => (
                Weight::Regular,
                Ink::Answer,
                WRITTEN_INSET / look.answer_scale.powi(2),
                (size * look.answer_scale).max(look.min_text).min(size),
            ),
        };
        let (area, side) = (Area::of_cell(cell), 1.0 - 2.0 * inset);
        match alphabet.symbol(digit) {
            Symbol::Block => {
                scene.fill(Area::new(area.min.x + inset, area.min.y + inset, side, side), ink)
            }
            number => scene.number(number, area.centre(), size, weight, ink),
        }
    }
}
