//! A Doppelblock as a scene.

use super::Doppelblock;
use crate::engine::genre::Spot;
use crate::engine::scene::{Ink, Look, Scene, Weight, point};
use crate::genres::givens::draw_cells;

/// The room for the sums, in cells.
const MARGIN: f32 = 0.9;

pub fn draw(board: &Doppelblock, look: &Look) -> Scene {
    let size = board.sheet.houses.size;
    let mut scene = Scene::for_board(size, if look.clues { MARGIN } else { 0.0 }, look);
    draw_cells(&mut scene, &board.sheet, look);
    scene.grid(size, look, |_, _| false);
    let outside = -MARGIN / 2.0 - 0.05;
    for (line, sum) in board.printed_sums().filter(|_| look.clues) {
        let centre = match line {
            Spot::Row(row) => point(outside, row as f32 + 0.5),
            Spot::Column(col) => point(col as f32 + 0.5, outside),
            Spot::Cell(_) => continue,
        };
        let widest = (MARGIN - 0.14) / Weight::Bold.width(&sum.to_string());
        scene.number(
            sum,
            centre,
            look.min_text.clamp(0.45, 0.8).min(widest),
            Weight::Bold,
            Ink::Strong,
        );
    }
    scene
}
