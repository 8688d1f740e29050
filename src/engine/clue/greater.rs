//! The greater-than sign: of two neighbours, the first holds the greater number.

use super::{Clue, ClueType, FurtherType, Phrase, Rules, Site};
use crate::engine::grid::{Alphabet, Cell, Digits, Partial};
use crate::engine::op::Notation;
use crate::engine::scene::{Area, Ink, Look, Scene, point};

/// Half the sign's length from its opening to its tip, in cells.
const HALF_LENGTH: f32 = 0.06;
const HALF_OPENING: f32 = 0.09;
/// The blank ground around the sign, which parts it from the line that it stands on.
const CLEARANCE: f32 = 0.045;

pub struct Greater;

impl ClueType for Greater {
    fn key(&self) -> &'static str {
        "greater"
    }

    fn site(&self) -> Site {
        Site::Edge
    }

    fn is_broken(&self, clue: &Clue, digits: &Partial, _: &Rules) -> bool {
        match (digits[clue.cells[0]], digits[clue.cells[1]]) {
            (Some(greater), Some(lesser)) => greater <= lesser,
            _ => false,
        }
    }

    fn name(&self, clue: &Clue, _: Notation) -> Phrase {
        Phrase::new("clue-greater").cell("greater", clue.cells[0]).cell("lesser", clue.cells[1])
    }
}

impl FurtherType for Greater {
    fn title(&self) -> &'static str {
        "greater-than signs"
    }

    fn sign(&self) -> &'static str {
        ">"
    }

    fn arrangements(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let (first, second) = (cells[0].min(cells[1]), cells[0].max(cells[1]));
        vec![vec![first, second], vec![second, first]]
    }

    fn narrow(&self, held: &mut [Digits], alphabet: &Alphabet) {
        let (greater, lesser) = (held[0], held[1]);
        held[0] -= Digits::between(1, lesser.lowest());
        held[1] -= Digits::between(greater.highest(), alphabet.highest_digit());
    }

    fn why(&self, cells: &[Cell], place: usize, held: &[Digits], alphabet: &Alphabet) -> Phrase {
        let (id, bound) = match place {
            0 => ("reason-greater", held[1].lowest()),
            _ => ("reason-lesser", held[0].highest()),
        };
        Phrase::new(id)
            .cell("cell", cells[place])
            .cell("other", cells[1 - place])
            .printed("bound", alphabet.value(bound))
    }

    fn draw(&self, cells: &[Cell], scene: &mut Scene, look: &Look) {
        let [from, to] = [cells[0], cells[1]].map(|cell| Area::of_cell(cell).centre());
        let middle = from.towards(to, 0.5);
        // A point so far towards the lesser cell, and so far along the edge.
        let at = |forward: f32, aside: f32| {
            let (right, down) = (to.x - from.x, to.y - from.y);
            point(
                middle.x + forward * right + aside * down.abs(),
                middle.y + forward * down + aside * right.abs(),
            )
        };
        let (across, along) = (look.thick().max(HALF_LENGTH), HALF_OPENING + CLEARANCE);
        let (near, far) = (at(-across, -along), at(across, along));
        let ground = Area {
            min: point(near.x.min(far.x), near.y.min(far.y)),
            max: point(near.x.max(far.x), near.y.max(far.y)),
        };
        scene.fill(ground, Ink::Paper);
        for side in [-HALF_OPENING, HALF_OPENING] {
            scene.line(
                at(-HALF_LENGTH, side),
                at(HALF_LENGTH, 0.0),
                look.thick() / 2.0,
                Ink::Strong,
            );
        }
    }

    fn play_rule(&self) -> &'static str {
        "([greater, lesser]) => greater > lesser"
    }
}
