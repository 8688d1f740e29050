//! What the user says of a text, which overrules what would be guessed.

use super::sketch::Sketch;
use crate::engine::{BoxShape, HouseStyle, Kind, Setting};

/// What the user says that a text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Any,
    Genre(Kind),
    Format(&'static str),
}

/// Each holds for the puzzles that can have it. `None` leaves it to the text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub source: Source,
    pub boxes: Option<BoxShape>,
    pub diagonals: Option<bool>,
    pub digits: Option<Vec<i64>>,
}

impl From<Source> for Choices {
    fn from(source: Source) -> Self {
        Self { source, ..Self::default() }
    }
}

impl Choices {
    pub fn genre(&self) -> Option<Kind> {
        if let Source::Genre(kind) = self.source { Some(kind) } else { None }
    }

    pub(super) fn apply(&self, sketch: &mut Sketch) {
        if sketch.kind.houses == HouseStyle::Boxes {
            let fits = |shape: &BoxShape| shape.height * shape.width == sketch.size();
            if let Some(shape) = self.boxes.filter(|it| fits(it) && sketch.regions.is_none()) {
                sketch.set_boxes(shape);
            }
            sketch.stated.has_diagonals = self.diagonals.unwrap_or(sketch.stated.has_diagonals);
        }
        if sketch.kind.reads(Setting::Digits) && self.digits.is_some() {
            sketch.stated.digits.clone_from(&self.digits);
        }
    }
}
