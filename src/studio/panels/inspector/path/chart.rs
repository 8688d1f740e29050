//! The difficulty along a path.

use egui::{Align2, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::engine::{Grade, Path, Step, Weight};
use crate::studio::theme::{Colours, RADIUS, SMALL, font};

/// A bar for each step: its grade, and within the grade its effort. A click goes to the step.
pub fn chart(ui: &mut Ui, path: &Path, at: &mut usize) {
    if path.steps.is_empty() {
        return;
    }
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Difficulty along the path"));
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    painter.rect(frame, RADIUS, colours.sheet, (1.0, colours.border), StrokeKind::Inside);
    let plot = Rect::from_min_max(frame.min + vec2(58.0, 14.0), frame.max - vec2(8.0, 8.0));
    let (pitch, band) =
        (plot.width() / path.steps.len() as f32, plot.height() / Grade::FAIR.len() as f32);
    let small = font(SMALL - 1.0, Weight::Regular);
    for grade in Grade::FAIR {
        let floor = plot.bottom() - band * grade as usize as f32;
        painter.hline(plot.x_range(), floor.round(), (1.0, colours.control));
        let beside = pos2(plot.left() - 6.0, floor - band / 2.0);
        painter.text(beside, Align2::RIGHT_CENTER, grade, small.clone(), colours.weak);
    }
    if let Some(pointer) = response.interact_pointer_pos() {
        *at = (((pointer.x - plot.left()) / pitch) as usize).min(path.steps.len() - 1);
    }
    let weigh = |step: &Step| (step.difficulty.effort as f32).ln_1p();
    let heaviest = path.steps.iter().map(weigh).fold(1.0, f32::max);
    let bar = |index: usize| {
        let step = &path.steps[index];
        let height =
            band * (step.difficulty.grade as usize as f32 + 0.2 + 0.8 * weigh(step) / heaviest);
        let left = plot.left() + pitch * index as f32;
        Rect::from_x_y_ranges(
            left..=left + (pitch * 0.8).max(1.0),
            plot.bottom() - height..=plot.bottom(),
        )
    };
    for index in 0..path.steps.len() {
        let strength = if index < *at { 0.8 } else { 0.4 };
        painter.rect_filled(bar(index), 0, colours.sheet.lerp_to_gamma(colours.accent, strength));
    }
    if *at < path.steps.len() {
        painter.vline(bar(*at).center().x, plot.y_range(), (1.0, colours.text));
        painter.rect_filled(bar(*at), 0, colours.text);
    }
    for (sign, step) in [("▲", path.break_in()), ("◆", path.bottleneck())] {
        let Some(step) = step else { continue };
        painter.text(
            bar(step).center_top(),
            Align2::CENTER_BOTTOM,
            sign,
            small.clone(),
            colours.warning,
        );
    }
}
