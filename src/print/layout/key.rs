//! A line of a key: a small drawing, and its rule beside it.

use super::Typesetter;
use super::flow::{beside, space, stack};
use super::text::{Span, mixed};
use crate::engine::{Area, Look, Scene, point};
use crate::print::MIN_LINE;
use crate::print::rules::Sample;

impl Typesetter<'_> {
    /// The lines of a rule, with its drawing if it has one. `size` is that of the type.
    pub(super) fn keyed(
        &self,
        sample: Option<Sample>,
        spans: &[Span],
        size: f32,
        width: f32,
    ) -> Vec<Scene> {
        match sample {
            None => mixed(spans, 0.0, width),
            Some(clue @ Sample::Clue(_)) => in_first_line(clue, spans, size, width),
            Some(cells) => vec![self.beside_cells(cells, spans, size, width)],
        }
    }

    /// The cells have numbers to read, so they are higher than a line.
    fn beside_cells(&self, sample: Sample, spans: &[Span], size: f32, width: f32) -> Scene {
        let across = sample.draw(&Look::default()).bounds.width().max(2.1);
        let cell = (2.4 * size).min(0.5 * width / across);
        let (min_text, min_line) = (self.style.min_text() / cell, MIN_LINE / cell);
        let drawn = sample.draw(&Look {
            min_text,
            min_line,
            notation: self.style.notation,
            ..Look::default()
        });
        let mut picture =
            Scene::new(Area::new(0.0, 0.0, across * cell, drawn.bounds.height() * cell));
        picture.place(drawn, point(0.0, 0.0), cell);
        let words = stack(mixed(spans, 0.0, width - across * cell - size));
        let above = (picture.bounds.height() - words.bounds.height()).max(0.0) / 2.0;
        beside(picture, size, stack([space(above), words]))
    }
}

fn in_first_line(sample: Sample, spans: &[Span], size: f32, width: f32) -> Vec<Scene> {
    let height = 1.15 * size;
    let room = 3.0 * height;
    let mut lines = mixed(spans, room + size / 2.0, width);
    let scale = height / sample.draw(&Look::default()).bounds.height();
    let drawn = sample.draw(&Look { min_line: MIN_LINE / scale, ..Look::default() });
    let corner = point((room - scale * drawn.bounds.width()) / 2.0, 0.1 * size);
    if let Some(first) = lines.first_mut() {
        first.place(drawn, corner, scale);
    }
    lines
}
