//! A board of givens as a scene.

use super::GivensPuzzle;
use crate::engine::{Area, CluePosition, Ink, Look, Scene, Symbol, Weight, point};

/// The room for the sums, in cells.
const MARGIN: f32 = 0.9;

pub fn draw(board: &GivensPuzzle, look: &Look) -> Scene {
    let (geometry, has_sums) = (&board.houses.geometry, look.clues && !board.sums.is_empty());
    let mut scene = Scene::for_board(geometry.size(), if has_sums { MARGIN } else { 0.0 }, look);

    scene.houses(geometry.layout(), geometry.size(), look);
    draw_cells(&mut scene, board, look);
    let outside = -MARGIN / 2.0 - 0.05;
    for (line, sum) in board.printed_sums().filter(|_| has_sums) {
        let centre = match line {
            CluePosition::Row(row) => point(outside, row as f32 + 0.5),
            CluePosition::Column(col) => point(col as f32 + 0.5, outside),
            CluePosition::Cell(_) => continue,
        };
        let widest = (MARGIN - 0.14) / Weight::Bold.width(&sum.to_string());
        let size = look.min_text.clamp(0.45, 0.8).min(widest);
        scene.number(sum, centre, size, Weight::Bold, Ink::Strong);
    }
    scene
}

/// Givens are bold and printed blocks fill their cells. What the solver writes is lighter, and its
/// blocks stand clear of the lines, so the two differ without colour.
fn draw_cells(scene: &mut Scene, board: &GivensPuzzle, look: &Look) {
    const WRITTEN_INSET: f32 = 0.12;
    let alphabet = &board.houses.alphabet;
    let (usual, most) = match alphabet.largest() {
        ..10 => (0.6, 0.85),
        10..100 => (0.5, 0.64),
        _ => (0.4, 0.44),
    };
    let size = look.min_text.clamp(usual, most);
    for (cell, given) in board.givens.iter() {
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
