//! The dashed outlines of Killer cages.

use crate::engine::{Area, Cell, Ink, Look, Point, Scene, Square, point};

/// How far inside its cells a cage's outline runs.
const INSET: f32 = 0.1;
/// From one dash to the next, unless the lines are so thick that dashes would run together.
const PERIOD: f32 = 0.125;

/// `clues` holds, for each cell, the area that its text takes. The dashes keep out of it.
pub fn draw(
    scene: &mut Scene,
    owners: &Square<Option<usize>>,
    clues: &Square<Option<Area>>,
    look: &Look,
) {
    for (cell, owner) in owners.iter().filter(|(_, owner)| owner.is_some()) {
        let is_inside = |down, right| {
            cell.offset(down, right, owners.size()).is_some_and(|it: Cell| owners[it] == owner)
        };
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            if is_inside(down, right) {
                continue;
            }
            let [from, to] = [-1, 1].map(|way: isize| {
                let (on_down, on_right) = (way * right.abs(), way * down.abs());
                // The side stops at a corner, meets the next cell's, or goes on to an inner corner.
                let reach = match (
                    is_inside(on_down, on_right),
                    is_inside(on_down + down, on_right + right),
                ) {
                    (false, _) => 0.5 - INSET,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + INSET,
                };
                let along =
                    |side: isize, on: isize| side as f32 * (0.5 - INSET) + on as f32 * reach;
                let centre = Area::of_cell(cell).centre();
                point(centre.x + along(right, on_right), centre.y + along(down, on_down))
            });
            dashes(scene, from, to, clues[cell], look.thin());
        }
    }
}

/// Half a dash stands at each end, so that sides join up and corners are closed.
fn dashes(scene: &mut Scene, from: Point, to: Point, clear: Option<Area>, width: f32) {
    let count = ((to.x - from.x + to.y - from.y) / PERIOD.max(6.0 * width)).round().max(1.0);
    let is_clear = |at: Point| clear.is_none_or(|area| at.x > area.max.x || at.y > area.max.y);
    for dash in 0..=count as usize {
        let [start, end] =
            [-0.18, 0.18].map(|by| from.towards(to, ((dash as f32 + by) / count).clamp(0.0, 1.0)));
        if is_clear(start) {
            scene.line(start, end, width, Ink::Strong);
        }
    }
}
