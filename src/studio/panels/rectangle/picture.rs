//! A Sudoku of any order on its way from a few rows to a whole grid.

use egui::{Rect, StrokeKind, Ui};

use crate::engine::{Area, BoxShape, Cell, Ink, Look, Partial, Scene, Weight};
use crate::studio::model::Tone;
use crate::studio::paint::{self, Inks, Placement};
use crate::studio::theme::Colours;

pub struct Picture<'a> {
    pub shape: BoxShape,
    pub digits: &'a Partial,
    /// The rows before this one are the setter's.
    pub typed: usize,
    /// The rows from this one on hold numbers that are only dealt to their columns.
    pub settled: usize,
    /// Outlined, and marked with a query where they are empty and the news is bad.
    pub lit: (&'a [Cell], Tone),
}

impl Picture<'_> {
    fn scene(&self) -> Scene {
        let (size, look) = (self.digits.size(), Look::default());
        let BoxShape { height, width } = self.shape;
        let em = [0.62, 0.5, 0.4][size.ilog10() as usize];
        let mut scene = Scene::for_board(size, 0.0, &look);
        for (cell, digit) in self.digits.known() {
            let area = Area::of_cell(cell);
            if cell.row() < self.typed {
                scene.number(digit, area.centre(), em, Weight::Bold, Ink::Strong);
            } else if cell.row() < self.settled {
                scene.number(digit, area.centre(), em, Weight::Regular, Ink::Answer);
            } else {
                scene.fill(area, Ink::Shade);
                scene.number(digit, area.centre(), em * 0.65, Weight::Regular, Ink::Strong);
            }
        }
        if let (cells, Tone::Bad) = self.lit {
            for &cell in cells.iter().filter(|&&cell| self.digits[cell].is_none()) {
                scene.number('?', Area::of_cell(cell).centre(), em, Weight::Bold, Ink::Strong);
            }
        }
        let box_of = |cell: Cell| (cell.row() / height, cell.col() / width);
        scene.grid(size, &look, |a, b| box_of(a) != box_of(b));
        scene
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let (painter, inks, scene) = (ui.painter(), Inks::themed(ui), self.scene());
        let place = Placement::fit(scene.bounds, rect, painter.pixels_per_point());
        let (cells, colour) = (self.lit.0, self.lit.1.colour(ui));
        let lit = || cells.iter().map(|&cell| place.rect(Area::of_cell(cell)));
        painter.rect_filled(place.rect(scene.bounds), 0, inks.ground);
        for rect in lit() {
            painter.rect_filled(rect, 0, Colours::of(ui).wash(colour));
        }
        paint::items(painter, &scene, place, &inks);
        for rect in lit() {
            let stroke = ((place.scale / 28.0).clamp(1.0, 2.0), colour);
            painter.rect_stroke(rect.shrink(place.scale * 0.07), 3, stroke, StrokeKind::Inside);
        }
    }
}
