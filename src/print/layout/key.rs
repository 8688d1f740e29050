//! A line of a key: a small clue, and its rule beside it.

use super::text::{Span, mixed};
use crate::engine::{FurtherType, Look, Scene, point};
use crate::print::MIN_LINE;

/// `size` is that of the type.
pub fn keyed(clue_type: &'static FurtherType, spans: &[Span], size: f32, width: f32) -> Vec<Scene> {
    let height = 1.15 * size;
    let room = 3.0 * height;
    let mut lines = mixed(spans, room + size / 2.0, width);
    let scale = height / clue_type.sample(&Look::default()).bounds.height();
    let sample = clue_type.sample(&Look { min_line: MIN_LINE / scale, ..Look::default() });
    let corner = point((room - scale * sample.bounds.width()) / 2.0, 0.1 * size);
    lines.iter_mut().take(1).for_each(|first| first.place(sample.clone(), corner, scale));
    lines
}
