//! The pen for regions: how the board shows them while they are drawn, and the controls below it.

use egui::{Button, Ui};

use super::Overlay;
use super::marks::Canvas;
use crate::engine::{
    BoxShape, Cell, CluePosition, Ink, Item, Jigsaw, Layout, Look, Puzzle, Regions, Scene,
};
use crate::studio::actions::Controls;
use crate::studio::model::{Command, RegionMap, Tone};
use crate::studio::theme::PAINTS;
use crate::studio::widgets::{Switch, hint};

pub fn bar(ui: &mut Ui, puzzle: &Puzzle, map: &RegionMap, controls: &mut Controls) {
    let (size, layout) = (puzzle.size(), puzzle.houses().geometry.layout());
    let is_drawable = Jigsaw::SIZES.contains(&size);
    ui.horizontal(|ui| {
        if is_drawable && ui.button("Random regions").clicked() {
            controls.queue.push(Command::RandomRegions);
        }
        let mut wanted = None;
        if let Some(shape) = BoxShape::usual(size).filter(|_| is_drawable) {
            let is_boxed = matches!(map.regions(), Ok(Regions::Boxes(_)));
            if ui.add_enabled(!is_boxed, Button::new("Boxes")).clicked() {
                wanted = Some(Layout { regions: Regions::Boxes(shape), ..*layout });
            }
        }
        if ui.add(Switch { name: "Diagonals".into(), is_on: layout.has_diagonals }).clicked() {
            wanted = Some(Layout { has_diagonals: !layout.has_diagonals, ..layout.clone() });
        }
        controls.queue.extend(wanted.map(|layout| Command::SetLayout(puzzle.clone(), layout)));
    });
    let uneven = map.groups().iter().filter(|cells| cells.len() != size).count();
    if !is_drawable {
        hint(ui, "Regions can be drawn on boards from 4×4 to 9×9.");
    } else if uneven == 0 {
        hint(ui, "Drag from a region into the cells that should join it.");
    } else {
        Tone::Warning.line(ui, &format!("{uneven} regions do not have {size} cells."));
        hint(ui, "Until all do, the puzzle keeps its earlier regions.");
    }
}

/// A colour for each region.
pub fn tint(canvas: &Canvas, map: &RegionMap, size: usize) {
    for cell in Cell::all(size) {
        let paint = PAINTS[map.region_at(cell) % PAINTS.len()].1;
        canvas.tint(CluePosition::Cell(cell), canvas.colours.sheet.lerp_to_gamma(paint, 0.22));
    }
}

/// Puts the map's walls in the place of the board's own.
pub fn replace_walls(scene: &mut Scene, map: &RegionMap, size: usize, look: &Look) {
    let is_wall = |item: &Item| matches!(*item, Item::Line { width, ink: Ink::Strong, .. } if width == look.thick());
    let first = scene.items.iter().position(is_wall).unwrap_or(0);
    let mut grid = Scene::default();
    grid.grid(size, look, |a, b| map.region_at(a) != map.region_at(b));
    scene.items.retain(|item| !is_wall(item));
    scene.items.splice(first..first, grid.items.into_iter().filter(is_wall));
}

/// The regions, with only the digits and the marks of what a page wanted drawn.
pub fn overlay(map: RegionMap, size: usize, wanted: Overlay) -> Overlay {
    let Overlay { digits, are_forced, marks, .. } = wanted;
    let footnotes = counts(&map, size);
    Overlay { regions: Some(map), footnotes, digits, are_forced, marks, ..Overlay::default() }
}

/// "11 of 9", in a cell of each region that is too large or too small.
fn counts(map: &RegionMap, size: usize) -> Vec<(Cell, String)> {
    let uneven = map.groups().into_iter().filter(|cells| cells.len() != size);
    uneven
        .filter_map(|cells| Some((*cells.first()?, format!("{} of {size}", cells.len()))))
        .collect()
}
