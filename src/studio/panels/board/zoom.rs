//! Which part of the board is in sight.

use egui::{PointerButton, Rect, Ui, Vec2, vec2};

use crate::engine::Area;
use crate::studio::model::ZoomStep;
use crate::studio::paint::Placement;

/// In points.
const LARGEST_CELL: f32 = 150.0;
const STEP: f32 = 1.4;

#[derive(Default)]
pub struct Zoom {
    /// The side of a cell, in points, unless the whole board is fitted in.
    cell: Option<f32>,
    /// From the middle of the board to the middle of the view, in cells.
    offset: Vec2,
    /// The side of a cell when the whole board was last fitted.
    fitted: f32,
}

impl Zoom {
    pub fn is_fitted(&self) -> bool {
        self.cell.is_none()
    }

    pub fn step(&mut self, step: ZoomStep) {
        match step {
            ZoomStep::In => self.scale_by(STEP),
            ZoomStep::Out => self.scale_by(1.0 / STEP),
            ZoomStep::Fit => self.cell = None,
        }
    }

    fn scale(&self) -> f32 {
        self.cell.unwrap_or(self.fitted)
    }

    fn scale_by(&mut self, factor: f32) {
        self.cell = Some((self.scale() * factor).min(LARGEST_CELL));
    }

    /// Follows the wheel, a pinch and the middle button, and keeps `wanted` in sight.
    pub fn place(&mut self, ui: &Ui, bounds: Area, room: Rect, wanted: Option<Area>) -> Placement {
        let (side, density) = (bounds.width().max(bounds.height()), ui.pixels_per_point());
        self.fitted = (room.size().min_elem() / side).clamp(0.001, LARGEST_CELL);
        if let Some(pointer) =
            ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(room))
        {
            let (factor, moved) = ui.input(|input| {
                let is_held = input.pointer.button_down(PointerButton::Middle);
                let dragged = if is_held { input.pointer.delta() } else { Vec2::ZERO };
                (input.zoom_delta(), input.smooth_scroll_delta + dragged)
            });
            // The place under the pointer stays under it.
            let under = self.offset + (pointer - room.center()) / self.scale();
            self.scale_by(factor);
            self.offset = under - (pointer - room.center() + moved) / self.scale();
        }
        self.cell.take_if(|cell| *cell < self.fitted + 0.01);
        let half = room.size() / self.scale() / 2.0;
        if let Some(area) = wanted {
            let (at, middle) = (area.centre(), bounds.centre());
            let (at, reach) = (vec2(at.x - middle.x, at.y - middle.y), half - Vec2::splat(0.5));
            self.offset = self.offset.max(at - reach).min(at + reach);
        }
        let slack = (Vec2::splat(side / 2.0) - half).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
        let middle = room.center() - self.offset * self.scale();
        Placement::fit(
            bounds,
            Rect::from_center_size(middle, Vec2::splat(side * self.scale())),
            density,
        )
    }
}
