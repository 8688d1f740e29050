//! Printed and written cells in a scene.

use super::Sheet;
use crate::engine::grid::BLOCK;
use crate::engine::scene::{Area, Ink, Look, Scene, Weight};

/// Givens are bold and printed blocks fill their cells. What the solver writes is lighter, and its
/// blocks stand clear of the lines, so the two differ without colour.
pub fn draw_cells(scene: &mut Scene, sheet: &Sheet, look: &Look) {
    const WRITTEN_INSET: f32 = 0.12;
    let (usual, most) = match sheet.houses.highest_digit() {
        ..10 => (0.6, 0.85),
        10..100 => (0.5, 0.64),
        _ => (0.4, 0.44),
    };
    let size = look.min_text.clamp(usual, most);
    for (cell, given) in sheet.givens.iter() {
        let written = look.digits.and_then(|digits| digits[cell]);
        let area = Area::of_cell(cell);
        match (given, written) {
            (Some(BLOCK), _) => scene.fill(area, Ink::Strong),
            (Some(digit), _) => scene.number(digit, area.centre(), size, Weight::Bold, Ink::Strong),
            (None, Some(BLOCK)) => {
                let (x, y) = (area.min.x + WRITTEN_INSET, area.min.y + WRITTEN_INSET);
                let side = 1.0 - 2.0 * WRITTEN_INSET;
                scene.fill(Area::new(x, y, side, side), Ink::Answer);
            }
            (None, Some(digit)) => {
                scene.number(digit, area.centre(), size, Weight::Regular, Ink::Answer)
            }
            (None, None) => {}
        }
    }
}
