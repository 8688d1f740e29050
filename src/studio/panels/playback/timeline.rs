//! A slider with a mark for each step, and the number of answers above it.

use egui::{Align2, Pos2, Rect, Slider, Ui, pos2, vec2};

use super::mark;
use crate::engine::{AnswerCount, Weight};
use crate::studio::model::Recording;
use crate::studio::theme::{Colours, SMALL, font};

const HEIGHT: f32 = 46.0;
/// Room for the playhead at both ends, and for the counts at the top.
const INSET: f32 = 14.0;

/// Gives the step that the setter has moved to.
pub fn show(ui: &mut Ui, recording: &Recording, at: usize) -> Option<usize> {
    let (_, frame) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let rail = Rect::from_min_max(pos2(frame.left(), frame.bottom() - 18.0), frame.max);
    let (mut chosen, last, colours) = (at, recording.last(), Colours::of(ui));
    // An unseen slider takes the pointer, the keys and the screen reader.
    let mut slider = ui.new_child(egui::UiBuilder::new().max_rect(frame));
    slider.set_opacity(0.0);
    slider.spacing_mut().slider_width = frame.width();
    slider.spacing_mut().interact_size.y = HEIGHT;
    let aspect_ratio = INSET / (HEIGHT / 2.5);
    let shape = egui::style::HandleShape::Rect { aspect_ratio };
    let response =
        slider.add(Slider::new(&mut chosen, 0..=last).show_value(false).handle_shape(shape));
    let response = response.accessible_name("Timeline");

    let pitch = (frame.width() - 2.0 * INSET) / last.max(1) as f32;
    let x = |index: usize| frame.left() + INSET + pitch * index as f32;
    // The slider misses a tap that begins and ends in one frame.
    let tap =
        ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
    if let Some(tap) = tap.filter(|_| response.contains_pointer()) {
        chosen = (((tap.x - x(0)) / pitch).round() as usize).min(last);
    }
    ui.painter().hline(x(0)..=x(last.max(1)), rail.center().y, (1.0, colours.border));
    counts(ui, recording, frame.with_max_y(rail.top() - 1.0), x);
    let playhead = Rect::from_center_size(pos2(x(at), rail.center().y), vec2(16.0, 18.0));
    let edge = (if response.has_focus() { 2.5 } else { 1.5 }, colours.accent);
    ui.painter().rect(playhead, 5, colours.sheet, edge, egui::StrokeKind::Inside);
    for (index, slide) in recording.slides.iter().enumerate() {
        let size = if index == at { SMALL } else { (pitch * 1.2).clamp(6.0, SMALL).round() };
        let (sign, tone) = mark(slide);
        let colour = tone.colour(ui).gamma_multiply(if index > at { 0.5 } else { 1.0 });
        let place = pos2(x(index), rail.center().y);
        if index == at || (place.x - x(at)).abs() > 9.0 {
            ui.painter().text(place, Align2::CENTER_CENTER, sign, font(size, Weight::Bold), colour);
        }
    }
    (chosen != at).then_some(chosen)
}

/// A line that falls with the logarithm of the number of answers, labelled where there is room.
fn counts(ui: &Ui, recording: &Recording, plot: Rect, x: impl Fn(usize) -> f32) {
    let slides = recording.slides.iter().enumerate();
    let counted = Vec::from_iter(slides.filter_map(|(index, slide)| Some((index, slide.answers?))));
    let level = |count: AnswerCount| (count.found().max(1) as f32).ln();
    let top = counted.iter().map(|&(_, count)| level(count)).fold(1.0, f32::max);
    let y = |count| plot.bottom() - 2.0 - (plot.height() - INSET - 2.0) * level(count) / top;
    let (colours, mut line, mut taken) = (Colours::of(ui), Vec::<Pos2>::new(), f32::MIN);
    for run in counted.chunk_by(|a, b| a.1 == b.1) {
        let ((first, count), (last, _)) = (run[0], run[run.len() - 1]);
        line.extend(line.last().map(|before| pos2(x(first), before.y)));
        line.extend([pos2(x(first), y(count)), pos2(x(last), y(count))]);
        let label = match count {
            AnswerCount::Exactly(answers) => answers.to_string(),
            AnswerCount::AtLeast(answers) => format!("{answers}+"),
        };
        let is_unique = count == AnswerCount::Exactly(1);
        let colour = if is_unique { colours.good } else { colours.warning };
        if x(first) > taken {
            let (corner, font) = (pos2(x(first) + 3.0, y(count)), font(SMALL - 1.0, Weight::Bold));
            taken =
                ui.painter().text(corner, Align2::LEFT_BOTTOM, label, font, colour).right() + 2.0;
        }
    }
    ui.painter().line(line, (1.0, colours.weak));
}
