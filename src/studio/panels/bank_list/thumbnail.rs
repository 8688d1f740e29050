//! A board in the space of an icon.

use egui::{Align2, Rect, Ui};

use crate::engine::{Area, Puzzle, Regions, Weight};
use crate::files::Entry;
use crate::studio::paint::{self, Inks, Placement};
use crate::studio::theme::{HEADING, PAINTS, font};

/// Of `PAINTS`, those that are easily told apart when pale, in the order in which they are taken.
const TINTS: [usize; 6] = [5, 2, 3, 7, 1, 6];

pub fn paint(ui: &Ui, rect: Rect, entry: &Entry) {
    let (painter, inks) = (ui.painter(), Inks::themed(ui));
    let Some(puzzle) = entry.puzzle() else {
        painter.rect_filled(rect, 4, inks.shade);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            "?",
            font(HEADING, Weight::Bold),
            inks.soft,
        );
        return;
    };
    let scene = puzzle.draw_small();
    let place = Placement::fit(scene.bounds, rect, painter.pixels_per_point());
    painter.rect_filled(place.rect(scene.bounds), 0, inks.ground);
    // Where boxes have the walls, the dashes of cages would run together at this size.
    if puzzle.houses().geometry.layout().regions != Regions::None {
        for (cage, tint) in puzzle.cages().iter().zip(tints(puzzle)) {
            let colour = inks.ground.lerp_to_gamma(PAINTS[tint].1, 0.38);
            for &cell in &cage.cells {
                painter.rect_filled(place.rect(Area::of_cell(cell)), 0, colour);
            }
        }
    }
    paint::items(painter, &scene, place, &inks);
}

/// A greedy colouring: each cage takes the first tint that none of its neighbours has.
fn tints(puzzle: &Puzzle) -> Vec<usize> {
    let (owners, mut tints) = (puzzle.owners(), Vec::new());
    for cage in puzzle.cages() {
        let around = cage.cells.iter().flat_map(|cell| cell.neighbours(puzzle.size()));
        let taken = Vec::from_iter(around.filter_map(|cell| tints.get(owners[cell]?).copied()));
        tints.push(TINTS.into_iter().find(|tint| !taken.contains(tint)).unwrap_or(0));
    }
    tints
}
