//! How large a board and its clues are drawn.

use super::Style;
use crate::engine::{Item, Look, Puzzle};

/// The sizes in a board's drawing when no minimum is imposed, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// The side of the drawing.
    pub extent: f32,
    pub width: f32,
    pub smallest_text: f32,
    pub largest_text: f32,
}

impl Measure {
    /// Text of this size is never the reason for a larger cell.
    const AMPLE_TEXT: f32 = 0.5;

    pub fn of(puzzle: &Puzzle) -> Self {
        let scene = puzzle.draw(&Look::default());
        let sizes = scene.items.iter().filter_map(|item| match item {
            Item::Text(text) => Some(text.size),
            _ => None,
        });
        Self {
            extent: scene.bounds.width().max(scene.bounds.height()),
            width: scene.bounds.width(),
            smallest_text: sizes.clone().fold(Self::AMPLE_TEXT, f32::min),
            largest_text: sizes.reduce(f32::max).unwrap_or(Self::AMPLE_TEXT),
        }
    }

    /// The smallest cell in which the clues are easy to read and there is room to write.
    pub fn roomy_cell(self, style: &Style) -> f32 {
        const EASY_TEXT: f32 = 8.5;
        let (least, for_a_pencil) = (style.min_text(), if style.large_print { 40.0 } else { 24.0 });
        (least.max(EASY_TEXT) / self.largest_text).max(least / self.smallest_text).max(for_a_pencil)
    }
}
